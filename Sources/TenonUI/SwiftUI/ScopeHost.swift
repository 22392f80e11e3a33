#if canImport(SwiftUI)
  import Combine
  import SwiftUI
  import Tenon

  /// Draws a `ScopeSession`, and passes it the view's events.
  struct ScopeHost<Seed: Equatable & Sendable, Content: View, Loading: View, Failure: View>: View {
    let seed: Seed
    let parent: ViewContainer?
    let recipe: ScopeRecipe<Seed>
    let content: () -> Content
    let loading: () -> Loading
    let failure: (any Error, @escaping @MainActor () -> Void) -> Failure
    @StateObject private var storage: Retained<ScopeSession<Seed>> = Retained(ScopeSession())

    var body: some View {
      let session: ScopeSession<Seed> = storage.value
      let request: ScopeSession<Seed>.Request = session.request(for: seed, in: parent)
      // Not a Group, which would hand the task to each branch, and so restart it with each phase.
      return VStack {
        switch session.phase(for: request) {
        case .loading:
          loading()
        case .open(let scope):
          scope.container.withCurrent(content)
            .environment(\.viewContainer, scope).id(ObjectIdentifier(scope.container))
        case .failed(let error):
          failure(error) { session.retry() }
        }
      }
      .task(id: request) { await session.open(request, by: recipe) }
    }
  }
#endif
