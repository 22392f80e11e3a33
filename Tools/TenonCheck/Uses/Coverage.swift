import TenonGraph
import TenonWiring

/// Keeps count of which registrations were checked, and which of those nothing uses.
struct Coverage {
  private(set) var checked: Set<Diagnostic.Location> = []
  /// Those that are in some container, but could not be read in full.
  private(set) var unread: Set<Diagnostic.Location> = []
  private(set) var takingResolver: Set<Diagnostic.Location> = []
  private var used: Set<Diagnostic.Location> = []
  private var unused: [Diagnostic.Location: String] = [:]

  mutating func count(_ variant: Variant, of site: ContainerSite) {
    guard site.kind != .assembly else { return }
    unread.formUnion(variant.gaps.filter { $0.identity != nil }.map(\.warning.location))
    for declaration in variant.declarations
    where declaration.kind != .seed && !declaration.traits.contains(.attachedAlias) {
      if declaration.traits.contains(.unreadParameters) || (site.isOpen && site.isForApp) {
        unread.insert(declaration.location)
      } else if !site.isOpen {
        checked.insert(declaration.location)
      }
    }
    for node in variant.analysis.nodes
    where node.bindings.count != node.dependencies.count || !node.injectionBindings.isEmpty {
      if node.takesResolver { takingResolver.insert(node.location) }
    }
  }

  /// A registration is unused only if it is so in every container and branch that has it, tests aside.
  mutating func findUnused(in variant: Variant, of site: ContainerSite, requested: [Int]) {
    guard site.isForApp else { return }
    let analysis: Analysis = variant.analysis
    let idle: Set<Int> = Set(analysis.unusedNodes(roots: Set(requested)).map(\.index))
    let reporter: Reporter = Reporter(analysis)
    // A child uses its parent's services.
    used.formUnion(requested.map { analysis.node($0).location })
    for node in variant.ownNodes {
      if idle.contains(node.index) {
        unused[node.location] = reporter.quoted(node.service)
      } else if node.declaration.kind != .derived {
        used.insert(node.location)
      }
      used.formUnion(
        node.edges.map { analysis.node($0.target) }.filter {
          $0.index < analysis.firstNode || analysis.scope($0.scope).isInherited
        }.map(\.location))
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
