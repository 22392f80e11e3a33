/// Where one hook of a service was written: on its own registration, or on one that it overrides.
package struct HookSource: Sendable, Hashable {
  /// In the order that hooks from several registrations run, so that a commit comes before a plain close.
  package enum Kind: Sendable, CaseIterable { case start, run, stop, outcome, afterCommit, close }

  package let kind: Kind
  /// The registration, numbered as `Node.origin`.
  package let origin: Int
  /// Its place in that registration's list. The last three kinds share one list.
  package let position: Int
  let isolation: Isolation
}

extension Modifiers {
  /// Its hooks, which were written on the registration `origin`.
  func hooks(writtenOn origin: Int) -> [HookSource] {
    [(HookSource.Kind.start, startHooks), (.run, runHooks), (.stop, stopHooks), (.close, closeHooks)]
      .flatMap { list, isolations in
        isolations.enumerated().map { position, isolation in
          let kind: HookSource.Kind = list == .close ? closeHookKinds[position] ?? .close : list
          return HookSource(kind: kind, origin: origin, position: position, isolation: isolation)
        }
      }
  }

  /// Takes over each kind of hook that it has none of.
  mutating func keepHooks(of replaced: Modifiers) {
    let kept: [HookSource] = replaced.hookSources.filter { old in
      !hookSources.contains { $0.kind == old.kind }
    }
    let all: [HookSource] = kept + hookSources
    hookSources =
      kept.isEmpty || hookSources.isEmpty
      ? all : HookSource.Kind.allCases.flatMap { kind in all.filter { $0.kind == kind } }
    func isolations(of kinds: HookSource.Kind...) -> [Isolation] {
      hookSources.filter { kinds.contains($0.kind) }.map(\.isolation)
    }
    (startHooks, runHooks, stopHooks) = (isolations(of: .start), isolations(of: .run), isolations(of: .stop))
    closeHooks = isolations(of: .outcome, .afterCommit, .close)
    if kept.contains(where: { $0.kind == .outcome }) { rollBacks = replaced.rollBacks }
    if !kept.isEmpty { closesAfter += replaced.closesAfter.filter { !closesAfter.contains($0) } }
  }
}
