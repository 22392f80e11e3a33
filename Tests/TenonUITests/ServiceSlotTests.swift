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

  @Test func aRedrawNeverRebuildsTheModelWhateverItsArguments() throws {
    var resolutions = 0
    let models = try [1, 1, 2].map { number in
      try slot.service(for: request(number), from: ViewContainer(borrowing: source.container)) { _ in
        resolutions += 1
      }
    }
    #expect(models.allSatisfy { $0 === models[0] })
    #expect(models[0].number == 1)
    #expect(resolutions == 1)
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
    let request = ServiceRequest(key, file: "", line: 1)
    #expect(try ServiceSlot().service(for: request, from: ViewContainer(borrowing: container)) == "keyed")
  }

  @Test func anAbsentOptionalIsResolvedOnce() throws {
    let slot = ServiceSlot<User?>()
    var resolutions = 0
    for _ in 0..<2 {
      let user = try slot.service(for: ServiceRequest(file: "", line: 1), from: source) { _ in
        resolutions += 1
      }
      #expect(user == nil)
    }
    #expect(resolutions == 1)
  }

  @Test func aMissingServiceIsReportedAtTheViewsLine() {
    let error = #expect(throws: WiringError.self) {
      try ServiceSlot<User>().service(for: ServiceRequest(file: "Screen.swift", line: 3), from: source)
    }
    #expect(codes(of: error) == ["missing"])
    #expect(error?.diagnostics.first?.location.description == "Screen.swift:3")
  }

  @Test func noContainerSaysHowToSupplyOne() {
    let error = #expect(throws: MissingContainer.self) { try slot.service(for: request(1), from: nil) }
    #expect(
      error?.description == """
        Screen.swift:3: error: this view's environment has no container to resolve 'Model' from [no-container]
          note: a view has no environment in its initialiser, and a UIHostingController starts with an empty one
          fix: add .container(_:) to a view above it; in a preview, wrap it in a PreviewContainer
        """)
  }
}
