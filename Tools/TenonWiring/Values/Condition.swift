/// Something that wiring branches on, and whose value the source does not settle.
package struct Subject {
  /// Stands for every value that no condition mentions.
  package static let otherValue: String = "other"

  /// Stands for an object, which is not nil and may equal anything else.
  static let object: String = "object"

  /// Subjects with one key have one value.
  package let key: Int
  /// As it was written.
  package let text: String
  /// Every value that it can have, if that is known.
  package var cases: [String]?
  /// Whether some of its values may never occur in this build, as with an undecided `#if`.
  package var isDoubtful: Bool { doubt.value }
  var doubt: Deferred<Bool> = Deferred { false }
  /// The keys of the values that it may have been given, as a parameter or a variable.
  package var sources: Deferred<Set<Int>> = Deferred { [] }
  /// Every value that the source gives it. Nil if it may get another.
  var options: Deferred<[String]?> = Deferred { nil }
}

/// When a branch of wiring is taken.
package indirect enum Condition {
  case constant(Bool)
  /// The subject has this value: `true`, `nil`, `.production` or a literal.
  case test(Subject, String)
  /// The subject is a whole number that is less than this.
  case below(Subject, Int)
  case not(Condition)
  case all([Condition])
  case any([Condition])

  /// Whether it holds, given the value of each subject by its key. Nil if a value that it needs is left out.
  package func holds(with values: [Int: String]) -> Bool? {
    switch self {
    case .constant(let value): return value
    case .test(let subject, let option): return values[subject.key].map { $0 == option }
    case .below(let subject, let bound): return values[subject.key].flatMap { Int($0) }.map { $0 < bound }
    case .not(let operand): return operand.holds(with: values).map(!)
    case .all(let parts): return Self.combining(parts.map { $0.holds(with: values) }, decisive: false)
    case .any(let parts): return Self.combining(parts.map { $0.holds(with: values) }, decisive: true)
    }
  }

  package var constantValue: Bool? { holds(with: [:]) }

  /// Whether it holds, if that is the same for all the values that the source gives its subjects.
  var outcome: Bool? {
    switch self {
    case .constant(let value): return value
    case .test(let subject, let option):
      guard let options = subject.options.value, option == "nil" || !options.contains(Subject.object) else {
        return nil
      }

      guard option == "nil" || options.allSatisfy({ $0 == "nil" || Value.areComparable($0, option) }) else {
        return nil
      }
      return options.allSatisfy { $0 == option } ? true : options.contains(option) ? nil : false
    case .below(let subject, let bound):
      let answers: Set<Bool?> = Set(subject.options.value?.map { Int($0).map { $0 < bound } } ?? [nil])
      return answers.count == 1 ? answers.first ?? nil : nil
    case .not(let operand): return operand.outcome.map(!)
    case .all(let parts): return Self.combining(parts.map(\.outcome), decisive: false)
    case .any(let parts): return Self.combining(parts.map(\.outcome), decisive: true)
    }
  }

  private static func combining(_ results: [Bool?], decisive: Bool) -> Bool? {
    results.contains(decisive) ? decisive : results.contains(nil) ? nil : !decisive
  }

  /// The same, without its constants, and with `a || !a` as one.
  var simplified: Condition {
    if let known = constantValue { return .constant(known) }
    switch self {
    case .constant, .test, .below: return self
    case .not(let operand): return .not(operand.simplified)
    case .all(let parts):
      let rest: [Condition] = parts.map(\.simplified).filter { $0.constantValue != true }
      return rest.contains { $0.constantValue == false || $0.isDenied(by: rest) }
        ? .constant(false) : rest.count == 1 ? rest[0] : .all(rest)
    case .any(let parts):
      let rest: [Condition] = parts.map(\.simplified).filter { $0.constantValue != false }
      return rest.contains { $0.constantValue == true || $0.isDenied(by: rest) }
        ? .constant(true) : rest.count == 1 ? rest[0] : .any(rest)
    }
  }

  private func isDenied(by others: [Condition]) -> Bool {
    guard case .not(let operand) = self, case let denied = operand.key else { return false }
    return others.contains { $0.key == denied }
  }

  package var tests: [(subject: Subject, option: String)] {
    switch self {
    case .constant: []
    case .test(let subject, let option): [(subject, option)]
    case .below(let subject, let bound): [bound - 1, bound].map { (subject, String($0)) }
    case .not(let operand): operand.tests
    case .all(let parts), .any(let parts): parts.flatMap(\.tests)
    }
  }

  /// How many terms it has.
  var size: Int {
    switch self {
    case .constant, .test, .below: 1
    case .not(let operand): operand.size + 1
    case .all(let parts), .any(let parts): parts.reduce(1) { $0 + $1.size }
    }
  }

  /// The subjects that it compares with a bound.
  package var orderedSubjects: [Int] {
    switch self {
    case .constant, .test: []
    case .below(let subject, _): [subject.key]
    case .not(let operand): operand.orderedSubjects
    case .all(let parts), .any(let parts): parts.flatMap(\.orderedSubjects)
    }
  }

  /// Equal for conditions that are written alike on the same subjects.
  var key: String {
    switch self {
    case .constant(let value): String(value)
    case .test(let subject, let option): "\(subject.key)=\(option)"
    case .below(let subject, let bound): "\(subject.key)<\(bound)"
    case .not(let operand): "!" + operand.key
    case .all(let parts): "(" + parts.map(\.key).joined(separator: "&") + ")"
    case .any(let parts): "(" + parts.map(\.key).joined(separator: "|") + ")"
    }
  }
}
