import TenonGraph
import TenonWiring

/// The ways in which a value that is not `Sendable` leaves its actor, and that neither the
/// compiler nor the container can stop.
struct UnsafeSharing {
  let source: SourceWiring
  let answerer: UseAnswerer
  private var analysis: Analysis { answerer.variant.analysis }

  func findings(uses: [UseSite]) -> [CheckFinding] {
    parameters.map {
      CheckFinding($0, branch: nil, doubt: answerer.site.doubt(about: .notSendable, inBranch: false))
    }
      + uses.compactMap { use in escape(of: use).map { CheckFinding($0, branch: nil, doubt: use.doubt.value) }
      }
  }

  private var parameters: [Diagnostic] {
    guard !answerer.variant.annotated.isEmpty else { return [] }
    return answerer.variant.ownNodes.flatMap { node -> [Diagnostic] in
      guard let registration = answerer.variant.annotated[node.origin], node.declaration.kind != .derived,
        !node.declaration.traits.contains(.uncheckedSendable)
      else { return [] }
      return zip(node.declaration.parameters, node.bindings).flatMap { type, binding in
        binding.immediateTargets.map(analysis.node).compactMap { value in
          if registration.sendingParameters.contains(type), value.needs.contains(.confined),
            value.lifetime != .transient
          {
            return sent(value, to: node)
          }
          let made: TypeID = value.declaration.modifiers.implementation ?? value.service.type
          let isUnsafe: Bool =
            registration.markedParameters.contains(type) && value.declaration.isGuarded
            && source.isSendable(made) == false
          return isUnsafe ? marked(value, for: node) : nil
        }
      }
    }
  }

  private func sent(_ value: Node, to node: Node) -> Diagnostic {
    let reporter: Reporter = Reporter(analysis)
    let name: String = reporter.quoted(value.service)
    return Diagnostic(
      .notSendable, "\(reporter.quoted(node)) takes \(name) as 'sending', but the container keeps it too",
      at: node.location,
      notes: ["\(name), registered at \(value.location), is shared and is not Sendable"],
      fix: "register \(name) as a Transient, so that each user has its own, or make it Sendable")
  }

  private func marked(_ value: Node, for node: Node) -> Diagnostic {
    let reporter: Reporter = Reporter(analysis)
    let name: String = reporter.quoted(value.service)
    return Diagnostic(
      .notSendable,
      "\(reporter.quoted(node)) asks for \(name) as Sendable, but is given a value that is not",
      at: node.location,
      notes: [
        "'& Sendable' does not exist at run time, so the registration at \(value.location) fills the parameter"
      ],
      fix: "make the protocol inherit from Sendable, and its implementation conform")
  }

  private func escape(of use: UseSite) -> Diagnostic? {
    guard use.kind == .call, use.isChecked,
      let value = answerer.targets(of: use).map(analysis.node).first(where: {
        $0.service == use.service && $0.needs.contains(.confined) && $0.lifetime != .transient
      }), let access = use.accesses.value.first, access.executor == .mainActor, let place = access.escape
    else { return nil }
    let name: String = Reporter(analysis).quoted(value.service)
    return Diagnostic(
      .notSendable, "\(name) is shared and is not Sendable, but it leaves the main actor here", at: place,
      notes: [
        "it is resolved at \(use.location); the compiler takes that result for a value that nothing else has"
      ],
      fix: "make \(name) Sendable, or use it only on the main actor")
  }
}
