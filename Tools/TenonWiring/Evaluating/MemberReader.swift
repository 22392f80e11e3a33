import SwiftSyntax
import TenonSource

/// Reads `base.name` and `.name`.
final class MemberReader: EvaluatorPart {
  unowned let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  func value(of access: MemberAccessExprSyntax, in frame: Frame, expecting expected: CanonicalType?) -> Value
  {
    let reference: Reference = Reference(access.declName)
    guard let written = access.base else {
      return implicitMember(reference, of: expected?.unwrapped, in: frame)
    }
    var base: Value = evaluator.value(of: written, in: frame)
    if access.declName.baseName.text == "self" {
      guard base.namedType == nil, written.withoutParentheses.is(SequenceExprSyntax.self) else { return base }
      return evaluator.names.typeValue(spelledBy: written, in: frame) ?? base
    }
    if reference.name == "init", base.namedType == nil, let own = base.superclass ?? base.type {
      return values.typeName(own)
    }
    if case .statements = base.form, base.type.flatMap(index.declaration(of:)) != nil {
      base = BodyReader(evaluator).opened(base)
    }
    if let member = member(reference, of: base, in: frame) { return member }
    if let owner = base.namedType, let found = qualified(reference, by: owner, as: access, in: frame) {
      return found
    }
    if reference.name == "value", case .call(let call, let home) = base.origin,
      ["Task", "Task.detached"].contains(call.calledExpression.compactText), let body = call.trailingClosure,
      let result = CallReader(evaluator).result(
        ofClosure: evaluator.value(of: ExprSyntax(body), in: home), given: nil, expecting: nil)
    {
      return result
    }
    let isCalled: Bool = ExprSyntax(access).continuation?.kind == .functionCallExpr
    if !isCalled,
      let part = ListReader(evaluator).property(reference.name, of: base)
        ?? TextReader(evaluator).property(reference.name, of: base)
    {
      return part
    }
    if reference.name == "rawValue", let raw = EnumCases(evaluator).rawValue(of: base) { return raw }
    var result: Value = values.derived(
      "." + reference.name, from: [base],
      type: isCalled ? nil : UnreadAPI(evaluator).property(reference.name, of: base))
    if base.type == nil, namesAddedToUnreadTypes.contains(reference.name) { result.provenance = .own }
    result.origin = .member(reference.name, of: base)
    return result
  }

  /// `Module.name`, a nested type, or a static member that the compiler writes.
  private func qualified(
    _ reference: Reference, by owner: CanonicalType, as access: MemberAccessExprSyntax, in frame: Frame
  ) -> Value? {
    if let module = owner.externalName, index.isModule(module, in: frame.file) {
      let globals: [BoundDeclaration] = index.declarations(
        named: reference.name, inModule: module, from: frame.file
      )
      .filter { !$0.kind.isType }.map { ($0, [:]) }
      if let global = value(of: globals, reference: reference, receiver: nil, in: frame) { return global }
    }
    if reference.name == "allCases" { return ListReader(evaluator).allCases(of: owner) }
    guard let nested = evaluator.names.typeValue(spelledBy: ExprSyntax(access), in: frame),
      let type = nested.namedType, type.isConcrete,
      type.externalName == nil || reference.name.first?.isUppercase == true
    else { return nil }
    return nested
  }

  /// `.name`. Where its type is not known, it is taken for an enum case.
  private func implicitMember(_ reference: Reference, of type: CanonicalType?, in frame: Frame) -> Value {
    if let type, let member = member(reference, of: values.typeName(type), in: frame) { return member }
    let isCase: Bool = type?.nominal?.module == nil && !["none", "some", "init"].contains(reference.name)
    return isCase
      ? values.constant("." + reference.name, type: type)
      : values.unfollowed(reference.node, in: frame, type: type)
  }

