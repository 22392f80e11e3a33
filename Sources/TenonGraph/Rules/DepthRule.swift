/// The bounds that keep building and freeing a graph within a 512 KB stack.
package enum Limits {
  /// The longest chain of services. Building does not recurse along it, but freeing the user's objects does.
  package static let chain: Int = 2_000
  /// The most initialisers that run inside one another, and the deepest nesting of scopes or assemblies.
  package static let nesting: Int = 100
}

/// Refuses chains beyond the limits, once each, at the node where the limit is passed.
enum DepthRule {
  static func check(_ node: Node, in analysis: Analysis) {
    var chain: Int = 0
    var nesting: Int = 0
    for index in node.dependencies {
      let dependency: Node = analysis.node(index)
      chain = max(chain, dependency.chainLength)
      if dependency.lifetime != .shared { nesting = max(nesting, dependency.nesting) }
    }
    node.chainLength = chain + 1
    node.nesting = nesting + 1
    if nesting == Limits.nesting {
      analysis.drafts.append(
        draft(node, "\(Limits.nesting) services that are not shared", fix: "share some of them"))
    } else if chain == Limits.chain && nesting < Limits.nesting {
      analysis.drafts.append(draft(node, "\(Limits.chain) services", fix: "shorten the chain"))
    }
  }

  private static func draft(_ node: Node, _ limit: String, fix: String) -> Draft {
    Draft([node]) { reporter in
      Diagnostic(
        .tooDeep, "\(reporter.quoted(node)) starts a chain of more than \(limit)", at: node.location,
        fix: "\(fix), or take one as a Lazy")
    }
  }
}
