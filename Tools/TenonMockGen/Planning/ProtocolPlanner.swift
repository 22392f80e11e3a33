import TenonSource

/// Works out the mock of a protocol, or of an alias of several.
struct ProtocolPlanner {
  let wanted: WantedMock
  let scope: TypeScope

  func plan() throws(Refusal) -> MockShape {
    let ancestry: Ancestry = try Ancestry(of: wanted.declaration, in: scope, assumingSwift5: false)
    var shape: MockShape = MockShape(
      kind: .conformer,
      generics: try MockGenerics(ancestry, mockName: Identifier.escaped(wanted.name), scope: scope),
      sources: ancestry.protocols.map(\.declaration), markers: ancestry.markers)
    shape.superclass = try ancestry.superclass.map { (required) throws(Refusal) in
      try SuperclassPlan(required, scope)
    }
    shape.sources += shape.superclass?.classes ?? []
    shape.typeArguments = scope.fixedTypes.mapValues {
      scope.context.index.type(of: $0.type, in: $0.owner.file)
    }
    shape.requirements = try requirements(of: ancestry, beside: shape.superclass)
    try shape.superclass?.check(shape.requirements, isActor: shape.isActor)
    if wanted.runsDefaults { DefaultFinder(ancestry: ancestry, scope: scope).assignDefaults(in: &shape) }
    if ancestry.dependsOnLanguageMode {
      let older: Ancestry = try Ancestry(of: wanted.declaration, in: scope, assumingSwift5: true)
      shape.requirements = zip(shape.requirements, try requirements(of: older, beside: shape.superclass))
        .flatMap(Self.forBothModes)
    }
    return shape
  }

  private func requirements(of ancestry: Ancestry, beside superclass: SuperclassPlan?) throws(Refusal)
    -> [Requirement]
  {
    var merged: MergedRequirements = MergedRequirements(index: scope.context.index)
    for ancestor in ancestry.protocols {
      let writer: TypeWriter = TypeWriter(scope: scope, owner: ancestor.declaration)
      for member in ancestor.declaration.members where member.isActive != .no && !member.kind.isType {
        var requirement: Requirement = try RequirementReader.read(
          member, isolation: ancestor.isolation, with: writer)
        if superclass?.implements(requirement) == true { continue }
        // It must call the superclass's, whatever the protocol says.
        if requirement.kind == .initializer, let actor = superclass?.actor {
          requirement.isolation = .global(actor)
        }
        requirement.condition = member.condition(after: wanted.declaration.branches)
        requirement.isSendable = ancestry.isSendable
        try merged.add(requirement)
      }
    }
    try merged.resolveClashes { requirement in
      ancestry.extensionMembers.contains { $0.name == requirement.name && $0.kind == requirement.kind }
    }
    return SpecialCases(index: scope.context.index).dropped(from: merged.requirements)
  }

  /// Lets the target's own language mode choose, as the best guess at that of the protocol's module.
  private static func forBothModes(_ inSwift6: Requirement, _ inSwift5: Requirement) -> [Requirement] {
    guard inSwift6.isolation != inSwift5.isolation else { return [inSwift6] }
    var (newer, older): (Requirement, Requirement) = (inSwift6, inSwift5)
    let outer: String = newer.condition.map { "(\($0)) && " } ?? ""
    (newer.condition, older.condition) = (outer + "swift(>=6)", outer + "swift(<6)")
    older.defaultImplementation = newer.defaultImplementation
    return [newer, older]
  }
}
