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

  /// The result of `map` or `filter`, on a list whose elements the source shows.
  func transformed(by call: FunctionCallExprSyntax, callee: Value, in frame: Frame) -> Value? {
    guard case .member(let method, let list) = callee.origin, method == "map" || method == "filter",
      list.isArray,
      call.allArguments.count == 1, let function = call.allArguments.first?.expression,
      let elements = elements(of: list)
    else { return nil }
    var found: [Element] = []
    for (condition, var element) in elements {
      element.type = list.type?.parts.first ?? element.type
      guard let result = result(of: function, given: element, in: frame) else { return nil }
      found.append(
        method == "map"
          ? (condition, result)
          : (.all([condition, ValueTests(evaluator).truth(of: result, text: function.excerpt)]), element))
    }
    let type: CanonicalType? = Set(found.map(\.element.type)).count == 1 ? found[0].element.type : nil
    return values.list(found, type: type.map { .external("Array", [$0]) })
  }

  /// What a closure or a key path gives for one element.
  private func result(of function: ExprSyntax, given element: Value, in frame: Frame) -> Value? {
    guard let path = function.as(KeyPathExprSyntax.self) else {
      return CallReader(evaluator).result(
        ofClosure: evaluator.value(of: function, in: frame), given: element, expecting: nil)
    }
    return path.components.reduce(element) { base, component in
      guard let base, let name = component.component.as(KeyPathPropertyComponentSyntax.self)?.declName else {
        return nil
      }
      return evaluator.members.member(Reference(name), of: base, in: frame)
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
