import SwiftSyntax
import TenonSource

/// A declaration, with what the generic parameters around it stand for.
typealias BoundDeclaration = (declaration: Declaration, generics: [String: CanonicalType])

/// Members, and the values of variables.
extension Evaluator {
  func value(of access: MemberAccessExprSyntax, in frame: Frame, expecting expected: CanonicalType?) -> Value
  {
    let reference: Reference = Reference(access.declName)
    guard let written = access.base else {
      return implicitMember(reference, of: expected?.unwrapped, in: frame)
    }
    let base: Value = value(of: written, in: frame)
    if access.declName.baseName.text == "self" {
      if base.namedType == nil, written.withoutParentheses.is(SequenceExprSyntax.self),
        let composition = spelledType(written, in: frame)
      {
        return typeName(composition)
      }
      return base
    }
    if reference.name == "init", written.compactText == "self", let own = base.type { return typeName(own) }
    if let member = member(reference, of: base, in: frame) { return member }
    guard let owner = base.namedType else { return derived("." + reference.name, from: [base]) }
    if let module = owner.externalName, index.isModule(module, in: frame.file) {
      let globals: [Declaration] = index.declarations(
        named: reference.name, inModule: module, from: frame.file)
      let values: [BoundDeclaration] = globals.filter { !$0.kind.isType }.map { ($0, [:]) }
      if let global = value(of: values, reference: reference, receiver: nil, in: frame) { return global }
    }
    if let nested = spelledType(ExprSyntax(access), in: frame), nested.isConcrete,
      nested.externalName == nil || reference.name.first?.isUppercase == true
    {
      return typeName(nested)
    }
    let isShared: Bool = KnownNames.sharedInstances.contains("\(owner.externalName ?? "").\(reference.name)")
    return derived("." + reference.name, from: [base], type: isShared ? owner : nil)
  }

  /// `.name`. Where its type is not known, it is taken for an enum case.
  private func implicitMember(_ reference: Reference, of type: CanonicalType?, in frame: Frame) -> Value {
    if let type, let member = member(reference, of: typeName(type), in: frame) { return member }
    let isCase: Bool = type?.nominal?.module == nil && !["none", "some", "init"].contains(reference.name)
    return isCase
      ? constant("." + reference.name, type: type) : unfollowed(reference.node, in: frame, type: type)
  }

  /// `base.name`, or nil if the source declares no such member.
  func member(_ reference: Reference, of base: Value, in frame: Frame) -> Value? {
    if let type = base.namedType, reference.name == "init" {
      let found: [Signature] = initializers(of: type, at: reference.node, in: frame).filter {
        $0.has(labels: reference.labels)
      }
      return Value(form: .functions(found, result: type), key: derived(".init", from: [base]).key)
    }
    var base: Value = base
    if case .object(let actual, _) = base.form { base.type = actual }
    guard let type = base.namedType ?? base.type?.unwrapped else { return nil }
    var found: [BoundDeclaration] = members(named: reference.name, of: type, from: frame.file) {
      $0.isStatic == (base.namedType != nil) && !$0.kind.isType
    }
    if type.externalName == "ServiceKey" { found = keys(among: found, ofType: type) }
    return value(of: found, reference: reference, receiver: base, in: frame)
  }

  /// The members that the compiler would choose among: those of the type and its superclasses, else those of
  /// protocol extensions, else protocol requirements. An overridden one is left out.
  private func members(
    named name: String, of type: CanonicalType, from file: SourceFile, where isWanted: (Declaration) -> Bool
  ) -> [BoundDeclaration] {
    var levels: [[BoundDeclaration]] = [[], [], []]
    for owner in [type] + index.supertypes(of: type) {
      guard let nominal = owner.nominal else { continue }
      let found: [Declaration] = index.members(of: nominal, named: name).filter(isWanted)
      // An assembly's `body` is reached through its conformance, whatever its access.
      for member in found where name == "body" || member.isVisible(from: file) {
        var generics: [String: CanonicalType] = index.genericArguments(of: owner)
        let isOwn: Bool = declaration(of: owner).map { $0.kind != .protocol } ?? (owner == type)
        if !isOwn, declaration(of: type)?.kind != .protocol { generics["Self"] = type }
        let level: Int = isOwn ? 0 : member.parent?.kind == .protocol ? 2 : 1
        levels[level].append((member, generics))
      }
      if found.contains(where: { $0.modifiers.contains("override") }) { break }
    }
    // Through a protocol, a requirement's default may not be what runs.
    let isAbstract: Bool = declaration(of: type).map { $0.kind == .protocol } ?? (type.nominal == nil)
    if isAbstract, !levels[2].isEmpty { return levels[2] }
    // A function of the type hides one of a protocol extension only if the two take the same arguments.
    let own: [[String]?] = levels[0].map { $0.declaration.parameterLabels }
    let all: [BoundDeclaration] =
      levels[0] + levels[1].filter { !own.contains($0.declaration.parameterLabels) }
    return all.isEmpty ? levels[2] : all
  }

