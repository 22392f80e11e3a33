import SwiftSyntax

/// One way to make a struct, a class or an actor: an initialiser that the source declares, or one that Swift adds.
package struct Initializer {
  package struct Argument {
    package let label: String?
    /// The name of the property or the parameter.
    package let name: String
    /// Nil for a property whose type is inferred from its default.
    package let type: TypeSyntax?
    package let hasDefault: Bool
    /// The property, or the initialiser.
    package let owner: Declaration
  }

  /// Nil for one that Swift adds.
  package let declaration: Declaration?
  /// The declaration that Swift adds it to. A type has several if an undecided `#if` chooses between them.
  package let addedTo: Declaration?
  /// The type that it belongs to, which is a superclass if it is inherited.
  package let owner: CanonicalType
  package let arguments: [Argument]
  package let access: Declaration.Access
  /// False if a macro may write an initialiser, and so keep Swift from adding this one.
  package let isCertain: Bool

  package var required: [Argument] { arguments.filter { !$0.hasDefault } }
  package var syntax: InitializerDeclSyntax? { declaration?.node.as(InitializerDeclSyntax.self) }
  package var isThrowing: Bool { syntax?.signature.effectSpecifiers?.throwsClause != nil }
  var isConvenience: Bool { declaration?.modifiers.contains("convenience") == true }

  init(_ declaration: Declaration, of owner: CanonicalType) {
    (self.declaration, addedTo, self.owner, access, isCertain) = (
      declaration, nil, owner, declaration.access, true
    )
    arguments = (declaration.signatureSyntax?.parameterClause.parameters ?? []).map { parameter in
      Argument(
        label: parameter.firstName.name == "_" ? nil : parameter.firstName.name,
        name: (parameter.secondName ?? parameter.firstName).name, type: parameter.type,
        hasDefault: parameter.defaultValue != nil || parameter.ellipsis != nil, owner: declaration)
    }
  }

  /// A struct's memberwise initialiser, or the `init()` of a class or an actor.
  init(addedTo type: Declaration, as owner: CanonicalType, isCertain: Bool) {
    (declaration, addedTo, self.owner, self.isCertain) = (nil, type, owner, isCertain)
    arguments = type.kind == .struct ? type.members.compactMap(Argument.init(setting:)) : []
    access = arguments.contains(where: \.owner.isFilePrivate) ? .private : .internal
  }

  /// Whether a call with these labels fits it.
  package func accepts(_ labels: [String?]) -> Bool {
    var rest: ArraySlice<String?> = labels[...]
    for argument in arguments {
      if rest.first == .some(argument.label) {
        rest.removeFirst()
      } else if !argument.hasDefault {
        return false
      }
    }
    return rest.isEmpty
  }
}

extension Initializer.Argument {
  /// Nil if the memberwise initialiser leaves the property out.
  fileprivate init?(setting property: Declaration) {
    let hasValue: Bool = property.binding?.initializer != nil
    guard property.isInstanceProperty, property.isActive != .no, !(property.isConstant && hasValue) else {
      return nil
    }
    let wrappers: [AttributeSyntax] = property.unknownAttributes.filter { $0.name != "DependencyEndpoint" }
    let isOptional: Bool = [.optionalType, .implicitlyUnwrappedOptionalType].contains(
      property.annotation?.kind)
    let hasDefault: Bool =
      hasValue || (isOptional && !property.isConstant)
      || wrappers.contains {
        $0.leftParen != nil || ["Injected", "Resolved", "EnvironmentObject"].contains($0.name)
      }
    // A private wrapped property without a default would make the initialiser private too.
    if !wrappers.isEmpty, property.access == .private || (property.access == .fileprivate && hasDefault) {
      return nil
    }
    self.init(
      label: property.name, name: property.name, type: property.annotation, hasDefault: hasDefault,
      owner: property)
  }
}
