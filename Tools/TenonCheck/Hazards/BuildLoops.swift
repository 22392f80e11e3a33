import TenonGraph
import TenonWiring

/// Finds the cycles that no parameter shows: those through a request that a service makes while it is being built.
struct BuildLoops {
  private struct Edge {
    let use: UseSite
    let user: Node
    let target: Node
  }

  private let answerer: UseAnswerer
  private let edges: [Edge]
  private let targetsByUser: [Int: [Int]]

  init(uses: [UseSite], answerer: UseAnswerer) {
    self.answerer = answerer
    let analysis: Analysis = answerer.variant.analysis
    lazy var users: [Diagnostic.Location: [Node]] = Dictionary(
      grouping: answerer.variant.ownNodes.filter { $0.declaration.kind != .derived && $0.inner == nil },
      by: \.location)
    // A request of an unknown container, or with arguments, may well be for another value of the same type.
    edges = uses.filter { $0.isChecked && $0.arguments == [] && !$0.builders.value.isEmpty }.flatMap { use in
      guard use.kind == .injected || !use.paths.contains(where: { $0.start == .anywhere }) else {
        return [Edge]()
      }
      let targets: [Int] = answerer.targets(of: use)
      return use.builders.value.flatMap { users[$0] ?? [] }.compactMap { user in
        analysis.scope(user.scope).visible(use.service).flatMap {
          targets.contains($0) ? Edge(use: use, user: user, target: analysis.node($0)) : nil
        }
      }
    }
    targetsByUser = Dictionary(grouping: edges, by: \.user.index).mapValues { $0.map(\.target.index) }
  }

  /// The nodes that are left after dropping, again and again, each one that builds no other. Nearly always none are.
  private var leadingToLoops: Set<Int> {
    var left: Set<Int> = answerer.variant.closure(of: edges.map(\.target.index), alsoThrough: targetsByUser)
    var (counts, users): ([Int: Int], [Int: [Int]]) = ([:], [:])
    for node in left {
      let targets: [Int] =
        answerer.variant.analysis.node(node).dependencies + targetsByUser[node, default: []]
      counts[node] = targets.count
      for target in targets { users[target, default: []].append(node) }
    }
    var pending: [Int] = left.filter { counts[$0] == 0 }
    while let node = pending.popLast() {
      left.remove(node)
      for user in users[node] ?? [] {
        counts[user]? -= 1
        if counts[user] == 0 { pending.append(user) }
      }
    }
    return left
  }

  /// One for each loop.
  var findings: [CheckFinding] {
    var reported: [Set<Int>] = []
    let suspects: Set<Int> = edges.isEmpty ? [] : leadingToLoops
    return edges.filter { suspects.contains($0.target.index) }.compactMap { edge in
      let built: Set<Int> = answerer.variant.closure(of: [edge.target.index], alsoThrough: targetsByUser)
      // Every service of one loop builds the same services.
      guard built.contains(edge.user.index), !reported.contains(built) else { return nil }
      reported.append(built)
      let draft: Draft = AccessCheck.loop(edge.user, through: edge.target, at: edge.use.location)
      let doubt: String? =
        answerer.variant.combination.count > 1
        ? "those conditions may never hold together" : edge.use.doubt.value
      return CheckFinding(
        draft.finding(Reporter(answerer.variant.analysis)).diagnostic, branch: nil, doubt: doubt)
    }
  }
}
