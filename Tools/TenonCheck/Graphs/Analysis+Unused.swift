import TenonGraph

extension Analysis {
  /// The services that no other registration uses and that `start()` does not build, as their outermost nodes.
  ///
  /// Pass the nodes that are resolved directly, as `roots`.
  func unusedNodes(roots: Set<Int> = []) -> [Node] {
    var used: Set<Int> = roots
    for node in nodes {
      used.formUnion(node.edges.lazy.map(\.target).filter { $0 != node.index })
      if let inner = node.inner { used.insert(inner) }
    }
    return nodes.filter {
      !used.contains($0.index) && !$0.isEager && $0.kind != .seed && !scope($0.scope).isInherited
    }
  }
}
