/// Words `arguments`: run-time arguments, and modifiers that name a parameter, must fit the initialiser.
enum ArgumentRule {
  static func mismatch(_ target: Node, given: [TypeID], use: Use) -> Draft {
    Draft([use.node, target].compactMap { $0 }) { reporter in
      func phrase(_ types: [TypeID]) -> String {
        types.isEmpty ? "no arguments" : "(\(reporter.list(types)))"
      }
      let provider: String = "Provider<\(reporter.list([target.service.type] + target.arguments))>"
      let fix: String
      if target.arguments.isEmpty {
        fix =
          "register it as a Transient with .taking(\(given.map(reporter.metatype).joined(separator: ", ")))"
      } else if use.node != nil {
        fix = "ask for \(provider)"
      } else {
        let values: [String] = target.arguments.map { "… as \(reporter.name($0))" }
        fix =
          "call resolve(\(reporter.metatype(target.service.type)), with: \(values.joined(separator: ", ")))"
      }
      return Diagnostic(
        .arguments,
        "\(reporter.quoted(target.service)) takes \(phrase(target.arguments)), but is given \(phrase(given))",
        at: use.location, path: reporter.path(to: use.node, needing: use.parameter),
        notes: ["it is registered at \(target.location)"], fix: fix)
    }
  }

  static func notOneService(_ type: TypeID, given: [TypeID], use: Use) -> Draft {
    Draft(use.node.map { [$0] } ?? [], absent: ServiceID(type)) { reporter in
      Diagnostic(
        .arguments, "'\(reporter.name(type))' takes no arguments, but is given (\(reporter.list(given)))",
        at: use.location, path: reporter.path(to: use.node, needing: use.parameter),
        fix: "pass arguments only to one service that is registered with .taking")
    }
  }

  static func noParameter(_ modifier: String, type: TypeID, near: TypeID?, node: Node) -> Draft {
    Draft([node]) { reporter in
      Diagnostic(
        .arguments,
        "\(modifier) names '\(reporter.name(type))', but \(reporter.quoted(node)) has no such parameter",
        at: node.location, notes: ["its initialiser takes (\(reporter.list(node.declaration.parameters)))"],
        fix: near.map { "give \(modifier) the parameter's own type, '\(reporter.name($0))'" }
          ?? "remove that \(modifier), or give it the type of a parameter")
    }
  }

  static func severalParameters(type: TypeID, count: Int, node: Node) -> Draft {
    Draft([node]) { reporter in
      Diagnostic(
        .arguments,
        ".using names '\(reporter.name(type))', but \(reporter.quoted(node)) has \(count) such parameters",
        at: node.location, notes: ["its initialiser takes (\(reporter.list(node.declaration.parameters)))"],
        fix: "give the parameters types of their own, or call the initialiser in a closure")
    }
  }

  static func chosenTwice(type: TypeID, node: Node) -> Draft {
    Draft([node]) { reporter in
      Diagnostic(
        .arguments, ".using names '\(reporter.name(type))' twice for \(reporter.quoted(node))",
        at: node.location,
        fix: "remove one of them")
    }
  }
}
