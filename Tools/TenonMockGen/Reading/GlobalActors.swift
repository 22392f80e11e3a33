import TenonSource

extension TypeScope {
  /// The isolation that is written on a type.
  func statedIsolation(of type: Declaration) -> Isolation? {
    if type.modifiers.contains("nonisolated") { return Isolation.none }
    return type.customAttributes.lazy.compactMap { self.globalActor($0, in: type) }.first.map(
      Isolation.global)
  }

  /// The isolation that a class takes from its superclass, its protocols or its module's default.
  func inferredIsolation(of type: Declaration, depth: Int = 0) -> Isolation {
    if let stated = statedIsolation(of: type) { return stated }
    let index: SourceIndex = context.index
    let parents: [CanonicalType] = type.inheritedTypes.map { index.type(of: $0, in: type.file) }
    if let superclass = parents.first?.nominal.flatMap({ index.declarations(of: $0).first }),
      superclass.kind == .class,
      depth < SourceLimits.nesting
    {
      return inferredIsolation(of: superclass, depth: depth + 1)
    }
    let inherited: [Nominal] = (parents + parents.flatMap(index.supertypes(of:))).compactMap(\.nominal)
    for case .global(let actor)? in inherited.flatMap(index.declarations(of:)).map(statedIsolation(of:)) {
      return .global(actor)
    }
    if inherited.contains(where: { $0.module == nil && FrameworkTypes.isMainActor($0.name) }) {
      return .global("@MainActor")
    }
    // The default passes over a type that conforms to a protocol which inherits `Sendable`.
    let isExempt: Bool = parents.contains {
      index.supertypes(of: $0).contains(.external("Sendable")) || $0 == .external("Error")
    }
    return context.settings(of: type.module).isMainActorByDefault && !isExempt ? .global("@MainActor") : .none
  }

  /// The global actors that source gives a declaration, its extension, or anything that its type inherits.
  private func globalActors(around declaration: Declaration) -> Set<String> {
    let index: SourceIndex = context.index
    let type: Nominal? = index.nominal(of: declaration) ?? declaration.parent.flatMap(index.nominal(of:))
    let supertypes: [Nominal] =
      type.map { index.supertypes(of: .nominal($0, arguments: [])) }?.compactMap(\.nominal) ?? []
    let owners: [Declaration] = declaration.levels + supertypes.flatMap(index.declarations(of:))
    return Set(owners.flatMap { owner in owner.customAttributes.compactMap { globalActor($0, in: owner) } })
  }

  /// Whether code on the main actor can call it without `await`.
  func isCallableOnMainActor(_ declaration: Declaration) -> Bool {
    globalActors(around: declaration).isSubset(of: ["@MainActor"])
  }
}
