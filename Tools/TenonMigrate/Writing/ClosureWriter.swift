import SwiftSyntax
import TenonSource

/// Writes an old closure as one that Tenon can call. Make one for each closure, since it edits the body.
///
/// The requests that can be parameters become parameters, and the rest ask a `Resolver` where they stand.
struct ClosureWriter {
  let recipe: Recipe
  /// The requests that become parameters, in order.
  let parameters: [Request]
  private let conversion: Conversion

  /// Without `spellsTypes` this is good only for its parameters and modifiers, as `X.init` needs no more.
  init(_ recipe: Recipe, conversion: Conversion, spellsTypes: Bool = true) {
    (self.recipe, self.conversion) = (recipe, conversion)
    var earlier: [Service] = []
    parameters = EvaluationOrder.leadingRequests(of: recipe, index: conversion.index) { request in
      let service: Service = request.service
      // `.taking` and `.using` find their parameters by type.
      let isConfusable: Bool =
        recipe.parameters.contains { $0.type.type == service.type.type }
        || earlier.contains { $0.type.type == service.type.type && ($0.key == nil) != (service.key == nil) }
      earlier.append(service)
      let isNameable: Bool =
        !spellsTypes && !request.isOptional
        || Naming(index: conversion.index).imports(for: service.type, at: recipe.closure, in: recipe.file)
          != nil
      return !isConfusable && isNameable && earlier.count <= recipe.parameterLimit
    }
  }

  /// The `.using` and `.optional` that the parameters need.
  var modifiers: [String] {
    var types: [CanonicalType] = []
    var modifiers: [String] = []
    for first in parameters where !types.contains(first.service.type.type) {
      types.append(first.service.type.type)
      let alike: [Request] = parameters.filter { $0.service.type.type == first.service.type.type }
      if first.service.key != nil {
        modifiers.append(".using(\(alike.map(\.service.selector).joined(separator: ", ")))")
      }
      if alike.contains(where: \.isOptional) {
        _ = conversion.makeNameable(first.service.type, at: recipe.closure, in: recipe.file)
        modifiers.append(".optional(\(first.service.type.metatype))")
      }
    }
    return modifiers
  }

  /// The closure, with its braces. Lines after the first are indented as if the first started in column one.
  func text(after prefixWidth: Int) -> String {
    let edits: FileEdits = conversion.edits(recipe.file)
    let declared: [String] = rewriteRequests(in: edits)
    let captures: String =
      (recipe.keepsCaptures ? recipe.closure.signature?.capture : nil).map { " " + edits.text(of: $0) }
      ?? (recipe.isOnMainActor && !declared.isEmpty ? " []" : "")
    let actor: String = (recipe.isOnMainActor ? " @MainActor" : "") + captures
    let body: String = body(in: edits)
    let list: String = declared.joined(separator: ", ")
    var head: String = "{" + actor + (declared.isEmpty ? (actor.isEmpty ? "" : " in") : " (\(list)) in")
    if body.isEmpty { return head + " }" }
    if body.lines.count == 1, !body.contains("//"), prefixWidth + head.count + body.count + 3 <= Self.width {
      return "\(head) \(body) }"
    }
    if prefixWidth + head.count > Self.width, declared.count > 1 {
      head = "{\(actor) (\n" + declared.joined(separator: ",\n").indented(by: edits.indentUnit) + "\n) in"
    }
    return head + "\n" + body.indented(by: edits.indentUnit) + "\n}"
  }

  /// What a line may take up, besides its indentation.
  static let width: Int = 108

  /// Returns the closure's parameters, with their types.
  private func rewriteRequests(in edits: FileEdits) -> [String] {
    let given: [String] = recipe.parameters.map { "\($0.name.asIdentifier): \($0.type.text)" }
    var taken: Set<String> = namesInUse
    func fresh(_ wish: String) -> String {
      let name: String = wish.numbered { !taken.contains($0) }
      taken.insert(name)
      return name.asIdentifier
    }
    let services: [String] = parameters.map { request in
      let own: String? = naming(request)?.name
      let (name, type): (String, TypeName) = (own ?? fresh(request.name), request.service.type)
      _ = conversion.makeNameable(type, at: recipe.closure, in: recipe.file)
      edits.replace(request.node, with: name)
      return "\(name): \(request.isOptional ? type.optional : type.text)"
    }
    let rest: [Request] = recipe.requests.filter { request in
      !parameters.contains { $0.node.id == request.node.id }
    }
    guard !rest.isEmpty || recipe.resolverName != nil else { return given + services }
    let resolver: String = recipe.resolverName ?? fresh("resolver")
    for request in rest {
      if request.service.key == nil {
        _ = conversion.makeNameable(request.service.type, at: request.node, in: recipe.file)
      }
      edits.replace(request, askingOf: resolver)
    }
    return given + services + ["\(resolver): \(tenon("Resolver"))"]
  }

  /// `let store = <request>`, whose constant the parameter replaces.
  private func naming(_ request: Request) -> (name: String, statement: CodeBlockItemSyntax)? {
    guard let binding = request.node.parent?.parent?.as(PatternBindingSyntax.self),
      let statement = recipe.statements.first(where: request.node.isInside),
      statement.item.compactText == "let\(binding.pattern.compactText)=\(request.node.compactText)",
      binding.pattern.is(IdentifierPatternSyntax.self), statement.leadingTrivia.comments.isEmpty,
      !recipe.parameters.contains(where: { $0.name == binding.pattern.compactText })
    else { return nil }
    return (binding.pattern.trimmedDescription, statement)
  }

  /// What the body declares or refers to, outside its requests.
  private var namesInUse: Set<String> {
    let tokens: [TokenSyntax] = recipe.statements.flatMap { $0.tokens(viewMode: .sourceAccurate) }.filter {
      token in
      [.declReferenceExpr, .identifierPattern, .closureShorthandParameter, .closureParameter].contains(
        token.parent?.kind)
        && token.previousToken(viewMode: .sourceAccurate)?.tokenKind != .period
        && !recipe.requests.contains { $0.arguments.isEmpty && token.isInside($0.node) }
    }
    return Set(tokens.map(\.name) + recipe.parameters.map(\.name) + [recipe.resolverName ?? ""])
  }

  private func body(in edits: FileEdits) -> String {
    let absorbed: [CodeBlockItemSyntax] = parameters.compactMap { naming($0)?.statement }
    let kept: [CodeBlockItemSyntax] = recipe.statements.filter { statement in
      !absorbed.contains { $0.id == statement.id }
    }
    guard let first = kept.first, let last = kept.last else { return "" }
    for statement in recipe.omitted + absorbed { edits.remove(statement) }
    let below: [String] = recipe.closure.rightBrace.leadingTrivia.comments
    var text: String = edits.text(in: first.span.lowerBound..<last.fullSpan.upperBound)
    while text.last?.isWhitespace == true { text.removeLast() }
    // Arguments that were aligned under the first stay so.
    let column: Int = edits.column(of: first)
    let isAligned: Bool = (text.leastIndentation ?? 0) >= column
    text = text.outdented(by: isAligned ? column : edits.indentation(of: first).count)
    return (first.leadingTrivia.comments + [text] + below).joined(separator: "\n")
  }
}
