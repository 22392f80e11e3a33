import SwiftSyntax
import TenonSource

/// What a function of the source does with a closure, or an autoclosure, that it is given.
struct ClosureCalls {
  /// Where it calls the closure. Nil if it does anything else with it, such as store it.
  let calls: [FunctionCallExprSyntax]?
  /// The function's frame, with the arguments of the call that gives it the closure.
  let frame: Frame
  /// Whether the closure may run after the function has returned.
  let escapes: Bool
  let canThrow: Bool

  /// Nil unless `argument` is passed to one function of the source.
  init?(_ evaluator: Evaluator, of argument: ExprSyntax, in caller: Frame) {
    let reader: CallReader = CallReader(evaluator)
    guard let call = argument.receivingCall, case let found = reader.candidates(of: call, in: caller),
      found.count == 1,
      let function = found[0].declaration,
      let parameter = found[0].parameter(taking: argument, in: call)?.syntax,
      argument.kind == .closureExpr || parameter.type.hasToken(among: ["autoclosure"])
    else { return nil }
    evaluator.index.search.require(wholeOf: function)
    reader.bind(found[0], to: call, in: caller)
    frame = found[0].frame
    escapes = parameter.type.hasToken(among: ["escaping"]) || parameter.type.kind == .optionalType
    canThrow = function.signatureSyntax?.effectSpecifiers?.throwsClause != nil
    let body: CodeBlockSyntax? =
      evaluator.members.isFinal(function, on: frame.receiver)
      ? function.node.as(FunctionDeclSyntax.self)?.body ?? function.node.as(InitializerDeclSyntax.self)?.body
      : nil
    let name: String = (parameter.secondName ?? parameter.firstName).name
    let uses: [FunctionCallExprSyntax?] =
      body?.tokens(viewMode: .sourceAccurate).filter {
        $0.name == name && $0.reference?.kind == .declReferenceExpr
      }.map(\.call) ?? []
    calls = uses.isEmpty || uses.contains(nil) ? nil : uses.compactMap { $0 }
  }
}
