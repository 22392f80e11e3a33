import SwiftSyntax
import TenonSource

/// Finds the types of a closure's parameters, where nothing around the closure gives them.
struct ClosureParameters: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  func types(of closure: ClosureExprSyntax, in frame: Frame) -> [CanonicalType?] {
    let parameters: [(name: String, written: TypeSyntax?)]
    switch closure.signature?.parameterClause {
    case .parameterClause(let clause):
      parameters = clause.parameters.map { (($0.secondName ?? $0.firstName).name, $0.type) }
    case .simpleInput(let names): parameters = names.map { ($0.name.name, nil) }
    default:
      let numbers: [UInt8] = closure.ownTokens { $0.utf8.first == UInt8(ascii: "$") }.compactMap {
        UInt8($0.text.dropFirst())
      }
      parameters = (0..<(numbers.max().map { Int($0) + 1 } ?? 0)).map { ("$\($0)", nil) }
    }
    return parameters.map { name, written in
      written.map { frame.type(of: $0, index) } ?? inferredType(of: name, in: closure, frame: frame)
    }
  }

  /// In `{ Model(client: $0) }`, the compiler takes a parameter's type from where it is passed.
  private func inferredType(of name: String, in closure: ClosureExprSyntax, frame: Frame) -> CanonicalType? {
    guard closure.statements.count == 1 else { return nil }
    let types: [CanonicalType?] = closure.ownTokens { $0 == name }.compactMap(\.reference)
      .filter { $0.kind == .declReferenceExpr }
      .map { $0.receivingCall == nil ? nil : ExpectedType(evaluator).type(of: $0, in: frame) }
    return Set(types).count == 1 ? types[0] : nil
  }
}
