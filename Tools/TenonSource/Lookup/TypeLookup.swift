import SwiftSyntax

extension SourceIndex {
  /// The type that an unqualified name means at `node`, by Swift's lexical scoping, with aliases followed.
  ///
  /// A name that nothing in the index declares is taken for a type of a module that was not read.
  package func type(
    named name: String, arguments: [CanonicalType] = [], at node: some SyntaxProtocol, in file: SourceFile
  ) -> CanonicalType {
    if name == "_" { return .unknown(name) }
    var previous: Syntax = Syntax(node)
    while let scope = previous.parent {
      defer { previous = scope }
      let kind: SyntaxKind = scope.kind
      guard Self.mayDeclareTypes(kind) else { continue }
      if case .codeBlockItemList = kind {
        if let block = CodeBlockItemListSyntax(scope), block.opensLocalScope,
          let locals = file.locals(in: block)[name]?.filter(\.kind.isType), !locals.isEmpty
        {
          return type(declaredBy: locals, outer: [], arguments: arguments)
        }
        continue
      }
      if scope.genericParameterClause?.parameters.contains(where: { $0.name.name == name }) == true {
        return .parameter(name)
      }
      // A type's members are in scope in its braces and its where clause, not in its inheritance clause.
      switch previous.kind {
      case .memberBlock, .genericWhereClause: break
      default: continue
      }
      guard let owner = file.declaration(for: scope), owner.kind != .typealias,
        let nominal = nominal(of: owner)
      else { continue }
      // Inside a generic type, its bare name has its own parameters.
      if arguments.isEmpty, previous.kind == .memberBlock, nominal.module != nil, nominal.name == name,
        case let parameters = genericParameters(of: nominal), !parameters.isEmpty,
        node.parent?.kind != .genericSpecializationExpr
      {
        return .nominal(nominal, arguments: parameters.map(CanonicalType.parameter))
      }
      if areExtensionsBound, clausesBeingRead == 0, name != "Self", nominal.module != nil,
        case let names = typeNames(inside: nominal), names.count == 0 || !names.contains(name)
      {
        continue
      }
      let parameters: [String] = genericParameters(of: nominal)
      let own: CanonicalType = .nominal(nominal, arguments: parameters.map(CanonicalType.parameter))
      if name == "Self" { return declarations(of: nominal).first?.kind == .protocol ? .parameter(name) : own }
      if parameters.contains(name) || nominal.module == nil && SystemTypes.isParameter(name, of: nominal.name)
      {
        return .parameter(name)
      }
      if let member = memberType(name, of: own, arguments: arguments, from: file) { return member }
    }
    return topLevelType(named: name, arguments: arguments, from: file)
  }

  private func topLevelType(named name: String, arguments: [CanonicalType], from file: SourceFile)
    -> CanonicalType
  {
    let module: SourceModule = file.module
    if arguments.count == 0, let known = module.fileIndependentTypes[name] { return known }
    let found: [Declaration] = topLevelDeclarations(named: name, from: file) { $0.kind.isType }
    let type: CanonicalType =
      found.count == 0 ? external(name, arguments) : type(declaredBy: found, outer: [], arguments: arguments)
    if arguments.count == 0, meansTheSameInEveryFile(name, of: module) {
      module.fileIndependentTypes[name] = type
    }
    return type
  }

  /// Whether neither a file's imports nor its private types can change what a top-level type name means. An alias
  /// does not count, since its target may not be known until the extensions are bound.
  private func meansTheSameInEveryFile(_ name: String, of module: SourceModule) -> Bool {
    let own: [Declaration] = module.declarations(named: name)
    guard own.count == 1 else { return !isDeclaredAnywhere(name) }
    switch own[0].kind {
    case .struct, .class, .enum, .actor, .protocol: return !own[0].isFilePrivate
    default: return false
    }
  }

  private static func mayDeclareTypes(_ kind: SyntaxKind) -> Bool {
    switch kind {
    case .codeBlockItemList, .structDecl, .classDecl, .enumDecl, .actorDecl, .protocolDecl, .extensionDecl,
      .functionDecl,
      .initializerDecl, .subscriptDecl, .typeAliasDecl, .macroDecl:
      true
    default: false
    }
  }

  /// The names of a type's generic parameters and member types, its supertypes' included. Most have none.
  private func typeNames(inside nominal: Nominal) -> [String] {
    if let known = records[nominal].typeNames { return known }
    var names: [String] = genericParameters(of: nominal)
    func addMemberTypes(of owner: Nominal) {
      for member in members(of: owner) where member.kind.isType { names.append(member.name) }
    }
    let inherited: [CanonicalType] = supertypes(of: .nominal(nominal, arguments: []))
    addMemberTypes(of: nominal)
    for case .nominal(let owner, _) in inherited { addMemberTypes(of: owner) }
    records[nominal].typeNames = names
    return names
  }

  /// The type `Module.name`.
  package func type(
    named name: String, inModule moduleName: String, arguments: [CanonicalType] = [], from file: SourceFile
  ) -> CanonicalType {
    let found: [Declaration] = declarations(named: name, inModule: moduleName, from: file).filter(
      \.kind.isType)
    return found.isEmpty
      ? external(name, arguments) : type(declaredBy: found, outer: [], arguments: arguments)
  }

