#if canImport(SwiftUI)
  import SwiftUI
  import Tenon
  import TenonUI
  import Testing

  extension Hosted {
    @MainActor struct PreviewContainerTests {
      private let stage = Stage()

      private nonisolated struct Previewed: Assembly {
        let stage: Stage

        var body: Registrations {
          Singleton { Member(name: "live") }.live()
          Singleton(Token.init).eager().onClose { [stage] (token: Token) in
            await stage.record("close \(token.member.name)")
          }
          Transient(Row.init)
        }
      }

      private func preview(_ name: String, @ViewBuilder content: @escaping () -> some View) -> some View {
        PreviewContainer(
          Previewed(stage: stage), overrides: { Instance(Member(name: name)) }, content: content)
      }

      @Test func aModelThatIsMadeByHandUsesThePreviewsContainer() async throws {
        stage.show { preview("ada") { stage.mark("made for \(HandMade().member.name)") } }
        try await stage.wait(for: "made for ada")
      }

      @Test func eachPreviewHasItsOwnGraphUntilItIsRemoved() async throws {
        stage.show {
          if stage.step == 0 { preview("ada") { RowView(stage: stage) } }
          preview("bob") { RowView(stage: stage) }
        }
        try await stage.wait(for: "row of ada")
        try await stage.wait(for: "row of bob")
        stage.step = 1
        try await stage.wait(for: "close ada")
        #expect(stage.count("close bob") == 0)
      }
    }
  }
#endif
