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
      return isName(short, ofAnotherThan: type) ? analysis.types.qualifiedName(of: type) : short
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
    name(service.type) + naming(service.key)
  }

  package func name(_ node: Node) -> String {
    role(of: node) + name(node.service)
  }

  /// `'Database'`, or `'Database' named "cache"`.
  package func quoted(_ service: ServiceID) -> String {
    "'\(name(service.type))'" + naming(service.key)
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
  func isNominal(_ type: TypeID) -> Bool { !operand(type).hasPrefix("(") }

  package func list(_ types: [TypeID]) -> String { types.map(name).listed }

  func metatypes(_ types: [TypeID]) -> String { types.map(metatype).listed }

  /// `'Database' is registered at App.swift:3`.
  func place(of node: Node) -> String { "\(quoted(node.service)) is registered at \(node.location)" }

  /// The name of the scope that a node is built against.
  func home(of node: Node) -> String { name(analysis.scope(node.scope)) }

  /// `key1, key2`.
  func keys(count: Int) -> String { (1...count).map { "key\($0)" }.listed }

  /// A chain of nodes as lines of "A needs B". The middle of a long one is left out.
  package func steps(_ chain: [Node]) -> [String] {
    var lines: [String] = []
    for step in chain.indices.dropFirst() {
      if chain.count <= 13 || step < 6 || step > chain.count - 6 {
        lines.append("\(name(chain[step - 1])) needs \(name(chain[step]))")
      } else if step == 6 {
        lines.append("… \(chain.count - 11) more steps …")
      }
    }
    return lines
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
    let common: ScopeIndex? = analysis.scope(node.scope).chain.first(where: other.sees)
    return common?.kind.isRoot == true && node.core.kind == .scoped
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
    base?.dependant(of: node) ?? firstDependant[node.index]
  }

  private func role(of node: Node) -> String {
    node.kind == .decorator
      ? "the decorator of " : node.kind == .derived ? "the derived " : ""
  }

  private func naming(_ key: String?) -> String { key.map { " named \($0.debugDescription)" } ?? "" }

  private func isName(_ name: String, ofAnotherThan type: TypeID) -> Bool {
    typesByName[name]?.contains { $0 != type } == true || base?.isName(name, ofAnotherThan: type) == true
  }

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
    var result: [String: [TypeID]] = [:]
    var seen: Set<ServiceID> = []
    for node in analysis.nodes {
      var mentioned: [TypeID] = node.declaration.parameters + [node.service.type]
      mentioned += node.modifiers.choices.map(\.type)
      for injection in node.modifiers.injections { mentioned += injection.parameters }
      for type in mentioned where seen.insert(ServiceID(type)).inserted {
        let plain: TypeID = analysis.types.layers(of: type).last ?? type
        result[shortName(plain), default: []].append(plain)
      }
    }
    return result
  }()

  private lazy var firstDependant: [Int: Node] = {
    var result: [Int: Node] = [:]
    for node in analysis.nodes.reversed() {
      for edge in node.edges { result[edge.target] = node }
    }
    return result
  }()
}

extension [String] {
  var listed: String { @inline(never) get { joined(separator: ", ") } }
}
