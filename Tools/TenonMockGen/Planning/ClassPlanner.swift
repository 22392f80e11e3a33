import SwiftSyntax
import TenonSource

/// Works out the mock of a class: a subclass that overrides whatever it can, and inherits the initialisers.
struct ClassPlanner {
  /// The class or one of its superclasses, with what its generic parameters stand for.
  private struct Level {
    let declaration: Declaration
    var generics: [String: WrittenType] = [:]
  }

  let wanted: WantedMock
  let scope: TypeScope

  /// Printing, comparing and hashing a mock must not fail the test.
  private static let leftAlone: Set<String> = [
    "description", "debugDescription", "hash", "hashValue", "isEqual",
  ]

  func plan() throws(Refusal) -> MockShape {
    let type: Declaration = wanted.declaration
    try checkSubclassing(of: type)
    let generics: MockGenerics = try MockGenerics(
      repeating: type, mockName: Identifier.escaped(wanted.name), scope: scope)
    let levels: [Level] = Array(
      sequence(first: Level(declaration: type), next: superclass(of:)).prefix(SourceLimits.nesting))
    var shape: MockShape = MockShape(kind: .subclass, generics: generics, sources: levels.map(\.declaration))
    let index: SourceIndex = scope.context.index
    let supertypes: [CanonicalType] =
      index.nominal(of: type).map { index.supertypes(of: .nominal($0, arguments: [])) } ?? []
    for supertype in supertypes {
      shape.typeArguments.merge(index.genericArguments(of: supertype)) { nearer, _ in nearer }
    }
    for name in generics.parameters { shape.typeArguments[name] = nil }
    if shape.sources.contains(where: { $0.hasAttribute("Observable") }) { shape.markers.insert("Observable") }

    let isSendable: Bool =
      supertypes.contains(.external("Sendable")) && !scope.context.forbidsSendable(shape.sources)
    var overridden: Set<String> = []
    for level in levels {
      let members: [Declaration] = level.declaration.members.filter { $0.isActive != .no }
      for member in members where !overridden.contains(member.nameWithLabels) {
        guard var requirement = override(of: member, in: level) else { continue }
        requirement.isSendable = isSendable
        shape.requirements.append(requirement)
      }
      overridden.formUnion(members.filter { $0.modifiers.contains("override") }.map(\.nameWithLabels))
    }
    let members: [Declaration] = shape.sources.compactMap(index.nominal(of:)).flatMap(index.members(of:))
    let hasStaticStubs: Bool = shape.requirements.contains(where: \.isOnType)
    shape.inheritedNames = Set(members.filter { hasStaticStubs || !$0.isStatic }.map(\.name))
    let needed: Set<String> = namesUsedWhileInitializing(members, overridden: shape.requirements)
    for (position, requirement) in shape.requirements.enumerated() {
      let isAutomatic: Bool =
        requirement.isStored || requirement.isResultNoncopyable
        || !requirement.result.isVoid && needed.contains(requirement.name)
      shape.requirements[position].defaultImplementation = .inherited(isAutomatic: isAutomatic)
    }
    return shape
  }

  private func checkSubclassing(of type: Declaration) throws(Refusal) {
    guard !type.node.hasError else { throw Refusal("it has a syntax error", fix: "mend it") }
    guard !type.modifiers.contains("final") else {
      throw Refusal("it is a final class", fix: "remove 'final', or mock a protocol that it conforms to")
    }
    guard scope.context.canOverride(type) else {
      throw Refusal("it is not open, and this is not a test target", fix: "make it open")
    }
    let initializers: [Declaration] = type.members.filter {
      $0.kind == .initializer && !$0.modifiers.contains("convenience")
    }
    guard initializers.isEmpty || !initializers.allSatisfy(\.isPrivate) else {
      throw Refusal("its initialisers are private", at: initializers[0], fix: "make one internal")
    }
  }

  private func superclass(of level: Level) -> Level? {
    let child: Declaration = level.declaration
    guard let written = child.inheritedTypes.first,
      let parent = scope.context.declarations(for: written, around: child.parent, in: child.file).first,
      parent.kind == .class
    else { return nil }
    let writer: TypeWriter = TypeWriter(scope: scope, owner: child, generics: level.generics)
    let arguments: [WrittenType] = written.lastName?.arguments.map(writer.writeAsOperand) ?? []
    return Level(
      declaration: parent,
      generics: Dictionary(zip(parent.genericParameters, arguments)) { first, _ in first })
  }

  /// Nil for a member that stays the class's own.
  private func override(of member: Declaration, in level: Level) -> Requirement? {
    guard [.function, .variable, .subscript].contains(member.kind), scope.context.canOverride(member),
      !member.modifiers.contains("static"), !member.isConstant, !member.isUnavailable,
      !Self.leftAlone.contains(member.name),
      member.resultType?.isOpaque != true
    else { return nil }
    // A synchronous override and its handler are right under any isolation, so only an async one needs a guess.
    let isAsync: Bool = member.node.tokens(viewMode: .sourceAccurate).contains { token in
      token.tokenKind == .keyword(.async) && token.parent?.parent?.is(FunctionTypeSyntax.self) == false
    }
    let isolation: Isolation =
      scope.statedIsolation(of: level.declaration)
      ?? (isAsync ? scope.inferredIsolation(of: level.declaration) : .inherited)
    let writer: TypeWriter = TypeWriter(scope: scope, owner: member, generics: level.generics)
    guard var requirement = try? RequirementReader.read(member, isolation: isolation, with: writer),
      !requirement.mentions.contains(.`self`)
    else { return nil }
    requirement.isOverride = true
    requirement.condition = member.condition(after: wanted.declaration.branches)
    return requirement
  }

  /// The members that the class's initialisers may reach. No test can stub those in time.
  private func namesUsedWhileInitializing(_ members: [Declaration], overridden: [Requirement]) -> Set<String>
  {
    // An unstubbed `Void` member does nothing, so it reaches nothing.
    let silenced: Set<ObjectIdentifier> = Set(
      overridden.filter { $0.result.isVoid }.map { ObjectIdentifier($0.declaration) })
    let byName: [String: [Declaration]] = Dictionary(
      grouping: members.filter { !silenced.contains(ObjectIdentifier($0)) }, by: \.name)
    var reached: Set<String> = []
    var pending: [String] = ["init"]
    while let name = pending.popLast() {
      if reached.insert(name).inserted { pending += byName[name]?.flatMap(\.usedNames) ?? [] }
    }
    return reached
  }
}
