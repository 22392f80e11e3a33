import SwiftSyntax
import TenonSource

/// Finds the elements of an array, so that a loop over it can be read pass by pass.
struct ListReader: EvaluatorPart {
  typealias Element = (condition: Condition, element: Value)

  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// Nil if the source does not show them all.
  func elements(of written: Value) -> [Element]? {
    evaluator.step { find(in: written) }.flatMap { $0.count <= CheckLimits.passes ? $0 : nil }
  }

  private func find(in written: Value) -> [Element]? {
    let value: Value = evaluator.flow.settled(BodyReader(evaluator).opened(written))
    switch value.form {
    case .list(let elements): return elements
    case .choice(let condition, let first, let second):
      guard let some = elements(of: first), let others = elements(of: second) else { return nil }
      return some.map { (.all([condition, $0.condition]), $0.element) }
        + others.map { (.all([.not(condition), $0.condition]), $0.element) }
    default: return nil
    }
  }

  /// `Enum.allCases`, as the compiler writes it.
  func allCases(of type: CanonicalType) -> Value? {
    guard let declaration = index.declaration(of: type), declaration.kind == .enum else { return nil }
    let cases: [Element] = declaration.members.filter { $0.kind == .enumCase && $0.isActive != .no }.map {
      (.constant(true), values.constant("." + $0.name, type: type))
    }
    return values.list(cases, type: .external("Array", [type]))
  }

}
