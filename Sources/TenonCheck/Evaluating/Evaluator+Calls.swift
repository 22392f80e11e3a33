import SwiftSyntax
import TenonSource

/// Calls of functions, initialisers and Tenon's own API.
extension Evaluator {
  func value(of call: FunctionCallExprSyntax, in frame: Frame, expecting expected: CanonicalType?) -> Value {
    let callee: Value
    if let access = call.calledExpression.as(MemberAccessExprSyntax.self), let written = access.base,
      case let name = access.declName.baseName.name,
      KnownNames.modifiers.contains(name) || name == "uncheckedSendable" || name == "child"
    {
      let base: Value = value(of: written, in: frame, expecting: name == "child" ? nil : expected)
      let modifier: TenonCall = TenonCall(name: name, genericArguments: [], syntax: call, frame: frame)
      // Isolation is a run-time check.
      if name == "uncheckedSendable" { return base }
      if case .tenon(let first, let modifiers) = base.form {
        return Value(
          form: .tenon(first, modifiers: modifiers + [modifier]), type: base.type,
          key: unknown(call, in: frame).key)
      }
      callee = member(Reference(access.declName), of: base, in: frame) ?? derived("." + name, from: [base])
    } else {
      callee = value(of: call.calledExpression, in: frame, expecting: expected)
    }
    switch callee.form {
    case .typeName(let type):
      return construct(type, by: call, in: frame, expecting: expected)
    case .functions(_, let type?):
      return construct(type, by: call, in: frame, expecting: expected)
    case .functions(let signatures, nil):
      let fitting: [Signature] = signatures.filter { $0.arguments(of: call) != nil }
      let results: [(Declaration, Value)] = fitting.prefix(CheckLimits.overloads + 1).compactMap {
        signature in
        signature.declaration.map { ($0, result(of: signature, callee: callee, call: call, in: frame)) }
      }
      if let result = alternatives(results) { return result }
    case .closure(let closure, let home) where call.allArguments.isEmpty:
      var result: Value = result(of: closure.statements, in: home, expecting: expected)
      if let written = closure.signature?.returnClause { result.type = type(of: written.type, in: home) }
      return result
    default: break
    }
    return opaqueResult(of: call, callee: callee, in: frame)
  }

  private func opaqueResult(of call: FunctionCallExprSyntax, callee: Value, in frame: Frame) -> Value {
    let arguments: [Value] = call.allArguments.map { value(of: $0.expression, in: frame) }
    var result: Value = derived(
      "(\(call.arguments.map { $0.label?.name ?? "" }))", from: [callee] + arguments)
    if case .function(_, _, let returned) = callee.type {
      result.type = returned
    } else if callee.constant != nil {
      result.type = callee.type  // An enum case with a payload.
    } else if let access = call.calledExpression.as(MemberAccessExprSyntax.self),
      let base = access.base?.as(DeclReferenceExprSyntax.self),
      KnownNames.factories.contains("\(base.baseName.name).\(access.declName.baseName.name)")
    {
      result.type = value(named: base, in: frame).namedType
    }
    return result
  }

  private func result(of signature: Signature, callee: Value, call: FunctionCallExprSyntax, in frame: Frame)
    -> Value
  {
    let arguments: [Value] = bind(signature, to: call, in: frame)
    let identity: String =
      signature.declaration.map { "\(ObjectIdentifier($0)) \($0.isLocal ? frame.id : 0)" } ?? ""
    var result: Value = derived(identity, from: [callee] + arguments)
    guard let function = signature.declaration, let node = function.node.as(FunctionDeclSyntax.self),
      !node.hasError
    else { return result }
    // The arguments may have settled generic parameters since the signature was read.
    let returned: CanonicalType? =
      signature.result ?? node.signature.returnClause.flatMap { type(of: $0.type, in: signature.frame) }
    if let body = node.body, node.signature.returnClause != nil,
      isFinal(function, on: signature.frame.receiver)
    {
      let followed: Value = self.result(of: body.statements, in: signature.frame, expecting: returned)
      switch followed.form {
      case .unknown: break
      case .statements: result = Value(form: followed.form, key: result.key, isFixed: followed.isFixed)
      default: result = followed
      }
    }
    result.type = returned
    return result
  }

  /// Gives a signature's frame the call's arguments, and the generic parameters that those plainly show.
  private func bind(_ signature: Signature, to call: FunctionCallExprSyntax, in caller: Frame) -> [Value] {
    let frame: Frame = signature.frame
    return zip(signature.parameters, signature.arguments(of: call) ?? []).map { parameter, written in
      var argument: Value =
        written.map { value(of: $0, in: caller, expecting: parameter.type) }
        ?? parameter.defaultValue.map { value(of: $0, in: frame, expecting: parameter.type) }
        ?? constant("nil", type: nil)
      guard let syntax = parameter.syntax else {
        argument.type = parameter.type
        return argument
      }
      if syntax.ellipsis != nil { argument = unknown(call, in: caller) }
      if parameter.type == nil, signature.declaration?.kind == .function {
        let own: [String] = signature.declaration?.genericParameters ?? []
        if case .metatype(.parameter(let name)) = index.type(of: syntax.type, in: frame.file),
          own.contains(name)
        {
          frame.generics[name] = argument.namedType
        }
      }
      argument.type = parameter.type
      frame.arguments[syntax.id] = argument
      return argument
    }
  }

