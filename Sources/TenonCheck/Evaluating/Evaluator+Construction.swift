import SwiftSyntax
import TenonSource

/// Calls of initialisers, Tenon's own included.
extension Evaluator {
  func construct(
    _ named: CanonicalType, by call: FunctionCallExprSyntax, in frame: Frame,
    expecting expected: CanonicalType?
  ) -> Value {
    let type: CanonicalType =
      named.parts.isEmpty && expected?.nominal == named.nominal ? expected ?? named : named
    if let name = type.externalName, KnownNames.tenonInitializers.contains(name) {
      // Any other initialiser is one that the user's extension adds.
      guard call.hasOnlyLabels(KnownNames.initializerLabels),
        call.allArguments.contains(where: { !KnownNames.settingLabels.contains($0.label) })
      else { return unknown(call, in: frame, type: name == "Container" ? type : nil) }
      let tenon: TenonCall = TenonCall(name: name, genericArguments: type.parts, syntax: call, frame: frame)
      let result: CanonicalType = KnownNames.registrations.contains(name) ? .external("Registration") : type
      return Value(form: .tenon(tenon, modifiers: []), type: result, key: unknown(call, in: frame).key)
    }
    if type.externalName == "ServiceKey", let argument = call.arguments.first,
      let literal = value(of: argument.expression, in: frame).constant, literal.unicodeScalars.first == "\""
    {
      let name: String = String(literal.unicodeScalars.dropFirst().dropLast())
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
      opaque.isFixed = arguments.isEmpty || arguments.contains(where: \.isFixed)
    } else {
      var callee: Value = typeName(type)
      callee.isFixed = true
      opaque = opaqueResult(of: call, callee: callee, in: frame)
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
