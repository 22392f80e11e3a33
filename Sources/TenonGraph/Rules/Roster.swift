/// The declarations of one scope that are in force so far, as indices into the graph's.
struct Roster {
  struct Entry {
    let declaration: Int
    /// What it overrides, each with what that has taken over in its turn.
    var replaced: [Declaration] = []
    /// It has the place of this member, in a collection or a dictionary.
    var replacedMember: Int? = nil
  }

  /// Positions in `entries`.
  var services: [ServiceID: Int] = [:]
  var collections: [ServiceID: [Int]] = [:]
  /// Nil where an override removed a member.
  var entries: [Entry?] = []
  var decorators: [Int] = []
  /// The services that an override replaced or hid.
  var replaced: Set<ServiceID> = []
  /// The services whose override found nothing to replace.
  var unusedOverrides: Set<ServiceID> = []
}

/// The rosters of a graph's scopes, while it is being decided which declaration provides each service.
struct Rosters {
  let graph: Graph
  let analysis: Analysis
  var all: [Roster]
  /// The overrides of a test container that replace nothing.
  var additions: Set<Int> = []

  init(_ graph: Graph, for analysis: Analysis) {
    self.graph = graph
    self.analysis = analysis
    all = Array(repeating: Roster(), count: graph.scopes.count)
  }

  /// A failable initialiser is filed under the type that was meant, so that its users are not reported too.
  func identity(of index: Int) -> ServiceID {
    var service: ServiceID = graph.declarations[index].service
    if graph.types.isOptional(service.type), let wrapped = graph.types.shape(of: service.type).wrapped {
      service.type = wrapped
    }
    return service
  }

  mutating func add(_ entry: Roster.Entry, as service: ServiceID, to scope: Int) {
    if graph.declarations[entry.declaration].isMember {
      all[scope].collections[service, default: []].append(all[scope].entries.count)
    } else {
      all[scope].services[service] = all[scope].entries.count
    }
    all[scope].entries.append(entry)
  }

  /// The declaration that provides a service in a scope, so far.
  func provider(of service: ServiceID, from scope: Int) -> Declaration? {
    var next: Int? = scope
    while let current = next {
      if let position = all[current].services[service], let entry = all[current].entries[position] {
        return declaration(of: entry)
      }
      next = graph.scopes[current].parent
    }
    return analysis.scopes[0].parent?.visible(service).map {
      analysis.core(of: analysis.node($0)).declaration
    }
  }

  /// The members of a collection or a dictionary that a scope can see, so far.
  func members(of element: ServiceID, from scope: Int) -> [Declaration] {
    let outer: [Int] = analysis.scopes[0].parent?.members(element) ?? []
    return outer.map { analysis.core(of: analysis.node($0)).declaration }
      + chain(from: scope).flatMap { scope in
        (all[scope].collections[element] ?? []).compactMap { all[scope].entries[$0].map(declaration) }
      }
  }

  /// For a `child`, the nodes of a service or of its members that the container around it has, with their decorators.
  func outerNodes(of service: ServiceID) -> [Node] {
    guard let outer = analysis.scopes[0].parent else { return [] }
    return (outer.members(service) + [outer.visible(service)].compactMap { $0 })
      .flatMap { analysis.layers(of: analysis.node($0)) }
  }

  /// A scope of the graph, then each one around it.
  func chain(from scope: Int) -> some Sequence<Int> { sequence(first: scope) { graph.scopes[$0].parent } }

  /// The declaration, with what it takes over from the one that it replaced.
  func declaration(of entry: Roster.Entry) -> Declaration {
    var declaration: Declaration = graph.declarations[entry.declaration]
    if declaration.hasModifiers && declaration.modifiers.hasHooks {
      declaration.modifiers.hookSources = declaration.modifiers.hooks(
        writtenOn: analysis.firstDeclaration + entry.declaration)
    }
    if declaration.traits.contains(.attachedAlias), let owner = owner(ofAlias: entry.declaration),
      graph.declarations[owner].modifiers.closeHookKinds.values.contains(.outcome)
    {
      declaration.modifiers.committedAs = graph.declarations[owner].service.type
    }
    for old in entry.replaced { takeOver(from: old, into: &declaration, at: entry.declaration) }
    if let member = entry.replacedMember.map({ graph.declarations[$0] }),
      !declaration.traits.contains(.inCollection)
    {
      declaration.traits.formUnion(member.traits.intersection(.inCollection))
      declaration.modifiers.order = member.modifiers.order
    }
    return declaration
  }

  private func takeOver(from old: Declaration, into override: inout Declaration, at index: Int) {
    if old.traits.contains(.inUncheckedAssembly) {
      override.traits.formUnion([.uncheckedSendable, .inUncheckedAssembly])
    }
    guard !override.traits.contains(.standIn) else { return }
    if !override.traits.contains(.inOverrides) { override.traits.formUnion(old.traits.intersection(.live)) }
    if let viewed = old.modifiers.committedAs, !graph.isForTesting { override.modifiers.committedAs = viewed }
    guard old.modifiers.hasHooks, old.service == override.service else { return }
    // A hook runs only if the service is built.
    defer {
      if override.modifiers.hasHooks, [.singleton, .scoped].contains(override.kind),
        override.modifiers.arguments.isEmpty
      {
        override.traits.formUnion(old.traits.intersection([.eager, .inEagerAssembly]))
      }
    }
    guard override.traits.contains(.attachedAlias), let owner = owner(ofAlias: index) else {
      if override.kind != .instance { override.modifiers.keepHooks(of: old.modifiers) }
      return
    }
    // The value is that of the registration which the alias is written on, and so are the hooks that it declares.
    let viewed: Declaration = graph.declarations[owner]
    let declared: [HookSource.Kind] = viewed.modifiers.hooks(writtenOn: owner).map(\.kind)
    var hooks: Modifiers = old.modifiers
    hooks.hookSources.removeAll { declared.contains($0.kind) }
    guard viewed.kind != .instance, !hooks.hookSources.isEmpty else { return }
    override.modifiers.keepHooks(of: hooks)
    if viewed.kind != .transient && viewed.modifiers.arguments.isEmpty { override.kind = viewed.kind }
  }

  /// The declaration that an `.alias` was written on.
  func owner(ofAlias index: Int) -> Int? {
    graph.declarations[..<index].lastIndex { !$0.traits.contains(.attachedAlias) }
  }

  /// The declarations that `.alias` added to this one.
  func aliases(of index: Int) -> Range<Int> {
    var end: Int = index + 1
    while end < graph.declarations.count, graph.declarations[end].traits.contains(.attachedAlias) { end += 1 }
    return index + 1..<end
  }

  /// A node that provides nothing, for a declaration that is at fault. Its parameters are still checked.
  func detachedNode(_ index: Int) -> Node {
    analysis.addNode(
      graph.declarations[index], origin: analysis.firstDeclaration + index,
      in: analysis.firstScope + graph.declarations[index].scope)
  }
}