  /// The type `Base.name`, which may be inherited or come from an extension.
  package func type(
    named name: String, memberOf base: CanonicalType, arguments: [CanonicalType] = [], from file: SourceFile
  ) -> CanonicalType {
    if let member = memberType(name, of: base, arguments: arguments, from: file) { return member }
    guard case .nominal(let nominal, let outer) = base, nominal.module == nil else {
      return impliedType(name, of: base) ?? .unknown("\(spelling(of: base)).\(name)")
    }
    return .external("\(nominal.name).\(name)", outer + arguments)
  }

  /// The `ID` of an `Identifiable` type, or the `RawValue` of an enum, which the compiler infers.
  private func impliedType(_ name: String, of base: CanonicalType) -> CanonicalType? {
    guard let nominal = base.nominal, let owner = declarations(of: nominal).first, owner.kind != .protocol,
      declarationsBeingResolved.insert(ObjectIdentifier(owner)).inserted
    else { return nil }
    defer { declarationsBeingResolved.remove(ObjectIdentifier(owner)) }
    if name == "RawValue", owner.kind == .enum, let raw = owner.inheritedTypes.first,
      raw.compactText == "String" || raw.compactText.hasPrefix("Int"),
      case let type = type(of: raw, in: owner.file), type.externalName != nil
    {
      return type
    }
    guard name == "ID", supertypes(of: base).contains(.external("Identifiable")) else { return nil }
    search.require(wholeOf: owner)
    guard let property = members(of: nominal, named: "id").first(where: { !$0.isStatic }) else { return nil }
    return property.annotation.map { type(of: $0, in: property.file) }
      ?? (property.initialValue?.compactText == "UUID()"
        ? type(named: "UUID", at: property.node, in: property.file) : nil)
  }

  private func memberType(
    _ name: String, of base: CanonicalType, arguments: [CanonicalType], from file: SourceFile
  ) -> CanonicalType? {
    for owner in [base] + supertypes(of: base) {
      guard let nominal = owner.nominal else { continue }
      let found: [Declaration] = members(of: nominal, named: name).filter {
        $0.kind.isType && $0.isVisible(from: file)
      }
      if !found.isEmpty { return type(declaredBy: found, outer: owner.parts, arguments: arguments) }
    }
    return nil
  }

  private func external(_ name: String, _ arguments: [CanonicalType]) -> CanonicalType {
    SystemTypes.aliases[name] ?? .external(name, arguments)
  }

  /// Several declarations of one name are one type only if `#if` chooses between them and they agree.
  private func type(
    declaredBy candidates: [Declaration], outer: [CanonicalType], arguments: [CanonicalType]
  ) -> CanonicalType {
    if candidates.count == 1 { return type(declaredBy: candidates[0], outer: outer, arguments: arguments) }
    let types: [CanonicalType] = candidates.map { type(declaredBy: $0, outer: outer, arguments: arguments) }
    let isSettled: Bool =
      Set(types).count == 1 && candidates.count { $0.isActive == .yes } <= 1
    return isSettled ? types[0] : .unknown(candidates[0].name)
  }

  private func type(
    declaredBy declaration: Declaration, outer: [CanonicalType], arguments: [CanonicalType]
  ) -> CanonicalType {
    if declaration.kind == .associatedType { return .parameter(declaration.name) }
    guard declaration.kind == .typealias else {
      guard let nominal = nominal(of: declaration) else { return .unknown(declaration.name) }
      return .nominal(nominal, arguments: outer.isEmpty ? arguments : outer + arguments)
    }
    let target: CanonicalType = aliasedType(of: declaration)
    // `typealias Box = Module.Box` passes its arguments on.
    if declaration.genericParameters.isEmpty, !arguments.isEmpty, let nominal = target.nominal {
      return .nominal(nominal, arguments: target.parts + arguments)
    }
    let outerNames: [String] = declaration.parent.flatMap(nominal(of:)).map(genericParameters(of:)) ?? []
    let pairs: [(String, CanonicalType)] =
      Array(zip(outerNames, outer)) + Array(zip(declaration.genericParameters, arguments))
    let result: CanonicalType = target.substituting(Dictionary(pairs) { $1 })
    return result.isOversized ? .unknown(declaration.name) : result
  }

  private func aliasedType(of alias: Declaration) -> CanonicalType {
    if let known = alias.aliased { return known }
    guard let value = alias.node.as(TypeAliasDeclSyntax.self)?.initializer.value,
      declarationsBeingResolved.count < SourceLimits.nesting,
      declarationsBeingResolved.insert(ObjectIdentifier(alias)).inserted
    else { return .unknown(alias.name) }
    defer { declarationsBeingResolved.remove(ObjectIdentifier(alias)) }
    let target: CanonicalType = type(of: value, in: alias.file)
    alias.aliased = target
    if !areExtensionsBound { provisionalAliases.append(alias) }
    return target
  }

  func composition(of written: [CanonicalType]) -> CanonicalType {
    var members: Set<CanonicalType> = []
    for member in written {
      if case .composition(let inner) = member { members.formUnion(inner) } else { members.insert(member) }
    }
    members.remove(.external("Sendable"))
    members.subtract(members.flatMap(supertypes(of:)))
    let sorted: [CanonicalType] = members.sorted { $0.description < $1.description }
    return sorted.count == 1 ? sorted[0] : .composition(sorted)
  }
}

extension CanonicalType {
  /// Aliases of aliases can double a type's size at each step.
  package var isOversized: Bool {
    if case .nominal(_, let arguments) = self, arguments.isEmpty { return false }
    var budget: Int = 1_000
    return contains { _ in
      budget -= 1
      return budget < 0
    }
  }
}