  /// `base.name`, or nil if the source declares no such member.
  func member(_ reference: Reference, of base: Value, in frame: Frame) -> Value? {
    if let type = base.namedType, reference.name == "init" {
      let found: [Signature] = InitializerLookup(evaluator).initializers(
        of: type, at: reference.node, in: frame)
      return Value(
        form: .functions(found.filter { $0.has(labels: reference.labels) }, result: type),
        key: values.key(".init \(base.key)"), provenance: base.provenance)
    }
    if let element = base.element(named: reference.name) { return element }
    if reference.name.utf8.first == UInt8(ascii: "$") { return projection(reference, of: base, in: frame) }
    if let chosen = property(reference, ofChoice: base, in: frame) { return chosen }
    var base: Value = base
    if isDispatchedStatically(reference.name, on: base, from: frame.file) { base.form = .unknown }
    base.type = base.actualType
    guard let type = base.superclass ?? base.namedType ?? base.type?.unwrapped else { return nil }
    var found: [BoundDeclaration] = members(named: reference.name, of: type, from: frame.file) {
      $0.isStatic == (base.namedType != nil) && !$0.kind.isType
    }
    if type.externalName == "ServiceKey" {
      found = ServiceKeys(index: index).keys(among: found, ofType: type)
    }
    if !found.isEmpty, type.externalName == "Registration",
      let service = FactoryReader(evaluator).service(of: base)
    {
      found = found.map { ($0.declaration, ["Service": service]) }
    }
    return value(of: found, reference: reference, receiver: base, in: frame)
  }

  /// A choice between the properties of two objects.
  private func property(_ reference: Reference, ofChoice base: Value, in frame: Frame) -> Value? {
    guard case .choice(let condition, var first, var second) = base.form, reference.name != "body" else {
      return nil
    }
    (first.type, second.type) = (base.type ?? first.type, base.type ?? second.type)
    guard let some = evaluator.step({ member(reference, of: first, in: frame) }),
      let variable = some.variable,
      let other = evaluator.step({ member(reference, of: second, in: frame) }), other.variable != nil
    else { return nil }
    var result: Value = values.choice(condition, some, else: other)
    result.variable = other.variable === variable ? variable : nil
    return result
  }

  /// Whether an object's written type decides what a name means: it is no requirement of that protocol, or the
  /// object's own class gives it another type.
  private func isDispatchedStatically(_ name: String, on base: Value, from file: SourceFile) -> Bool {
    guard case .object(let actual, _) = base.form, let written = base.type?.unwrapped, written != actual,
      case let declared = members(named: name, of: written, from: file, where: { !$0.isStatic }),
      !declared.isEmpty
    else { return false }
    if index.isExistential(written) {
      return declared.allSatisfy { $0.declaration.parent?.kind == .extension }
    }
    let all: [BoundDeclaration] = declared + members(named: name, of: actual, from: file) { !$0.isStatic }
    let types: Set<CanonicalType?> = Set(
      all.map(\.declaration).map { member in
        (member.annotation ?? member.signatureSyntax?.returnClause?.type).map {
          index.type(of: $0, in: member.file)
        }
      })
    return declared.count == 1 && all.count == 2 && types.count > 1
  }

  /// `$name`, for an `@Injected` property.
  private func projection(_ reference: Reference, of base: Value, in frame: Frame) -> Value? {
    let plain: Reference = Reference(name: String(reference.name.dropFirst()), node: reference.node)
    guard let wrapped = member(plain, of: base, in: frame), wrapped.variable?.hasAttribute("Injected") == true
    else { return nil }
    return values.derived("$", from: [wrapped], type: wrapped.type.map { .external("Lazy", [$0]) })
  }

  /// The members that the compiler would choose among: those of the type and its superclasses, else those of
  /// protocol extensions, else protocol requirements. An overridden one is left out.
  func members(
    named name: String, of type: CanonicalType, from file: SourceFile, where isWanted: (Declaration) -> Bool
  ) -> [BoundDeclaration] {
    var levels: [[BoundDeclaration]] = [[], [], []]
    for owner in [type] + index.supertypes(of: type) + Self.unreadSupertypes(of: type) {
      guard let nominal = owner.nominal else { continue }
      let found: [Declaration] = index.members(of: nominal, named: name).filter(isWanted)
      // An assembly's `body` is reached through its conformance, whatever its access.
      for member in found where name == "body" || member.isVisible(from: file) {
        var generics: [String: CanonicalType] = index.genericArguments(of: owner)
        let isOwn: Bool = index.declaration(of: owner).map { $0.kind != .protocol } ?? (owner == type)
        if !isOwn, index.declaration(of: type)?.kind != .protocol { generics["Self"] = type }
        let level: Int = isOwn ? 0 : member.parent?.kind == .protocol ? 2 : 1
        levels[level].append((member, generics))
      }
      if found.contains(where: { $0.modifiers.contains("override") }) { break }
    }
    // Through a protocol, a requirement's default may not be what runs.
    let isAbstract: Bool = index.declaration(of: type).map { $0.kind == .protocol } ?? (type.nominal == nil)
    if isAbstract, !levels[2].isEmpty { return levels[2] }
    // A function of the type hides one of a protocol extension only if the two take the same arguments.
    let own: [[String]?] = levels[0].map { $0.declaration.parameterLabels }
    let all: [BoundDeclaration] =
      levels[0] + levels[1].filter { !own.contains($0.declaration.parameterLabels) }
    return all.isEmpty ? levels[2] : all
  }

