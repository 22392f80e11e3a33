import SwiftSyntax
import TenonSource

/// A call of `register` or `autoregister`, with the modifiers after it.
final class SwinjectRegistration {
  let call: FunctionCallExprSyntax
  let file: SourceFile
  /// The calls that are chained to it, in order.
  let modifiers: [FunctionCallExprSyntax]
  /// Nil unless it is written `T.self`.
  let type: TypeName?
  /// Whether a listing holds it.
  var isListed: Bool = false

  init(_ call: FunctionCallExprSyntax, in file: SourceFile, index: SourceIndex) {
    (self.call, self.file) = (call, file)
    modifiers = Array(
      sequence(first: call) { ExprSyntax($0).access.flatMap { ExprSyntax($0).call } }.dropFirst())
    type = call.arguments.first.flatMap { TypeName(metatype: $0.expression, in: file, index: index) }
  }

  /// The whole chain.
  var node: FunctionCallExprSyntax { modifiers.last ?? call }
  var name: ExprSyntax? { call.argument("name").flatMap { $0.is(NilLiteralExprSyntax.self) ? nil : $0 } }
  var factory: ClosureExprSyntax? { call.lastClosure }
  /// What `autoregister` is given.
  var initializer: ExprSyntax? { call.argument("initializer") }
  /// The last `inObjectScope` wins.
  var scope: FunctionCallExprSyntax? { modifiers(named: "inObjectScope").last }

  var completions: [ClosureExprSyntax] { modifiers(named: "initCompleted").compactMap(\.lastClosure) }

  /// What `implements` names, each as `T.self`.
  var forwarded: [ExprSyntax] { modifiers(named: "implements").flatMap(\.arguments).map(\.expression) }

  /// The first modifier that is not understood.
  var strangeModifier: FunctionCallExprSyntax? {
    modifiers.first { modifier in
      switch modifier.methodName {
      case "inObjectScope": modifier.arguments.count != 1
      case "initCompleted":
        !completions.contains { $0.isInside(modifier) && !$0.isInside(modifier.calledExpression) }
      case "implements": modifier.arguments.contains { $0.label != nil || $0.expression.metatypeBase == nil }
      default: true
      }
    }
  }

  private func modifiers(named name: String) -> [FunctionCallExprSyntax] {
    modifiers.filter { $0.methodName == name }
  }
}
