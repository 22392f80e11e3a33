/// A method under `mock` that narrows a stub to some calls, and that picks one among overloads.
struct MatcherMethod {
  let name: String
  /// Whether it ends in `returning:`, since only the result tells its member from another.
  var takesResultType: Bool = false

  /// The methods of each accessor. One has its member's own name, as in `find(id:)`, wherever a call can tell it
  /// from the others. Unless the labels alone do that, another has its stub's name.
  static func all(for accessors: [Accessor]) -> [[MatcherMethod]] {
    guard accessors.contains(where: { $0.ownName != $0.stubName }) else {
      return accessors.map { [MatcherMethod(name: $0.stubName)] }
    }
    var claims: [[String]: Set<String>] = [:]
    for accessor in accessors {
      for name in [accessor.ownName, accessor.stubName] {
        for key in accessor.distinctions(under: name) { claims[key, default: []].insert(accessor.stubName) }
      }
    }
    return accessors.map { accessor in
      let level: Int? = accessor.distinctions(under: accessor.ownName).firstIndex { claims[$0]?.count == 1 }
      let own: MatcherMethod = MatcherMethod(name: accessor.ownName, takesResultType: level == 2)
      if level == 0, accessor.requirement.kind == .function { return [own] }
      let isOwnUsable: Bool =
        level != nil && own.name != accessor.stubName
        && !(own.takesResultType && accessor.requirement.isResultNoncopyable)
      return [MatcherMethod(name: accessor.stubName)] + (isOwnUsable ? [own] : [])
    }
  }
}

extension Accessor {
  fileprivate var ownName: String {
    let isNamed: Bool = !isSetter && requirement.kind != .variable && !Identifier.isOperator(requirement.name)
    return isNamed ? Identifier.escaped(StubNames.baseName(of: requirement)) : stubName
  }

  /// What a call shows: the labels, then the arguments' types too, then the result's too.
  fileprivate func distinctions(under name: String) -> [[String]] {
    let parts: [String] = [
      name + "(" + recorded.map { ($0.label ?? "_") + ":" }.joined(),
      recorded.compactMap(\.recorded?.type).joined(separator: ", "), output,
    ]
    return parts.indices.map { Array(parts[...$0]) }
  }
}
