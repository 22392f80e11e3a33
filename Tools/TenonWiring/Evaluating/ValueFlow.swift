import SwiftSyntax
import TenonSource

/// Follows a parameter back to its arguments, and a variable to what is assigned to it.
final class ValueFlow: EvaluatorPart {
  /// One way in which a parameter or a variable gets a value.
  enum Source {
    case value(Value)
    /// The initialiser or function is passed as a value here, and whatever calls that supplies it.
    case passed(ExprSyntax, SourceFile)
    /// Code that was not read, or that was not followed.
    case unseen
  }

  unowned let evaluator: Evaluator
  private var known: [SyntaxIdentifier: [Source]] = [:]
  private var depth: Int = 0

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// Where a value comes from in the end, through any number of parameters, variables and choices.
  func sources(of start: Value) -> [Source] {
    var found: [Source] = []
    var pending: [Source] = [.value(start)]
    var seen: Set<SyntaxIdentifier> = []
    var steps: Int = 0
    while let next = pending.popLast() {
      steps += 1
      guard steps < CheckLimits.expressionSteps, evaluator.spend() else { return [.unseen] }
      guard case .value(let closed) = next else {
        found.append(next)
        continue
      }
      let value: Value = BodyReader(evaluator).opened(closed)
      switch (value.form, value.origin) {
      case (.choice(_, let first, let second), _): pending += [.value(first), .value(second)]
      case (.never, _): break
      case (.unknown, .anyOf(let options)), (.unknown, .each(let options)):
        pending += options.map(Source.value)
      case (.unknown, .parameter(let parameter, let file)):
        if seen.insert(parameter.id).inserted {
          pending += remembered(parameter.id) { arguments(of: parameter, in: file) }
        }
      case (.unknown, .variable(let variable)):
        let id: SyntaxIdentifier = variable.binding?.id ?? variable.node.id
        if seen.insert(id).inserted { pending += remembered(id) { assignments(to: variable) } }
      default: found.append(.value(value))
      }
    }
    return found
  }

  /// The value of a variable that starts as a literal or a case, and that nothing changes.
  func settled(_ value: Value) -> Value {
    guard case .unknown = value.form, case .variable(let variable) = value.origin,
      let initial = variable.initialValue,
      variable.isStatic || variable.parent == nil || initial.kind == .arrayExpr, !variable.isLocal,
      initial.isPlainValue,
      case let all = sources(of: value), all.count == 1, case .value(var only) = all[0], only.isFixed,
      only.origin == nil
    else { return value }
    only.type = value.type
    return only
  }

  /// Whether all that a value is ever made from is fixed in the source.
  func isFixed(_ value: Value) -> Bool {
    var (pending, seen): ([Value], Set<Int>) = ([value], [value.key])
    while let next = pending.popLast() {
      for source in sources(of: next) {
        guard case .value(let given) = source else { return false }
        if case .closure = given.form { continue }
        if given.isFixed { continue }
        if given.inputs.isEmpty { return false }
        pending += given.inputs.filter { seen.insert($0.key).inserted }
      }
    }
    return true
  }

  /// Whether a variable that starts as a setting is later given a value that the source fixes.
  func isForced(_ variable: Declaration) -> Bool {
    guard !variable.isConstant, variable.initialValue != nil else { return false }
    let all: [Source] = remembered(variable.binding?.id ?? variable.node.id) { assignments(to: variable) }
    let fixed: [Bool] = all.map { if case .value(let given) = $0 { isFixed(given) } else { false } }
    return fixed.first == false && fixed.contains(true)
  }

  private func remembered(_ id: SyntaxIdentifier, _ find: () -> [Source]) -> [Source] {
    if let sources = known[id] { return sources }
    guard depth < CheckLimits.callDepth else { return [.unseen] }
    known[id] = [.unseen]
    depth += 1
    defer { depth -= 1 }
    let sources: [Source] = evaluator.apart(find)
    known[id] = sources
    return sources
  }

  private func arguments(of parameter: FunctionParameterSyntax, in file: SourceFile) -> [Source] {
    guard let function = evaluator.callers.function(around: parameter, in: file) else { return [.unseen] }
    return sources(callers: evaluator.callers.callers(of: function), mayHaveNone: false) { call, frame in
      evaluator.callers.frame(of: function, calledBy: call, in: frame)?.arguments[parameter.id]
    }
  }

