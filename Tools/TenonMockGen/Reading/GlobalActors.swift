import TenonSource

extension TypeScope {
  /// The isolation that is written on a type.
  func statedIsolation(of type: Declaration) -> Isolation? {
    context.actors.written(on: type).map(isolation)
  }

  /// The isolation that a class takes from its superclass, its protocols or its module's default.
  func inferredIsolation(of type: Declaration) -> Isolation { isolation(context.actors.ofType(type)) }

  private func isolation(_ actor: InferredActor) -> Isolation {
    if actor.kind == .mainActor { return .global("@MainActor") }
    guard let (attribute, file) = actor.attribute,
      let owner = attribute.parent?.parent.flatMap({ file.declaration(for: $0) })
    else { return .none }
    return globalActor(attribute, in: owner).map(Isolation.global) ?? .none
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
