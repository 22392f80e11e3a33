import SwiftSyntax
import TenonSource

/// What a function or initialiser takes and returns.
struct Signature {
  struct Parameter {
    let label: String
    /// Nil if it cannot be read, or is not concrete.
    let type: CanonicalType?
    let defaultValue: ExprSyntax?
    let hasDefault: Bool
    /// Nil in a memberwise initialiser.
    var syntax: FunctionParameterSyntax?
  }

  var parameters: [Parameter] = []
  var result: CanonicalType?
  var isAsync: Bool = false
  /// Nil for an initialiser that the compiler writes.
  var declaration: Declaration?
  /// Where its defaults and body are evaluated. It is made for one use of the signature.
  let frame: Frame

  func has(labels: [String]?) -> Bool { labels.map { $0 == parameters.map(\.label) } ?? true }

  /// The argument of each parameter, nil where the default applies; or nil if the call does not fit.
  func arguments(of call: FunctionCallExprSyntax) -> [ExprSyntax?]? {
    var rest: ArraySlice<(label: String?, expression: ExprSyntax)> = call.allArguments[...]
    var matched: [ExprSyntax?] = []
    for parameter in parameters {
      let isTrailing: Bool = call.trailingClosure != nil && rest.startIndex == call.arguments.count
      let takesClosure: Bool = !parameter.hasDefault || parameter.type?.isFunction != false
      if let next = rest.first, isTrailing ? takesClosure : (next.label ?? "_") == parameter.label {
        matched.append(rest.removeFirst().expression)
        if parameter.syntax?.ellipsis != nil { rest = rest.drop { $0.label == nil } }
      } else if parameter.hasDefault || parameter.syntax?.ellipsis != nil {
        matched.append(nil)
      } else {
        return nil
      }
    }
    return rest.isEmpty ? matched : nil
  }
}

extension Declaration {
  var signatureSyntax: FunctionSignatureSyntax? {
    node.as(FunctionDeclSyntax.self)?.signature ?? node.as(InitializerDeclSyntax.self)?.signature
  }

  var parameterLabels: [String]? { signatureSyntax?.parameterClause.parameters.map(\.firstName.name) }
}

extension Evaluator {
  func signature(of bound: BoundDeclaration, receiver: Value?, caller: Frame) -> Signature? {
    let declaration: Declaration = bound.declaration
    guard let syntax = declaration.signatureSyntax else { return nil }
    let frame: Frame = makeFrame(
      in: declaration.file, receiver: declaration.isLocal ? caller.receiver : receiver)
    frame.generics = bound.generics.filter { !declaration.genericParameters.contains($0.key) }
    if declaration.isLocal { frame.arguments = caller.arguments }
    let parameters: [Signature.Parameter] = syntax.parameterClause.parameters.map {
      Signature.Parameter(
        label: $0.firstName.name,
        type: $0.ellipsis == nil && !syntax.hasError ? type(of: $0.type, in: frame) : nil,
        defaultValue: $0.defaultValue?.value, hasDefault: $0.defaultValue != nil, syntax: $0)
    }
    var result: CanonicalType? = syntax.returnClause.map { type(of: $0.type, in: frame) } ?? .void
    // A class's `Self` is the subclass that it is called on.
    if syntax.returnClause?.type.compactText == "Self", let receiver {
      result = (receiver.namedType ?? receiver.type).flatMap { isComplete($0) ? $0 : nil }
    }
    return Signature(
      parameters: parameters, result: result,
      isAsync: syntax.effectSpecifiers?.asyncSpecifier != nil, declaration: declaration, frame: frame)
  }
}
