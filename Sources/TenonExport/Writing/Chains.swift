import TenonGraph

/// Answers "why is this service here?" with the chains of services that lead to it.
///
/// A graph can hold exponentially many chains. These are the shortest from each service where building
/// starts, and one through each direct dependant that those leave out.
package struct Chains {
  private typealias Link = DependencyGraph.Link

  private struct Chain {
    let start: Int
    let steps: [Link]
  }

  private let graph: DependencyGraph
  /// The links that end at each service.
  private let incoming: [[Link]]

  package init(in graph: DependencyGraph) {
    self.graph = graph
    var incoming: [[Link]] = graph.services.map { _ in [] }
    for link in graph.links where link.from != link.to { incoming[link.to].append(link) }
    self.incoming = incoming
  }

  /// The services of a type, written with or without its `any` and its module. Of a decorated one, the innermost.
  ///
  /// If there are none, those that the type provides.
  package func services(ofType name: String, key: String? = nil) -> [Int] {
    let wanted: String = Self.bare(name)
    let candidates: [Int] = graph.services.indices.filter { key == nil || graph.services[$0].key == key }
    let tests: [(String) -> Bool] = [
      { $0 == wanted }, { $0.hasSuffix("." + wanted) }, { wanted.hasSuffix("." + $0) },
    ]
    for test in tests {
      let own: [Int] = candidates.filter {
        graph.services[$0].inner == nil && test(Self.bare(graph.services[$0].type))
      }
      let provided: [Int] = candidates.filter {
        graph.services[$0].implementation.map { test(Self.bare($0)) } ?? false
      }
      if !own.isEmpty || !provided.isEmpty { return own.isEmpty ? provided : own }
    }
    return []
  }

  /// A few services whose types contain a name, are contained in it, or begin like it, in any case.
  package func names(resembling name: String) -> [String] {
    let wanted: String = Self.bare(name).lowercased()
    let known: [(type: String, shown: String)] =
      graph.services.indices.filter { graph.services[$0].inner == nil }.map {
        (graph.services[$0].type, self.name($0))
      }
      + graph.services.compactMap(\.implementation).map { ($0, $0) }
    let scored: [(name: String, score: Int)] = known.map {
      let type: String = Self.bare($0.type).lowercased()
      let isPart: Bool = type.firstRange(of: wanted) != nil || wanted.firstRange(of: type) != nil
      return ($0.shown, isPart ? min(type.count, wanted.count) : zip(type, wanted).prefix { $0 == $1 }.count)
    }
    return scored.filter { $0.score >= min(4, wanted.count) }.sorted { $0.score > $1.score }.prefix(3)
      .map(\.name)
  }

  /// A report on one service, with at most `limit` chains.
  package func explain(_ target: Int, limit: Int) -> String {
    let service: DependencyGraph.Service = graph.services[target]
    var lines: [String] = [
      "\(name(target)): \(service.tags.joined(separator: ", ")), in \(graph.scopes[service.scope].name)\(service.location.map { " (\($0))" } ?? "")"
    ]
    if let implementation = service.implementation { lines.append("  provided by \(implementation)") }
    if let assembly = service.assembly { lines.append("  registered in \(assembly)") }
    if let reason = reasonToStart(at: target) { lines.append("  \(reason)") }
    let (chains, total): ([Chain], Int) = chains(throughDecoratorsTo: target, limit: limit)
    for chain in chains {
      lines += [
        "", "  \(name(chain.start))\(place(chain.start)): \(reasonToStart(at: chain.start) ?? Self.inLoop)",
      ]
      lines += chain.steps.map { "    \(phrase($0))\($0.to == target ? "" : place($0.to))" }
    }
    if total > chains.count { lines += ["", "  … and \(total - chains.count) more; --all shows them"] }
    let unchecked: Int = graph.gaps.count + graph.services.count { $0.unchecked != nil }
    if unchecked > 0 {
      lines += ["", "  note: \(unchecked) unchecked \(unchecked == 1 ? "place" : "places") may need it too"]
    }
    return lines.joined(separator: "\n") + "\n"
  }

  private static let inLoop: String = "needed only within a loop"

  /// What needs a decorated service needs its outermost decorator, so that is where the search begins.
  private func chains(throughDecoratorsTo target: Int, limit: Int) -> (shown: [Chain], total: Int) {
    var wraps: [Link] = []
    while let link = incoming[wraps.last?.from ?? target].first(where: { $0.kind == .decorates }) {
      wraps.append(link)
    }
    let outermost: Int = wraps.last?.from ?? target
    let own: [Chain] =
      outermost != target && reasonToStart(at: outermost) != nil ? [Chain(start: outermost, steps: [])] : []
    let (shown, total): ([Chain], Int) = chains(to: outermost, limit: max(0, limit - own.count))
    return (
      (own + shown).map { Chain(start: $0.start, steps: $0.steps + wraps.reversed()) }, own.count + total
    )
  }

  private func chains(to target: Int, limit: Int) -> (shown: [Chain], total: Int) {
    // A search from the target finds, for all that need it, the first step of the shortest way there.
    var next: [Int: Link] = [:]
    let users: [Int] = search(from: target, avoiding: target, steps: &next)
    let starts: [Int] = users.filter { reasonToStart(at: $0) != nil }
    var lastSteps: [Int: Link] = [:]
    for user in users { lastSteps[user] = next[user].map { lastSteps[$0.to] ?? $0 } }
    let covered: Set<Link> = Set(starts.compactMap { lastSteps[$0] })
    let others: [Link] = incoming[target].filter { !covered.contains($0) }

    var shown: [Chain] = starts.prefix(limit).map { Chain(start: $0, steps: follow(next, from: $0)) }
    for last in others.prefix(limit - shown.count) {
      var steps: [Int: Link] = [:]
      let above: [Int] = [last.from] + search(from: last.from, avoiding: target, steps: &steps)
      let start: Int = above.first { reasonToStart(at: $0) != nil } ?? last.from
      shown.append(Chain(start: start, steps: follow(steps, from: start) + [last]))
    }
    return (shown, starts.count + others.count)
  }

  /// All that need a service, nearest first.
  private func search(from origin: Int, avoiding: Int, steps: inout [Int: Link]) -> [Int] {
    var queue: [Int] = [origin]
    var position: Int = 0
    while position < queue.count {
      for link in incoming[queue[position]] where link.from != origin && link.from != avoiding {
        guard steps[link.from] == nil else { continue }
        steps[link.from] = link
        queue.append(link.from)
      }
      position += 1
    }
    return Array(queue.dropFirst())
  }

  private func follow(_ steps: [Int: Link], from start: Int) -> [Link] {
    steps[start].map { Array(sequence(first: $0) { steps[$0.to] }) } ?? []
  }

  private func reasonToStart(at index: Int) -> String? {
    let service: DependencyGraph.Service = graph.services[index]
    let requests: [DependencyGraph.Request] = service.requests.filter { !$0.isLink }
    if let request = requests.first {
      let others: Int = requests.count - 1
      return "resolved \(request.property.map { "by \($0) " } ?? "")at \(request.location)"
        + (others > 0 ? " and \(others) more" : "")
    }
    if service.traits.contains(.eager) { return "built by start()" }
    return incoming[index].isEmpty ? "no service needs it" : nil
  }

  private func phrase(_ link: Link) -> String {
    switch link.kind {
    case .initialiser: "needs \(name(link.to))"
    case .decorates: "wraps \(name(link.to))"
    case .afterInit: "needs, after init, \(name(link.to))"
    case .lazy: "needs a Lazy of \(name(link.to))"
    case .provider: "needs a Provider of \(name(link.to))"
    case .property: "has a property for \(name(link.to))"
    case .scopeFactory: "opens a scope for \(name(link.to))"
    }
  }

  private func name(_ index: Int) -> String {
    let service: DependencyGraph.Service = graph.services[index]
    return (service.kind == .decorator ? "the decorator of " : "") + service.type
      + (service.key.map { " named \($0.debugDescription)" } ?? "")
  }

  /// What provides it, and the file's name alone: whole paths would bury a chain.
  private func place(_ index: Int) -> String {
    let provider: String = graph.services[index].implementation.map { $0 + ", " } ?? ""
    return graph.services[index].location.map {
      " (\(provider)\($0.file.split(separator: "/").last ?? ""):\($0.line))"
    } ?? ""
  }

  /// A type's name without `any` and spaces, so that it need not be quoted in a shell.
  private static func bare(_ name: String) -> String {
    name.split(separator: " ").map { word -> Substring in
      let isAny: Bool = word.hasSuffix("any") && word.dropLast(3).last.map { "<([".contains($0) } ?? true
      return isAny ? word.dropLast(3) : word
    }.joined()
  }
}
