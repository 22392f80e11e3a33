import SwiftSyntax
import TenonSource

/// Follows an expression through constants, properties and simple functions to what is known of its value.
///
/// It runs nothing, and answers "unknown" wherever the compiler might choose otherwise. This type only keeps the
/// work within bounds, and hands each kind of expression to the reader for it.
///
/// It always ends, for two reasons. Whatever recurses, here or in a search of the source, first calls ``spend()``,
/// which draws on one budget for the whole program. And no value holds a type, a condition or a string that is more
/// than a fixed size, so one step cannot cost twice the last.
final class Evaluator {
  let index: SourceIndex
  let values: ValueMaker = ValueMaker()
  let entryPoints: EntryPoints
  let exits: Exits

  // These remember what they have found.
  private(set) lazy var names: NameReader = NameReader(self)
  private(set) lazy var members: MemberReader = MemberReader(self)
  private(set) lazy var variables: VariableReader = VariableReader(self)
  private(set) lazy var callers: CallerFinder = CallerFinder(self)
  private(set) lazy var reachability: Reachability = Reachability(self)
  private(set) lazy var flow: ValueFlow = ValueFlow(self)
  private(set) lazy var collections: CollectionTypes = CollectionTypes(self)

  private var depth: Int = 0
  private var steps: Int = 0
  private var budget: Int
  /// The outermost expression that was being read when the budget ran out.
  private(set) var lastExpression: (syntax: ExprSyntax, file: SourceFile)?

  /// Whether the budget has run out. Nothing that was read is then to be trusted.
  var isExhausted: Bool { budget < 0 }

  init(index: SourceIndex) {
    self.index = index
    entryPoints = EntryPoints(index)
    exits = Exits(index)
    budget = index.files.reduce(CheckLimits.steps) { $0 + CheckLimits.stepsForFile + $1.size }
  }

  /// The value of `expression`. `expected` is the type that its context gives it, which `.name` needs.
  func value(of expression: ExprSyntax, in frame: Frame, expecting expected: CanonicalType? = nil) -> Value {
    if depth == 0, !isExhausted { lastExpression = (expression, frame.file) }
    return step {
      let inner: ExprSyntax = expression.kind == .tupleExpr ? expression.withoutParentheses : expression
      var result: Value = read(inner, in: frame, expecting: expected)
      if result.type?.isOversized == true { result.type = nil }
      if result.namedType?.isOversized == true { return nil }
      return result.namedType == nil && inner.endsOptionalChain ? values.optional(result) : result
    } ?? values.unfollowed(expression, in: frame)
  }

  /// Takes one step from the budget. False if there is none left.
  func spend() -> Bool {
    budget -= 1
    return !isExhausted
  }

  /// Counts some work against the budget, and against the limits for one expression. Nil if it is past them.
  func step<Result>(_ work: () -> Result?) -> Result? {
    if depth == 0 { steps = 0 }
    steps += 1
    guard depth < CheckLimits.expressionDepth, steps < CheckLimits.expressionSteps, spend() else {
      return nil
    }
    depth += 1
    defer { depth -= 1 }
    return work()
  }

  /// Runs a search of the source, whose result is kept and so must not depend on the work that led to it.
  func apart<Result>(_ search: () -> Result) -> Result {
    let saved: (Int, Int) = (depth, steps)
    depth = 0
    defer { (depth, steps) = saved }
    return search()
  }

  private func read(_ expression: ExprSyntax, in frame: Frame, expecting expected: CanonicalType?) -> Value {
    if let name = expression.as(DeclReferenceExprSyntax.self) { return names.value(of: name, in: frame) }
    if let access = expression.as(MemberAccessExprSyntax.self) {
      return members.value(of: access, in: frame, expecting: expected)
    }
    if let call = expression.as(FunctionCallExprSyntax.self) {
      return CallReader(self).value(of: call, in: frame, expecting: expected)
    }
    if let closure = expression.as(ClosureExprSyntax.self) {
      return Value(form: .closure(closure, frame), key: values.key(of: expression, in: frame))
    }
    switch expression.kind {
    case .macroExpansionExpr:
      if expression.compactText == "#function",
        let property = expression.enclosingMember?.as(PatternBindingSyntax.self),
        property.accessorBlock != nil
      {
        return values.constant("\"\(property.pattern.compactText)\"", type: .external("String"))
      }
      return Value(key: values.key(of: expression, in: frame), isFixed: true, provenance: .unresolved)
    case .superExpr: return names.superValue(at: expression, in: frame)
    case .ifExpr, .switchExpr:
      return BodyReader(self).value(ofBranching: expression, in: frame, expecting: expected)
    case .typeExpr, .genericSpecializationExpr:
      return names.typeValue(spelledBy: expression, in: frame) ?? values.unfollowed(expression, in: frame)
    default:
      return OperatorReader(self).value(of: expression, in: frame, expecting: expected)
        ?? LiteralReader(self).value(of: expression, in: frame, expecting: expected)
        ?? values.unfollowed(expression, in: frame)
    }
  }
}

/// A part of the evaluator.
protocol EvaluatorPart {
  var evaluator: Evaluator { get }
}

extension EvaluatorPart {
  var index: SourceIndex { evaluator.index }
  var values: ValueMaker { evaluator.values }
}

extension ExprSyntax {
  /// Whether it is the whole of a chain such as `a?.b()`.
  fileprivate var endsOptionalChain: Bool {
    var next: ExprSyntax? = operand
    guard next != nil, continuation == nil else { return false }
    while let current = next {
      if current.kind == .optionalChainingExpr { return true }
      next = current.operand
    }
    return false
  }
}
