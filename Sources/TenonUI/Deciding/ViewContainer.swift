import Tenon

/// A container as views hold it: in the environment, and beside each value resolved from it.
///
/// A scope opened for views stays open while any copy of this value exists. That, and not `onDisappear`, ends
/// it: a view also disappears when another is pushed over it, and is still drawn while it animates out.
struct ViewContainer: Equatable, Sendable {
  let container: Container
  private let lease: ScopeLease?

  /// Refers to a container that someone else closes.
  init(borrowing container: Container) {
    self.container = container
    lease = nil
  }

  /// Closes `container` once the last copy is gone, and keeps `parent` open until that is done.
  init(owning container: Container, in parent: ViewContainer?, onCloseFailure: @escaping CloseFailureHandler)
  {
    self.container = container
    lease = ScopeLease(container: container, parent: parent?.lease, onCloseFailure: onCloseFailure)
  }

  static func == (left: Self, right: Self) -> Bool { left.container === right.container }
}

typealias CloseFailureHandler = @MainActor @Sendable (any Error) -> Void

private final class ScopeLease: Sendable {
  private let container: Container
  private let parent: ScopeLease?
  private let onCloseFailure: CloseFailureHandler

  init(container: Container, parent: ScopeLease?, onCloseFailure: @escaping CloseFailureHandler) {
    self.container = container
    self.parent = parent
    self.onCloseFailure = onCloseFailure
  }

  deinit {
    Task { [container, parent, onCloseFailure] in
      do { try await container.close() } catch { await onCloseFailure(error) }
      withExtendedLifetime(parent) {}
    }
  }
}
