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
      case "filter":
        found.append(
          (.all([condition, ValueTests(evaluator).truth(of: result, text: function.excerpt)]), element))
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
    return method == "filter" ? values.list(found, type: list.type) : array(of: found)
  }

  /// Each with the number of its arguments.
  private static let transforms: [String: Int] = [
    "map": 1, "filter": 1, "compactMap": 1, "flatMap": 1, "reversed": 0, "enumerated": 0,
  ]

  /// A dictionary's `keys` or `values`, or a list's `isEmpty`.
  func property(_ name: String, of base: Value) -> Value? {
    guard case .list(let elements) = base.form else { return nil }
    switch name {
    case "keys", "values":
      let parts: [Element] = elements.compactMap { condition, pair in
        pair.element(named: String(name.dropLast())).map { (condition, $0) }
      }
      return parts.count == elements.count ? array(of: parts) : nil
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
    return elements.first { $0.element.element(named: "key")?.constant == wanted }?.element.element(
      named: "value")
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
