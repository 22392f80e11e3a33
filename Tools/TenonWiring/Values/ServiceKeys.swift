import SwiftSyntax
import TenonSource

/// Finds the type of a `ServiceKey` from where it is declared.
struct ServiceKeys {
  let index: SourceIndex

  /// `extension ServiceKey where Value == Database { static let cache = Self("cache") }` has its type there.
  func type(of variable: Declaration, written: CanonicalType?) -> CanonicalType? {
    if let written, index.isComplete(written) { return written }
    guard let node = variable.parent?.node.as(ExtensionDeclSyntax.self) else { return nil }
    let extended: CanonicalType = index.type(of: node.extendedType, in: variable.file)
    guard extended.externalName == "ServiceKey" else { return nil }
    if index.isComplete(extended) { return extended }
    for case let requirement? in node.genericWhereClause?.requirements.map({
      $0.requirement.as(SameTypeRequirementSyntax.self)
    }) ?? [] {
      let sides: [TypeSyntax] = [Syntax(requirement.leftType), Syntax(requirement.rightType)].compactMap {
        $0.as(TypeSyntax.self)
      }
      if sides.count == 2, let position = sides.firstIndex(where: { $0.compactText == "Value" }) {
        return .external("ServiceKey", [index.type(of: sides[1 - position], in: variable.file)])
      }
    }
    return nil
  }

  /// Of several keys with one name, those that may have this type.
  func keys(among found: [BoundDeclaration], ofType wanted: CanonicalType) -> [BoundDeclaration] {
    guard found.count > 1, index.isComplete(wanted) else { return found }
    return found.filter { candidate, _ in
      let written: CanonicalType? = candidate.annotation.map { index.type(of: $0, in: candidate.file) }
      return type(of: candidate, written: written).map { $0 == wanted } ?? true
    }
  }
}
