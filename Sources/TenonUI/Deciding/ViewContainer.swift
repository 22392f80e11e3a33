import Tenon

/// A container as views hold it: in the environment, and beside each property that reads from it.
struct ViewContainer: Equatable, Sendable {
  let container: Container
  /// Views resolve through this, since SwiftUI runs their code for a while after their scope has closed.
  let reader: LateReader
  private let lease: ScopeLease?

  /// Refers to a container that someone else closes.
  init(borrowing container: Container) {
    self.container = container
    reader = container.lateReader()
    lease = nil
  }

  /// Closes `scope` once the last copy is gone, and keeps `parent` open until that is done.
  ///
  /// `onDisappear` would be too early: a view also disappears when another is pushed over it.
  init(owning scope: ViewScope, in parent: ViewContainer?) {
    container = scope.container
    reader = container.lateReader()
    lease = ScopeLease(scope: scope, parent: parent?.lease)
  }

  /// What a view uses when its environment has no container: the current one, or else the default.
  static var current: ViewContainer? { Container.current.map(ViewContainer.init(borrowing:)) }

  static func == (left: Self, right: Self) -> Bool { left.container === right.container }
}

private final class ScopeLease: Sendable {
  private let scope: ViewScope
  private let parent: ScopeLease?

  init(scope: ViewScope, parent: ScopeLease?) {
    self.scope = scope
    self.parent = parent
  }

  deinit {
    Task { [scope, parent] in
      await scope.close()
      withExtendedLifetime(parent) {}
    }
  }
}
