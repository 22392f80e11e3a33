import TenonGraph

/// Lays out wiring in full, and holds it to the limits.
///
/// A body is read once however often it is listed, so what the reader gives can be far larger than it looks. Whatever
/// walks wiring comes after this.
struct Expansion {
  /// One assembly with `.fallback()`, in one place.
  private struct Fallback: Hashable {
    let value: Int
    let seeds: [TypeID]
    let traits: TenonGraph.Declaration.Traits
  }

  private struct Context {
    var seeds: [TypeID] = []
    var traits: TenonGraph.Declaration.Traits = []
    var conditions: Set<String> = []
    var depth: Int = 0
  }

  /// The conditions under which each fallback has been listed so far.
  private var listed: [Fallback: [Set<String>]] = [:]
  private var size: Int = 0

  /// The parts without each fallback that an earlier listing covers, since all of it would give way. Nil if they are
  /// beyond the limits.
  mutating func expand(_ parts: [Wiring]) -> [Wiring]? { expand(parts, in: Context()) }

  private mutating func expand(_ parts: [Wiring], in context: Context) -> [Wiring]? {
    size += parts.count
    guard size <= CheckLimits.parts, context.depth <= CheckLimits.nesting else { return nil }
    var expanded: [Wiring] = []
    for part in parts {
      var inner: Context = context
      switch part {
      case .scope(let block, let contents):
        inner.seeds.append(block.seed)
        guard let contents = expand(contents, in: inner) else { return nil }
        expanded.append(.scope(block, contents))
      case .assembly(let inclusion, let contents):
        inner.traits.formUnion(inclusion.traits)
        if inclusion.type != nil { inner.depth += 1 }
        if inclusion.traits.contains(.fallback), !isFirstListing(of: inclusion, in: inner) { continue }
        guard let contents = expand(contents, in: inner) else { return nil }
        expanded.append(.assembly(inclusion, contents))
      case .branch(let condition, let first, let second):
        var other: Context = context
        inner.conditions.insert(condition.key)
        other.conditions.insert("!" + condition.key)
        guard let first = expand(first, in: inner), let second = expand(second, in: other) else { return nil }
        expanded.append(.branch(condition, first, else: second))
      case .registration, .gap, .trap: expanded.append(part)
      }
    }
    return expanded
  }

  private mutating func isFirstListing(of inclusion: Inclusion, in context: Context) -> Bool {
    let fallback: Fallback = Fallback(value: inclusion.value, seeds: context.seeds, traits: context.traits)
    // Each comparison counts as a part, so that listings under ever more conditions reach the limit.
    size += listed[fallback]?.count ?? 0
    guard !listed[fallback, default: []].contains(where: context.conditions.isSuperset) else { return false }
    listed[fallback, default: []].append(context.conditions)
    return true
  }
}
