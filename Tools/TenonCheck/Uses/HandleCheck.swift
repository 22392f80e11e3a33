import TenonGraph
import TenonWiring

/// Checks the calls that services make of the `Lazy`, `Provider` and `ScopeFactory` that they were given.
///
/// As for any use, a call is at fault only if it fails in every variant that has it.
final class HandleCheck {
  private let source: SourceWiring
  private let doubts: Doubts
  private var failures: [Diagnostic.Location: CheckFinding] = [:]
  private var served: Set<Diagnostic.Location> = []
  private var confinedRoots: [CheckFinding] = []

  init(source: SourceWiring, doubts: Doubts) {
    self.source = source
    self.doubts = doubts
  }

  var findings: [CheckFinding] { failures.filter { !served.contains($0.key) }.map(\.value) + confinedRoots }

  func check(with answerer: UseAnswerer) {
    guard answerer.site.isForApp, !answerer.site.isOpen, !answerer.site.isHypothetical else { return }
    // Few nodes take a handle, and this test costs far less than pairing their parameters with their bindings.
    for node in answerer.variant.ownNodes where node.bindings.contains(where: Self.isHandle) {
      let parameters: [TypeID] = node.declaration.parameters
      for (type, binding) in zip(parameters, node.bindings) {
        switch binding {
        case .lazy(let inner), .provider(let inner), .scopeFactory(_, let inner):
          // With two handles of one type, it is not known which property has which.
          if parameters.count(where: { $0 == type }) == 1 {
            check(binding, to: inner, ofType: type, in: node, with: answerer)
          }
        default: break
        }
      }
    }
  }

  private static func isHandle(_ binding: Binding) -> Bool {
    switch binding {
    case .lazy, .provider, .scopeFactory: true
    default: false
    }
  }

  private func check(
    _ handle: Binding, to inner: Binding, ofType type: TypeID, in node: Node, with answerer: UseAnswerer
  ) {
    let analysis: Analysis = answerer.variant.analysis
    var request: AccessCheck.Request = AccessCheck.Request(
      targets: inner.immediateTargets.map(analysis.node), scope: node.scope, user: node)
    if case .lazy = handle { request.isKept = true }
    guard answerer.accesses.mayFail(request) else { return }
    let owner: TypeID = node.declaration.modifiers.implementation ?? node.service.type
    let calls: [Access] =
      source.uses.handles.calls(of: type, in: owner)
      + source.uses.handles.calls(of: type, inClosureAt: node.location)
    if case .scopeFactory = handle, let root = request.targets.first, root.needs.contains(.confined) {
      if !node.needs.contains(.confined) {
        checkOpenings(calls, of: root, in: node, owner: owner, with: answerer)
      }
      return
    }
    let found: [UseFailure] = answerer.accesses.failures(
      of: request, at: calls.filter { !$0.opensConfinedScope })
    served.formUnion(Set(calls.map(\.location)).subtracting(found.compactMap(\.access?.location)))
    for failure in found {
      let finding: Finding = failure.draft.finding(Reporter(analysis))
      let doubt: String? =
        failure.doubt ?? doubts.reason(for: finding, in: answerer.variant) ?? failure.access?.doubt
      failures[finding.diagnostic.location] = CheckFinding(
        finding.diagnostic.noting(failure.note), branch: nil, doubt: doubt)
    }
  }

  /// A scope whose root stays on the main actor can be opened only there.
  private func checkOpenings(
    _ calls: [Access], of root: Node, in node: Node, owner: TypeID, with answerer: UseAnswerer
  ) {
    func report(at place: Diagnostic.Location, doubt: String?) {
      let diagnostic: Diagnostic = Self.confinedRoot(
        root, in: node, at: place, Reporter(answerer.variant.analysis))
      confinedRoots.append(CheckFinding(diagnostic, branch: nil, doubt: doubt))
    }
    let elsewhere: [Access] = calls.filter {
      if case .elsewhere = $0.executor { !$0.isRuledOut } else { false }
    }
    for call in elsewhere { report(at: call.location, doubt: call.doubt) }
    if elsewhere.isEmpty, calls.isEmpty || calls.contains(where: { $0.executor != .mainActor }),
      [.nonisolated, .otherActor].contains(source.isolation(of: owner))
    {
      report(at: node.location, doubt: "it may open the scope only when it is called on the main actor")
    }
  }

  private static func confinedRoot(
    _ root: Node, in node: Node, at place: Diagnostic.Location, _ reporter: Reporter
  ) -> Diagnostic {
    let scope: String = reporter.name(reporter.analysis.scope(root.scope))
    return Diagnostic(
      .wrongActor,
      "\(reporter.quoted(node)) is not on the main actor, but its ScopeFactory gives \(reporter.quoted(root.service)) only there",
      at: place,
      notes: [
        "\(reporter.quoted(root.service)), registered at \(root.location), is not Sendable, so opening it elsewhere throws wrong-actor"
      ],
      fix:
        "add .confinedToTask() to \(scope) and open it with withConfinedScope, or put \(reporter.quoted(node)) on the main actor"
    )
  }
}
