import TenonGraph

/// The words and colours that the DOT and Mermaid drawings share.
extension DependencyGraph {
  /// The lines in a service's box: its type, its key, what provides it and how, and what is wrong with it.
  func caption(of service: Service, namingAssembly: Bool) -> [String] {
    var lines: [String] = [service.type]
    if let key = service.key { lines.append("named \"\(key)\"") }
    if let implementation = service.implementation { lines.append("by \(implementation)") }
    lines.append(service.tags.joined(separator: " · "))
    if namingAssembly, let assembly = service.assembly { lines.append("in \(assembly)") }
    for problem in service.problems.map({ problems[$0] }) {
      if problem.diagnostic.code != .missing {
        lines.append("\(problem.severity): \(problem.diagnostic.code)")
      } else {
        lines.append(
          service.kind == .missing ? "\(problem.severity): nothing provides it" : "needs a missing service")
      }
    }
    return lines
  }

  /// If every service has one assembly, naming it on each says nothing.
  var hasSeveralAssemblies: Bool {
    let first: String? = services.first { $0.assembly != nil }?.assembly
    return services.contains { $0.assembly != nil && $0.assembly != first }
  }

  /// The lines of a note on what belongs to no one service; empty if there is nothing to say.
  var footnote: [String] {
    let placed: Set<Int> = Set(services.lazy.flatMap(\.problems))
    return problems.indices.filter { !placed.contains($0) }.map { problems[$0] }.map {
      "\($0.severity): \($0.diagnostic.message), at \($0.diagnostic.location)"
    } + gaps.map { "unchecked: \($0.reason), at \($0.location)" }
      + services.indices.filter { !isDrawn($0) }.map { "widely shared, and left out: \(services[$0].type)" }
  }

  /// The colour that marks these problems, if there are any.
  func colour(ofProblems indices: some Collection<Int>) -> String? {
    guard !indices.isEmpty else { return nil }
    return indices.contains { problems[$0].isCertain } ? "#d1242f" : "#b35900"
  }
}

extension DependencyGraph.Scope {
  var caption: String { isConfinedToTask ? name + ", confined to a task" : name }
}

extension DependencyGraph.Problem {
  var severity: String { isCertain ? "error" : "warning" }
}

extension DependencyGraph.Service {
  /// Its kind, then whatever sets it apart, in the words of an assembly.
  var tags: [String] {
    var tags: [String] = [kind.rawValue]
    if lifetime == .weak || lifetime == .weakPerArgument { tags.append("weak") }
    if lifetime == .perResolve { tags.append("per resolve") }
    if actor == .main { tags.append("main actor") }
    if actor == .other { tags.append("actor") }
    let shown: [(Trait, String)] = [
      (.async, "async"), (.live, "live"), (.eager, "eager"), (.inCollection, "in collection"),
      (.overriding, "override"), (.fallback, "fallback"), (.onRun, "runs"),
    ]
    tags += shown.filter { traits.contains($0.0) }.map(\.1)
    if order != 0 { tags.append("order \(order)") }
    if !dictionaryKeys.isEmpty { tags.append("in dictionary as \(dictionaryKeys.joined(separator: ", "))") }
    let isKept: Bool = lifetime == .perArgument || lifetime == .weakPerArgument
    if !arguments.isEmpty {
      tags.append("\(isKept ? "one per" : "takes") \(arguments.joined(separator: ", "))")
    }
    if unchecked != nil { tags.append("unchecked") }
    return tags
  }
}

extension DependencyGraph.Service.Kind {
  var colours: (fill: String, line: String) {
    switch self {
    case .singleton: ("#e3efff", "#3b78d8")
    case .scoped: ("#dff6e8", "#2b9660")
    case .transient, .external: ("#ffffff", "#7d8794")
    case .instance, .seed: ("#fff4d6", "#b98a10")
    case .alias, .derived: ("#dff5f7", "#1d93a3")
    case .decorator: ("#f1e8ff", "#8a5cd6")
    case .missing: ("#ffebe9", "#d1242f")
    }
  }
}

extension DependencyGraph.Link.Kind {
  /// The word on an arrow; an ordinary parameter has none.
  var caption: String? {
    switch self {
    case .initialiser: nil
    case .decorates: "wraps"
    case .afterInit: "afterInit"
    case .lazy: "Lazy"
    case .provider: "Provider"
    case .scopeFactory: "ScopeFactory"
    case .property: "property"
    }
  }
}

extension Unicode.Scalar {
  /// For a control character, the symbol that shows it, such as ␀: a drawing cannot hold the character itself.
  var drawable: Unicode.Scalar {
    switch value {
    case 0..<0x20: Unicode.Scalar(0x2400 + value) ?? self
    case 0x7F: "\u{2421}"
    case 0x80..<0xA0, 0xFFFE, 0xFFFF: "\u{FFFD}"
    default: self
    }
  }
}
