import TenonGraph

typealias ServiceRef = Pinned<PlannedService>

/// Where a service's value is kept between requests.
enum Caching {
  /// Each use gets a new one.
  case none
  /// In its scope's storage.
  case inScope(ScopeStorage.Offsets)
  /// In its scope's table of cells: weakly, or for each argument, or both.
  case inCell(isWeak: Bool)
  /// With the outermost request. One that is not `Sendable` stays with the synchronous part that made it.
  case inRequest(staysOnThread: Bool)
}

/// A node of the graph, laid out for building. It lives in its plan's arena, and counts no reference.
struct PlannedService {
  let type: ValueType
  let caching: Caching
  let needs: Needs
  /// How many scopes lie around its own.
  let level: Int
  /// Building it is one synchronous call of its initialiser.
  let isPlain: Bool
  let takesNoArguments: Bool
  /// Its own initialiser is async.
  let isAsync: Bool
  /// It is a `.live()` service in a test container.
  let isRefused: Bool
  /// Its value may conform to its protocol only on the main actor.
  let checksConformance: Bool
  let hasEndingHooks: Bool
  let hasRunHooks: Bool
  let hasStopHooks: Bool
  let hasOutcomeHooks: Bool
  /// The rules for values that are not `Sendable` apply to it.
  let isGuarded: Bool
  let initialiser: Pinned<Initialiser.Unowned>
  let parameters: ArgumentFrame<ArgumentSource>
  /// One for each `.afterInit`.
  let injections: Buffer<ArgumentFrame<ArgumentSource>>
  /// What must exist, or be ready to build, before it is built.
  let prerequisites: Buffer<ServiceRef>
  /// The members of its `.afterInit` loop that are kept, in the order of their initialisers; empty if it is in none.
  let loop: Buffer<ServiceRef>
  let nodeRef: Ref<Node>
  let codeRef: Ref<ErasedRegistration>
  /// The arguments that `.per` keys it by.
  let keys: Buffer<ArgumentKey>
  /// What `Access` has found out, for good, about resolving it without `await`.
  let clearance: AtomicWord
  /// The last type of value whose conformance was found to hold everywhere.
  let clearedType: AtomicWord

  var node: Node { @_transparent _read { yield nodeRef.object } }

  /// Reading it needs a pass from the scope, since closing releases the user's code.
  var code: ErasedRegistration { @_transparent _read { yield codeRef.object } }

  @inline(__always) var isTransient: Bool { if case .none = caching { true } else { false } }

  var isInCell: Bool {
    switch caching {
    case .none, .inScope: false
    case .inCell, .inRequest: true
    }
  }

  /// Whether the async builder leaves it to whatever takes it, instead of building it beforehand.
  var isBuiltWithItsUser: Bool { isTransient || needs.contains(.onePiece) }

  /// Whether building it, with the transients that it takes, has to suspend.
  var suspends: Bool { needs.contains(.inlineAwait) }

  /// Where it can be built in one synchronous piece, with the transients that it takes.
  var actorForWhole: (any Actor)? { needs.contains(.inlineMainActor) ? MainActor.shared : nil }

  /// Where its own nonisolated synchronous code runs.
  var actorForOwnCode: (any Actor)? { needs.contains(.ownMainActor) ? MainActor.shared : nil }

  /// Whether its initialiser has the other service itself as a parameter.
  func takes(_ other: ServiceRef) -> Bool {
    parameters.parameters.contains { if case .service(other) = $0.source { true } else { false } }
  }

  var isConfined: Bool { needs.contains(.confined) }

  /// It only passes on a value that exists, so a closing scope still provides it.
  var isView: Bool { node.isView || node.declaration.kind == .instance }
}
