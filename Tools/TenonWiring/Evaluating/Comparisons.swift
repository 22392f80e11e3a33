import SwiftSyntax
import TenonSource

/// Reads the tests whose answers follow from how a type is declared: the order of an enum's cases, and the members of
/// a set.
struct Comparisons: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// Whether `low < high`, if one side is a constant and the other an enum or its raw value. Each case is tried.
  func order(_ low: (value: Value, text: String), _ high: (value: Value, text: String)) -> Condition? {
    let (first, second): (Value, Value) = (
      evaluator.flow.settled(low.value), evaluator.flow.settled(high.value)
    )
    let isLowOpen: Bool = second.constant != nil
    let (open, text, fixed): (Value, String, Value) =
      isLowOpen ? (first, low.text, second) : (second, high.text, first)
    guard fixed.constant != nil, let options = options(of: open) else { return nil }
    var matches: [Condition] = []
    for (option, value) in options {
      guard let holds = isLowOpen ? isLess(value, fixed) : isLess(fixed, value) else { return nil }
      if holds { matches.append(ValueTests(evaluator).test(open, is: option, text: text)) }
    }
    return .any(matches)
  }

  private func options(of value: Value) -> [(option: String, value: Value)]? {
    if case .member("rawValue", let base) = value.origin {
      return base.type.flatMap(EnumCases(evaluator).rawValues(of:))?.map {
        ($0.value, values.constant($0.value, type: value.type))
      }
    }
    return value.type.flatMap(EnumCases(evaluator).plainCases(of:))?.map {
      ($0, values.constant($0, type: value.type))
    }
  }

  private func isLess(_ low: Value, _ high: Value) -> Bool? {
    if let first = low.integer, let second = high.integer { return first < second }
    guard let type = low.type ?? high.type, let cases = EnumCases(evaluator).plainCases(of: type),
      let first = low.constant.flatMap(cases.firstIndex), let second = high.constant.flatMap(cases.firstIndex)
    else { return nil }
    let operators: [BoundDeclaration] = evaluator.members.members(
      named: "<", of: type, from: index.declaration(of: type)?.file ?? index.files[0]
    ) { _ in true }
    guard let own = operators.first else {
      // The compiler orders only an enum that has no raw type.
      let isWrittenElsewhere: Bool = index.files.contains {
        $0.hasText("func <") && $0.declarations.contains { $0.name == "<" }
      }
      return EnumCases(evaluator).rawType(of: type) == nil && !isWrittenElsewhere ? first < second : nil
    }
    guard operators.count == 1, let function = own.declaration.node.as(FunctionDeclSyntax.self),
      let body = function.body
    else { return nil }
    let frame: Frame = values.frame(in: own.declaration.file, receiver: values.typeName(type))
    (frame.member, frame.generics) = (own.declaration, own.generics)
    for (parameter, position) in zip(function.signature.parameterClause.parameters, [first, second]) {
      frame.arguments[parameter.id] = values.constant(cases[position], type: type)
    }
    let result: Value = BodyReader(evaluator).result(of: body.statements, in: frame, expecting: nil)
    return ValueTests(evaluator).truth(of: result, text: "<").constantValue
  }

  /// `features.contains(.chat)`, for an array, a set or an option set whose elements the source shows.
  func membership(_ call: FunctionCallExprSyntax, callee: Value, in frame: Frame) -> Condition? {
    guard case .member("contains", let list) = callee.origin, let argument = call.arguments.first,
      argument.label == nil
    else { return nil }
    if let type = list.type, index.supertypes(of: type).contains(.external("OptionSet")) {
      guard let held = bits(of: list),
        let wanted = bits(of: evaluator.value(of: argument.expression, in: frame, expecting: type)),
        wanted.allSatisfy({ $0.condition.constantValue == true })
      else { return nil }
      return .all(wanted.map { _, bit in .any(held.filter { $0.bit == bit }.map(\.condition)) })
    }
    guard list.isArray || ["Set", "Range", "ClosedRange"].contains(list.type?.externalName),
      let elements = ListReader(evaluator).elements(of: list)
    else { return nil }
    let wanted: Value = evaluator.value(of: argument.expression, in: frame, expecting: list.type?.parts.first)
    let matches: [Condition] = elements.compactMap { condition, element in
      ValueTests(evaluator).equality(wanted, element, text: argument.expression.excerpt).map {
        .all([condition, $0])
      }
    }
    return matches.count == elements.count ? .any(matches) : nil
  }

  /// The bits of an option set's raw value, each with the condition under which it is set.
  private func bits(of set: Value) -> [(condition: Condition, bit: Int)]? {
    if case .object(_, let properties) = set.form {
      guard let raw = properties["rawValue"]?.integer, raw >= 0 else { return nil }
      return (0..<Int.bitWidth).filter { raw >> $0 & 1 == 1 }.map { (.constant(true), $0) }
    }
    guard let elements = ListReader(evaluator).elements(of: set) else { return nil }
    var found: [(condition: Condition, bit: Int)] = []
    for (condition, element) in elements {
      guard let own = evaluator.step({ bits(of: element) }), found.count < CheckLimits.valueSize else {
        return nil
      }
      found += own.map { (.all([condition, $0.condition]), $0.bit) }
    }
    return found
  }
}
