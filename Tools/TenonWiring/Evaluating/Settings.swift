import SwiftSyntax
import TenonSource

/// Tells a value that comes straight from outside the program from one that the source shapes.
///
/// Only the first is sure to take every value of its type. So a branch on any other may be dead, and is no error.
struct Settings: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// Whether the source may keep what an unread function returns from being some value, though an input is a setting.
  func isShaped(by call: FunctionCallExprSyntax, callee: Value, arguments: [Value]) -> Bool {
    if call.functionName.map(KnownNames.shapers.contains) == true { return true }
    guard case .member(let method, let base) = callee.origin, method != "contains" else { return false }
    if case .list(let elements) = base.form {
      let cases: [String]? = base.type?.parts.first.flatMap(EnumCases(evaluator).plainCases(of:))
      return cases.map(Set.init) != Set(elements.compactMap(\.element.constant))
    }
    if method == "decode", arguments.count == 2 { return arguments[1].isFixed }
    guard ["map", "flatMap", "compactMap", "reduce"].contains(method), let function = arguments.last else {
      return false
    }
    let given: Value = values.derived("element", from: [base])
    guard let result = CallReader(evaluator).result(ofClosure: function, given: given, expecting: nil) else {
      return false
    }
    return evaluator.flow.isFixed(result)
  }

  /// Whether some of its values may never occur.
  func isDoubtful(_ value: Value) -> Bool {
    if value.isFixed || evaluator.flow.isFixed(value) { return true }
    guard case .variable(let variable) = value.origin else { return false }
    // A wrapper, or a later assignment, may put another value in place of the setting.
    let isWrapped: Bool = variable.unknownAttributes.contains {
      $0.name == "TaskLocal"
        || index.declaration(of: index.type(of: $0.attributeName, in: variable.file)) != nil
    }
    return isWrapped || evaluator.flow.isForced(variable)
  }

  /// Every value that the source gives it, as tests name them. Nil unless it shows them all.
  func options(of value: Value) -> [String]? {
    let sources: [ValueFlow.Source] = evaluator.flow.sources(of: value)
    let options: [String] = sources.compactMap { source in
      guard case .value(let given) = source else { return nil }
      if case .object = given.form { return Subject.object }
      return given.option ?? EnumCases(evaluator).caseName(of: given)
    }
    return options.count == sources.count && !options.isEmpty ? options : nil
  }
}
