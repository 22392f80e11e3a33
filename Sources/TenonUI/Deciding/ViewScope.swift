import Tenon

typealias CloseFailureHandler = @MainActor @Sendable (any Error) -> Void

/// A scope that a view has opened, from then until it has closed.
@MainActor final class ViewScope {
  /// Which scope it is, and of which container. A view that opens the same one waits for those that are given up.
  struct Place: Equatable {
    let parent: Container
    let seed: Any.Type

    static func == (left: Self, right: Self) -> Bool {
      left.parent === right.parent && left.seed == right.seed
    }
  }

  /// Oldest first. A view's state cannot hold this, since a view with a new identity starts with none.
  private static var unclosed: [ViewScope] = []

  nonisolated let container: Container
  private let place: Place?
  /// The view's line, for diagnostics.
  private let site: (file: StaticString, line: UInt)
  private let startLimit: Duration?
  private let onCloseFailure: CloseFailureHandler?
  /// Nil once the view has been removed.
  private weak var opener: AnyObject?
  private var starting: Task<Void, any Error>?
  private var closing: Task<(any Error)?, Never>?

  init(_ container: Container, at place: Place?, opener: AnyObject, recipe: ScopeRecipe<some Any>) {
    self.container = container
    self.place = place
    self.opener = opener
    site = (recipe.file, recipe.line)
    startLimit = recipe.startLimit
    onCloseFailure = recipe.onCloseFailure
    Self.unclosed.append(self)
  }

  /// A scope that must close before `opener` opens another: one of its own, or one at that place that is given up.
  static func predecessor(of opener: AnyObject, at place: Place?) -> ViewScope? {
    unclosed.first { $0.opener === opener || (place != nil && $0.place == place && $0.isGivenUp) }
  }

  /// A view that was removed while it loaded is kept alive by its task, so only the cancellation shows it.
  private var isGivenUp: Bool { opener == nil || closing != nil || starting?.isCancelled == true }

  func start() async throws {
    let starting: Task<Void, any Error> = Task {
      try await container.start(within: startLimit, file: site.file, line: site.line)
    }
    self.starting = starting
    try await withTaskCancellationHandler {
      try await starting.value
    } onCancel: {
      starting.cancel()
    }
  }

  /// Closes the scope, or awaits the close that has begun. Each close that fails is reported once.
  ///
  /// - Returns: The failure, if the scope is still not closed because something in it will not stop.
  @discardableResult func close() async -> (any Error)? {
    // A task of its own, so that callers share it.
    let closing: Task<(any Error)?, Never> = closing ?? Task { await runClose() }
    self.closing = closing
    return await closing.value
  }

  private func runClose() async -> (any Error)? {
    do {
      try await container.close(file: site.file, line: site.line)
    } catch {
      if let onCloseFailure { onCloseFailure(error) } else { container.report(error) }
      if container.phase != .closed {
        closing = nil
        return error
      }
    }
    Self.unclosed.removeAll { $0 === self }
    return nil
  }
}
