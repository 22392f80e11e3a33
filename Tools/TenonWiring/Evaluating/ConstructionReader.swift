import SwiftSyntax
import TenonSource

/// Reads calls of initialisers, Tenon's own included.
struct ConstructionReader: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  func value(
    of call: FunctionCallExprSyntax, making named: CanonicalType, callee: Value, in frame: Frame,
    expecting expected: CanonicalType?
  ) -> Value {
    let type: CanonicalType =
      named.parts.isEmpty && expected?.nominal == named.nominal ? expected ?? named : named
    if let name = type.externalName, KnownNames.tenonInitializers.contains(name) {
      return tenonValue(
        TenonCall(name: name, genericArguments: type.parts, syntax: call, frame: frame), type: type)
    }
    if type.externalName == "ServiceKey", let argument = call.arguments.first,
      let name = evaluator.value(of: argument.expression, in: frame).string
    {
      return Value(
        form: .serviceKey(name), type: index.isComplete(type) ? type : nil,
        key: values.key("key \(values.typeName(type).key) \(name)"))
    }
    let converted: Value? =
      EnumCases(evaluator).value(of: call, making: type, in: frame)
      ?? ListReader(evaluator).converted(by: call, to: type, in: frame)
    return converted ?? instance(of: type, by: call, provenance: callee.provenance, in: frame)
  }

  private func tenonValue(_ call: TenonCall, type: CanonicalType) -> Value {
    let key: Int = values.key(of: call.syntax, in: call.frame)
    if call.syntax.hasOnlyLabels(KnownNames.initializerLabels), !call.arguments.isEmpty {
      let result: CanonicalType =
        KnownNames.registrations.contains(call.name) ? .external("Registration") : type
      return Value(form: .tenon(call, modifiers: []), type: result, key: key)
    }
    // Any other initialiser is one that the user's extension adds. It gives what its `self.init` does.
    var result: Value = Value(type: call.name == "Container" ? type : nil, key: key)
    let calls: CallReader = CallReader(evaluator)
    let own: [Signature] = calls.best(
      InitializerLookup(evaluator).initializers(of: type, at: Syntax(call.syntax), in: call.frame),
      for: call.syntax,
      in: call.frame)
    if own.count == 1, let body = own[0].declaration?.node.as(InitializerDeclSyntax.self)?.body {
      calls.bind(own[0], to: call.syntax, in: call.frame)
      let delegations: [FunctionCallExprSyntax] = body.tokens(viewMode: .sourceAccurate)
        .compactMap { $0.text == "init" ? $0.call : nil }.filter { $0.receiver?.compactText == "self" }
      if !delegations.isEmpty {
        result.origin = .anyOf(delegations.map { evaluator.value(of: ExprSyntax($0), in: own[0].frame) })
      }
    }
    return result
  }

  private func instance(
    of named: CanonicalType, by call: FunctionCallExprSyntax, provenance: Value.Provenance, in frame: Frame
  ) -> Value {
    let calls: CallReader = CallReader(evaluator)
    let fitting: [Signature] = calls.best(
      InitializerLookup(evaluator).initializers(of: named, at: Syntax(call), in: frame), for: call, in: frame)
    var isFailable: Set<Bool> = Set(fitting.map { $0.result != named })
    var type: CanonicalType = named
    var properties: [String: Value] = [:]
    var result: Value
    var made: (signature: Signature, arguments: [Value])?
    if let chosen = fitting.first, fitting.count == 1 {
      let arguments: [Value] = calls.bind(chosen, to: call, in: frame)
      if named.parts.isEmpty, let generic = index.declaration(of: named).flatMap(index.declaredType(of:)) {
        type = generic.concrete(with: chosen.frame.generics) ?? named
      }
      properties = StoredValues(evaluator).properties(setBy: chosen, arguments: arguments, of: type)
      made = (chosen, arguments)
      result = values.derived(
        "init \(values.typeName(type).key) \(chosen.parameters.map(\.label))", from: arguments)
      result.isFixed = arguments.isEmpty || arguments.contains(where: \.isFixed)
      result.provenance = .own
    } else {
      var callee: Value = values.typeName(type)
      (callee.isFixed, callee.provenance) = (true, provenance)
      result = calls.opaqueResult(of: call, callee: callee, in: frame)
      if fitting.isEmpty { isFailable = failability(ofUnwritten: call, of: type, in: frame) }
    }
    result.type =
      isFailable.count > 1 || !index.isComplete(type) ? nil : isFailable == [true] ? .optional(type) : type
    // What an enum's initialiser gives is a case, not an object with properties.
    let kind: Declaration.Kind? = index.declaration(of: type)?.kind
    if kind == .enum, made != nil {
      guard var chosen = properties[StoredValues.whole], !isFailable.contains(true) else {
        result.isFixed = true
        return result
      }
      chosen.type = result.type
      result = chosen
    } else if kind != nil, kind != .enum, !isFailable.contains(true) {
      result.form = .object(type, properties: properties)
    }
    if let (signature, arguments) = made {
      result.premise = Premises(evaluator).premise(
        running: signature.declaration?.node.as(InitializerDeclSyntax.self)?.body?.statements,
        in: values.frame(like: signature.frame, receiver: result), besides: arguments)
    }
    return result
  }

  /// Whether an initialiser that the source does not show may give an optional, may not, or both.
  private func failability(ofUnwritten call: FunctionCallExprSyntax, of type: CanonicalType, in frame: Frame)
    -> Set<Bool>
  {
    guard let first = call.arguments.first else { return [false] }
    guard let name = type.externalName else {
      return [first.label?.name == "rawValue" && index.declaration(of: type)?.kind == .enum]
    }
    guard first.label == nil, SystemAPI.parsedFromText.contains(name) else {
      return [SystemAPI.isFailable(name, label: first.label?.name ?? "_")]
    }
    let argument: String? = evaluator.value(of: first.expression, in: frame).type?.externalName
    if argument == nil, ExprSyntax(call).isUnwrappedAtOnce { return [true] }
    return argument.map { [$0 == "String" || $0 == "Substring"] } ?? [true, false]
  }

}

extension ExprSyntax {
  /// Whether `!` or `??` follows it, which shows that it is an optional.
  fileprivate var isUnwrappedAtOnce: Bool {
    ["!", "??"].contains(nextToken(viewMode: .sourceAccurate)?.text)
  }
}