  // MARK: Initialisers

  private func construct(
    _ named: CanonicalType, by call: FunctionCallExprSyntax, in frame: Frame,
    expecting expected: CanonicalType?
  ) -> Value {
    let type: CanonicalType =
      named.parts.isEmpty && expected?.nominal == named.nominal ? expected ?? named : named
    if let name = type.externalName, KnownNames.tenonInitializers.contains(name) {
      let tenon: TenonCall = TenonCall(name: name, genericArguments: type.parts, syntax: call, frame: frame)
      let result: CanonicalType = KnownNames.registrations.contains(name) ? .external("Registration") : type
      return Value(form: .tenon(tenon, modifiers: []), type: result, key: unknown(call, in: frame).key)
    }
    if type.externalName == "ServiceKey", let argument = call.arguments.first,
      let literal = value(of: argument.expression, in: frame).constant, literal.first == "\""
    {
      let name: String = String(literal.dropFirst().dropLast())
      return Value(
        form: .serviceKey(name), type: isComplete(type) ? type : nil,
        key: key("key \(typeName(type).key) \(name)"))
    }
    let fitting: [Signature] = initializers(of: type, at: Syntax(call), in: frame).filter {
      $0.arguments(of: call) != nil
    }
    let isFailable: [Bool] = fitting.map { $0.result != type }
    var result: CanonicalType? =
      isFailable.contains(true) ? (isFailable.contains(false) ? nil : fitting[0].result) : type
    if !isComplete(type) { result = nil }
    var properties: [String: Value] = [:]
    var opaque: Value
    // Of `init()` and a memberwise initialiser with defaults, the latter says more and means the same.
    if let chosen = fitting.last,
      fitting.count == 1 || fitting.allSatisfy({ $0.declaration == nil && $0.frame === chosen.frame })
    {
      let arguments: [Value] = bind(chosen, to: call, in: frame)
      properties = propertiesSet(by: chosen, arguments: arguments, of: type)
      opaque = derived("init \(typeName(type).key) \(chosen.parameters.map(\.label))", from: arguments)
    } else {
      opaque = opaqueResult(of: call, callee: typeName(type), in: frame)
    }
    opaque.type = result
    // What an enum's initialiser gives is a case, not an object with properties.
    if let kind = declaration(of: type)?.kind, kind != .enum, !isFailable.contains(true) {
      opaque.form = .object(type, properties: properties)
    }
    return opaque
  }

  /// The stored properties whose values an initialiser plainly sets, and that cannot change afterwards.
  private func propertiesSet(by signature: Signature, arguments: [Value], of type: CanonicalType) -> [String:
    Value]
  {
    guard let declaration = signature.declaration else {
      let pairs: [(String, Value)] = zip(signature.parameters, arguments).filter {
        $0.0.type != nil || !$0.0.hasDefault
      }
      .map { ($0.label, $1) }
      return Dictionary(pairs) { $1 }
    }
    guard let owner = self.declaration(of: type),
      let body = declaration.node.as(InitializerDeclSyntax.self)?.body
    else { return [:] }
    let hasLocals: Bool = body.statements.contains { $0.expression == nil }
    let assignments: [(name: String, value: [ExprSyntax])] = body.statements.compactMap { statement in
      guard let parts = statement.expression?.as(SequenceExprSyntax.self).map({ Array($0.elements) }),
        parts.count > 2,
        parts[1].is(AssignmentExprSyntax.self)
      else { return nil }
      let member: MemberAccessExprSyntax? = parts[0].as(MemberAccessExprSyntax.self)
      // A bare name may be a local variable's, unless the body declares none.
      let target: DeclReferenceExprSyntax? =
        member?.base?.compactText == "self"
        ? member?.declName : hasLocals ? nil : parts[0].as(DeclReferenceExprSyntax.self)
      return target.map { ($0.baseName.name, Array(parts.dropFirst(2))) }
    }
    let onlyAssigns: Bool = owner.kind == .struct && assignments.count == body.statements.count
    var properties: [String: Value] = [:]
    for (name, expression) in assignments {
      guard let property = owner.members.first(where: { $0.name == name && $0.isStoredProperty }),
        property.isConstant || onlyAssigns, property.customAttributes.isEmpty
      else { continue }
      let expected: CanonicalType? = property.annotation.flatMap { self.type(of: $0, in: signature.frame) }
      properties[name] = value(of: expression, in: signature.frame, expecting: expected)
    }
    return properties
  }
}
