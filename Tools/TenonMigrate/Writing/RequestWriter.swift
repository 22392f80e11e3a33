import SwiftSyntax
import TenonSource

extension FileEdits {
  /// Replaces a request with a call of `require`, and leaves its arguments where they are.
  func replace(_ request: Request, askingOf receiver: String) {
    let selector: String =
      request.isOptional
      ? request.service.type.optional + ".self" : request.service.selector(for: request.node)
    var text: String = "\(receiver).require(\(selector)" + (request.arguments.isEmpty ? "" : ", with: ")
    var position: Int = request.node.span.lowerBound
    for (number, argument) in request.arguments.enumerated() {
      // `as` would bind to the last operand alone.
      let isLoose: Bool = argument.cast != nil && argument.expression.is(SequenceExprSyntax.self)
      text += (number > 0 ? ", " : "") + (isLoose ? "(" : "")
      replace(position..<argument.expression.span.lowerBound, with: text)
      position = argument.expression.span.upperBound
      text = (isLoose ? ")" : "") + (argument.cast.map { " as \($0.text)" } ?? "")
    }
    replace(position..<request.node.span.upperBound, with: text + ")")
  }
}
