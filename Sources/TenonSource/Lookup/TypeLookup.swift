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
      guard Self.mayDeclareTypes(scope.kind) else { continue }
      if let block = scope.as(CodeBlockItemListSyntax.self), block.opensLocalScope {
        let locals: [Declaration] = file.locals(in: block)[name]?.filter(\.kind.isType) ?? []
        if !locals.isEmpty { return type(declaredBy: locals, outer: [], arguments: arguments) }
      }
      if scope.genericParameterClause?.parameters.contains(where: { $0.name.name == name }) == true {
        return .parameter(name)
      }
      // A type's members are in scope in its braces and its where clause, not in its inheritance clause.
      guard previous.is(MemberBlockSyntax.self) || previous.is(GenericWhereClauseSyntax.self),
        let owner = file.declaration(for: scope), owner.kind != .typealias, let nominal = nominal(of: owner)
      else { continue }
      if areExtensionsBound, clausesBeingRead == 0, name != "Self", nominal.module != nil,
        !typeNames(inside: nominal).contains(name)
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
    let found: [Declaration] = topLevelDeclarations(named: name, from: file) { $0.kind.isType }
    return found.isEmpty
      ? external(name, arguments) : type(declaredBy: found, outer: [], arguments: arguments)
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
    if let known = typeNamesByNominal[nominal] { return known }
    var names: [String] = genericParameters(of: nominal)
    for owner in [.nominal(nominal, arguments: [])] + supertypes(of: .nominal(nominal, arguments: [])) {
      guard case .nominal(let inherited, _) = owner else { continue }
      for member in members(of: inherited) where member.kind.isType { names.append(member.name) }
    }
    typeNamesByNominal[nominal] = names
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
      return .unknown("\(spelling(of: base)).\(name)")
    }
    return .external("\(nominal.name).\(name)", outer + arguments)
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
