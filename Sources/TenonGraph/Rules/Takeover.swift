/// Works out what an override takes over from the registrations that it replaces.
struct Takeover {
  private let line: Node
  private let rosters: Rosters

  init(by line: Node, _ rosters: Rosters) {
    self.line = line
    self.rosters = rosters
  }

  /// The override's node for one scope. `member` is the member of a collection or a dictionary whose place it has.
  func node(replacing replaced: [Node], inPlaceOf member: Node? = nil, in roster: Roster) -> Node {
    var override: Declaration = line.declaration
    for old in replaced { takeOver(from: old, into: &override) }
    if let member, !line.has(.inCollection) {
      override.traits.formUnion(member.traits.intersection(.inCollection))
      override.modifiers.order = member.modifiers.order
    }
    return Node(override, filedAs: line.filedType, origin: line.origin, scope: roster.scope.index)
  }

  private func takeOver(from old: Node, into override: inout Declaration) {
    if old.has(.inUncheckedAssembly) {
      override.traits.formUnion([.uncheckedSendable, .inUncheckedAssembly])
    }
    guard !line.has(.standIn) else { return }
    if !line.has(.inOverrides) { override.traits.formUnion(old.traits.intersection(.live)) }
    if let viewed = old.modifiers.committedAs, !rosters.isForTesting {
      override.modifiers.committedAs = viewed
    }
    guard old.modifiers.hasHooks, old.service == line.service else { return }
    // The value of an alias is that of the registration which it is written on, and so are the hooks that this declares.
    let viewed: Node? = rosters.owner(ofAlias: line)
    let hooks: [HookSource] = old.modifiers.hooks.filter { viewed?.modifiers.hasHook($0.kind) != true }
    if (viewed ?? line).kind != .instance, !hooks.isEmpty {
      override.modifiers.keep(hooks, of: old.origin, closingAfter: old.modifiers.closesAfter)
      if let viewed, viewed.kind != .transient, viewed.arguments.isEmpty { override.kind = viewed.kind }
    }
    // A hook runs only if the service is built.
    if override.modifiers.hasHooks, override.kind == .singleton || override.kind == .scoped,
      line.arguments.isEmpty
    {
      override.traits.formUnion(old.traits.intersection([.eager, .inEagerAssembly]))
    }
  }
}
