import SwiftSyntax
import TenonSource

/// Calls of functions and of Tenon's modifiers.
extension Evaluator {
  func value(of call: FunctionCallExprSyntax, in frame: Frame, expecting expected: CanonicalType?) -> Value {
    let callee: Value
    if let access = call.calledExpression.as(MemberAccessExprSyntax.self), let written = access.base,
      case let name = access.declName.baseName.name,
      KnownNames.modifiers.contains(name) || name == "uncheckedSendable" || name == "child",
      call.hasOnlyLabels(KnownNames.modifierLabels)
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

  func opaqueResult(of call: FunctionCallExprSyntax, callee: Value, in frame: Frame) -> Value {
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
    } else {
      result.type = service(from: call, callee: callee, in: frame)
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
      case .unknown: result.isFixed = followed.isFixed
      case .statements: result = Value(form: followed.form, key: result.key, isFixed: followed.isFixed)
      default: result = followed
      }
    }
    result.type = returned
    return result
  }

  /// Gives a signature's frame the call's arguments, and the generic parameters that those plainly show.
  func bind(_ signature: Signature, to call: FunctionCallExprSyntax, in caller: Frame) -> [Value] {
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

  /// What a `Provider`, a `Lazy`, a `Resolver` or a container hands out.
  private func service(from call: FunctionCallExprSyntax, callee: Value, in frame: Frame) -> CanonicalType? {
    if let provided = callee.type?.arguments(ofExternal: "Provider") { return provided.first }
    guard let access = call.calledExpression.as(MemberAccessExprSyntax.self), let base = access.base,
      ["get", "require", "resolve"].contains(access.declName.baseName.name),
      call.hasOnlyLabels(KnownNames.resolveLabels), let handle = value(of: base, in: frame).type
    else { return nil }
    switch handle.externalName {
    case "Lazy", "Provider": return handle.parts.first
    case "Container", "Resolver":
      guard !index.importsAnotherInjector(frame.file) else { return nil }
      return call.arguments.first.flatMap { value(of: $0.expression, in: frame).namedType }
    default: return nil
    }
  }
}
