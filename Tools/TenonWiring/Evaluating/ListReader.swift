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
    default:
      guard case .variable(let variable) = value.origin else { return nil }
      return GatheredList(evaluator).elements(of: variable)
    }
  }

  /// The result of a method such as `map` or `filter`, on a list whose elements the source shows.
  func transformed(by call: FunctionCallExprSyntax, callee: Value, in frame: Frame) -> Value? {
    if case .member("subtracting", let set) = callee.origin, let other = call.arguments.first?.expression {
      return subtracting(evaluator.value(of: other, in: frame, expecting: set.type), from: set)
    }
    guard case .member(let method, let list) = callee.origin,
      Self.transforms[method] == call.allArguments.count,
      list.isArray || list.type?.externalName == "Dictionary", let elements = typedElements(of: list)
    else { return nil }
    guard let function = call.allArguments.first?.expression else {
      if method == "reversed" { return array(of: elements.reversed()) }
      guard elements.allSatisfy({ $0.condition.constantValue == true }) else { return nil }
      return array(
        of: elements.enumerated().map {
          let offset: Value = values.constant(String($0), type: .external("Int"))
          return ($1.condition, values.tuple([offset, $1.element], labels: ["offset", "element"]))
        })
    }
    var found: [Element] = []
    for (condition, element) in elements {
      guard var result = result(of: function, given: element, in: frame) else { return nil }
      switch method {
      case "map": found.append((condition, result))
      case "filter", "contains", "allSatisfy", "first":
        let holds: Condition = ValueTests(evaluator).truth(of: result, text: function.excerpt)
        found.append((.all([condition, method == "allSatisfy" ? .not(holds) : holds]), element))
      case "compactMap":
        result = BodyReader(evaluator).opened(result)
        let isNil: Condition = ValueTests(evaluator).test(result, is: "nil", text: function.excerpt)
        result.type = result.type?.unwrapped
        if isNil.constantValue != true { found.append((.all([condition, .not(isNil)]), result)) }
      default:
        guard let inner = typedElements(of: result), found.count < CheckLimits.passes else { return nil }
        found += inner.map { (.all([condition, $0.condition]), $0.element) }
      }
    }
    switch method {
    case "filter": return values.list(found, type: list.type)
    case "contains": return values.value(of: .any(found.map(\.condition)))
    case "allSatisfy": return values.value(of: .not(.any(found.map(\.condition))))
    case "first": return property("first", of: values.list(found, type: list.type))
    default: return array(of: found)
    }
  }

  /// Each with the number of its arguments.
  private static let transforms: [String: Int] = [
    "map": 1, "filter": 1, "compactMap": 1, "flatMap": 1, "contains": 1, "allSatisfy": 1, "first": 1,
    "reversed": 0, "enumerated": 0,
  ]

  /// `Set(list)`, or `Array(list)` for a list that has an order.
  func converted(by call: FunctionCallExprSyntax, to type: CanonicalType, in frame: Frame) -> Value? {
    guard let name = type.externalName, name == "Set" || name == "Array", call.arguments.count == 1,
      let argument = call.arguments.first, argument.label == nil,
      case let list = evaluator.value(
        of: argument.expression, in: frame, expecting: type.parts.isEmpty ? nil : type),
      ["Array", "Range", "ClosedRange", name].contains(list.type?.externalName),
      let element = type.parts.first ?? list.type?.parts.first
    else { return nil }
    let whole: CanonicalType = .external(name, [element])
    return elements(of: list).map { values.list($0, type: whole) }
      ?? values.derived(name, from: [list], type: whole)
  }

  /// A set without the elements of another list. Nil unless the source shows which of them are equal.
  func subtracting(_ other: Value, from set: Value) -> Value? {
    guard set.type?.externalName == "Set", let all = typedElements(of: set), let removed = elements(of: other)
    else { return nil }
    var rest: [Element] = []
    for (condition, element) in all {
      let matches: [Condition] = removed.compactMap { own, gone in
        ValueTests(evaluator).equality(element, gone, text: "element").map { .all([own, $0]) }
      }
      guard matches.count == removed.count else { return nil }
      rest.append((.all([condition, .not(.any(matches))]), element))
    }
    return values.list(rest, type: set.type)
  }

  /// `zip` of two arrays that are sure to have the elements which the source shows.
  func zipped(by call: FunctionCallExprSyntax, in frame: Frame) -> Value? {
    guard call.functionName == "zip", call.arguments.count == 2 else { return nil }
    let sides: [[Value]] = call.arguments.compactMap {
      sureElements(of: evaluator.value(of: $0.expression, in: frame))
    }
    guard sides.count == 2 else { return nil }
    var pairs: Value = array(
      of: zip(sides[0], sides[1]).map { (.constant(true), values.tuple([$0, $1], labels: [nil, nil])) })
    pairs.type = nil
    return pairs
  }

  /// In order. Nil unless the source settles which elements the array has.
  private func sureElements(of list: Value) -> [Value]? {
    guard ["Array", "Range", "ClosedRange"].contains(list.type?.externalName),
      let all = typedElements(of: list),
      all.allSatisfy({ $0.condition.constantValue != nil })
    else { return nil }
    return all.filter { $0.condition.constantValue == true }.map(\.element)
  }

  /// A dictionary's `keys` or `values`, or a list's `isEmpty`, `count`, `first` or `last`.
  func property(_ name: String, of base: Value) -> Value? {
    guard case .list(let elements) = base.form else { return nil }
    switch name {
    case "keys", "values":
      let parts: [Element] = elements.compactMap { condition, pair in
        pair.element(named: String(name.dropLast())).map { (condition, $0) }
      }
      return parts.count == elements.count ? array(of: parts) : nil
    case "count":
      return sureElements(of: base).map { values.constant(String($0.count), type: .external("Int")) }
    case "first", "last":
      guard let all = sureElements(of: base) else { return nil }
      var end: Value = (name == "first" ? all.first : all.last) ?? values.constant("nil", type: nil)
      // An element that is nil is not the same as no element.
      guard let type = base.type?.parts.first, !type.isOptional else { return nil }
      (end.type, end.isPresent) = (.optional(type), !all.isEmpty)
      return end
    case "isEmpty" where base.type?.nominal?.module == nil:
      return values.value(of: .not(.any(elements.map(\.condition))))
    default: return nil
    }
  }

  /// `list[position]`, or `dictionary[key]`.
  func element(of base: Value, at key: Value) -> Value? {
    guard case .list(let elements) = base.form, let wanted = key.constant,
      elements.allSatisfy({ $0.condition.constantValue == true })
    else { return nil }
    guard base.type?.externalName == "Dictionary" else {
      let isArray: Bool = base.type?.externalName == "Array"
      return key.integer.flatMap { isArray && elements.indices.contains($0) ? elements[$0].element : nil }
    }
    let keys: [String?] = elements.map { $0.element.element(named: "key")?.constant }
    if let position = keys.firstIndex(of: wanted) {
      return elements[position].element.element(named: "value")
    }
    return keys.allSatisfy { $0.map { Value.areComparable($0, wanted) } == true }
      ? values.constant("nil", type: nil) : nil
  }

  /// As ``elements(of:)``, each with the type that the list gives it. A set has each once.
  func typedElements(of list: Value) -> [Element]? {
    let type: CanonicalType? =
      list.type?.arguments(ofExternal: "Dictionary").map { .tuple($0, labels: ["key", "value"]) }
      ?? list.type?.parts.first
    var earlier: [Int: [Condition]] = [:]
    return elements(of: list)?.map { condition, element in
      var typed: Value = element
      typed.type = type ?? element.type
      guard list.type?.externalName == "Set" else { return (condition, typed) }
      defer { earlier[element.key, default: []].append(condition) }
      return (.all([condition, .not(.any(earlier[element.key] ?? []))]), typed)
    }
  }

  private func array(of elements: [Element]) -> Value {
    let type: CanonicalType? = Set(elements.map(\.element.type)).count == 1 ? elements[0].element.type : nil
    return values.list(elements, type: type.map { .external("Array", [$0]) })
  }

  /// The frame of each pass of a loop, with the condition under which it runs. Nil if the source does not show them.
  func passes(of loop: ForStmtSyntax, in frame: Frame) -> [(condition: Condition, frame: Frame)]? {
    guard loop.caseKeyword == nil else { return nil }
    return typedElements(of: evaluator.value(of: loop.sequence, in: frame))?.map { condition, element in
      (condition, values.frame(like: frame, binding: loop.pattern.id, to: element))
    }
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
