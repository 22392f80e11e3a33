import SwiftSyntax
import TenonSource

/// Reads one member of a protocol or a class, or one closure of a struct.
struct RequirementReader {
  private let member: Declaration
  private var writer: TypeWriter
  private var requirement: Requirement

  /// `writer` knows the generic parameters around the member. `isolation` is that of its type.
  static func read(_ member: Declaration, isolation: Isolation, with writer: TypeWriter) throws(Refusal)
    -> Requirement
  {
    var reader: RequirementReader = RequirementReader(
      member: member, writer: writer, requirement: Requirement(member))
    reader.requirement.isolation = isolation
    try reader.readSignature()
    reader.readDecorations()
    return reader.requirement
  }

  /// Reads an argument of a struct's initialiser: a closure as a method, and anything else as a property.
  static func read(
    _ argument: Initializer.Argument, as type: TypeSyntax, at owner: Declaration, in scope: TypeScope
  ) throws(Refusal) -> Requirement {
    let writer: TypeWriter = TypeWriter(scope: scope, owner: owner)
    let written: WrittenType = writer.write(type)
    let closure: FunctionTypeSyntax? = type.compositionParts.first?.as(FunctionTypeSyntax.self)
    var reader: RequirementReader = RequirementReader(
      member: owner, writer: writer,
      requirement: Requirement(owner, kind: closure == nil ? .variable : .function, name: argument.name))
    guard let closure, case .function(let function) = written.shape else {
      try reader.read(result: type)
      return reader.requirement
    }
    guard closure.parameters.allSatisfy({ $0.ellipsis == nil }) else {
      throw Refusal(
        "the closure '\(argument.name)' is variadic", at: argument.owner, fix: "let it take an array")
    }
    for parameter in closure.parameters {
      let name: String? = parameter.secondName.flatMap { $0.name == "_" ? nil : $0.name }
      reader.add(parameter.type, label: name, name: name ?? "", isVariadic: false)
    }
    reader.read(effects: closure.effectSpecifiers)
    try reader.read(result: closure.returnClause.type)
    reader.requirement.closureType = written.text
    reader.requirement.isSendable = function.attributes.contains("@Sendable")
    reader.requirement.asyncSpelling = function.attributes.first {
      ["@concurrent", "nonisolated(nonsending)"].contains($0)
    }
    if let actor = function.attributes.first(where: {
      $0 != "@Sendable" && $0.dropFirst().first?.isUppercase == true
    }) {
      reader.requirement.isolation = .global(actor)
    }
    return reader.requirement
  }

  private mutating func readSignature() throws(Refusal) {
    if let function = member.node.as(FunctionDeclSyntax.self) {
      try read(function.genericParameterClause, function.genericWhereClause)
      try read(function.signature)
    } else if let binding = member.binding, let type = binding.typeAnnotation?.type {
      try read(result: type)
      try read(binding.accessorBlock)
    } else if let binding = member.binding, let type = binding.initializer?.value.literalType {
      requirement.result = WrittenType(text: "Swift." + type)
      try read(binding.accessorBlock)
    } else if let initializer = member.node.as(InitializerDeclSyntax.self) {
      try read(initializer.genericParameterClause, initializer.genericWhereClause)
      try read(initializer.signature)
      requirement.failability = initializer.optionalMark?.text ?? ""
    } else if let indexer = member.node.as(SubscriptDeclSyntax.self) {
      try read(indexer.genericParameterClause, indexer.genericWhereClause)
      read(indexer.parameterClause.parameters)
      try read(result: indexer.returnClause.type)
      try read(indexer.accessorBlock)
    } else if member.kind == .macroExpansion {
      throw Refusal("a macro declares some of its members", at: member, fix: "write the members out")
    } else {
      throw Refusal("'\(member.name)' is not a valid requirement", at: member, fix: "mend it")
    }
  }

