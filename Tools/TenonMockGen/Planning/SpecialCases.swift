import TenonSource

/// Finds the requirements that a more general one satisfies too, as `read<T>() -> T` does `read<T>() -> T?`.
///
/// The compiler refuses a type that has a member for each, so the general one's stub serves both.
struct SpecialCases {
  let index: SourceIndex

  func dropped(from all: [Requirement]) -> [Requirement] {
    let overloads: [String: [Requirement]] = Dictionary(grouping: all.filter(\.isGeneric), by: \.fullName)
    return all.filter { special in
      overloads[special.fullName]?.contains { satisfies($0, alsoThe: special) } != true
    }
  }

  private func satisfies(_ general: Requirement, alsoThe special: Requirement) -> Bool {
    general.isStatic == special.isStatic && general.effects.isAsync == special.effects.isAsync
      && (general.effects.throwing == .never || general.effects == special.effects)
      && (general.condition == nil || general.condition == special.condition)
      && general.parameters.map(\.overloadType) == special.parameters.map(\.overloadType)
      && !general.parameters.contains { $0.recorded?.type != $0.overloadType }
      && (general.genericClause + general.whereClause).contains(":")
        == (special.genericClause + special.whereClause).contains(":")
      && isWrapped(general.result, in: special.result, of: special)
  }

  /// Whether `special` is `general`, but with optionals or arrays around its generic parameter that meet the same bounds.
  private func isWrapped(_ general: WrittenType, in special: WrittenType, of member: Requirement) -> Bool {
    func isSameVariable(_ type: WrittenType, inside wrapper: String, bounds: String?) -> Bool {
      guard passesOn(bounds, through: wrapper, of: member) else { return false }
      switch type.shape {
      case .variable(let own): return own == bounds
      case .optional(let inner, _): return isSameVariable(inner, inside: "Optional", bounds: bounds)
      case .array(let inner): return isSameVariable(inner, inside: "Array", bounds: bounds)
      default: return false
      }
    }
    switch (general.shape, special.shape) {
    case (.optional(let left, _), .optional(let right, _)), (.array(let left), .array(let right)):
      return isWrapped(left, in: right, of: member)
    case (.variable(let bounds), .optional(let inner, _)):
      return isSameVariable(inner, inside: "Optional", bounds: bounds)
    case (.variable(let bounds), .array(let inner)):
      return isSameVariable(inner, inside: "Array", bounds: bounds)
    default: return false
    }
  }

  /// Whether a wrapper conforms to the protocols of `any A & B` when what it holds does.
  private func passesOn(_ bounds: String?, through wrapper: String, of member: Requirement) -> Bool {
    guard let bounds else { return !(member.genericClause + member.whereClause).contains(":") }
    let known: [String] =
      ["Codable", "Decodable", "Encodable", "Equatable", "Hashable", "Sendable"]
      + index.supertypes(of: .external(wrapper)).compactMap(\.nominal?.name)
    return bounds.dropFirst("any ".count).split(separator: " & ").allSatisfy {
      known.contains(String($0.split(separator: ".").last ?? ""))
    }
  }
}