  /// The other names under which users extend one of Tenon's types.
  private static func unreadSupertypes(of type: CanonicalType) -> [CanonicalType] {
    switch type.externalName {
    case "Registration": (KnownNames.registrations.sorted() + ["Assembly"]).map { .external($0) }
    case "Registrations", "Scope": [.external("Assembly")]
    default: []
    }
  }

  /// The value of whichever of these variables, cases or functions a reference means.
  func value(of all: [BoundDeclaration], reference: Reference, receiver: Value?, in frame: Frame) -> Value? {
    // A function and a property may share a name. Labels, or a call with arguments, mean the function.
    var candidates: [BoundDeclaration] = all
    if all.count > 1, all.contains(where: { $0.declaration.kind == .function }),
      reference.labels != nil
        || reference.node.firstToken(viewMode: .sourceAccurate)?.call?.allArguments.isEmpty == false
    {
      candidates = all.filter { $0.declaration.kind == .function }
    }
    guard let first = candidates.first?.declaration else { return nil }
    var opaque: Value = values.derived(
      "." + reference.name,
      from: [receiver ?? values.unknown(first.node, in: values.rootFrame(of: first.file))])
    opaque.provenance = .own
    if candidates.allSatisfy({ $0.declaration.kind == .function }) {
      let signatures: [Signature] = candidates.compactMap {
        Signature(of: $0, receiver: receiver, caller: frame, index: index, values: values)
      }
      opaque.form = .functions(signatures.filter { $0.has(labels: reference.labels) }, result: nil)
      return opaque
    }
    if first.kind == .enumCase, candidates.count == 1 {
      return values.constant("." + first.name, type: receiver?.namedType)
    }
    let variables: [(Declaration, Value)] = candidates.filter { $0.declaration.kind == .variable }
      .prefix(CheckLimits.overloads + 1).map {
        ($0.declaration, evaluator.variables.value(of: $0, receiver: receiver, at: reference.node, in: frame))
      }
    return ConditionReader(evaluator).alternatives(variables) ?? opaque
  }

  /// Whether no subclass can have replaced a member.
  func isFinal(_ member: Declaration, on receiver: Value?) -> Bool {
    if case .object = receiver?.form { return true }
    guard receiver?.superclass == nil, let owner = index.owner(of: member), owner.kind == .class,
      !(owner.modifiers + member.modifiers).contains(where: {
        $0 == "final" || $0 == "static" || $0 == "private"
      })
    else { return true }
    guard member.kind != .initializer else { return true }
    let own: CanonicalType? =
      receiver?.namedType ?? receiver?.type?.unwrapped ?? index.declaredType(of: owner)
    return !(member.access == .open && evaluator.entryPoints.isOpenToOthers(member))
      && !index.search.mentions(of: member.name).contains { token, file in
        let node: Syntax? = token.parent?.kind == .identifierPattern ? token.parent?.parent : token.parent
        guard node?.kind == .functionDecl || node?.kind == .patternBinding,
          let other = node.flatMap({ file.declaration(for: $0) }), other !== member,
          other.modifiers.contains("override")
        else { return false }
        return other.parent.flatMap(index.declaredType(of:)).map(index.supertypes(of:))?.contains {
          $0.nominal == own?.nominal
        } ?? true
      }
  }

  /// The name and value type of the `ServiceKey` that an expression stands for.
  func serviceKey(
    _ expression: ExprSyntax?, in frame: Frame, for service: CanonicalType?
  ) -> (name: String, type: CanonicalType)? {
    guard let expression else { return nil }
    let key: Value = BodyReader(evaluator).opened(
      evaluator.value(
        of: expression, in: frame, expecting: .external("ServiceKey", service.map { [$0] } ?? [])))
    guard case .serviceKey(let name) = key.form,
      let type = key.type?.arguments(ofExternal: "ServiceKey")?.first ?? service, index.isComplete(type)
    else { return nil }
    return (name, type)
  }

  /// The members that extensions give to types of other modules.
  private lazy var namesAddedToUnreadTypes: Set<String> = Set(
    index.files.flatMap(\.extensions).filter { index.nominal(of: $0)?.module == nil }.flatMap(\.members).map(
      \.name))
}
