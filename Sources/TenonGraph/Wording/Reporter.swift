/// Names types, services and scopes for messages and exports. Names are slow, so make one only when needed.
package final class Reporter {
  package let analysis: Analysis
  private var plainNames: [TypeID: String] = [:]
  private var hintsLeft: Int = 50

  /// The reporter of `analysis.base`, so that naming things in a `child` does not read the outer graph again.
  private let base: Reporter?

  package init(_ analysis: Analysis, extending base: Reporter? = nil) {
    self.analysis = analysis
    self.base = base ?? analysis.base.map { Reporter($0) }
  }

  /// Words one problem on its own, with a full search for near misses.
  package func word(_ draft: Draft) -> Diagnostic {
    hintsLeft = 1
    return draft.word(self)
  }

  /// A type as the user would write it, with its module if another type in the graph has the same name.
  package func name(_ type: TypeID) -> String {
    switch analysis.types.shape(of: type) {
    case .plain:
      let short: String = shortName(type)
      let isShared: Bool = chain.contains { $0.typesByName[short, default: []].contains { $0 != type } }
      return isShared ? analysis.types.qualifiedName(of: type) : short
    case .optional(let wrapped): return "\(operand(wrapped))?"
    case .array(let element): return "[\(name(element))]"
    case .dictionary(let key, let value): return "[\(name(key)): \(name(value))]"
    case .lazy(let service): return "Lazy<\(name(service))>"
    case .provider(let service, let arguments): return "Provider<\(list([service] + arguments))>"
    case .scopeFactory(let seed, let root): return "ScopeFactory<\(list([seed, root]))>"
    case .resolver: return "Resolver"
    }
  }

  /// `Database`, or `Database named "cache"`.
  package func name(_ service: ServiceID) -> String {
    name(service.type) + (service.key.map { " named \($0.debugDescription)" } ?? "")
  }

  package func name(_ node: Node) -> String {
    role(of: node) + name(node.service)
  }

  /// `'Database'`, or `'Database' named "cache"`.
  package func quoted(_ service: ServiceID) -> String {
    "'\(name(service.type))'" + (service.key.map { " named \($0.debugDescription)" } ?? "")
  }

  package func quoted(_ node: Node) -> String {
    role(of: node) + quoted(node.service)
  }

  /// `the root`, `a child container` or `Scope(User.self)`.
  package func name(_ scope: ScopeIndex) -> String {
    switch scope.kind {
    case .root: "the root"
    case .child: "a child container"
    case .declared(let seed): "Scope(\(metatype(seed)))"
    }
  }

  /// `Store.self`, or `(any Store).self`.
  package func metatype(_ type: TypeID) -> String { "\(operand(type)).self" }

  /// Whether `.init` can follow its name, as it cannot for a protocol, a function or a tuple.
  func isNominal(_ type: TypeID) -> Bool { !operand(type).starts(with: "(") }

  package func list(_ types: [TypeID]) -> String { types.map(name).joined(separator: ", ") }

  /// A chain of nodes as lines of "A needs B". The middle of a long one is left out.
  package func steps(_ chain: [Node]) -> [String] {
    func lines(_ part: ArraySlice<Node>) -> [String] {
      zip(part, part.dropFirst()).map { "\(name($0)) needs \(name($1))" }
    }
    guard chain.count > 13 else { return lines(chain[...]) }
    return lines(chain.prefix(6)) + ["… \(chain.count - 11) more steps …"] + lines(chain.suffix(6))
  }

  /// The steps by which something that needs `node` arrives at it; at most the last six.
  package func path(to node: Node) -> [String] {
    var chain: [Node] = [node]
    while chain.count <= 6, let next = dependant(of: chain[chain.count - 1]) {
      if chain.contains(where: { $0 === next }) { break }
      chain.append(next)
    }
    return steps(chain.reversed())
  }

  /// The path to a node, and from it to one of its parameters.
  func path(to node: Node?, needing parameter: ServiceID) -> [String] {
    node.map { path(to: $0) + ["\(name($0)) needs \(name(parameter))"] } ?? []
  }

  /// Where a registration must go for another scope to see it, in words that follow "move it".
  func moving(_ node: Node, inSightOf other: ScopeIndex) -> String {
    let common: ScopeIndex? = analysis.scope(node.scope).chain.first { other === $0 || other.isInside($0) }
    return common?.kind == .root && analysis.core(of: node).declaration.kind == .scoped
      ? "to the root, as a Singleton" : "to a scope around both"
  }

  /// A search for near misses reads the whole graph, so only the first findings of a report get one.
  func maySearch() -> Bool {
    hintsLeft -= 1
    return hintsLeft >= 0
  }

  func shortName(_ type: TypeID) -> String {
    if let known = plainNames[type] { return known }
    let name: String = analysis.types.name(of: type)
    plainNames[type] = name
    return name
  }

  /// The first node that uses this one.
  func dependant(of node: Node) -> Node? {
    chain.compactMap { $0.firstDependant[node.index] }.last
  }

  private func role(of node: Node) -> String {
    node.declaration.kind == .decorator
      ? "the decorator of " : node.declaration.kind == .derived ? "the derived " : ""
  }

  private var chain: some Sequence<Reporter> { sequence(first: self, next: \.base) }

  private func operand(_ type: TypeID) -> String {
    let name: String = name(type)
    guard analysis.types.shape(of: type) == .plain else { return name }
    var depth: Int = 0
    for (previous, character) in zip(" " + name, name) {
      if "<([".contains(character) { depth += 1 }
      if ">)]".contains(character) && previous != "-" { depth -= 1 }
      if character == " " && depth <= 0 { return "(\(name))" }
    }
    return name
  }

  private lazy var typesByName: [String: [TypeID]] = {
    var mentioned: Set<TypeID> = []
    for node in analysis.nodes {
      mentioned.insert(node.service.type)
      mentioned.formUnion(node.declaration.parameters)
      mentioned.formUnion(node.declaration.modifiers.choices.map(\.type))
      for injection in node.declaration.modifiers.injections { mentioned.formUnion(injection.parameters) }
    }
    let plain: Set<TypeID> = Set(mentioned.compactMap { analysis.types.layers(of: $0).last })
    return Dictionary(grouping: plain, by: shortName)
  }()

  private lazy var firstDependant: [Int: Node] = {
    var result: [Int: Node] = [:]
    for node in analysis.nodes.reversed() {
      for edge in node.edges { result[edge.target] = node }
    }
    return result
  }()
}
