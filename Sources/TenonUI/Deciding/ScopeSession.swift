import Observation
import Tenon

/// The scope behind one view identity: opens it, replaces it, and says what to draw meanwhile.
///
/// A scope closes before its successor opens. With no successor, it closes once the views have let go of it.
@MainActor @Observable final class ScopeSession<Seed: Equatable & Sendable> {
  /// Everything whose change calls for a new scope.
  struct Request: Equatable, Sendable {
    fileprivate let seed: Seed
    fileprivate let parent: ViewContainer?
    fileprivate let attempt: Int
  }

  enum Phase {
    case loading
    case open(ViewContainer)
    case failed(any Error)
  }

  private var attempt: Int = 0
  private var settled: (request: Request, phase: Phase)?
  /// Counts openings, so that one that was overtaken can tell.
  @ObservationIgnored private var latestOpening: Int = 0

  func request(for seed: Seed, in parent: ViewContainer?) -> Request {
    Request(seed: seed, parent: parent, attempt: attempt)
  }

  /// A view is drawn before its task runs, so this is `loading` as soon as the request differs: content
  /// for a new seed is never drawn from the old scope.
  func phase(for request: Request) -> Phase {
    guard let settled, settled.request == request else { return .loading }
    return settled.phase
  }

  /// Closes the previous scope, then makes and starts the one for `request`, unless that has been done.
  ///
  /// If this is cancelled or overtaken, the scope is closed unseen, and the next call begins again.
  func open(_ request: Request, by recipe: ScopeRecipe<Seed>) async {
    guard !Task.isCancelled, settled?.request != request else { return }
    settled = nil
    latestOpening += 1
    let opening: Int = latestOpening
    var isWanted: Bool { !Task.isCancelled && opening == latestOpening }
    let parent: ViewContainer? = request.parent ?? recipe.fallbackParent()
    let place: ViewScope.Place? = parent.map { ViewScope.Place(parent: $0.container, seed: Seed.self) }
    do {
      while let old = ViewScope.predecessor(of: self, at: place) {
        if let failure = await old.close() { throw failure }
        guard isWanted else { return }
      }
      let scope: ViewScope = ViewScope(
        try recipe.make(request.seed, parent?.container), at: place, opener: self, recipe: recipe)
      let source: ViewContainer = ViewContainer(owning: scope, in: parent)
      try await scope.start()
      if isWanted { settled = (request, .open(source)) }
      withExtendedLifetime(source) {}
    } catch {
      if isWanted { settled = (request, .failed(error)) }
    }
  }

  /// After a failure, changes the request, so that the view opens the scope again. Otherwise does nothing.
  func retry() {
    guard let settled, case .failed = settled.phase else { return }
    self.settled = nil
    attempt += 1
  }
}
