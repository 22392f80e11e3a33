/// Finds the strongly connected components of a set of nodes, without recursion.
enum Components {
  /// The components, each after all that it depends on. Edges to nodes outside the set are ignored.
  static func of(_ nodes: [Node], dependencies: (Node) -> [Int]) -> [[Node]] {
    var components: [[Node]] = []
    forEach(of: nodes, dependencies: dependencies) { components.append($0) }
    return components
  }

  /// Visits the components in that order. Unless the visitor keeps them, they share one array.
  static func forEach(of nodes: [Node], dependencies: (Node) -> [Int], _ visitComponent: ([Node]) -> Void) {
    let first: Int = nodes.first?.index ?? 0
    let isDense: Bool = nodes.indices.allSatisfy { nodes[$0].index == first + $0 }
    let positions: [Int: Int] =
      isDense ? [:] : Dictionary(uniqueKeysWithValues: nodes.indices.map { (nodes[$0].index, $0) })
    func position(of index: Int) -> Int? {
      isDense ? (nodes.indices.contains(index - first) ? index - first : nil) : positions[index]
    }

    // Tarjan's algorithm. A visit number of 0 means unseen; a low link of `done` means assigned.
    let done: Int = .max
    var visits: [Int] = Array(repeating: 0, count: nodes.count)
    var lowLinks: [Int] = visits
    var count: Int = 0
    var open: [Int] = []
    var frames: [(position: Int, targets: [Int], next: Int)] = []
    var component: [Node] = []
    func visit(_ position: Int) {
      count += 1
      visits[position] = count
      lowLinks[position] = count
      open.append(position)
      frames.append((position, dependencies(nodes[position]), 0))
    }

    for start in nodes.indices where visits[start] == 0 {
      visit(start)
      while !frames.isEmpty {
        let top: Int = frames.count - 1
        let current: Int = frames[top].position
        if frames[top].next < frames[top].targets.count {
          let target: Int? = position(of: frames[top].targets[frames[top].next])
          frames[top].next += 1
          guard let target else { continue }
          if visits[target] == 0 {
            visit(target)
          } else {
            lowLinks[current] = min(lowLinks[current], lowLinks[target])
          }
          continue
        }
        frames.removeLast()
        if lowLinks[current] == visits[current], let bottom = open.lastIndex(of: current) {
          while component.popLast() != nil {}
          for place in bottom..<open.count {
            component.append(nodes[open[place]])
            lowLinks[open[place]] = done
          }
          while open.count > bottom { open.removeLast() }
          visitComponent(component)
        } else if let caller = frames.last?.position {
          lowLinks[caller] = min(lowLinks[caller], lowLinks[current])
        }
      }
    }
  }

  /// Whether a component holds a loop, as any with more than one node does.
  static func isLoop(_ component: [Node], _ targets: (Node) -> [Int]) -> Bool {
    component.count > 1 || targets(component[0]).contains(component[0].index)
  }

  /// The shortest loop through one node of a component, beginning with that node.
  static func shortestLoop(in component: [Node], from start: Node, _ targets: (Node) -> [Int]) -> [Node] {
    let members: [Int: Node] = Dictionary(uniqueKeysWithValues: component.map { ($0.index, $0) })
    let loop: [Int]? = shortestWay(from: start.index, to: start.index) { members[$0].map(targets) ?? [] }
    return loop?.compactMap { members[$0] } ?? [start]
  }

  /// The numbers of the nodes on the shortest way of at least one step, from its start to just before its end.
  static func shortestWay(from start: Int, to end: Int, _ targets: (Int) -> [Int]) -> [Int]? {
    var cameFrom: [Int: Int] = [:]
    var queue: ArraySlice<Int> = [start]
    while let node = queue.popFirst() {
      for target in targets(node) {
        if target == end { return sequence(first: node) { cameFrom[$0] }.reversed() }
        guard target != start, cameFrom[target] == nil else { continue }
        cameFrom[target] = node
        queue.append(target)
      }
    }
    return nil
  }
}
