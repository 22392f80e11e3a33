#if canImport(SwiftUI)
  import SwiftUI
  import Tenon

  /// Opens the scope declared for a seed, starts it, and gives it to its content.
  ///
  /// A seed that is not equal to the last one opens a new scope, with new view state. The last one is closed
  /// first. Each of the three kinds of content is laid out as a `VStack`.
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
    /// Without a handler, the error goes to the container's observer, or else to standard error.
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
