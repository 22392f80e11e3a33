import SwiftSyntax
import TenonSource

/// Finds whether `X.init` does exactly what a closure does.
struct InitializerMatch {
  let index: SourceIndex

  /// The type that a call makes, if the source declares it.
  func builtType(of expression: ExprSyntax, in file: SourceFile) -> CanonicalType? {
    guard let call = expression.as(FunctionCallExprSyntax.self),
      let type = index.type(spelledBy: typeExpression(of: call), in: file),
      [.struct, .class, .actor, .enum].contains(index.declaration(of: type)?.kind)
    else { return nil }
    return type
  }

  /// `X.init` or `X.init(a:b:)`, if the body only passes `requests` and the recipe's parameters to an initialiser.
  func reference(for recipe: Recipe, requests: [Request], service: TypeName) -> (
    text: String, type: CanonicalType
  )? {
    guard let call = recipe.onlyExpression?.as(FunctionCallExprSyntax.self), call.trailingClosure == nil
    else {
      return nil
    }
    let isImplicit: Bool = call.calledExpression.compactText == ".init"
    guard let type = isImplicit ? service.type : builtType(of: ExprSyntax(call), in: recipe.file),
      let declaration = index.declaration(of: type), declaration.genericParameters.isEmpty,
      let given = givenTypes(in: call, of: recipe, requests: requests)
    else { return nil }
    let labels: [String?] = call.arguments.map(\.label?.name)
    let all: [Initializer] = index.initializers(of: type)
    let fitting: [Initializer] = all.filter { $0.arguments.map(\.label) == labels }
    guard fitting.count == 1, takes(given, fitting[0]) else { return nil }
    let name: String = isImplicit ? service.text : typeExpression(of: call).trimmedDescription
    let isOnlyOne: Bool = all.count == 1 && !mayHaveUnreadInitializers(type)
    if isOnlyOne { return (name + ".init", type) }
    return labels.isEmpty ? nil : (name + ".init(\(labels.map { ($0 ?? "_") + ":" }.joined()))", type)
  }

  /// Whether code, apart from its `requests`, may do more than make objects that store their values.
  func acts(_ code: some SyntaxProtocol, in file: SourceFile, besides requests: [Syntax] = [], depth: Int = 0)
    -> Bool
  {
    code.descendants(FunctionCallExprSyntax.self).contains { call in
      if requests.contains(where: { $0.id == call.id }) { return false }
      guard let type = index.type(spelledBy: typeExpression(of: call), in: file) else {
        return call.calledExpression.compactText != "super.init"
      }
      guard type.nominal?.module != nil, depth < 4 else {
        return type.externalName.map(SystemAPI.isSystemType) != true
      }
      let members: [Declaration] = ([type] + index.supertypes(of: type)).compactMap(\.nominal).flatMap(
        index.members(of:))
      return members.contains { member in
        guard member.kind == .initializer || member.isInstanceProperty && !member.modifiers.contains("lazy")
        else { return false }
        let isCounting: Bool = member.node.hasToken(among: ["+=", "-="])
        return isCounting || member.hasAttribute("Injected")
          || acts(member.node, in: member.file, depth: depth + 1)
      }
    }
  }

  private func typeExpression(of call: FunctionCallExprSyntax) -> ExprSyntax {
    let access: MemberAccessExprSyntax? = call.calledExpression.as(MemberAccessExprSyntax.self)
    return access.flatMap { $0.declName.baseName.text == "init" ? $0.base : nil } ?? call.calledExpression
  }

  /// The type of each argument. Nil unless they are the requests, and each parameter once and in order.
  private func givenTypes(in call: FunctionCallExprSyntax, of recipe: Recipe, requests: [Request])
    -> [CanonicalType]?
  {
    var parameters: ArraySlice<(offset: Int, element: Recipe.Parameter)> = Array(
      recipe.parameters.enumerated())[...]
    var types: [CanonicalType] = []
    for argument in call.arguments {
      if let request = requests.first(where: { $0.node.id == argument.expression.id }) {
        types.append(request.isOptional ? .optional(request.service.type.type) : request.service.type.type)
      } else if let next = parameters.popFirst(),
        next.element.name == argument.expression.compactText
          || recipe.closure.signature?.parameterClause == nil
            && argument.expression.compactText == "$\(next.offset)"
      {
        types.append(next.element.type.type)
      } else {
        return nil
      }
    }
    return parameters.isEmpty ? types : nil
  }

  private func takes(_ given: [CanonicalType], _ initializer: Initializer) -> Bool {
    guard initializer.isCertain, initializer.declaration?.branches.isEmpty != false else { return false }
    if let syntax = initializer.syntax {
      guard syntax.optionalMark == nil, syntax.genericParameterClause == nil,
        syntax.signature.effectSpecifiers == nil,
        syntax.signature.parameterClause.parameters.allSatisfy({ $0.ellipsis == nil && $0.attributes.isEmpty }
        )
      else { return false }
    }
    // The compiler crashes on these words in an initialiser that is passed as a value.
    let refused: Set<String> = [
      "autoclosure", "escaping", "inout", "sending", "isolated", "consuming", "borrowing",
    ]
    return zip(given, initializer.arguments).allSatisfy { type, argument in
      guard let written = argument.type, !written.hasToken(among: refused),
        argument.owner.kind != .variable || argument.owner.unknownAttributes.isEmpty
      else { return false }
      return type.isConcrete && index.type(of: written, in: argument.owner.file) == type
    }
  }

  private func mayHaveUnreadInitializers(_ type: CanonicalType) -> Bool {
    index.supertypes(of: type).contains { supertype in
      guard let name = supertype.externalName else {
        return index.isExistential(supertype) && !index.writtenInitializers(of: supertype).isEmpty
      }
      return name != "Sendable" && name != "Actor" && !SystemAPI.plainProtocols.contains(name)
    }
  }
}
