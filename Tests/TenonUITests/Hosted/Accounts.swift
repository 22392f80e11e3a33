#if canImport(SwiftUI)
  import SwiftUI
  import Tenon
  import TenonUI
  import Testing

  extension Hosted {
    nonisolated struct Member: Hashable, Sendable { let name: String }
    nonisolated struct Folder: Hashable, Sendable { let name: String }
    nonisolated struct Refusal: Error {}

    /// Has hooks, so nothing can build it once its scope has closed.
    nonisolated final class Token: Sendable {
      let member: Member
      init(member: Member) { self.member = member }
    }

    nonisolated struct Index: Sendable { let folder: Folder }

    @MainActor final class Row {
      let token: Token
      init(token: Token) { self.token = token }
    }

    @MainActor final class HandMade {
      @Injected var member: Member
    }

    /// A member's scope with a folder's inside it. A member's name chooses how its token misbehaves.
    nonisolated struct Accounts: Assembly {
      let stage: Stage

      var body: Registrations {
        Singleton(ScopeSlot<Member, Token>.init)
        Scope(Member.self) {
          Transient(Row.init)
          Scoped(Token.init)
            .onStart { [stage] token in try await Self.start(token.member.name, on: stage) }
            .onClose { [stage] (token: Token) in try await Self.close(token.member.name, on: stage) }
          Scope(Folder.self) {
            Scoped(Index.init).eager().onClose { [stage] (index: Index) in
              await stage.record("close \(index.folder.name)")
            }
          }
        }
      }

      @MainActor private static func start(_ name: String, on stage: Stage) async throws {
        stage.record("start \(name)")
        if name == "flaky", stage.count("start flaky") == 1 { throw Refusal() }
        guard name == "endless" else { return }
        defer { stage.record("gave up") }
        try await Task.sleep(for: .seconds(3600))
      }

      @MainActor private static func close(_ name: String, on stage: Stage) async throws {
        stage.record("closing \(name)")
        if name == "lingering" { try await stage.wait(for: "go") }
        stage.record("close \(name)")
        if name == "sticky" { throw Refusal() }
      }
    }

    /// Reads a model in its body.
    struct RowView: View {
      let stage: Stage
      var label = "row"
      @Resolved private var row: Row

      var body: some View { stage.mark("\(label) of \(row.token.member.name)") }
    }

    /// A `ScopeView` whose loading and failure are recorded.
    struct Scoping<Seed: Equatable & Sendable, Content: View>: View {
      let seed: Seed
      let stage: Stage
      @ViewBuilder let content: () -> Content

      var body: some View {
        ScopeView(seed, content: content) {
          stage.mark("loading")
        } failure: { error, _ in
          stage.mark("failed: \(error)")
        }
      }
    }
  }
#endif
