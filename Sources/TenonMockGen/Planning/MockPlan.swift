import SwiftSyntax
import TenonSource

/// Everything that is needed to write one mock. If this can be made, the mock compiles.
struct MockPlan {
  let name: String
  let declaration: Declaration
  /// The mocked protocol, qualified.
  let protocolType: String
  /// The mock's type, with its generic parameters.
  let type: String
  let ancestry: Ancestry
  let generics: MockGenerics
  let superclass: SuperclassPlan?
  let requirements: [Requirement]
  let isSpy: Bool
  let condition: String?
  let availability: [String]
  /// The property that holds the stubs: `mock`, unless the protocol has a member of that name.
  let stubsProperty: String
  let spiedProperty: String
  /// The modules whose types it names.
  let modules: Set<String>

  init(_ wanted: WantedMock, _ context: Context) throws(Refusal) {
    let scope: TypeScope = TypeScope(context)
    name = wanted.name
    declaration = wanted.declaration
    try Self.checkAccess(to: declaration, context)
    protocolType = scope.spelling(of: declaration)
    ancestry = try Ancestry(of: declaration, in: scope)
    generics = try MockGenerics(ancestry, mockName: Identifier.escaped(name), scope: scope)
    type = scope.mockType
    superclass = try ancestry.superclass.map { (required) throws(Refusal) in
      try SuperclassPlan(required, scope)
    }
    condition = declaration.condition(after: [])
    availability = sequence(first: declaration, next: \.parent).flatMap(\.attributes)
      .filter { $0.attributeName.lastName?.name == "available" }
      .compactMap { context.availability($0, in: wanted.declaration.module) }

    var merged: MergedRequirements = MergedRequirements(index: context.index)
    for ancestor in ancestry.protocols {
      for member in ancestor.declaration.members where member.isActive != .no {
        guard var requirement = try RequirementReader.read(member, of: ancestor, in: scope),
          superclass?.implements(requirement) != true
        else { continue }
        requirement.condition = member.condition(after: declaration.branches)
        try merged.add(requirement)
      }
    }
    guard !scope.isRunaway else {
      throw Refusal(
        "its type aliases refer to themselves, or expand beyond 10,000 bytes", fix: "simplify them")
    }
    try merged.resolveClashes { [ancestry] requirement in
      ancestry.extensionMembers.contains { $0.name == requirement.name && $0.kind == requirement.kind }
    }
    try superclass?.check(merged.requirements, isActor: ancestry.isActor)
    requirements = StubNames.assign(to: merged.requirements)
    isSpy = wanted.isSpy && superclass?.hasPlainInitializer != false
    stubsProperty = merged.unusedName("mock")
    spiedProperty = merged.unusedName("_spied")
    modules = scope.modules
  }

  private static func checkAccess(to declaration: Declaration, _ context: Context) throws(Refusal) {
    for level in sequence(first: declaration, next: \.parent) where level.kind != .extension {
      if level.access == .private || level.access == .fileprivate {
        throw Refusal("'\(level.name)' is private to its file", at: level, fix: "make it internal")
      }
      if level.access == .internal, context.isImported(level.module), !context.canImportTestably(level.module)
      {
        throw Refusal(
          "'\(level.name)' is internal to \(level.module.name), and this is not a test target", at: level,
          fix: "make it public or package")
      }
    }
    if let name = declaration.attributes.first(where: { $0.attributeName.lastName?.name == "available" }),
      name.arguments?.compactText.hasPrefix("*,unavailable") == true
    {
      throw Refusal("it is unavailable", fix: "mock what replaces it")
    }
  }
}
