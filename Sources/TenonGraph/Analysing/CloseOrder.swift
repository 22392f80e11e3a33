/// The order in which one scope's values are closed: dependants first, otherwise newest first.
package struct CloseOrder: Sendable {
  /// For each node of the scope, those that must be closed after it. These edges form no cycle.
  private var later: [Int: [Int]] = [:]
  /// Without deferred edges, a dependant is always newer than what it depends on.
  private var isByAge: Bool = true

  package init(of scope: ScopeIndex, in analysis: Analysis) {
    let nodes: [Node] = scope.nodes.map(analysis.node)
    func componentNumbers(_ dependencies: (Node) -> [Int]) -> [Int: Int] {
      let components: [[Node]] = Components.of(nodes, dependencies: dependencies)
      return Dictionary(
        uniqueKeysWithValues: components.indices.flatMap { number in
          components[number].map { ($0.index, number) }
        })
    }
    let loops: [Int: Int] = componentNumbers { $0.edges.map(\.target) }
    for node in nodes {
      later[node.index] = node.edges.filter { edge in
        guard let loop = loops[edge.target] else { return false }
        if edge.kind.isDeferred { return loop != loops[node.index] }
        return edge.kind == .initialiser || !node.group.contains(edge.target)
      }.map(\.target)
      if node.edges.contains(where: { $0.kind != .initialiser && loops[$0.target] != nil }) {
        isByAge = false
      }
    }
  }

  /// Takes the nodes of the values to close, oldest first, and returns their positions in closing order.
  package func sorted(_ built: [Int]) -> [Int] {
    guard !isByAge, built.count > 1 else { return built.indices.reversed() }
    var dependants: [Int: Int] = [:]
    for target in later.values.joined() { dependants[target, default: 0] += 1 }
    var values: [Int: [Int]] = Dictionary(grouping: built.indices) { built[$0] }
    var free: [Int] = later.keys.filter { dependants[$0] == nil }
    /// Positions whose dependants are all closed, oldest first.
    var ready: [Int] = []
    var order: [Int] = []
    func release(_ node: Int) {
      for target in later[node] ?? [] {
        dependants[target, default: 0] -= 1
        if dependants[target] == 0 { free.append(target) }
      }
    }
    while true {
      while let node = free.popLast() {
        guard let positions = values[node] else {
          release(node)
          continue
        }
        for position in positions {
          ready.insert(position, at: ready.lastIndex { $0 < position }.map { $0 + 1 } ?? 0)
        }
      }
      guard let position = ready.popLast() else { return order }
      order.append(position)
      values[built[position]]?.removeLast()
      if values[built[position]]?.isEmpty == true { release(built[position]) }
    }
  }
}