  private mutating func read(
    _ clause: GenericParameterClauseSyntax?, _ whereClause: GenericWhereClauseSyntax?
  ) throws(Refusal) {
    guard let clause else { return }
    let conformances: [ConformanceRequirementSyntax] =
      whereClause?.requirements.compactMap { $0.requirement.as(ConformanceRequirementSyntax.self) } ?? []
    for parameter in clause.parameters {
      let name: String = parameter.name.name
      let bounds: [TypeSyntax] =
        (parameter.inheritedType.map { [$0] } ?? [])
        + conformances.filter { $0.leftType.trimmedDescription == name }.map(\.rightType)
      guard !bounds.flatMap(\.compositionParts).contains(where: { $0.is(SuppressedTypeSyntax.self) }) else {
        throw Refusal("'\(member.name)' is generic over a type that a stub cannot store", at: member)
      }
      // Inside the mock it must not shadow an associated type.
      writer.generics[name] = WrittenType(
        text: writer.scope.declares(name) ? "Member" + name : Identifier.escaped(name),
        mentions: .memberGeneric, shape: .variable(existential: writer.existential(for: bounds)))
    }
    let declared: [String] = clause.parameters.map { parameter in
      let bound: WrittenType? = parameter.inheritedType.map(writer.write)
      requirement.mentions.formUnion(bound?.mentions ?? [])
      let specifier: String = parameter.name.previousToken(viewMode: .sourceAccurate)?.text ?? ""
      return (["each", "let"].contains(specifier) ? specifier + " " : "")
        + (writer.generics[parameter.name.name]?.text ?? "") + (bound.map { ": " + $0.text } ?? "")
    }
    requirement.genericClause = "<" + declared.joined(separator: ", ") + ">"
    if let written = whereClause.map({ writer.write(anyNode: Syntax($0)) }) {
      requirement.whereClause = " " + written.text
      requirement.mentions.formUnion(written.mentions)
    }
  }

  private mutating func read(_ signature: FunctionSignatureSyntax) throws(Refusal) {
    read(signature.parameterClause.parameters)
    read(effects: signature.effectSpecifiers)
    if let type = signature.returnClause?.type { try read(result: type) }
  }

  private mutating func read(effects: (some EffectSpecifiersSyntax)?) {
    let (written, mentions) = writer.write(effects: effects)
    (requirement.effects, requirement.errorSource) = (written, effects?.throwsClause?.type)
    requirement.mentions.formUnion(mentions)
  }

  private mutating func read(_ parameters: FunctionParameterListSyntax) {
    // An operator has no labels, and a subscript has one only where two names are written.
    let isOperator: Bool = Identifier.isOperator(member.name)
    for parameter in parameters {
      let first: String = parameter.firstName.name
      let second: String? = parameter.secondName?.name
      let hasLabel: Bool = first != "_" && !isOperator && (member.kind != .subscript || second != nil)
      let name: String = [second, first].lazy.compactMap { $0 }.first { $0 != "_" } ?? ""
      add(parameter.type, label: hasLabel ? first : nil, name: name, isVariadic: parameter.ellipsis != nil)
      // Any other default may name what only its own file can see. Callers that know the class still get it.
      if let value = parameter.defaultValue?.value, value.isLiteral {
        requirement.parameters[requirement.parameters.count - 1].defaultValue = value.trimmedDescription
      }
    }
  }

  private mutating func add(_ source: TypeSyntax, label: String?, name: String, isVariadic: Bool) {
    let type: WrittenType = writer.write(source)
    requirement.mentions.formUnion(type.mentions)
    requirement.parameters.append(
      Parameter(label: label, name: unique(name), type: type, isVariadic: isVariadic, scope: writer.scope))
  }

  private func unique(_ name: String) -> String {
    let isFree: Bool = !name.isEmpty && !requirement.parameters.contains { $0.name == name }
    return isFree ? name : (name.isEmpty ? "argument" : name) + String(requirement.parameters.count + 1)
  }

