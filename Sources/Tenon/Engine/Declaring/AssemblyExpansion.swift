import TenonGraph

/// Reads the bodies of assemblies, which list one another.
enum AssemblyExpansion {
  private struct Nesting: ThreadValue {
    var depth: Int = 0
    /// An assembly passed the limit, so the rest of its nest is not expanded.
    var isTooDeep: Bool = false
  }

  private static let nesting: ThreadLocal<Nesting> = ThreadLocal()
  private static let inclusions: Atomic = Atomic()

  /// A number for one `.fallback()` of an assembly.
  static func newInclusion() -> Int { inclusions.word.next() }

  /// Reads a body, unless assemblies nest so deeply that one must be including itself.
  ///
  /// `isUsers` says whether the type that listed these items is the user's, and so worth showing in a picture of the graph.
  static func items(of assembly: TypeID, body: () -> [ListedItem], isUsers: ([ListedItem]) -> Bool)
    -> [ListedItem]
  {
    let nesting: Local<Nesting> = nesting.current
    guard !nesting.value.isTooDeep else { return [] }
    guard nesting.value.depth < Limits.nesting else {
      nesting.value.isTooDeep = true
      return [.tooDeep(assembly: assembly)]
    }
    nesting.value.depth += 1
    var items: [ListedItem] = body()
    nesting.value.depth -= 1
    if nesting.value.depth == 0 { nesting.value.isTooDeep = false }
    let shown: TypeID? = isUsers(items) ? assembly : nil
    // One stored `.fallback()` that is listed twice is two inclusions.
    var renumbered: [Int: Int] = [:]
    items.changeLines { line in
      if line.assembly == nil { line.assembly = shown }
      guard let old = line.inclusion else { return }
      line.inclusion = renumbered[old] ?? newInclusion()
      renumbered[old] = line.inclusion
    }
    return items
  }
}
