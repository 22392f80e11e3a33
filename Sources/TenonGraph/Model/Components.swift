/// Finds the strongly connected components of a set of nodes, without recursion.
enum Components {
  /// Visits the components among the numbers of a range, each after all that it depends on. Other numbers are ignored.
  ///
  /// A number that is in no loop goes to `alone`, which saves it an array.
  @inline(never) static func visit(
    _ numbers: Range<Int>, targets: (Int) -> [Int], alone: (Int) -> Void, loop: ([Int]) -> Void
  ) {
    // Tarjan's algorithm. A number's low link is the least depth in `open` that it is known to reach.
    let first: Int = numbers.lowerBound
    let count: Int = numbers.upperBound - first
    let (unseen, done): (Int, Int) = (-1, .max)
    var lowLinks: [Int] = Array(repeating: unseen, count: count)
    var open: [Int] = lowLinks
    var depth: Int = 0
    var callers: [Frame] = []

    for start in 0..<count where lowLinks[start] == unseen {
      var frame: Frame = Frame(position: start, depth: depth, targets: targets(first + start))
      while true {
        if frame.next == 0 {
          (lowLinks[frame.position], open[depth]) = (depth, first + frame.position)
          depth += 1
        }
        var inner: Int = unseen
        while inner == unseen, frame.next < frame.targets.count {
          let target: Int = frame.targets[frame.next] - first
          frame.next += 1
          guard target >= 0, target < count, case let link = lowLinks[target], link != done else { continue }
          if link == unseen { inner = target } else { frame.reach(link, &lowLinks) }
        }
        if inner != unseen {
          callers.append(frame)
          frame = Frame(position: inner, depth: depth, targets: targets(first + inner))
          continue
        }
        let link: Int = lowLinks[frame.position]
        if link == frame.depth {
          for place in link..<depth { lowLinks[open[place] - first] = done }
          if frame.isInLoop { loop(Array(open[link..<depth])) } else { alone(first + frame.position) }
          depth = link
        }
        guard callers.count > 0 else { break }
        let isOpen: Bool = link != frame.depth
        frame = callers.removeLast()
        if isOpen { frame.reach(link, &lowLinks) }
      }
    }
  }

  /// A number whose targets are being followed.
  private struct Frame {
    let position: Int
    let depth: Int
    let targets: [Int]
    var next: Int = 0
    var isInLoop: Bool = false

    /// Notes a way to a number whose component is still open.
    mutating func reach(_ link: Int, _ lowLinks: inout [Int]) {
      isInLoop = true
      if link < lowLinks[position] { lowLinks[position] = link }
    }
  }

  /// All the nodes, each component after those that it depends on, and the components that hold a loop.
  @inline(never) static func of(_ nodes: [Node], targets: (Node) -> [Int]) -> (order: [Node], loops: [[Node]])
  {
    var positions: [Int: Int] = [:]
    for (position, node) in nodes.enumerated() { positions[node.index] = position }
    var (order, loops): ([Node], [[Node]]) = ([], [])
    visit(nodes.indices) {
      targets(nodes[$0]).map { positions[$0] ?? -1 }
    } alone: {
      order.append(nodes[$0])
    } loop: {
      let loop: [Node] = $0.map { nodes[$0] }
      order += loop
      loops.append(loop)
    }
    return (order, loops)
  }

  /// The shortest loop through one node of a component, beginning with that node.
  @inline(never) static func shortestLoop(in component: [Node], from start: Node, _ targets: (Node) -> [Int])
    -> [Node]
  {
    var members: [Int: Node] = [:]
    for node in component { members[node.index] = node }
    let loop: [Int]? = shortestWay(from: start.index, to: start.index) { members[$0].map(targets) ?? [] }
    return loop?.compactMap { members[$0] } ?? [start]
  }

  /// The numbers of the nodes on the shortest way of at least one step, from its start to just before its end.
  @inline(never) static func shortestWay(from start: Int, to end: Int, _ targets: (Int) -> [Int]) -> [Int]? {
    var cameFrom: [Int: Int] = [:]
    var queue: [Int] = [start]
    var next: Int = 0
    while next < queue.count {
      let node: Int = queue[next]
      next += 1
      for target in targets(node) {
        if target == end { return way(to: node, cameFrom) }
        guard target != start, cameFrom[target] == nil else { continue }
        cameFrom[target] = node
        queue.append(target)
      }
    }
    return nil
  }

  /// The way by which a search arrived at a node, from its start.
  static func way(to end: Int, _ cameFrom: [Int: Int]) -> [Int] {
    var way: [Int] = [end]
    while let earlier = cameFrom[way[way.count - 1]] { way.append(earlier) }
    way.reverse()
    return way
  }
}
