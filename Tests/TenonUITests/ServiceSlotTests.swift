import Foundation
import Tenon
import Testing

@testable import TenonUI

@MainActor struct ServiceSlotTests {
  let source: ViewContainer
  let slot = ServiceSlot<Model>()

  init() throws { source = try Self.makeSource() }

  static func makeSource() throws -> ViewContainer {
    ViewContainer(borrowing: try Container { Transient(Model.init).taking(Int.self) })
  }

  func request(_ number: Int) -> ServiceRequest<Model> {
    ServiceRequest(with: number, file: "Screen.swift", line: 3)
  }

  @Test func aRedrawKeepsTheModelUntilItsArgumentChanges() throws {
    var changes: [Int?] = []
    let slot = ServiceSlot<Model> { changes.append($0?.number) }
    let models = try [1, 1, 2].map { number in
      try slot.service(for: request(number), from: ViewContainer(borrowing: source.container))
    }
    #expect(models[0] === models[1])
    #expect(models[2].number == 2)
    #expect(changes == [1, nil, 2])
  }

  @Test func aDrawThatReadsNothingResolvesNothing() throws {
    var changes: [Int?] = []
    let slot = ServiceSlot<Model> { changes.append($0?.number) }
    let old = slot.cell(for: request(1), from: source)
    _ = slot.cell(for: request(2), from: source)
    #expect(try old.service().number == 1)
    #expect(changes == [nil])
  }

  @Test func aPropertyThatWasNeverReadKeepsItsContainerWhenTheEnvironmentGoes() throws {
    _ = slot.cell(for: request(1), from: source)
    #expect(try slot.service(for: request(1), from: nil).number == 1)
  }

  @Test func withNoEnvironmentTheCurrentContainerIsUsedAndKept() throws {
    let first = try source.container.withCurrent { try slot.service(for: request(1), from: nil) }
    let other = try Self.makeSource().container
    #expect(try other.withCurrent { try slot.service(for: request(1), from: nil) } === first)
  }

  @Test func eachIdentityHasItsOwnModel() throws {
    let first = try slot.service(for: request(1), from: source)
    #expect(try ServiceSlot().service(for: request(1), from: source) !== first)
  }

  @Test func anotherContainerReplacesTheModelAndFreesTheOldOne() throws {
    weak let first = try slot.service(for: request(1), from: source)
    #expect(first != nil)
    #expect(try slot.service(for: request(2), from: Self.makeSource()).number == 2)
    #expect(first == nil)
  }

  @Test func theModelOutlastsTheEnvironment() throws {
    let first = try slot.service(for: request(1), from: source)
    #expect(try slot.service(for: request(1), from: nil) === first)
  }

  @Test func aKeyChoosesTheService() throws {
    let key = ServiceKey<String>("title")
    let container = try Container {
      Instance("plain")
      Instance("keyed").named(key)
    }
    let slot = ServiceSlot<String>()
    let source = ViewContainer(borrowing: container)
    #expect(try slot.service(for: ServiceRequest(key, file: "", line: 1), from: source) == "keyed")
    #expect(try slot.service(for: ServiceRequest(file: "", line: 1), from: source) == "plain")
  }

  @Test func aServiceThatMayBeAbsentIsResolvedOnce() throws {
    var resolutions = 0
    let slot = ServiceSlot<User?> { _ in resolutions += 1 }
    for _ in 0..<2 {
      #expect(try slot.service(for: ServiceRequest(optional: true, file: "", line: 1), from: source) == nil)
    }
    #expect(resolutions == 1)
  }

  @Test func anOptionalThatDoesNotSaySoIsMissing() throws {
    let requests: [ServiceRequest<User?>] = [.init(file: "", line: 1), .init(with: 1, file: "", line: 1)]
    for request in requests {
      let error = #expect(throws: WiringError.self) { try ServiceSlot().service(for: request, from: source) }
      #expect(codes(of: error) == ["missing"])
    }
    let present = ServiceRequest<Model?>(with: 1, file: "", line: 1)
    #expect(try ServiceSlot().service(for: present, from: source)?.number == 1)
  }

  @Test func aMissingServiceIsReportedAtTheViewsLine() {
    let error = #expect(throws: WiringError.self) {
      try ServiceSlot<User>().service(for: ServiceRequest(file: "Screen.swift", line: 3), from: source)
    }
    #expect(codes(of: error) == ["missing"])
    #expect(error?.diagnostics.first?.location.description == "Screen.swift:3")
  }

  @Test func noContainerSaysHowToSupplyOne() {
    ruleOutTheDefaultContainer()
    let error = #expect(throws: MissingContainer.self) { try slot.service(for: request(1), from: nil) }
    #expect(
      error?.description == """
        Screen.swift:3: error: this view's environment has no container to resolve 'Model' from [no-container]
          note: a view has no environment in its initialiser, and a UIHostingController starts with an empty one
          fix: conform Container to DefaultContainer, or add .container(_:) to a view above it; in a preview, wrap it in a PreviewContainer
        """)
  }
}
