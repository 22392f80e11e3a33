#if canImport(SwiftUI)
  import SwiftUI
  import Tenon

  extension View {
    /// Makes `container` the one that ``Resolved`` and ``ScopeView`` use in this view and those below it.
    ///
    /// You start and close the container. Make it outside `body`: views resolve again when it is another one.
    public func container(_ container: Container) -> some View {
      environment(\.viewContainer, ViewContainer(borrowing: container))
    }
  }

  extension EnvironmentValues {
    /// The nearest container: from `.container(_:)`, a ``ScopeView`` or a ``PreviewContainer``. If there is
    /// none, it is the current or default one.
    ///
    /// Use it to resolve with `await`, or to handle a failure. Holding it does not keep its scope open.
    public var container: Container? { viewContainer?.container ?? Container.current }

    var viewContainer: ViewContainer? {
      get { self[ViewContainerKey.self] }
      set { self[ViewContainerKey.self] = newValue }
    }
  }

  private struct ViewContainerKey: EnvironmentKey {
    static let defaultValue: ViewContainer? = nil
  }
#endif
