#if canImport(SwiftUI)
  import SwiftUI
  import Tenon

  /// Opens the scope declared for a seed, starts it, and gives it to its content.
  ///
  /// A seed that is not equal to the last one opens a new scope, with new view state. The last one is closed
  /// first. Each of the three kinds of content is laid out as a `VStack`.
  ///
  /// | Event | What happens |
  /// |---|---|
  /// | The view appears | It enters the scope, shows `loading`, starts the scope, then shows the content. |
  /// | Opening fails or runs out of time | What was built is closed, and `failure` is shown until it is retried or the seed changes. |
  /// | The view disappears while loading | The start is cancelled and the scope closed. It begins again at the next appearance. |
  /// | The seed or the container above changes | `loading` is shown at once. The scopes change when the view is next on screen. |
  /// | The view is removed | The scope closes once SwiftUI has released every view inside it, or before another `ScopeView` opens the same scope of the same container. |
  /// | A close hook fails | The error goes to ``onCloseFailure(_:)``. The next scope opens all the same. |
  /// | The old scope's work ignores its cancellation | The close times out, and `failure` is shown in place of a second scope. |
  ///
  /// Scope views nest, and an inner scope closes before the outer one. Two that exist at once have a scope each.
  public struct ScopeView<Seed: Equatable & Sendable, Content: View, Loading: View, Failure: View>: View {
    @Environment(\.viewContainer) private var parent: ViewContainer?
    private let seed: Seed
    private var recipe: ScopeRecipe<Seed>
    private let content: () -> Content
    private let loading: () -> Loading
    private let failure: (any Error, @escaping @MainActor () -> Void) -> Failure

    /// Creates a view that enters `Scope(Seed.self)` of the environment's container when it appears.
    ///
    /// - Parameters:
    ///   - seed: The value to open the scope with.
    ///   - limit: How long the scope may take to start, or nil for no limit.
    ///   - file: The caller's file, for diagnostics.
    ///   - line: The caller's line, for diagnostics.
    ///   - content: Shown once the scope has started. The scope is current while it is made.
    ///   - loading: Shown until then.
    ///   - failure: Shown if the scope cannot be opened or started, with the error and a way to try again.
    public init(
      _ seed: Seed, startingWithin limit: Duration? = nil, file: StaticString = #fileID, line: UInt = #line,
      @ViewBuilder content: @escaping () -> Content,
      @ViewBuilder loading: @escaping () -> Loading,
      @ViewBuilder failure:
        @escaping (_ error: any Error, _ retry: @escaping @MainActor () -> Void) -> Failure
    ) {
      self.seed = seed
      self.recipe = .entering(startLimit: limit, file: file, line: line)
      self.content = content
      self.loading = loading
      self.failure = failure
    }

    /// Calls `handler` if the scope's close hooks fail, by which time the view is gone.
    ///
    /// Without a handler, the error goes to standard error, and to the container's observer.
    /// A scope keeps the handler that it was opened with.
    public func onCloseFailure(_ handler: @escaping @MainActor @Sendable (any Error) -> Void) -> Self {
      var view: Self = self
      view.recipe.onCloseFailure = handler
      return view
    }

    /// The loading, failure or scoped content.
    public var body: some View {
      ScopeHost(
        seed: seed, parent: parent, recipe: recipe, content: content, loading: loading, failure: failure)
    }
  }
#endif