  /// The value of whichever of these variables, cases or functions a reference means.
  func value(of candidates: [BoundDeclaration], reference: Reference, receiver: Value?, in frame: Frame)
    -> Value?
  {
    guard let first = candidates.first?.declaration else { return nil }
    let opaque: Value = derived(
      "." + reference.name, from: [receiver ?? unknown(first.node, in: rootFrame(of: first.file))])
    if candidates.allSatisfy({ $0.declaration.kind == .function }) {
      let signatures: [Signature] = candidates.compactMap {
        signature(of: $0, receiver: receiver, caller: frame)
      }
      return Value(
        form: .functions(signatures.filter { $0.has(labels: reference.labels) }, result: nil),
        key: opaque.key,
        isFixed: opaque.isFixed)
    }
    if first.kind == .enumCase, candidates.count == 1 {
      return constant("." + first.name, type: receiver?.namedType)
    }
    let variables: [BoundDeclaration] = candidates.filter { $0.declaration.kind == .variable }
    let values: [(Declaration, Value)] = variables.prefix(CheckLimits.overloads + 1).map {
      ($0.declaration, value(ofVariable: $0, receiver: receiver, in: frame))
    }
    return alternatives(values) ?? opaque
  }

  /// One value, or a choice between values whose declarations stand in the branches of an undecided `#if`.
  func alternatives(_ values: [(Declaration, Value)]) -> Value? {
    guard let last = values.last?.1, values.count <= CheckLimits.overloads,
      values.count == 1 || values.allSatisfy({ $0.0.isActive != .yes })
    else { return nil }
    return values.dropLast().reversed().reduce(last) { rest, next in
      choice(condition(of: next.0.branches, in: next.0.file), next.1, else: rest)
    }
  }

  func value(ofVariable bound: BoundDeclaration, receiver: Value?, in caller: Frame) -> Value {
    let variable: Declaration = bound.declaration
    let use: VariableUse = VariableUse(
      declaration: ObjectIdentifier(variable), context: variable.isLocal ? -caller.id : receiver?.key ?? 0)
    if let known = variables[use] { return known }
    let frame: Frame = variable.isLocal ? caller : makeFrame(in: variable.file, receiver: receiver)
    frame.generics = bound.generics
    let written: CanonicalType? = variable.annotation.flatMap { type(of: $0, in: frame) }
    let opaque: Value = Value(type: written, key: key("variable \(use.declaration) \(use.context)"))
    // Stands in while the variable is followed, so that one defined by itself ends.
    variables[use] = opaque
    var result: Value = opaque
    if case .object(_, let properties) = receiver?.form, let stored = properties[variable.name] {
      result = stored
    } else if let getter = variable.getter {
      if isFinal(variable, on: receiver) { result = self.result(of: getter, in: frame, expecting: written) }
    } else if let initial = variable.initialValue, variable.isConstant || variable.annotation == nil {
      let start: Value = value(of: initial, in: frame, expecting: written)
      result = variable.isConstant ? start : Value(type: start.type, key: opaque.key)
    }
    // What set it was seen but not followed.
    if result.key == opaque.key { result.isFixed = receiver?.isFixed == true || variable.isSetNearby }
    if variable.annotation != nil { result.type = written }
    if variable.node.hasError { result = Value(key: opaque.key) }
    if case .serviceKey = result.form { result.type = keyType(of: variable, written: written ?? result.type) }
    variables[use] = result
    return result
  }

  /// Whether no subclass can have replaced a member.
  func isFinal(_ member: Declaration, on receiver: Value?) -> Bool {
    if case .object = receiver?.form { return true }
    let owner: Declaration? = member.parent.flatMap(index.nominal(of:)).flatMap {
      index.declarations(of: $0).first
    }
    guard let owner, owner.kind == .class else { return true }
    return (owner.modifiers + member.modifiers).contains {
      $0 == "final" || $0 == "static" || $0 == "private"
    }
  }

  // MARK: Service keys

  /// `extension ServiceKey where Value == Database { static let cache = Self("cache") }` has its type there.
  private func keyType(of variable: Declaration, written: CanonicalType?) -> CanonicalType? {
    if let written, isComplete(written) { return written }
    guard let node = variable.parent?.node.as(ExtensionDeclSyntax.self) else { return nil }
    let extended: CanonicalType = index.type(of: node.extendedType, in: variable.file)
    guard extended.externalName == "ServiceKey" else { return nil }
    if isComplete(extended) { return extended }
    for requirement in node.genericWhereClause?.requirements.compactMap({
      $0.requirement.as(SameTypeRequirementSyntax.self)
    }) ?? [] {
      let sides: [TypeSyntax] = [Syntax(requirement.leftType), Syntax(requirement.rightType)].compactMap {
        $0.as(TypeSyntax.self)
      }
      if sides.count == 2, let position = sides.firstIndex(where: { $0.compactText == "Value" }) {
        return .external("ServiceKey", [index.type(of: sides[1 - position], in: variable.file)])
      }
    }
    return nil
  }

  private func keys(among found: [BoundDeclaration], ofType type: CanonicalType) -> [BoundDeclaration] {
    guard found.count > 1, isComplete(type) else { return found }
    return found.filter { candidate in
      let written: CanonicalType? = candidate.declaration.annotation.map {
        index.type(of: $0, in: candidate.declaration.file)
      }
      return keyType(of: candidate.declaration, written: written).map { $0 == type } ?? true
    }
  }
}

extension Declaration {
  /// Whether the code around a variable gives it its values: it is local, or starts as an object to be edited.
  fileprivate var isSetNearby: Bool {
    isLocal || (parent == nil && initialValue?.is(FunctionCallExprSyntax.self) == true)
  }
}
