import SwiftSyntax
import TenonSource

/// The function that a registration or an `.afterInit` is given, as far as its source shows it.
struct Factory {
  /// Nil if not even their number is known.
  var parameters: [CanonicalType?]?
  var result: CanonicalType?
  /// Set when a declared function or initialiser is passed by name.
  var signature: Signature?
  /// How to make the parameters readable.
  var fix: String = "pass an initialiser, or a closure with typed parameters"
}

extension Evaluator {
  /// `service` is the registration's written type, which may give a generic initialiser its arguments.
  func factory(_ expression: ExprSyntax, in frame: Frame, isAsync: Bool, service: CanonicalType?) -> Factory {
    var value: Value = value(of: expression, in: frame)
    if case .function(let parameters, _, let result) = value.type {
      return Factory(parameters: parameters, result: result)
    }
    if case .functions(_, let made?) = value.form, let service, made.parts.isEmpty, made != service,
      made.nominal == service.nominal, let name = expression.as(MemberAccessExprSyntax.self)?.declName
    {
      value = member(Reference(name), of: typeName(service), in: frame) ?? value
    }
    switch value.form {
    case .closure(let closure, let home): return factory(closure, in: home)
    case .functions(let signatures, let made):
      return factory(among: signatures.filter { isAsync || !$0.isAsync }, making: made)
    default: return Factory()
    }
  }

  private func factory(among signatures: [Signature], making made: CanonicalType?) -> Factory {
    guard let first = signatures.first else {
      let fix: String =
        made.flatMap(declaration(of:)) == nil
        ? "give the check the source of that type, or call the initialiser in a closure with typed parameters"
        : "write the initialiser out in the type, or call it in a closure with typed parameters"
      return Factory(result: made, fix: fix)
    }
    let result: CanonicalType? = signatures.allSatisfy { $0.result == first.result } ? first.result : nil
    // Where every property has a default, the compiler prefers `init()` to the memberwise initialiser.
    let isImplicitPair: Bool = signatures.allSatisfy { $0.declaration == nil && $0.frame === first.frame }
    guard isImplicitPair || signatures.allSatisfy(first.isLike) else {
      return Factory(
        result: result, fix: "name one by its labels, as in Client.init(session:), or call it in a closure")
    }
    return Factory(
      parameters: first.parameters.map(\.type), result: result, signature: first,
      fix: "give each parameter a concrete type, or call it in a closure with typed parameters")
  }

  private func factory(_ closure: ClosureExprSyntax, in frame: Frame) -> Factory {
    var factory: Factory = Factory(
      fix: "write the parameters' types, as in { (client: any HTTPClient) in … }")
    switch closure.signature?.parameterClause {
    case .parameterClause(let clause):
      factory.parameters = clause.parameters.map { $0.type.flatMap { type(of: $0, in: frame) } }
    case .simpleInput(let names): factory.parameters = names.map { _ in nil }
    default: factory.parameters = Array(repeating: nil, count: closure.anonymousParameterCount)
    }
    if let written = closure.signature?.returnClause {
      factory.result = type(of: written.type, in: frame)
    } else {
      factory.result =
        result(of: closure.statements, in: frame, expecting: nil).type
        ?? firstReturnedType(of: closure, in: frame)
    }
    return factory
  }

  /// A closure of several statements takes its type from its `return` statements, which must agree.
  private func firstReturnedType(of closure: ClosureExprSyntax, in frame: Frame) -> CanonicalType? {
    let types: [CanonicalType?] = closure.ownTokens { $0 == "return" }.compactMap {
      $0.parent?.as(ReturnStmtSyntax.self)
    }
    .map { $0.expression.flatMap { value(of: $0, in: frame).type } }
    return Set(types).count == 1 ? types[0] : nil
  }
}

extension ClosureExprSyntax {
  fileprivate var anonymousParameterCount: Int {
    let numbers: [Int] = ownTokens { $0.utf8.first == UInt8(ascii: "$") }.compactMap {
      UInt8($0.text.dropFirst()).map(Int.init)
    }
    return numbers.max().map { $0 + 1 } ?? 0
  }

  /// Tokens of the body that are not inside a nested closure, function or getter.
  fileprivate func ownTokens(where test: (String) -> Bool) -> [TokenSyntax] {
    statements.tokens(viewMode: .sourceAccurate).filter { token in
      test(token.text) && token.parent?.is(StringSegmentSyntax.self) == false
        && token.ancestors.first {
          [.closureExpr, .functionDecl, .accessorBlock, .memberBlock].contains($0.kind)
        }?.id == id
    }
  }
}
