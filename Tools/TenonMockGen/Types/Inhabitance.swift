import SwiftSyntax
import TenonSource

/// Whether a type has values. The compiler warns of any statement in a member that takes one with none.
enum Inhabitance: Equatable {
  case always, never
  /// An enum whose cases all stand in `#if`.
  case when(String)

  /// Of a tuple of the two, or a call that takes both.
  func and(_ other: Inhabitance) -> Inhabitance {
    switch (self, other) {
    case (.never, _), (_, .always): self
    case (.when(let left), .when(let right)): left == right ? self : .when("(\(left)) && (\(right))")
    default: other
    }
  }
}

extension TypeScope {
  func inhabitance(of type: WrittenType) -> Inhabitance {
    if case .tuple(let elements) = type.shape {
      return elements.reduce(.always) { $0.and(inhabitance(of: $1)) }
    }
    guard case .named(let name, let written) = type.shape else { return .always }
    let (aliased, declaration) = followAliases(written)
    guard let declaration else { return (aliased?.lastName?.name ?? name) == "Never" ? .never : .always }
    // An attached macro may add cases.
    guard declaration.kind == .enum,
      !declaration.attributes.contains(where: { $0.attributeName.lastName?.name.first?.isUppercase == true })
    else { return .always }
    var conditions: [String] = []
    for member in declaration.members
    where (member.kind == .enumCase || member.kind == .macroExpansion) && member.isActive != .no {
      guard let condition = member.condition(after: declaration.branches) else { return .always }
      if !conditions.contains(condition) { conditions.append(condition) }
    }
    return conditions.isEmpty ? .never : .when(conditions.joined(separator: " || "))
  }
}
