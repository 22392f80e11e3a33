#if canImport(SwiftUI)
  import SwiftUI
  import Tenon

  /// Gives a preview a graph of its own: made and started when it appears, and closed when it is gone.
  ///
  /// The container is current while the content is made, so a model that is made there by hand can use
  /// `@Injected`. If the graph is broken or fails to start, the error is drawn in place of the content.
  /// The graph starts in a task, so a snapshot of the very first frame is empty.
  public struct PreviewContainer<Content: View>: View {
    private let recipe: ScopeRecipe<NoSeed>
    private let content: () -> Content

    /// Makes a test container, so a `.live()` service must be overridden before it is used.
    public init(
      _ assembly: some Assembly, file: StaticString = #fileID, line: UInt = #line,
      @RegistrationBuilder overrides: @escaping () throws -> Registrations,
      @ViewBuilder content: @escaping () -> Content
    ) {
      self.recipe = .testing(assembly, overrides: overrides, file: file, line: line)
      self.content = content
    }

    /// Makes a test container with no overrides.
    public init(
      _ assembly: some Assembly, file: StaticString = #fileID, line: UInt = #line,
      @ViewBuilder content: @escaping () -> Content
    ) {
      self.init(assembly, file: file, line: line, overrides: {}, content: content)
    }

    /// Uses the container that `make` returns, such as that of a `MockGraph`. Return a new one each time.
    public init(
      file: StaticString = #fileID, line: UInt = #line, _ make: @escaping () throws -> Container,
      @ViewBuilder content: @escaping () -> Content
    ) {
      self.recipe = .standalone(file: file, line: line, make)
      self.content = content
    }

    /// The content, or the error.
    public var body: some View {
      ScopeHost(
        seed: NoSeed(), parent: nil, recipe: recipe, content: content, loading: { EmptyView() },
        failure: { error, _ in Text(verbatim: String(describing: error)) })
    }
  }
#endif