  private func sources(
    callers: Callers, mayHaveNone: Bool, argument: (FunctionCallExprSyntax, Frame) -> Value?
  ) -> [Source] {
    let found: [Source] =
      callers.calls.compactMap { argument($0.syntax, values.rootFrame(of: $0.file)).map(Source.value) }
      + callers.references.map { .passed($0.expression, $0.file) }
    return callers.isOpen || (found.isEmpty && !mayHaveNone) ? found + [.unseen] : found
  }

  private func assignments(to variable: Declaration) -> [Source] {
    let isStored: Bool = variable.getter == nil && variable.parent?.kind != .protocol
    guard isStored, variable.unknownAttributes.allSatisfy({ ["State", "Published"].contains($0.name) }),
      variable.binding?.pattern.is(IdentifierPatternSyntax.self) == true
    else { return [.unseen] }
    let home: Frame = values.rootFrame(of: variable.file)
    let type: CanonicalType? = variable.annotation.flatMap { home.type(of: $0, index) }
    var found: [Source] =
      variable.initialValue.map { [.value(evaluator.value(of: $0, in: home, expecting: type))] } ?? []
    if variable.initialValue == nil, type?.isOptional == true, !variable.isConstant {
      found.append(.value(values.constant("nil", type: nil)))
    }
    if !variable.isConstant, evaluator.entryPoints.isOpenToOthers(variable) { found.append(.unseen) }
    if variable.isInstanceProperty, let owner = variable.parent {
      found += initialisations(of: variable, in: owner)
    }
    if !variable.unknownAttributes.isEmpty,
      ["_", "$"].contains(where: { !index.search.mentions(of: $0 + variable.name).isEmpty })
    {
      found.append(.unseen)
    }
    let mentions: [Mention] =
      variable.isLocal || variable.isConstant || variable.access == .private
      ? variable.file.tokens(named: variable.name).map { ($0, variable.file) }
      : index.search.mentions(of: variable.name)
    if variable.isConstant || variable.access == .private { index.search.require(wholeOf: variable) }
    found += mentions.compactMap { change(to: variable, at: $0.token, in: $0.file, type: type) }
    return found.isEmpty ? [.unseen] : found
  }

  /// What the initialisers that the compiler writes give a stored property.
  private func initialisations(of property: Declaration, in owner: Declaration) -> [Source] {
    if index.declaredType(of: owner).map(index.supertypes(of:))?.contains(.external("Decodable")) == true {
      return [.unseen]
    }
    guard owner.kind == .struct, !owner.members.contains(where: { $0.kind == .initializer }) else {
      return []
    }
    let reader: CallReader = CallReader(evaluator)
    return sources(callers: evaluator.callers.callers(of: owner), mayHaveNone: true) { call, frame in
      guard let signature = reader.candidates(of: call, in: frame).last,
        let position = signature.parameters.firstIndex(where: { $0.label == property.name }),
        signature.arguments(of: call)?[position].isEmpty == false
      else { return nil }
      return reader.bind(signature, to: call, in: frame)[position]
    }
  }

  /// What one mention of a variable's name sets it to; nil if it only reads it, or is of something else.
  private func change(
    to variable: Declaration, at token: TokenSyntax, in file: SourceFile, type: CanonicalType?
  ) -> Source? {
    guard let reference = token.reference else { return nil }
    let assigned: [ExprSyntax]? = reference.assignedElements
    guard assigned != nil || reference.mayBeChangedInPlace, file.isActive(token) != .no else { return nil }
    let frame: Frame = values.rootFrame(of: file)
    if reference.parent?.kind == .keyPathPropertyComponent {
      guard variable.parent != nil else { return nil }
    } else if let named = evaluator.value(of: reference, in: frame).variable {
      guard named === variable || (named.parent?.kind == .protocol && variable.parent != nil) else {
        return nil
      }
    } else if variable.parent == nil
      || reference.kind == .declReferenceExpr
    {
      return nil
    }
    guard let assigned else { return .value(values.unfollowed(reference, in: frame, type: type)) }
    return .value(OperatorReader(evaluator).value(of: assigned, in: frame, expecting: type))
  }
}

extension ExprSyntax {
  /// Whether it is passed `inout`, named by a key path, or followed by `+=` or by a method that changes a value.
  fileprivate var mayBeChangedInPlace: Bool {
    if parent?.kind == .inOutExpr || parent?.kind == .keyPathPropertyComponent { return true }
    let method: String? = continuation?.as(MemberAccessExprSyntax.self)?.declName.baseName.text
    return ["toggle", "append", "insert", "remove", "removeAll", "removeLast", "removeFirst", "formUnion"]
      .contains(method)
      || ["+=", "-=", "*="].contains(nextToken(viewMode: .sourceAccurate)?.text)
  }
}
