import SwiftSyntax
import TenonSource

/// The types in the standard library's methods that take a closure for each element of a collection or an optional.
final class CollectionTypes: EvaluatorPart {
  unowned let evaluator: Evaluator
  /// By the key of each call. Every `$0` in its closure asks again, and so does each later call of a chain.
  private var elements: [Int: CanonicalType?] = [:]

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// What the call's closure is given.
  func element(givenBy call: FunctionCallExprSyntax, in frame: Frame) -> CanonicalType? {
    guard let name = call.methodName, KnownNames.callingForEach.contains(name), let receiver = call.receiver
    else { return nil }
    let key: Int = values.key(of: call, in: frame)
    if let known = elements[key] { return known }
    let type: CanonicalType? = evaluator.value(of: receiver, in: frame).type
    let found: CanonicalType? =
      ["Array", "Set", "Range", "ClosedRange", "Optional"].contains(type?.externalName)
      ? type?.parts.first : nil
    elements[key] = .some(found)
    return found
  }

  /// What a call returns, whose receiver has this type.
  func result(of call: FunctionCallExprSyntax, on type: CanonicalType, in frame: Frame) -> CanonicalType? {
    guard ["Array", "Range", "ClosedRange", "Optional"].contains(type.externalName),
      let element = type.parts.first
    else { return nil }
    switch call.methodName {
    case "filter", "sorted", "shuffled": return .external("Array", [element])
    case "popLast", "randomElement": return .optional(element)
    case "removeFirst", "removeLast": return call.arguments.isEmpty ? element : nil
    case "map", "compactMap", "flatMap": break
    default: return nil
    }
    guard let function = call.allArguments.first?.expression else { return nil }
    let reader: FactoryReader = FactoryReader(evaluator)
    let factory: Factory =
      function.as(KeyPathExprSyntax.self).map { reader.factory($0, root: element, in: frame) }
      ?? reader.factory(function, in: frame)
    guard let made = factory.result, index.isComplete(made) else { return nil }
    guard call.methodName != "map" else {
      // An initialiser that was not read may give an optional.
      return factory.parameters == nil ? nil : .external(type.isOptional ? "Optional" : "Array", [made])
    }
    return type.isOptional
      ? .optional(made.unwrapped)
      : call.methodName == "compactMap" ? .external("Array", [made.unwrapped]) : nil
  }
}
