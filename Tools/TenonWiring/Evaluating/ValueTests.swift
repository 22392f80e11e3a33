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

  /// Whether one value is less than another.
  func order(_ low: (value: Value, text: String), _ high: (value: Value, text: String)) -> Condition {
    func number(_ value: Value) -> Int? {
      evaluator.flow.settled(value).constant.flatMap { Int32($0) }.map(Int.init)
    }
    let known: Condition? =
      switch (number(low.value), number(high.value)) {
      case (let first?, let second?): .constant(first < second)
      case (nil, let bound?): test(low.value, isBelow: bound, text: low.text)
      case (let bound?, nil): test(high.value, isBelow: bound + 1, text: high.text).map(Condition.not)
      case (nil, nil): nil
      }
    return known
      ?? truth(of: values.derived("<", from: [low.value, high.value]), text: "\(low.text) < \(high.text)")
  }

  /// Nil unless the value may be any whole number. Only numbers from zero are tried.
  private func test(_ value: Value, isBelow bound: Int, text: String) -> Condition? {
    guard bound > 0, value.type.map({ $0.externalName?.contains("Int") == true }) ?? true,
      case .test(let subject, _) = test(value, is: String(bound), text: text), subject.cases == nil
    else { return nil }
    return .below(subject, bound)
  }

  func test(_ written: Value, is option: String, text: String) -> Condition {
    evaluator.step { values.bounded(find(written, is: option, text: text)) }
      ?? .test(Subject(key: written.key, text: text, doubt: Deferred { true }), option)
  }

  private func find(_ written: Value, is option: String, text: String) -> Condition {
    let value: Value = evaluator.flow.settled(BodyReader(evaluator).opened(written))

    switch value.form {
    case .constant(let known):
      // `1` and `1.0`, or `0` and `.zero`, differ only as text.
      let isSameKind: Bool =
        Int(known) == nil ? known.first == option.first && known.first?.isNumber == false : Int(option) != nil
      if known == option || isSameKind || known == "nil" || option == "nil" {
        return .constant(known == option)
      }
    case .condition(let known) where option == "true": return known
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
    if case .member("rawValue", let base) = value.origin,
      let raw = base.type.flatMap(EnumCases(evaluator).rawValues(of:))
    {
      return raw.first { $0.value == option }.map {
        test(base, is: $0.name, text: text.replacing(".rawValue", with: ""))
      } ?? .constant(false)
    }
    if case .member("isEmpty", let base) = value.origin, option == "true", text.hasSuffix(".isEmpty"),
      let empty = test(
        values.derived(".count", from: [base]), isBelow: 1, text: text.dropLast("isEmpty".count) + "count")
    {
      return empty
    }
    if let name = caseName(of: value), option.hasPrefix(".") { return .constant(name == option) }
    let cases: [String]? = value.type.flatMap(index.declaration(of:)).flatMap { type in
      type.kind == .enum
        ? type.members.filter { $0.kind == .enumCase && $0.isActive != .no }.map { "." + $0.name } : nil
    }
    let doubt: Deferred<Bool> = Deferred { [evaluator] in value.isFixed || evaluator.flow.isFixed(value) }
    let sources: Deferred<Set<Int>> = Deferred { [evaluator] in
      Set(
        evaluator.flow.sources(of: value).compactMap {
          if case .value(let given) = $0 { given.key } else { nil }
        })
    }
    return .test(Subject(key: value.key, text: text, cases: cases, doubt: doubt, sources: sources), option)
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
  var option: String? {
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
