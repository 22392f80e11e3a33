import TenonSource

/// Turns a question about a value into a ``Condition``: a constant where the source settles it, else a test.
struct ValueTests: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// Nil unless `other` is a constant.
  func equality(_ subject: Value, _ other: Value, text: String) -> Condition? {
    if case .condition(let known) = other.form, let wanted = known.constantValue {
      // An optional that is not `true` need not be `false`.
      guard subject.type == .external("Bool") else { return nil }
      return wanted ? truth(of: subject, text: text) : .not(truth(of: subject, text: text))
    }
    return other.constant.map { test(subject, is: $0, text: text) }
  }

  func truth(of value: Value, text: String) -> Condition { test(value, is: "true", text: text) }

  func test(_ written: Value, is option: String, text: String) -> Condition {
    let value: Value = evaluator.flow.settled(BodyReader(evaluator).opened(written))
    var isDoubtful: Bool = value.isFixed
    switch value.form {
    case .constant(let known):
      // `1` and `1.0`, or `0` and `.zero`, differ only as text.
      let isSameKind: Bool =
        Int(known) == nil ? known.first == option.first && known.first?.isNumber == false : Int(option) != nil
      if known == option || isSameKind || known == "nil" || option == "nil" {
        return .constant(known == option)
      }
    case .condition(let known) where option == "true":
      if known.size < CheckLimits.expressionDepth { return known }
      isDoubtful = true
    case .object where option == "nil", .list where option == "nil", .closure where option == "nil":
      return .constant(false)
    case .choice(let condition, let first, let second)
    where value.optionCount <= CheckLimits.expressionDepth / 4:
      return .any([
        .all([condition, test(first, is: option, text: text)]),
        .all([.not(condition), test(second, is: option, text: text)]),
      ])
    default: break
    }
    if case .each(let all) = value.origin, case let options = all.compactMap(\.option),
      options.count == all.count
    {
      guard options.contains(option), Set(options).count > 1 else {
        return .constant(options.contains(option))
      }
      return .test(
        Subject(key: value.key, text: text, cases: options.map { $0 == "false" ? Subject.otherValue : $0 }),
        option)
    }
    if let name = caseName(of: value), option.hasPrefix(".") { return .constant(name == option) }
    let cases: [String]? = value.type.flatMap(index.declaration(of:)).flatMap { type in
      type.kind == .enum
        ? type.members.filter { $0.kind == .enumCase && $0.isActive != .no }.map { "." + $0.name } : nil
    }
    let doubt: Deferred<Bool> = Deferred { [isDoubtful, evaluator] in
      isDoubtful || evaluator.flow.isFixed(value)
    }
    return .test(Subject(key: value.key, text: text, cases: cases, doubt: doubt), option)
  }

  /// `.remote` for the value `.remote(url)`.
  private func caseName(of value: Value) -> String? {
    guard case .call(let call, _) = value.origin, let name = call.methodName,
      let nominal = value.type?.nominal,
      index.members(of: nominal, named: name).map(\.kind) == [.enumCase]
    else { return nil }
    return "." + name
  }
}

extension Value {
  /// How a test names it, if it is a constant.
  fileprivate var option: String? {
    if case .condition(let known) = form { known.constantValue.map(String.init) } else { constant }
  }

  /// How many values a choice is between, counted no further than is needed.
  fileprivate var optionCount: Int {
    var count: Int = 0
    var pending: [Value] = [self]
    while count <= CheckLimits.expressionDepth, let next = pending.popLast() {
      if case .choice(_, let first, let second) = next.form {
        pending += [first, second]
      } else {
        count += 1
      }
    }
    return count
  }
}