  private mutating func read(result type: TypeSyntax) throws(Refusal) {
    (requirement.result, requirement.resultSource) = (writer.write(type), type)
    requirement.mentions.formUnion(requirement.result.mentions)
    guard !writer.scope.isStorable(requirement.result) else { return }
    requirement.isResultNoncopyable = true
    guard writer.scope.isEscapable(requirement.result), !requirement.result.isGeneric,
      requirement.result.marks.isEmpty
    else {
      throw Refusal(
        "'\(member.name)' returns a value that cannot be copied, and is also generic, 'sending' or non-escapable",
        at: member)
    }
    // A property of a class or a struct may be stored, and what is stored cannot be given away.
    guard requirement.kind == .function || member.parent?.kind == .protocol else {
      throw Refusal("'\(requirement.name)' holds a value that cannot be copied into a stub", at: member)
    }
  }

  private mutating func read(_ block: AccessorBlockSyntax?) throws(Refusal) {
    let isInClass: Bool = member.parent?.kind == .class
    var isSettable: Bool = isInClass && member.isStoredProperty
    if case .accessors(let accessors) = block?.accessors {
      for accessor in accessors {
        switch accessor.accessorSpecifier.text {
        case "set", "_modify": isSettable = true
        case "get": read(effects: accessor.effectSpecifiers)
        default: break
        }
      }
    } else if !isInClass {
      throw Refusal("'\(member.name)' does not say whether it can be set", at: member, fix: "add '{ get }'")
    }
    guard isSettable, canOverrideSetter else { return }
    var type: WrittenType = requirement.result
    type.marks =
      writer.scope.isFunction(type) ? ["@escaping"] : requirement.isResultNoncopyable ? ["consuming"] : []
    requirement.newValue = Parameter(newValue: type, scope: writer.scope)
  }

  /// False for a setter that `private(set)` or the like hides from the target.
  private var canOverrideSetter: Bool {
    let context: Context = writer.scope.context
    guard let level = member.setterAccess else { return true }
    return !level.hasSuffix("private")
      && (!context.isImported(member.module) || context.canImportTestably(member.module))
  }

  private mutating func readDecorations() {
    var spelling: String? = nil
    var isOwnIsolation: Bool = requirement.parameters.contains(where: \.isIsolated)
    for modifier in member.node.asProtocol((any WithModifiersSyntax).self)?.modifiers ?? [] {
      switch modifier.name.tokenKind {
      case .keyword(.static), .keyword(.class): requirement.isStatic = true
      case .keyword(.mutating): requirement.isMutating = true
      case .keyword(.nonisolated):
        isOwnIsolation = true
        if modifier.detail?.detail.text == "nonsending" { spelling = "nonisolated(nonsending)" }
      default: break
      }
    }
    if isOwnIsolation || (requirement.isolation == .actor && requirement.isOnType) {
      requirement.isolation = .none
    }
    for attribute in member.attributes {
      switch attribute.attributeName.lastName?.name {
      case "available":
        if let text = writer.scope.context.availability(attribute, in: member.module) {
          requirement.availability.append(text)
        }
      case "discardableResult": requirement.isDiscardable = true
      case "concurrent": (spelling, requirement.isolation) = ("@concurrent", .none)
      default:
        if let actor = writer.scope.globalActor(attribute, in: writer.owner) {
          requirement.isolation = .global(actor)
        }
      }
    }
    if requirement.effects.isAsync, requirement.isolation == .none,
      !requirement.parameters.contains(where: \.isIsolated)
    {
      requirement.asyncSpelling = spelling ?? writer.scope.asyncSpelling(in: member.module)
    }
  }
}

extension ExprSyntax {
  /// The type that a property gets from this initial value, if it is a plain literal.
  fileprivate var literalType: String? {
    switch kind {
    case .integerLiteralExpr: "Int"
    case .floatLiteralExpr: "Double"
    case .booleanLiteralExpr: "Bool"
    case .stringLiteralExpr: "String"
    default: nil
    }
  }

  /// Whether it means the same in any file, and fits on a line.
  fileprivate var isLiteral: Bool {
    if let string = self.as(StringLiteralExprSyntax.self) {
      return string.openingQuote.text == "\""
        && string.segments.allSatisfy { $0.is(StringSegmentSyntax.self) }
    }
    return literalType != nil || ["nil", "[]", "[:]"].contains(trimmedDescription)
  }
}
