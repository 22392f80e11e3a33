import SwiftSyntax

extension SourceIndex {
  /// The type that a declaration declares or, for an extension, extends. Nil for anything else.
  package func nominal(of declaration: Declaration) -> Nominal? {
    if let known = declaration.nominal { return known }
    switch declaration.kind {
    case .struct, .class, .enum, .actor, .protocol: break
    default: return nil
    }
    let outer: Nominal? = declaration.parent.flatMap(nominal(of:))
    if declaration.parent != nil, outer == nil { return nil }
    let place: String? =
      declaration.isLocal
      ? declaration.place.description : declaration.isFilePrivate ? declaration.file.path : nil
    let nominal: Nominal = Nominal(
      module: declaration.module.name, name: (outer.map { $0.name + "." } ?? "") + declaration.name,
      discriminator: outer?.discriminator ?? place)
    declaration.nominal = nominal
    if declaration.isActive != .no { records[nominal].declarations.append(declaration) }
    return nominal
  }

  /// A type's declarations: none if its module was not read, several if an undecided `#if` chooses.
  package func declarations(of nominal: Nominal) -> [Declaration] { records[nominal].declarations }

  /// A type's extensions, from every module.
  package func extensions(of nominal: Nominal) -> [Declaration] { records[nominal].extensions }

  /// What a type and its extensions declare, without inactive `#if` branches or what it inherits.
  package func members(of nominal: Nominal) -> [Declaration] {
    var found: [Declaration] = []
    for owner in declarations(of: nominal) + extensions(of: nominal) {
      for member in owner.members {
        if case .no = member.isActive { continue }
        found.append(member)
      }
    }
    return found
  }

  /// Those of ``members(of:)`` that have this name.
  package func members(of nominal: Nominal, named name: String) -> [Declaration] {
    if let known = records[nominal].membersByName { return known[name] ?? [] }
    let table: [String: [Declaration]] = Dictionary(grouping: members(of: nominal)) { $0.name }
    records[nominal].membersByName = table
    return table[name] ?? []
  }

  /// The generic parameters of a type, after those of the types around it.
  package func genericParameters(of nominal: Nominal) -> [String] {
    guard let declaration = declarations(of: nominal).first else { return [] }
    guard let parent = declaration.parent, let outer = self.nominal(of: parent) else {
      return declaration.genericParameters
    }
    return genericParameters(of: outer) + declaration.genericParameters
  }

  /// What each generic parameter of `type` stands for, to pass to ``CanonicalType/substituting(_:)``.
  package func genericArguments(of type: CanonicalType) -> [String: CanonicalType] {
    guard case .nominal(let nominal, let arguments) = type, !arguments.isEmpty else { return [:] }
    return Dictionary(zip(genericParameters(of: nominal), arguments)) { $1 }
  }

  /// The superclass and protocols that a type and its extensions name, with compositions taken apart.
  package func directSupertypes(of type: CanonicalType) -> [CanonicalType] {
    guard let nominal = type.nominal else {
      if case .composition(let members) = type { return members } else { return [] }
    }
    let record: TypeRecord = records[nominal]
    if record.directSupertypes == nil {
      // Stands in while the clauses are read, so that a loop in them ends.
      record.directSupertypes = []
      clausesBeingRead += 1
      defer { clausesBeingRead -= 1 }
      record.directSupertypes = (record.declarations + record.extensions).flatMap { owner in
        owner.inheritedTypes.flatMap { written -> [CanonicalType] in
          let inherited: CanonicalType = self.type(of: written, in: owner.file)
          if case .composition(let members) = inherited { return members } else { return [inherited] }
        }
      }
    }
    let arguments: [String: CanonicalType] = genericArguments(of: type)
    if arguments.isEmpty { return record.directSupertypes ?? [] }
    return record.directSupertypes?.map { $0.substituting(arguments) }.filter { !$0.isOversized } ?? []
  }

  /// Everything that a type inherits from or conforms to, nearest first, each once.
  package func supertypes(of type: CanonicalType) -> [CanonicalType] {
    guard areExtensionsBound, clausesBeingRead == 0, case .nominal(let nominal, let arguments) = type,
      arguments.isEmpty
    else {
      return findSupertypes(of: type)
    }
    if let known = records[nominal].supertypes { return known }
    let found: [CanonicalType] = findSupertypes(of: type)
    records[nominal].supertypes = found
    return found
  }

  private func findSupertypes(of type: CanonicalType) -> [CanonicalType] {
    var found: [CanonicalType] = []
    var seen: Set<ObjectIdentifier> = []
    // Types without a `Nominal` count as one.
    func isNew(_ type: CanonicalType) -> Bool {
      guard let nominal = type.nominal else { return seen.insert(ObjectIdentifier(self)).inserted }
      return seen.insert(ObjectIdentifier(records[nominal])).inserted
    }
    _ = isNew(type)
    var position: Int = 0
    var next: CanonicalType? = type
    while let current = next {
      found += directSupertypes(of: current).filter(isNew)
      next = position < found.count ? found[position] : nil
      position += 1
    }
    return found
  }

  /// Attaches each extension to its type. That type may be declared in another extension, so this repeats.
  func bindExtensions() {
    let topLevel: [Declaration] = files.filter { !$0.isSimple }.flatMap(\.declarations).filter {
      $0.isActive != .no
    }
    var pending: [Declaration] = topLevel.filter { $0.kind == .extension }
    // The branches of an undecided `#if` may each declare the same type; all must be on record.
    for declaration in topLevel where declaration.isActive != .yes { _ = nominal(of: declaration) }
    // A name that is not found yet looks like one from a module that was not read, so those go last.
    for allowsExternal in [false, true] {
      var count: Int
      repeat {
        count = pending.count
        pending.removeAll { bind($0, allowsExternal: allowsExternal) }
        for alias in provisionalAliases { alias.aliased = nil }
        provisionalAliases = []
        for record in records.all { record.directSupertypes = nil }
      } while pending.count < count
    }
    areExtensionsBound = true
  }

  private func bind(_ declaration: Declaration, allowsExternal: Bool) -> Bool {
    guard let written = declaration.node.as(ExtensionDeclSyntax.self)?.extendedType,
      let nominal = type(of: written, in: declaration.file).nominal,
      nominal.module != nil || allowsExternal || written.is(IdentifierTypeSyntax.self)
    else { return false }
    declaration.nominal = nominal
    records[nominal].extensions.append(declaration)
    records[nominal].membersByName = nil
    return true
  }
}
