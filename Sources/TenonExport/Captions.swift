import TenonGraph

/// The words and colours that the DOT and Mermaid drawings share.
extension DependencyGraph {
  /// The lines in a service's box: its type, its key, how it is built, and what is wrong with it.
  func caption(of service: Service) -> [String] {
    var lines: [String] = [service.type]
    if let key = service.key { lines.append("named \"\(key)\"") }
    lines.append(service.tags.joined(separator: " · "))
    if service.kind != .missing {
      lines += service.problems.map { "\(problems[$0].severity): \(problems[$0].diagnostic.code)" }
    }
    return lines
  }

  /// The lines of a note on what belongs to no one service; empty if there is nothing to say.
  var footnote: [String] {
    let placed: Set<Int> = Set(services.lazy.flatMap(\.problems))
    return problems.indices.filter { !placed.contains($0) }.map { problems[$0] }.map {
      "\($0.severity): \($0.diagnostic.message), at \($0.diagnostic.location)"
    } + gaps.map { "unchecked: \($0.reason), at \($0.location)" }
  }

  /// The colour that marks these problems, if there are any.
  func colour(ofProblems indices: some Collection<Int>) -> String? {
    guard !indices.isEmpty else { return nil }
    return indices.contains { problems[$0].isCertain } ? "#d1242f" : "#b35900"
  }
}

extension DependencyGraph.Problem {
  var severity: String { isCertain ? "error" : "warning" }
}

extension DependencyGraph.Service {
  /// Its kind, then whatever sets it apart, in the words of an assembly.
  var tags: [String] {
    var tags: [String] = [kind.rawValue]
    if lifetime == .weak { tags.append("weak") }
    if actor == .main { tags.append("main actor") }
    if actor == .other { tags.append("actor") }
    let shown: [(Trait, String)] = [
      (.async, "async"), (.live, "live"), (.eager, "eager"), (.inCollection, "in collection"),
      (.overriding, "override"),
    ]
    tags += shown.filter { traits.contains($0.0) }.map(\.1)
    if !arguments.isEmpty { tags.append("takes \(arguments.joined(separator: ", "))") }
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
    case .alias: ("#dff5f7", "#1d93a3")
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
