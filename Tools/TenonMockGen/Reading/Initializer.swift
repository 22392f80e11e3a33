import SwiftSyntax
import TenonSource

/// One way to make a struct, a class or an actor: an initialiser that it declares, or one that Swift adds.
struct Initializer {
  struct Argument {
    let label: String?
    /// The name of the property or the parameter.
    let name: String
    /// Nil for a property whose type is inferred from its default.
    let type: TypeSyntax?
    let hasDefault: Bool
    /// The property, or the initialiser.
    let owner: Declaration
  }

  /// Nil for one that Swift adds.
  let declaration: Declaration?
  let arguments: [Argument]
  let access: Declaration.Access

  var required: [Argument] { arguments.filter { !$0.hasDefault } }
  var syntax: InitializerDeclSyntax? { declaration?.node.as(InitializerDeclSyntax.self) }
  var isThrowing: Bool { syntax?.signature.effectSpecifiers?.throwsClause != nil }

  /// Those that generated code can call with plain arguments and no `await`, shortest first.
  ///
  /// One is left out if source leaves any doubt that the call would compile.
  static func callable(of type: Declaration, in context: Context) -> [Initializer] {
    let all: [Initializer] = Self.all(of: type, in: context)
    return all.filter { candidate in
      let labels: [String?] = candidate.required.map(\.label)
      return candidate.isPlain(in: type) && all.count { $0.accepts(labels) } == 1
    }
    .sorted { ($0.required.count, $0.labelText) < ($1.required.count, $1.labelText) }
  }

  static func all(of type: Declaration, in context: Context) -> [Initializer] {
    let members: [Declaration] = context.index.nominal(of: type).map(context.index.members(of:)) ?? []
    let declared: [Initializer] = members.filter { $0.kind == .initializer }.map(Initializer.init)
    return declared + (implicit(of: type, in: context).map { [$0] } ?? [])
  }

  private init(_ declaration: Declaration) {
    self.declaration = declaration
    access = declaration.access
    arguments = (declaration.parameterList ?? []).map { parameter in
      Argument(
        label: parameter.firstName.name == "_" ? nil : parameter.firstName.name,
        name: (parameter.secondName ?? parameter.firstName).name, type: parameter.type,
        hasDefault: parameter.defaultValue != nil || parameter.ellipsis != nil, owner: declaration)
    }
  }

  private init(implicitlyTaking arguments: [Argument]) {
    declaration = nil
    self.arguments = arguments
    access = arguments.contains(where: \.owner.isPrivate) ? .private : .internal
  }

  /// A struct's memberwise initialiser, or the `init()` of a type whose properties all have values.
  private static func implicit(of type: Declaration, in context: Context) -> Initializer? {
    let members: [Declaration] = type.members.filter { $0.isActive != .no }
    let stored: [Declaration] = members.filter { $0.isStoredProperty && !$0.isStatic }
    guard !members.contains(where: { $0.kind == .initializer || $0.kind == .macroExpansion }),
      stored.allSatisfy({ $0.condition(after: type.branches) == nil })
    else { return nil }
    guard type.kind == .struct else {
      return mayHaveSuperclass(type, in: context) ? nil : Initializer(implicitlyTaking: [])
    }
    var arguments: [Argument] = []
    for property in stored {
      let hasValue: Bool = property.binding?.initializer != nil
      if property.isConstant, hasValue { continue }
      // In `let a, b: Int`, the type of `a` is written on `b`.
      let bindings: PatternBindingListSyntax = property.node.as(VariableDeclSyntax.self)?.bindings ?? []
      let written: TypeSyntax? = bindings.drop { $0.id != property.binding?.id }
        .first { $0.typeAnnotation != nil || $0.initializer != nil }?.typeAnnotation?.type
      let isOptional: Bool = [.optionalType, .implicitlyUnwrappedOptionalType].contains(written?.kind)
      // A wrapper decides for itself what the initialiser takes.
      guard property.binding?.pattern.is(IdentifierPatternSyntax.self) == true, hasValue || written != nil,
        hasValue
          || property.customAttributes.allSatisfy({ $0.attributeName.lastName?.name == "DependencyEndpoint" })
      else { return nil }
      arguments.append(
        Argument(
          label: property.name, name: property.name, type: written,
          hasDefault: hasValue || isOptional && !property.isConstant, owner: property))
    }
    return Initializer(implicitlyTaking: arguments)
  }

  /// Any other than `NSObject`, whose initialisers it would inherit.
  static func mayHaveSuperclass(_ type: Declaration, in context: Context) -> Bool {
    guard let first = type.inheritedTypes.first?.compositionParts.first, let name = first.lastName?.name
    else {
      return false
    }
    let found: Declaration? = context.declarations(for: first, around: type.parent, in: type.file).first
    return found.map { $0.kind != .protocol } ?? (name != "NSObject" && !context.standard.declares(name))
  }

  private var labelText: String { arguments.map { $0.label ?? "_" }.joined(separator: ":") }

  func accepts(_ labels: [String?]) -> Bool {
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

  private func isPlain(in type: Declaration) -> Bool {
    guard access != .private, access != .fileprivate else { return false }
    guard let declaration, let syntax else { return true }
    // An unlabelled argument would go to an unlabelled default before it.
    let hasUnlabelledDefault: Bool = arguments.contains { $0.hasDefault && $0.label == nil }
    return declaration.module === type.module && declaration.condition(after: type.branches) == nil
      && !declaration.levels.contains {
        $0.hasAttribute("available") && $0 !== type || $0.hasAttribute("_spi")
      }
      && declaration.parent?.node.as(ExtensionDeclSyntax.self)?.genericWhereClause == nil
      && syntax.optionalMark == nil && syntax.genericParameterClause == nil
      && syntax.genericWhereClause == nil
      && syntax.signature.effectSpecifiers?.asyncSpecifier == nil
      && !(hasUnlabelledDefault && required.contains { $0.label == nil })
      && syntax.signature.parameterClause.parameters.allSatisfy(Self.takesPlainValue)
  }

  private static func takesPlainValue(_ parameter: FunctionParameterSyntax) -> Bool {
    let marked: AttributedTypeSyntax? = parameter.type.as(AttributedTypeSyntax.self)
    return parameter.attributes.isEmpty && marked?.specifiers.isEmpty != false
      && marked?.attributes.compactText.contains("@autoclosure") != true && !parameter.type.isOpaque
  }
}
