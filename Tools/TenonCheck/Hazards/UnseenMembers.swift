import TenonGraph
import TenonWiring

/// `unseen-member`: something asks for a collection, but nothing that asks for it can see one of its members.
struct UnseenMembers {
  private var seen: Set<Diagnostic.Location> = []
  private var unseen: [Diagnostic.Location: Diagnostic] = [:]

  var findings: [CheckFinding] {
    unseen.filter { !seen.contains($0.key) }.map { CheckFinding($0.value, severity: .warning) }
  }

  /// `requested` gives the nodes that uses may be given.
  mutating func check(_ variant: Variant, requested: () -> [Int]) {
    let analysis: Analysis = variant.analysis
    guard analysis.allScopes.contains(where: { !$0.collections.isEmpty }) else { return }
    var consumers: [ServiceID: Node?] = [:]
    let asked: [(Int, Node?)] =
      requested().map { ($0, nil) }
      + analysis.nodes.flatMap { user in
        user.edges.filter { $0.target != user.inner }.map { ($0.target, user) }
      }
    for (target, user) in asked {
      let member: Node = analysis.core(of: analysis.node(target))
      guard member.declaration.isMember else { continue }
      seen.insert(member.location)
      consumers[member.service] = .some(user ?? consumers[member.service] ?? nil)
    }
    // A `Resolver` may ask for anything that its scope can see.
    let resolving: [ScopeIndex] = analysis.nodes.filter(\.takesResolver).map { analysis.scope($0.scope) }
    for member in variant.ownNodes
    where member.declaration.isMember && member.inner == nil && !seen.contains(member.location) {
      let home: ScopeIndex = analysis.scope(member.scope)
      guard let consumer = consumers[member.service],
        !resolving.contains(where: { $0 === home || $0.isInside(home) })
      else { continue }
      unseen[member.location] = Self.diagnostic(member, consumer: consumer, Reporter(analysis))
    }
  }

  private static func diagnostic(_ member: Node, consumer: Node?, _ reporter: Reporter) -> Diagnostic {
    let home: String = reporter.name(reporter.analysis.scope(member.scope))
    let message: String =
      "nothing that asks for the collection of \(reporter.quoted(member.service)) can see this member"
    guard let consumer, consumer.scope != member.scope else {
      return Diagnostic(
        .unseenMember, message, at: member.location,
        fix: "ask for the collection in \(home), in the form that this member has, or remove the member")
    }
    let kind: String = consumer.declaration.kind == .singleton ? ", as Scoped" : ""
    return Diagnostic(
      .unseenMember, message, at: member.location,
      notes: [
        "it is in \(home), and \(reporter.quoted(consumer)), at \(consumer.location), is in \(reporter.name(reporter.analysis.scope(consumer.scope)))"
      ],
      fix: "move \(reporter.quoted(consumer)) into \(home)\(kind)")
  }
}
