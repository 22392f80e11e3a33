/// `too-deep`: refuses chains beyond the limits, once each, at the node where the limit is passed.
package enum DepthRule {
  static func check(_ node: Node, _ inspection: Inspection) {
    var chain: Int = 0
    var nesting: Int = 0
    let dependencies: [Int] = node.dependencies
    for position in 0..<dependencies.count {
      let dependency: Node = inspection.analysis.node(dependencies[position])
      if dependency.chainLength > chain { chain = dependency.chainLength }
      if case .shared = dependency.lifetime { continue }
      if dependency.nesting > nesting { nesting = dependency.nesting }
    }
    node.chainLength = chain + 1
    node.nesting = nesting + 1
    if nesting == Limits.nesting {
      report(node, "\(Limits.nesting) services that are not shared", fix: "share some of them", inspection)
    } else if chain == Limits.chain && nesting < Limits.nesting {
      report(node, "\(Limits.chain) services", fix: "shorten the chain", inspection)
    }
  }

  /// Refuses a scope that lies inside too many others.
  package static func check(scopeLevel level: Int, at location: Diagnostic.Location) -> Diagnostic? {
    guard level > Limits.nesting else { return nil }
    return Diagnostic(
      .tooDeep, "more than \(Limits.nesting) scopes lie inside one another", at: location,
      fix: "open them side by side, from one parent")
  }

  /// For an assembly that was not read, since too many lie around it.
  package static func tooDeep(assembly: TypeID?, in graph: Graph) -> Diagnostic {
    Diagnostic(
      .tooDeep, "more than \(Limits.nesting) assemblies lie inside one another", at: graph.scopes[0].location,
      notes: assembly.map { ["the innermost is '\(graph.types.name(of: $0))'"] } ?? [],
      fix: "make sure that no assembly lists itself")
  }

  private static func report(_ node: Node, _ limit: String, fix: String, _ inspection: Inspection) {
    inspection.report(.tooDeep, at: node) {
      ("\($0.quoted(node)) starts a chain of more than \(limit)", [], "\(fix), or take one as a Lazy")
    }
  }
}
