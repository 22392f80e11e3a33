import SwiftSyntax
import TenonSource

/// Reads calls of functions and of Tenon's modifiers.
struct CallReader: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  func value(of call: FunctionCallExprSyntax, in frame: Frame, expecting expected: CanonicalType?) -> Value {
    let callee: Value
    if let name = call.methodName, let labels = KnownNames.modifiers[name],
      call.hasOnlyLabels(labels.union(["file", "line"])),
      let base = call.receiver.map({ evaluator.value(of: $0, in: frame, expecting: expected) })
        ?? frame.receiver
    {
      let own: Value? = evaluator.members.member(
        Reference(name: name, node: Syntax(call)), of: base, in: frame)
      if own.map({ fitting(among: $0, call, in: frame).isEmpty }) ?? true,
        let modified = modifying(base, with: TenonCall(name: name, syntax: call, frame: frame))
      {
        return modified
      }
      callee =
        own
        ?? (call.receiver == nil
          ? evaluator.value(of: call.calledExpression, in: frame) : values.derived("." + name, from: [base]))
    } else {
      callee = evaluator.value(of: call.calledExpression, in: frame, expecting: expected)
    }
    if let type = callee.madeType {
      return ConstructionReader(evaluator).value(
        of: call, making: type, callee: callee, in: frame, expecting: expected)
    }
    switch callee.form {
    case .functions:
      let signatures: [Signature] = fitting(among: callee, call, in: frame)
      let results: [(Declaration, Value)] = signatures.prefix(CheckLimits.overloads + 1).compactMap {
        signature in
        signature.declaration.map {
          ($0, result(of: signature, callee: callee, call: call, in: frame, expecting: expected))
        }
      }
      if let result = ConditionReader(evaluator).alternatives(results) { return result }
    case .closure where call.allArguments.count <= 1:
      let argument: Value? = call.allArguments.first.map { evaluator.value(of: $0.expression, in: frame) }
      if var result = result(ofClosure: callee, given: argument, expecting: expected) {
        if case .function(_, _, let declared) = callee.type, declared.isConcrete { result.type = declared }
        return result
      }
    default:
      if let known = Comparisons(evaluator).membership(call, callee: callee, in: frame) {
        return values.value(of: known)
      }
      let lists: ListReader = ListReader(evaluator)
      if let known = lists.transformed(by: call, callee: callee, in: frame) ?? lists.zipped(
        by: call, in: frame)
        ?? TextReader(evaluator).result(of: call, callee: callee, in: frame)
      {
        return known
      }
      // These return what their closure does.
      if call.receiver?.compactText == "MainActor"
        ? ["assumeIsolated", "run"].contains(call.methodName) : call.methodName == "withScope",
        let body = call.trailingClosure,
        let result = result(
          ofClosure: evaluator.value(of: ExprSyntax(body), in: frame), given: nil, expecting: expected)
      {
        return result
      }
    }
    return opaqueResult(of: call, callee: callee, in: frame, expecting: expected)
  }

  func result(ofClosure callee: Value, given argument: Value?, expecting expected: CanonicalType?)
    -> Value?
  {
    guard case .closure(let closure, let home) = callee.form else { return nil }
    let frame: Frame = argument.map { values.frame(like: home, binding: closure.id, to: $0) } ?? home
    var result: Value = BodyReader(evaluator).result(of: closure.statements, in: frame, expecting: expected)
    if let written = closure.signature?.returnClause { result.type = home.type(of: written.type, index) }
    return result
  }

  /// `base.modifier(…)`, if that is one of Tenon's.
  private func modifying(_ base: Value, with modifier: TenonCall) -> Value? {
    let key: Int = values.key(of: modifier.syntax, in: modifier.frame)
    switch base.form {
    case .tenon(let first, let modifiers)
    where KnownNames.registrations.contains(first.name) || modifier.name == "confinedToTask":
      return Value(form: .tenon(first, modifiers: modifiers + [modifier]), type: base.type, key: key)
    case .choice(let condition, let first, let second):
      guard let some = evaluator.step({ modifying(first, with: modifier) }),
        let other = evaluator.step({ modifying(second, with: modifier) })
      else {
        return nil
      }
      return values.choice(condition, some, else: other)
    case .statements where base.type?.externalName == "Registration":
      return evaluator.step { modifying(BodyReader(evaluator).opened(base), with: modifier) }
    default: break
    }
    guard KnownNames.assemblyModifiers.contains(modifier.name), modifier.arguments.isEmpty else { return nil }
    return Value(form: .modifiedAssembly(base, modifier.name), type: .external("Registrations"), key: key)
  }

  /// The functions or initialisers that a call may mean. There is one unless the source leaves the choice open.
  func candidates(of call: FunctionCallExprSyntax, in frame: Frame) -> [Signature] {
    let isImplicit: Bool =
      call.calledExpression.as(MemberAccessExprSyntax.self).map { $0.base == nil } ?? false
    let expected: CanonicalType? =
      isImplicit ? ExpectedType(evaluator).type(of: ExprSyntax(call), in: frame) : nil
    let callee: Value = evaluator.value(of: call.calledExpression, in: frame, expecting: expected)
    if let constructor = EnumCases(evaluator).constructor(callee) {
      return best([constructor], for: call, in: frame)
    }
    guard let type = callee.madeType else { return fitting(among: callee, call, in: frame) }
    return best(
      InitializerLookup(evaluator).initializers(of: type, at: Syntax(call), in: frame), for: call, in: frame)
  }

  private func fitting(among callee: Value, _ call: FunctionCallExprSyntax, in frame: Frame) -> [Signature] {
    if case .functions(let signatures, _) = callee.form { best(signatures, for: call, in: frame) } else { [] }
  }

  /// Those that fit the call's labels; of several, those that fit its `await` and the types of its arguments.
  func best(_ signatures: [Signature], for call: FunctionCallExprSyntax, in frame: Frame) -> [Signature] {
    var found: [Signature] = signatures.filter { $0.arguments(of: call) != nil }
    func hasExactTypes(_ signature: Signature) -> Bool {
      zip(signature.parameters, signature.arguments(of: call) ?? []).allSatisfy { parameter, written in
        written.allSatisfy {
          parameter.type != nil && evaluator.value(of: $0, in: frame).type == parameter.type
        }
      }
    }
    for test in [{ $0.isAsync == call.isAwaited }, hasExactTypes] where found.count > 1 {
      if case let better = found.filter(test), !better.isEmpty { found = better }
    }
    return found
  }

  func opaqueResult(
    of call: FunctionCallExprSyntax, callee: Value, in frame: Frame, expecting expected: CanonicalType? = nil
  ) -> Value {
    let arguments: [Value] = call.allArguments.map { evaluator.value(of: $0.expression, in: frame) }
    var result: Value = values.derived(
      "(\(call.arguments.map { $0.label?.name ?? "" }))", from: [callee] + arguments)
    // These give another value at each call.
    if ["random", "randomElement", "readLine", "enter"].contains(call.methodName) {
      result = values.unknown(call, in: frame)
    }
    if Settings(evaluator).isShaped(by: call, callee: callee, arguments: arguments) { result.isFixed = true }
    if call.arguments.first?.label?.text.hasPrefix("contentsOf") == true { result.isFixed = false }
    result.origin = .call(call, frame)
    if evaluator.exits.isTrap(call) {
      result.form = .never
    } else if case .function(_, _, let returned) = callee.type {
      result.type = returned
    } else if callee.constant != nil {
      result.type = callee.type  // An enum case with a payload.
    } else {
      result.type = UnreadAPI(evaluator).result(of: call, callee: callee, arguments: arguments, in: frame)
    }
    return result
  }

  private func result(
    of signature: Signature, callee: Value, call: FunctionCallExprSyntax, in frame: Frame,
    expecting expected: CanonicalType?
  ) -> Value {
    let arguments: [Value] = bind(signature, to: call, in: frame, expecting: expected)
    let identity: String =
      signature.declaration.map { "\(ObjectIdentifier($0)) \($0.isLocal ? frame.id : 0)" } ?? ""
    var result: Value = values.derived(identity, from: [callee] + arguments)
    result.provenance = .own
    guard let function = signature.declaration, let node = function.node.as(FunctionDeclSyntax.self),
      !node.hasError
    else { return result }
    // The arguments may have settled generic parameters since the signature was read.
    var returned: CanonicalType? =
      signature.result ?? node.signature.returnClause.flatMap { signature.frame.type(of: $0.type, index) }
    // What a function returns through calling itself is not followed.
    if let body = node.body, node.signature.returnClause != nil,
      !signature.frame.calls.contains(where: { $0.frame.member === function }),
      evaluator.members.isFinal(function, on: signature.frame.receiver)
    {
      let followed: Value = BodyReader(evaluator).result(
        of: body.statements, in: signature.frame, expecting: returned)
      switch followed.form {
      case .unknown, .never: (result.isFixed, result.origin) = (followed.isFixed, .anyOf([followed]))
      case .statements: result = Value(form: followed.form, key: result.key, isFixed: followed.isFixed)
      default: result = followed
      }
      if body.statements.count > 1, body.statements.plainResult != nil {
        result.premise = Premises(evaluator).premise(
          running: body.statements, in: signature.frame, besides: [followed])
      }
      if case .serviceKey = followed.form {
        returned = ServiceKeys(index: index).type(of: function, written: returned ?? followed.type)
      }
      // An opaque type is that of what the body returns.
      if let opaque = node.signature.returnClause?.type.as(SomeOrAnyTypeSyntax.self),
        opaque.someOrAnySpecifier.text == "some"
      {
        returned =
          followed.type ?? (opaque.constraint.compactText == "Assembly" ? .external("Assembly") : nil)
      }
    }
    (result.type, result.variable) = (returned, nil)
    return result
  }

  /// Gives a signature's frame the call's arguments, and the generic parameters that those or the context show.
  @discardableResult func bind(
    _ signature: Signature, to call: FunctionCallExprSyntax, in caller: Frame,
    expecting expected: CanonicalType? = nil
  ) -> [Value] {
    let frame: Frame = signature.frame
    frame.caller = (Syntax(call), caller)
    var arguments: [Value] = []
    for (parameter, written) in zip(signature.parameters, signature.arguments(of: call) ?? []) {
      var argument: Value
      if let syntax = parameter.syntax, syntax.ellipsis != nil {
        let element: CanonicalType? = frame.type(of: syntax.type, index)
        argument = values.list(
          written.map { (.constant(true), evaluator.value(of: $0, in: caller, expecting: element)) },
          type: element.map { .external("Array", [$0]) })
      } else {
        argument =
          written.first.map { evaluator.value(of: $0, in: caller, expecting: parameter.type) }
          ?? parameter.defaultValue.map { evaluator.value(of: $0, in: frame, expecting: parameter.type) }
          ?? values.constant("nil", type: nil)
        if parameter.type == nil, !written.isEmpty,
          let actual = inferenceType(of: argument, written[0], in: caller)
        {
          parameter.declared?.infer(from: actual, into: &frame.generics)
        }
        let isOpaque: Bool =
          parameter.syntax?.type.as(SomeOrAnyTypeSyntax.self)?.someOrAnySpecifier.text == "some"
        if !isOpaque { argument.type = parameter.declared?.concrete(with: frame.generics) }
      }
      if let syntax = parameter.syntax { frame.arguments[syntax.id] = argument }
      arguments.append(argument)
    }
    if let expected, signature.result == nil,
      let written = signature.declaration?.signatureSyntax?.returnClause
    {
      index.type(of: written.type, in: frame.file).infer(from: expected, into: &frame.generics)
    }
    return arguments
  }

  /// The type from which the compiler would infer a generic parameter, if it is sure to.
  private func inferenceType(of argument: Value, _ written: ExprSyntax, in frame: Frame) -> CanonicalType? {
    if let named = argument.namedType { return index.isComplete(named) ? .metatype(named) : nil }
    switch argument.form {
    case .closure, .functions:
      let result: CanonicalType? = FactoryReader(evaluator).factory(written, in: frame).result
      return result.map { .function(parameters: [], traits: [], result: $0) }
    default: return argument.type.flatMap { index.mayBeOpened($0) ? nil : $0 }
    }
  }
}
