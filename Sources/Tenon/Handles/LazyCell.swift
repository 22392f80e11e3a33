/// The state of one `Lazy` or `@Injected`: where its value comes from, and the value once it has one.
final class LazyCell: Sendable {
  enum Source: Sendable {
    case link(Link)
    /// An `@Injected` property: the service to look up, and for a key path, how to get from it to the value.
    case property(KeyName?, pick: (@Sendable (Box) -> Box)?)
  }

  private struct Kept {
    let value: Box
    /// The step that keeps the value on the main actor.
    let confinedBy: Ref<Step>?
  }

  private let handle: Handle?
  private let type: ValueType
  private let source: Source
  private let kept: Locked<Kept?> = Locked(nil)
  private let owned: OwnedClaim = OwnedClaim()

  init(_ handle: Handle?, type: Any.Type, source: Source) {
    self.handle = handle
    self.type = ValueType(type)
    self.source = source
  }

  func get<Value>(at site: CallSite) throws -> Value {
    if let value = try keptByProperty(at: site) { return value.value() }
    let (scope, link): (ScopeState, Link) = try target(at: site)
    if isViewOfSharedValue(link) { return try scope.resolve(link, at: site) }
    try Access.check(link, in: scope, at: site)
    let confinedBy: Ref<Step>? = try checkConfinement(link, in: scope, at: site)
    return try scope.session(isForSharedService: isForSharedService, at: site) {
      try fill(from: link, confinedBy: confinedBy, with: $0)
    }.value()
  }

  nonisolated(nonsending) func getAsync<Value>(at site: CallSite) async throws -> Value {
    if let value = try keptByProperty(at: site) { return value.value() }
    let (scope, link): (ScopeState, Link) = try target(at: site)
    if isViewOfSharedValue(link) { return try await scope.resolveAsync(link, at: site) }
    let confinedBy: Ref<Step>? = try checkConfinement(link, in: scope, at: site)
    if !scope.hasEnded, let known = kept.withLock({ $0 }) { return known.value.value() }

    var builder: AsyncBuilder = AsyncBuilder(scope: scope, site: site)
    builder.isForSharedService = builder.isForSharedService || isForSharedService
    try await builder.buildShared(link.steps)
    let unshared: [Step] = link.steps.map(\.object).filter { $0.lifetime != .shared }
    let actor: (any Actor)? =
      confinedBy == nil ? unshared.lazy.compactMap(\.inlineActor).first : MainActor.shared
    guard let slow = unshared.first(where: { $0.needs.contains(.inlineAwait) }) else {
      return try await builder.run(on: actor) { try self.fill(from: link, confinedBy: confinedBy, with: $0) }
        .value()
    }
    let value: Box? = try await builder.fly(slow, claim: owned.claim, isStored: false) { builder in
      if let known = self.kept.withLock({ $0 }) { return known.value }
      return try await builder.run(on: actor, prepared: try await builder.makeUnshared(link.steps)) {
        try self.fill(from: link, confinedBy: confinedBy, with: $0)
      }
    }
    guard let value else { preconditionFailure("the flight of a Lazy returns its value") }
    return value.value()
  }

  func assign(_ value: Box) { replace(with: Kept(value: value, confinedBy: nil)) }

  /// Lets go of the value, because its scope has ended.
  func forget() { replace(with: nil) }

  private var isForSharedService: Bool { handle?.isForSharedService ?? false }

  /// A `Lazy` reads a shared value from its scope each time: keeping it would turn an allowed loop into a leak.
  private func isViewOfSharedValue(_ link: Link) -> Bool {
    guard case .link = source, case .step(let step) = link else { return false }
    return step.object.lifetime == .shared
  }

  /// A property keeps its value for good, whatever becomes of the container.
  private func keptByProperty(at site: CallSite) throws -> Box? {
    guard case .property = source, let known = kept.withLock({ $0 }) else { return nil }
    if let step = known.confinedBy, let handle, !MainQueue.isCurrent {
      throw handle.scope.problems(at: site).wrongActor([step.object.node])
    }
    return known.value
  }

  private func target(at site: CallSite) throws -> (ScopeState, Link) {
    guard let scope = handle?.scope else { throw Problems.noContainer(for: type.type, at: site) }
    switch source {
    case .link(let link): return (scope, link)
    case .property(let key, _): return (scope, try scope.link(to: type.type, key: key, at: site))
    }
  }

  /// The cell is Sendable, so a value in it that is not stays on the main actor.
  private func checkConfinement(_ link: Link, in scope: ScopeState, at site: CallSite) throws -> Ref<Step>? {
    guard let step = link.steps.first(where: \.object.node.declaration.isGuarded) else { return nil }
    guard MainQueue.isCurrent else { throw scope.problems(at: site).wrongActor([step.object.node]) }
    return step
  }

  private func fill(from link: Link, confinedBy: Ref<Step>?, with builder: Builder) throws -> Box {
    if let known = kept.withLock({ $0 }) { return known.value }
    return try builder.holding(owned.claim, for: link.steps.first?.object) {
      if let known = kept.withLock({ $0 }) { return known.value }
      var value: Box = try Box(type) { try builder.fill($0, from: link) }
      if case .property(_, let pick?) = source { value = pick(value) }
      if case .link = source, isForSharedService {
        _ = builder.state.pointee.scope.object.ledger.withLock { $0.cells.append(self) }
      }
      // An assignment that came meanwhile wins.
      return kept.withLock { kept in
        if let kept { return kept.value }
        kept = Kept(value: value, confinedBy: confinedBy)
        return value
      }
    }
  }

  private func replace(with new: Kept?) {
    var old: Kept? = new
    kept.withLock { swap(&$0, &old) }
  }
}
