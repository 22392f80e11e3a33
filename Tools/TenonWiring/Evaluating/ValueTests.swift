import TenonSource

/// Turns a question about a value into a ``Condition``: a constant where the source settles it, else a test.
struct ValueTests: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// Nil unless `other` is a constant, or the source settles it in some other way.
  func equality(_ subject: Value, _ other: Value, text: String) -> Condition? {
    if case .condition(let known) = other.form, let wanted = known.constantValue {
      // An optional that is not `true` need not be `false`.
      guard subject.type == .external("Bool") || subject.option == "true" || subject.option == "false" else {
        return subject.constant == "nil" ? .constant(false) : nil
      }
      return wanted ? truth(of: subject, text: text) : .not(truth(of: subject, text: text))
    }
    if other.constant != "nil", let type = (subject.type ?? other.type)?.unwrapped, hasOwnEquality(type) {
      let key: Int = values.derived("==", from: [subject, other].sorted { $0.key < $1.key }).key
      let name: String = other.constant.map { "\(text) == \($0)" } ?? text
      return subject.key == other.key
        ? .constant(true) : .test(Subject(key: key, text: name, doubt: Deferred { true }), "true")
    }
    return other.constant.map { test(subject, is: $0, text: text) }
      ?? isSame(subject, other).map(Condition.constant)
  }

  private func hasOwnEquality(_ type: CanonicalType) -> Bool {
    type.nominal.map { $0.module != nil && !index.members(of: $0, named: "==").isEmpty } ?? false
  }

  /// For two names of types, or two structs whose properties the source shows.
  private func isSame(_ first: Value, _ second: Value) -> Bool? {
    switch (first.form, second.form) {
    case (.typeName(let left), .typeName(let right)):
      let isSettled: Bool = [left, right].allSatisfy {
        index.isComplete($0) && ($0.externalName.map(SystemTypes.isDistinctType) ?? true)
      }
      return isSettled ? left == right : nil
    case (.object(let type, let left), .object(_, let right))
    where index.declaration(of: type)?.kind == .struct:
      if first.key == second.key { return true }
      let differs: Bool = left.contains { name, value in
        guard let own = value.option, let other = right[name]?.option else { return false }
        return own != other && Value.areComparable(own, other)
      }
      return differs ? false : nil
    default: return nil
    }
  }

  func truth(of value: Value, text: String) -> Condition { test(value, is: "true", text: text) }

  /// Whether one value is less than another.
  func order(_ low: (value: Value, text: String), _ high: (value: Value, text: String)) -> Condition {
    func number(_ value: Value) -> Int? {
      evaluator.flow.settled(BodyReader(evaluator).opened(value)).integer
    }
    if let first = low.value.constant.flatMap({ Double($0) }),
      let second = high.value.constant.flatMap({ Double($0) })
    {
      return .constant(first < second)
    }
    if let known = Comparisons(evaluator).order(low, high) { return known }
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

  /// Whether a collection has no element.
  func emptiness(of list: Value, text: String) -> Condition? {
    if case .list(let elements) = list.form { return .not(.any(elements.map(\.condition))) }
    return test(values.derived(".count", from: [list]), isBelow: 1, text: text + ".count")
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

    if value.isPresent, option == "nil" { return .constant(false) }
    switch value.form {
    case .constant(let known):
      if Value.areComparable(known, option) || known == "nil" || option == "nil" {
        return .constant(known == option)
      }
    case .condition(let known) where option == "true": return known
    case .object, .list, .closure, .tenon, .modifiedAssembly, .serviceKey, .functions, .tuple, .typeName,
      .condition:
      if option == "nil" { return .constant(false) }
    case .statements where option == "nil" && value.type?.isOptional == false: return .constant(false)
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
    if case .member("isEmpty", let base) = value.origin, option == "true",
      let name = text.hasSuffix(".isEmpty") ? String(text.dropLast(".isEmpty".count)) : base.variable?.name,
      let empty = emptiness(of: base, text: name)
    {
      return empty
    }
    if let name = EnumCases(evaluator).caseName(of: value), option.hasPrefix(".") || option == "nil" {
      return .constant(name == option)
    }
    let cases: [String]? = value.type.flatMap(index.declaration(of:)).flatMap { type in
      type.kind == .enum
        ? type.members.filter { $0.kind == .enumCase && $0.isActive != .no }.map { "." + $0.name } : nil
    }
    let doubt: Deferred<Bool> = Deferred { [evaluator] in Settings(evaluator).isDoubtful(value) }
    let sources: Deferred<Set<Int>> = Deferred { [evaluator] in
      Set(
        evaluator.flow.sources(of: value).compactMap {
          if case .value(let given) = $0 { given.key } else { nil }
        })
    }
    let options: Deferred<[String]?> = Deferred { [evaluator] in Settings(evaluator).options(of: value) }
    return .test(
      Subject(key: value.key, text: text, cases: cases, doubt: doubt, sources: sources, options: options),
      option)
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
