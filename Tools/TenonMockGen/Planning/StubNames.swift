import TenonSource

/// Names each stub after its member, and tells overloads apart by what differs between them.
enum StubNames {
  /// Tried in this order. Each is added to a group's names only if it splits the group.
  private static var distinctions: [(Requirement) -> String] {
    [
      { $0.parameters.map { Identifier.words($0.label ?? "") }.joined() },
      { $0.parameters.map { words(ofType: $0.overloadType) }.joined() },
      { $0.kind == .variable ? "" : "Returning" + words(ofType: $0.result.stored) },
      { $0.effects.isAsync ? "Async" : "" },
      { constraintWords(of: $0) },
    ]
  }

  static func assign(to requirements: [Requirement]) -> [Requirement] {
    var named: [Requirement] = requirements
    for position in named.indices { named[position].stubName = baseName(of: named[position]) }
    for isOnType in [false, true] {
      let positions: [Int] = named.indices.filter { named[$0].isOnType == isOnType }
      let hasClash: Bool = Set(positions.map { named[$0].stubName }).count < positions.count
      if hasClash { split(positions, in: &named, by: distinctions[...]) }
      number(positions, in: &named)
    }
    return named
  }

  private static func split(
    _ positions: [Int], in named: inout [Requirement], by distinctions: ArraySlice<(Requirement) -> String>
  ) {
    guard let distinction = distinctions.first else { return }
    for group in Dictionary(grouping: positions, by: { named[$0].stubName }).values where group.count > 1 {
      // One member in two branches of an `#if` keeps one name.
      guard Set(group.map { named[$0].signature }).count > 1 else { continue }
      let suffixes: [String] = group.map { distinction(named[$0]) }
      if Set(suffixes).count > 1 {
        for (position, suffix) in zip(group, suffixes) { named[position].stubName += suffix }
      }
      split(group, in: &named, by: distinctions.dropFirst())
    }
  }

  /// Numbers whatever still clashes. A member's own plain name is never the one that gives way.
  private static func number(_ positions: [Int], in named: inout [Requirement]) {
    var owners: [String: Int] = [:]
    func claim(_ wanted: String, for position: Int, in named: [Requirement]) -> String {
      var (name, count): (String, Int) = (wanted, 1)
      while let owner = owners[name], named[owner].signature != named[position].signature {
        count += 1
        name = wanted + String(count)
      }
      owners[name] = position
      return name
    }
    let plain: [Int] = positions.filter { named[$0].stubName == named[$0].name }
    for position in plain + positions.filter({ named[$0].stubName != named[$0].name }) {
      named[position].stubName = claim(named[position].stubName, for: position, in: named)
    }
    for position in positions where named[position].newValue != nil {
      named[position].setterStubName = claim(named[position].stubName + "Setter", for: position, in: named)
    }
  }

  static func baseName(of requirement: Requirement) -> String {
    if requirement.kind == .initializer { return "initializer" }
    if requirement.name == "_recorder" { return "_recorder_" }
    guard Identifier.isOperator(requirement.name) else { return requirement.name }
    return "operator" + requirement.name.unicodeScalars.map { operatorWords[$0] ?? "U\($0.value)" }.joined()
  }

  /// `[Core.User]?` gives `ArrayUserOptional`.
  static func words(ofType type: String) -> String {
    var (result, word): (String, String) = ("", "")
    for character in type.split(separator: "::").joined(separator: ".") + " " {
      if character.isLetter || character.isNumber {
        word.append(character)
        continue
      }
      if character != ".", word != "any" { result += Identifier.words(word) }
      word = ""
      if character == "[" { result += type.contains(":") ? "Dictionary" : "Array" }
      if character == "?" { result += "Optional" }
    }
    return result
  }

  /// `<T: Codable>` and `where T: Codable` both give `WhereTCodable`.
  private static func constraintWords(of requirement: Requirement) -> String {
    let inline: [Substring] = requirement.genericClause.split(separator: ",").filter { $0.contains(":") }
    let text: String = words(ofType: inline.joined() + requirement.whereClause.dropFirst(" where".count))
    return text.isEmpty ? "" : "Where" + text
  }

  private static let operatorWords: [Unicode.Scalar: String] = [
    "+": "Plus", "-": "Minus", "*": "Star", "/": "Slash", "%": "Percent", "=": "Equal", "<": "Less",
    ">": "Greater", "!": "Not", "&": "And", "|": "Or", "^": "Caret", "~": "Tilde", "?": "Question",
    ".": "Dot",
  ]
}
