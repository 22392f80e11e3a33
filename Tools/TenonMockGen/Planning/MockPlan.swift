import SwiftSyntax
import TenonSource

/// Everything that is needed to write one mock. If this can be made, the mock compiles.
struct MockPlan {
  let name: String
  let declaration: Declaration
  /// The mocked type, qualified. That of a class or a struct has its generic parameters.
  let mockedType: String
  /// The mock's type, with its generic parameters.
  let type: String
  let shape: MockShape
  let access: Declaration.Access
  let isSpy: Bool
  /// See ``WantedMock/matchedMembers``.
  let matchedMembers: Set<String>?
  let condition: String?
  let availability: [String]
  /// The property that holds the stubs: `mock`, unless the mocked type has a member of that name.
  let stubsProperty: String
  /// The modules whose types it names.
  let modules: Set<String>

  var generics: MockGenerics { shape.generics }
  var superclass: SuperclassPlan? { shape.superclass }
  var requirements: [Requirement] { shape.requirements }

  /// Whether it has no initialiser of its own, so that it inherits all of its superclass's.
  var inheritsInitializers: Bool {
    if case .subclass = shape.kind { true } else { superclass != nil }
  }

  /// Whether it needs an `objectWillChange` of its own.
  var publishesChanges: Bool {
    shape.markers.contains("ObservableObject") && superclass?.classes.isEmpty != false
      && !requirements.contains { $0.name == "objectWillChange" }
  }

  /// Whether it is a `Clock` that can keep time by itself.
  var keepsTime: Bool {
    requirements.contains {
      $0.isStandard && $0.name == "now" && $0.result.text.hasSuffix("ContinuousClock.Instant")
    }
  }

  init(_ wanted: WantedMock, _ context: Context) throws(Refusal) {
    let scope: TypeScope = TypeScope(context)
    name = wanted.name
    declaration = wanted.declaration
    try Self.checkAccess(to: declaration, context)
    var shape: MockShape = try Self.shape(of: wanted, in: scope)
    guard !scope.isRunaway else {
      throw Refusal(
        "its type aliases refer to themselves, or expand beyond 10,000 bytes", fix: "simplify them")
    }
    shape.requirements = StubNames.assign(to: shape.requirements)
    self.shape = shape
    let isConformer: Bool = declaration.kind == .protocol || declaration.kind == .typealias
    mockedType = scope.spelling(of: declaration) + (isConformer ? "" : shape.generics.clause)
    type = scope.mockType
    access = Self.widestAccess(upTo: wanted.access, for: declaration, context)
    condition = declaration.condition(after: [])
    availability = declaration.levels.flatMap(\.attributes)
      .filter { $0.attributeName.lastName?.name == "available" }
      .compactMap { context.availability($0, in: wanted.declaration.module) }
    isSpy = wanted.isSpy && isConformer && shape.superclass?.hasPlainInitializer != false
    matchedMembers = wanted.matchedMembers
    stubsProperty = shape.unusedName("mock")
    modules = scope.modules
  }

  /// Whether generated code can make one by itself, given so many generic arguments.
  func canBeMade(withArguments count: Int) -> Bool {
    generics.parameters.count == count && availability.isEmpty
      && superclass.map { $0.hasPlainInitializer && !$0.isIsolated } != false
  }

  private static func shape(of wanted: WantedMock, in scope: TypeScope) throws(Refusal) -> MockShape {
    switch wanted.declaration.kind {
    case .class: return try ClassPlanner(wanted: wanted, scope: scope).plan()
    case .struct: return try ClosuresPlanner(wanted: wanted, scope: scope).plan()
    case .actor:
      throw Refusal(
        "an actor cannot be subclassed", fix: "give it a protocol that inherits 'Actor', and mock that")
    case .enum:
      throw Refusal("it is an enum", fix: "use one of its cases, or mock a protocol that it conforms to")
    case .typealias where !isAliasOfProtocols(wanted.declaration, in: scope):
      throw Refusal(
        "it is an alias of something other than protocols", fix: "name the mock after the type itself")
    default: return try ProtocolPlanner(wanted: wanted, scope: scope).plan()
    }
  }

  private static func isAliasOfProtocols(_ alias: Declaration, in scope: TypeScope) -> Bool {
    let (type, declaration) = scope.followAliases(alias)
    return declaration?.kind == .protocol || type?.is(CompositionTypeSyntax.self) == true
  }

  /// A mock can be no more public than its type, unless `@testable` opens that up.
  private static func widestAccess(
    upTo wanted: Declaration.Access, for declaration: Declaration, _ context: Context
  ) -> Declaration.Access {
    guard wanted == .public || wanted == .package, !declaration.isStandard else { return wanted }
    let levels: [Declaration.Access] = declaration.levels.filter { $0.kind != .extension }.map(\.access)
    if levels.contains(.internal) { return context.isImported(declaration.module) ? wanted : .internal }
    return levels.contains(.package) ? .package : wanted
  }

  private static func checkAccess(to declaration: Declaration, _ context: Context) throws(Refusal) {
    for level in declaration.levels where level.kind != .extension && !level.isStandard {
      if level.isPrivate {
        throw Refusal("'\(level.name)' is private to its file", at: level, fix: "make it internal")
      }
      if level.access == .internal, context.isImported(level.module), !context.canImportTestably(level.module)
      {
        throw Refusal(
          "'\(level.name)' is internal to \(level.module.name), and this is not a test target", at: level,
          fix: "make it public or package")
      }
    }
    if declaration.isUnavailable {
      throw Refusal("it is unavailable", fix: "mock what replaces it")
    }
  }
}
