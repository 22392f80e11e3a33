#if canImport(SwiftUI)
  import Observation
  import SwiftUI
  import Tenon
  import TenonUI
  import Testing

  @MainActor @Observable private final class Controls {
    var pushed: Int?
    @ObservationIgnored var retries: [@MainActor () -> Void] = []
    @ObservationIgnored var tops: [String: Double] = [:]
  }

  extension Hosted {
    @MainActor struct ScopeViewTests {
      private let stage = Stage()
      private let controls = Controls()
      private let app: Container
      private let ada = Member(name: "ada")

      init() throws { app = try Container(Accounts(stage: stage)) }

      private func rows(of member: Member) -> some View {
        Scoping(seed: member, stage: stage) { RowView(stage: stage) }.container(app)
      }

      @Test func itLoadsShowsItsContentAndClosesWhenRemoved() async throws {
        stage.show { if stage.step == 0 { rows(of: ada) } }
        try await stage.wait(for: "row of ada")
        #expect(stage.log.first == "loading")
        #expect(stage.events("start", "clos") == ["start ada"])
        stage.step = 1
        try await stage.wait(for: "close ada")
      }

      /// With `.id`, the second scope belongs to another view, which knows nothing of the first.
      @Test(arguments: [false, true]) func theNextScopeStartsAfterTheLastHasClosed(hasNewIdentity: Bool)
        async throws
      {
        let members = [Member(name: "lingering"), ada]
        stage.show { rows(of: members[stage.step]).id(hasNewIdentity ? stage.step : 0) }
        try await stage.wait(for: "row of lingering")
        stage.step = 1
        try await stage.wait(for: "closing lingering")
        stage.record("go")
        try await stage.wait(for: "row of ada")
        #expect(stage.events("start", "close") == ["start lingering", "close lingering", "start ada"])
      }

      @Test func viewsSideBySideKeepTheirOwnScopes() async throws {
        stage.show {
          rows(of: ada)
          if stage.step == 1 { rows(of: Member(name: "bob")) }
        }
        try await stage.wait(for: "row of ada")
        stage.step = 1
        try await stage.wait(for: "row of bob")
        #expect(stage.events("start", "clos") == ["start ada", "start bob"])
      }

      @Test func anInnerScopeClosesBeforeTheOuterOne() async throws {
        stage.show {
          if stage.step == 0 {
            Scoping(seed: ada, stage: stage) {
              Scoping(seed: Folder(name: "inbox"), stage: stage) { RowView(stage: stage) }
            }
            .container(app)
          }
        }
        try await stage.wait(for: "row of ada")
        stage.step = 1
        try await stage.wait(for: "close ada")
        #expect(stage.events("close") == ["close inbox", "close ada"])
      }

      @Test func removingItWhileItLoadsCancelsTheStart() async throws {
        stage.show { if stage.step == 0 { rows(of: Member(name: "endless")) } }
        try await stage.wait(for: "start endless")
        stage.step = 1
        try await stage.wait(for: "gave up")
        #expect(stage.events("row", "failed").isEmpty)
      }

      private func part(_ name: String) -> some View {
        GeometryReader { proxy in
          let _ = controls.tops.updateValue(Double(proxy.frame(in: .global).minY), forKey: name)
          stage.mark(name)
        }
      }

      @Test func aFailuresPartsAreOneBelowTheOtherAndItCanBeRetried() async throws {
        stage.show {
          ScopeView(Member(name: "flaky")) {
            RowView(stage: stage)
          } loading: {
            EmptyView()
          } failure: { _, retry in
            let _ = controls.retries.append(retry)
            part("message")
            part("button")
          }
          .container(app)
        }
        try await stage.wait(for: "message")
        try await stage.wait(for: "button")
        #expect(try #require(controls.tops["message"]) < #require(controls.tops["button"]))
        controls.retries.last?()
        try await stage.wait(for: "row of flaky")
      }

      @Test func aFailedCloseReachesItsHandler() async throws {
        stage.show {
          if stage.step == 0 {
            ScopeView(Member(name: "sticky")) {
              RowView(stage: stage)
            } loading: {
              EmptyView()
            } failure: { _, _ in
              EmptyView()
            }
            .onCloseFailure { [stage] error in stage.record("reported \(error is CloseError)") }
            .container(app)
          }
        }
        try await stage.wait(for: "row of sticky")
        stage.step = 1
        try await stage.wait(for: "reported true")
      }

      @Test func aStackInsideItGivesPushedScreensTheScope() async throws {
        stage.show {
          Scoping(seed: ada, stage: stage) {
            NavigationStack {
              RowView(stage: stage).navigationDestination(item: Bindable(controls).pushed) { _ in
                RowView(stage: stage, label: "pushed")
              }
            }
          }
          .container(app)
        }
        try await stage.wait(for: "row of ada")
        controls.pushed = 1
        try await stage.wait(for: "pushed of ada")
      }

      @Test func aScreenPushedOverItLeavesTheScopeOpen() async throws {
        stage.show {
          NavigationStack {
            rows(of: ada)
              .onAppear { stage.record("appeared at \(stage.step)") }
              .onDisappear { stage.record("covered") }
              .navigationDestination(item: Bindable(controls).pushed) { _ in Color.clear }
          }
        }
        try await stage.wait(for: "row of ada")
        controls.pushed = 1
        try await stage.wait(for: "covered")
        (stage.step, controls.pushed) = (1, nil)
        try await stage.wait(for: "appeared at 1")
        #expect(stage.events("start", "clos") == ["start ada"])
      }

      @Test func itsScopeIsCurrentWhileItsContentIsMade() async throws {
        stage.show {
          Scoping(seed: ada, stage: stage) { stage.mark("made for \(HandMade().member.name)") }.container(app)
        }
        try await stage.wait(for: "made for ada")
      }
    }
  }
#endif
