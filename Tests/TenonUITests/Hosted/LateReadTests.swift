#if canImport(SwiftUI)
  import SwiftUI
  import Tenon
  import TenonUI
  import Testing

  extension Hosted {
    /// Each test makes the first read of a property after ada's scope has closed.
    @MainActor struct LateReadTests {
      /// What holds ada's scope, and how it ends.
      nonisolated enum Logout: CaseIterable {
        case slot
        case slotAroundScopeView
        case scopeViewWithAnotherSeed
        case scopeViewInClosedContainer
      }

      private let stage = Stage()
      private let app: Container
      private let login: ScopeSlot<Member, Token>

      init() throws {
        app = try Container(Accounts(stage: stage))
        login = try app.resolve(ScopeSlot<Member, Token>.self)
      }

      /// Shows the content under ada's scope, and closes that scope while the content is on screen.
      private func logOut(
        _ logout: Logout, animation: Animation? = nil, @ViewBuilder from content: @escaping () -> some View
      ) async throws {
        let ada = Member(name: "ada")
        let shown = { [stage] in VStack { content() }.onAppear { stage.record("appeared") } }
        switch logout {
        case .slot, .slotAroundScopeView:
          try await login.open(ada)
          stage.show {
            VStack {
              if let scope = login.container {
                VStack {
                  if logout == .slot {
                    shown()
                  } else {
                    Scoping(seed: Folder(name: "inbox"), stage: stage, content: shown)
                  }
                }
                .container(scope)
              }
            }
            .animation(animation, value: login.container == nil)
          }
        case .scopeViewWithAnotherSeed, .scopeViewInClosedContainer:
          stage.show {
            Scoping(seed: stage.step == 0 ? ada : Member(name: "bob"), stage: stage, content: shown)
              .container(app).animation(animation, value: stage.step == 0)
          }
        }
        try await stage.wait(for: "appeared")
        switch logout {
        case .slot, .slotAroundScopeView: try await login.close()
        case .scopeViewWithAnotherSeed: stage.step = 1
        case .scopeViewInClosedContainer: try await app.close()
        }
        try await stage.wait(for: "close ada")
      }

      private struct Leaving: View {
        let stage: Stage
        @Resolved private var row: Row
        @Resolved private var login: ScopeSlot<Member, Token>

        var body: some View {
          Color.clear.onDisappear {
            _ = login
            stage.record("left \(row.token.member.name)")
          }
        }
      }

      @Test(arguments: [Logout.slot, .slotAroundScopeView, .scopeViewWithAnotherSeed])
      func inOnDisappear(_ logout: Logout) async throws {
        try await logOut(logout) { Leaving(stage: stage) }
        try await stage.wait(for: "left ada")
      }

      private struct Working: View {
        let stage: Stage
        @Resolved private var row: Row

        var body: some View {
          Color.clear.task {
            try? await Task.sleep(for: .seconds(3600))
            // Not cancelled, unlike this task.
            await Task { try? await stage.wait(for: "close ada") }.value
            stage.record("stopped \(row.token.member.name)")
          }
        }
      }

      @Test(arguments: [Logout.slot, .slotAroundScopeView, .scopeViewWithAnotherSeed])
      func inACancelledTask(_ logout: Logout) async throws {
        try await logOut(logout) { Working(stage: stage) }
        try await stage.wait(for: "stopped ada")
      }

      /// Makes its row only when it is told to, as a lazy list does when it is scrolled.
      private struct Scrolling: View {
        let stage: Stage
        let scroll: Stage

        var body: some View {
          if scroll.step == 1 { RowView(stage: stage) }
        }
      }

      @Test(arguments: Logout.allCases) func inARowThatAppearsWhileItsScreenIsStillDrawn(_ logout: Logout)
        async throws
      {
        let scroll = Stage()
        try await logOut(logout, animation: .linear(duration: 3600)) {
          Scrolling(stage: stage, scroll: scroll)
        }
        scroll.step = 1
        try await stage.wait(for: "row of ada")
      }
    }
  }
#endif
