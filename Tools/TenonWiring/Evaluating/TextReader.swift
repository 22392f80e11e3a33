import SwiftSyntax
import TenonSource

/// Works out the plain properties and methods of a string whose text the source shows.
struct TextReader: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  func property(_ name: String, of base: Value) -> Value? {
    guard name == "isEmpty" || name == "count", let text = text(of: base) else { return nil }
    return name == "isEmpty"
      ? truth(text.isEmpty) : values.constant(String(text.count), type: .external("Int"))
  }

  func result(of call: FunctionCallExprSyntax, callee: Value, in frame: Frame) -> Value? {
    guard case .member(let method, let base) = callee.origin, let text = text(of: base) else { return nil }
    let arguments: [String?] = call.allArguments.map {
      $0.label == nil ? evaluator.value(of: $0.expression, in: frame).string : nil
    }
    switch (method, arguments.first ?? nil, arguments.count) {
    case ("lowercased", _, 0): return values.constant("\"\(text.lowercased())\"", type: base.type)
    case ("uppercased", _, 0): return values.constant("\"\(text.uppercased())\"", type: base.type)
    case ("hasPrefix", let part?, 1): return truth(text.hasPrefix(part))
    case ("hasSuffix", let part?, 1): return truth(text.hasSuffix(part))
    case ("contains", let part?, 1) where !part.isEmpty: return truth(text.contains(part))
    default: return nil
    }
  }

  private func text(of value: Value) -> String? {
    value.type?.externalName == "String" ? BodyReader(evaluator).opened(value).string : nil
  }

  private func truth(_ holds: Bool) -> Value { values.value(of: .constant(holds)) }
}
