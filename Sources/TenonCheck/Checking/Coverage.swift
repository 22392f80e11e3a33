import TenonGraph

/// Keeps count of which registrations were checked, and which of those nothing uses.
struct Coverage {
  private(set) var checked: Set<Diagnostic.Location> = []
  private(set) var takingResolver: Set<Diagnostic.Location> = []
  private var used: Set<Diagnostic.Location> = []
  private var unused: [Diagnostic.Location: String] = [:]

  mutating func count(_ variant: Variant, of site: ContainerSite) {
    guard !site.isOpen, !site.surroundings.isMeantToFail else { return }
    for declaration in variant.declarations
    where declaration.kind != .seed && !declaration.traits.contains(.unreadParameters) {
      checked.insert(declaration.location)
    }
    takingResolver.formUnion(variant.analysis.nodes.filter(\.takesResolver).map(\.location))
  }

  /// A registration is unused only if it is so in every container and branch that has it, tests aside.
  mutating func findUnused(in variant: Variant, of site: ContainerSite, uses: [CheckedContainer.Use]) {
    guard site.kind != .assembly, site.kind != .testing, !site.surroundings.isForTesting else { return }
    let analysis: Analysis = variant.analysis
    let idle: Set<Int> = Set(analysis.unusedNodes(roots: Set(uses.map(\.node))).map(\.index))
    let reporter: Reporter = Reporter(analysis)
    for node in analysis.nodes {
      if idle.contains(node.index) {
        unused[node.location] = reporter.quoted(node.service)
      } else {
        used.insert(node.location)
      }
      // A child uses its parent's services.
      used.formUnion(
        node.edges.filter { $0.target < analysis.firstNode }.map { analysis.node($0.target).location })
    }
  }

  var unusedNotes: [CheckFinding] {
    unused.filter { !used.contains($0.key) }.map { location, service in
      let fix: String = "remove it, unless it is resolved where the check cannot see"
      return CheckFinding(
        Diagnostic(.unused, "nothing uses \(service)", at: location, fix: fix), severity: .note)
    }
  }
}
