import SwiftSyntax
import TenonSource

/// Finds the requests of a closure that can become its parameters.
///
/// Tenon builds a closure's parameters, from left to right, before it runs the body. So a request can move there only
/// if it always runs, and nothing that could be noticed runs before it.
struct EvaluationOrder {
  private let recipe: Recipe
  private let index: SourceIndex
  private let canMove: (Request) -> Bool
  private var moved: [Request] = []
  private var hasActed: Bool = false

  static func leadingRequests(of recipe: Recipe, index: SourceIndex, canMove: @escaping (Request) -> Bool)
    -> [Request]
  {
    guard !recipe.ignoresOrder else { return recipe.requests.filter(canMove) }
    var order: EvaluationOrder = EvaluationOrder(recipe: recipe, index: index, canMove: canMove)
    for statement in recipe.statements where !recipe.harmless.contains(where: { $0.id == statement.id }) {
      order.visit(Syntax(statement))
    }
    return order.moved
  }

  private mutating func visit(_ node: Syntax) {
    guard !hasActed else { return }
    if let request = recipe.requests.first(where: { $0.node.id == node.id }) {
      if request.arguments.isEmpty, canMove(request) { moved.append(request) } else { hasActed = true }
      return
    }
    switch node.as(SyntaxEnum.self) {
    case .closureExpr, .functionDecl, .keyPathExpr, .token, .typeAnnotation, .typeExpr: return
    case .functionCallExpr(let call): visit(call)
    case .memberAccessExpr(let access):
      if let base = access.base { visit(Syntax(base)) }
      if mayBuild(access) { hasActed = true }
    case .sequenceExpr(let sequence):
      for element in sequence.elements {
        let isBranch: Bool =
          element.is(UnresolvedTernaryExprSyntax.self) || ["??", "&&", "||"].contains(element.binaryOperator)
        if isBranch { hasActed = true }
        visit(Syntax(element))
      }
      if assignsOutside(sequence) { hasActed = true }
    case .optionalChainingExpr(let chain):
      visit(Syntax(chain.expression))
      hasActed = true
    case .variableDecl(let variable) where !variable.modifiers.isEmpty: hasActed = true
    case .codeBlockItem, .returnStmt, .variableDecl, .patternBindingList, .patternBinding, .initializerClause,
      .labeledExprList, .labeledExpr, .tupleExpr, .arrayExpr, .arrayElementList, .arrayElement,
      .dictionaryExpr,
      .dictionaryElementList, .dictionaryElement, .forceUnwrapExpr, .tryExpr, .prefixOperatorExpr,
      .stringLiteralExpr, .stringLiteralSegmentList, .expressionSegment:
      for child in node.children(viewMode: .sourceAccurate) { visit(child) }
    default:
      // A branch, a loop or anything else that has code of its own.
      let hasCode: Bool =
        !node.descendants(FunctionCallExprSyntax.self).isEmpty
        || !node.descendants(CodeBlockItemSyntax.self).isEmpty
      if hasCode || recipe.requests.contains(where: { $0.node.isInside(node) }) { hasActed = true }
    }
  }

  private mutating func visit(_ call: FunctionCallExprSyntax) {
    visit(Syntax(call.calledExpression))
    let called: CanonicalType? = index.type(spelledBy: call.calledExpression, in: recipe.file)
    let deferring: [String?] = (called.map(index.initializers(of:)) ?? []).flatMap(\.arguments).filter {
      $0.type?.hasToken(among: ["autoclosure"]) == true
    }.map(\.label)
    if mayDeferArguments(ofFunction: call.methodName ?? "") { hasActed = true }
    for argument in call.arguments {
      if deferring.contains(argument.label?.name) { hasActed = true }
      visit(Syntax(argument))
    }
    if called?.externalName.map(SystemAPI.isSystemType) != true || call.trailingClosure != nil {
      hasActed = true
    }
  }

  /// Whether it changes something other than the closure's own values, which a later service could then see.
  private func assignsOutside(_ sequence: SequenceExprSyntax) -> Bool {
    zip(sequence.elements, sequence.elements.dropFirst()).contains { target, operation in
      guard operation.compactText.isAssignmentOperator else { return false }
      let root: TokenSyntax? = target.tokens(viewMode: .sourceAccurate).first { $0.text != "(" }
      return root.map { $0.text != "_" && !$0.text.hasPrefix("$") && !recipe.closure.binds($0.name) } ?? true
    }
  }

  /// A function may take an `@autoclosure`, unless every one of its name was read and takes none.
  private func mayDeferArguments(ofFunction name: String) -> Bool {
    guard name.first?.isLowercase == true, name != "init" else { return false }
    let declarations: [Syntax] = index.search.mentions(of: name).compactMap { token, _ in
      token.parent?.as(FunctionDeclSyntax.self).map { Syntax($0.signature) }
        ?? token.parent?.as(EnumCaseElementSyntax.self).map(Syntax.init)
    }
    return declarations.isEmpty || declarations.contains { $0.hasToken(among: ["autoclosure"]) }
  }

  /// A static property of the app's own may make its value at the first read.
  private func mayBuild(_ access: MemberAccessExprSyntax) -> Bool {
    guard let base = access.base else { return access.declName.baseName.text == "shared" }
    guard let nominal = index.type(spelledBy: base, in: recipe.file)?.nominal else { return false }
    return index.members(of: nominal, named: access.declName.baseName.name).contains {
      $0.kind == .variable && $0.binding?.descendants(FunctionCallExprSyntax.self).isEmpty == false
    }
  }
}
