import SwiftSyntax
import TenonSource

/// A protocol's associated types, as the generic signature of its mock.
struct MockGenerics {
  /// The associated types that the test chooses: the primary ones first, then in declaration order.
  private(set) var parameters: [String] = []
  private(set) var constraints: [String] = []
  /// The associated types that the protocol pins down.
  private(set) var fixed: [(name: String, type: WrittenType)] = []

  var whereClause: String { constraints.isEmpty ? "" : " where " + constraints.joined(separator: ", ") }

  var clause: String {
    parameters.isEmpty ? "" : "<" + parameters.map(Identifier.escaped).joined(separator: ", ") + ">"
  }

  /// Also tells `scope` what the associated types, the aliases and `Self` stand for.
  init(_ ancestry: Ancestry, mockName: String, scope: TypeScope) throws(Refusal) {
    let protocols: [Declaration] = ancestry.protocols.map(\.declaration)
    let members: [Declaration] = protocols.flatMap(\.members).filter { $0.isActive != .no }
    let associated: [Declaration] = members.filter { $0.kind == .associatedType }
    var names: [String] = []
    for name in (protocols.first?.primaryAssociatedTypes ?? []) + associated.map(\.name)
    where !names.contains(name) {
      names.append(name)
    }
    for alias in members + ancestry.extensionMembers
    where alias.kind == .typealias && !names.contains(alias.name) && scope.aliases[alias.name] == nil {
      scope.aliases[alias.name] = alias
    }
    scope.mockType = mockName
    guard !names.isEmpty else { return }

    let requirements: [(GenericRequirementSyntax.Requirement, Declaration)] =
      (protocols + associated).flatMap { owner in
        let clause: GenericWhereClauseSyntax? =
          owner.node.as(ProtocolDeclSyntax.self)?.genericWhereClause
          ?? owner.node.as(AssociatedTypeDeclSyntax.self)?.genericWhereClause
        return clause?.requirements.map { ($0.requirement, owner) } ?? []
      }
    var pins: Pins = Pins(names: names)
    for (name, source) in ancestry.arguments { pins.pin(name, to: source) }
    for (requirement, owner) in requirements { pins.read(requirement, in: owner) }
    pins.read(members: members)

    parameters = names.filter { pins.types[$0] == nil }
    scope.openTypes = Set(parameters)
    scope.fixedTypes = pins.types
    scope.mockType = mockName + clause
    fixed = names.filter { pins.types[$0] != nil }.map { ($0, scope.type(named: $0, in: protocols[0])) }

    for type in associated {
      let subject: WrittenType = scope.type(named: type.name, in: type)
      for bound in type.node.as(AssociatedTypeDeclSyntax.self)?.inheritanceClause?.inheritedTypes ?? []
      where !bound.type.is(SuppressedTypeSyntax.self) {
        try add(subject, ": ", TypeWriter(scope: scope, owner: type).write(bound.type), from: type)
      }
    }
    for (requirement, owner) in requirements {
      let writer: TypeWriter = TypeWriter(scope: scope, owner: owner)
      if let conformance = requirement.as(ConformanceRequirementSyntax.self),
        conformance.leftType.trimmedDescription != "Self"
      {
        try add(writer.write(conformance.leftType), ": ", writer.write(conformance.rightType), from: owner)
      } else if let (left, right) = requirement.sameTypes {
        try add(writer.write(left), " == ", writer.write(right), from: owner)
      }
    }
  }

  /// The generic signature of a class or a struct, which its mock repeats.
  init(repeating type: Declaration, mockName: String, scope: TypeScope) throws(Refusal) {
    let generic: (any WithGenericParametersSyntax)? = type.node.asProtocol(
      (any WithGenericParametersSyntax).self)
    let declared: [GenericParameterSyntax] = Array(generic?.genericParameterClause?.parameters ?? [])
    let isPlain: Bool = declared.allSatisfy { parameter in
      parameter.firstToken(viewMode: .sourceAccurate) == parameter.name
        && parameter.inheritedType?.compositionParts.contains { $0.is(SuppressedTypeSyntax.self) } != true
    }
    let outer: [String] =
      type.parent.flatMap(scope.context.index.nominal(of:)).map(scope.context.index.genericParameters(of:))
      ?? []
    guard isPlain, outer.isEmpty else {
      throw Refusal("it is generic over a pack, a value or a noncopyable type, or is inside a generic type")
    }
    parameters = type.genericParameters
    scope.openTypes = Set(parameters)
    scope.mockType = mockName + clause
    scope.genericSubject = (type, clause)
    let writer: TypeWriter = TypeWriter(scope: scope, owner: type)
    constraints =
      declared.compactMap { parameter in
        parameter.inheritedType.map { parameter.name.text + ": " + writer.write($0).text }
      }
      + (generic?.genericWhereClause?.requirements.map { writer.write(anyNode: Syntax($0.requirement)).text }
        ?? [])
    // The closures of a struct's mock are `Sendable`, and use its generic parameters.
    if type.kind == .struct {
      constraints += parameters.map {
        Identifier.escaped($0) + ": " + scope.context.systemName("SendableMetatype")
      }
    }
  }

  private mutating func add(
    _ left: WrittenType, _ relation: String, _ right: WrittenType, from owner: Declaration
  ) throws(Refusal) {
    let mentions: WrittenType.Mentions = left.mentions.union(right.mentions)
    let text: String = left.text + relation + right.text
    guard left.text != right.text, !constraints.contains(text),
      (relation == ": " ? left.mentions : mentions).contains(.mockGeneric)
    else { return }
    guard !mentions.contains(.`self`) else {
      throw Refusal(
        "an associated type is constrained by 'Self', so the mock would refer to itself", at: owner)
    }
    constraints.append(text)
  }
}

/// Finds the associated types that can be only one type.
private struct Pins {
  let names: [String]
  var types: [String: TypeScope.Source] = [:]

  @discardableResult
  mutating func pin(_ name: String, to source: TypeScope.Source) -> Bool {
    guard names.contains(name), types[name] == nil, !reaches(name, from: source.type) else { return false }
    types[name] = source
    return true
  }

  mutating func read(_ requirement: GenericRequirementSyntax.Requirement, in owner: Declaration) {
    guard let (left, right) = requirement.sameTypes else { return }
    // Of two associated types that are equal, the earlier stays a parameter.
    let sides: [(name: String, other: TypeSyntax)] = [(left, right), (right, left)].compactMap {
      side, other in
      associatedName(side).map { ($0, other) }
    }
    for side in sides.sorted(by: { names.firstIndex(of: $0.name) ?? 0 > names.firstIndex(of: $1.name) ?? 0 })
    where pin(side.name, to: (side.other, owner)) {
      return
    }
  }

  /// `typealias ID = UUID` pins `ID`, and so does `var id: UUID` beside an inherited `var id: ID`.
  mutating func read(members: [Declaration]) {
    var properties: [String: TypeScope.Source] = [:]
    for member in members {
      if let alias = member.node.as(TypeAliasDeclSyntax.self) {
        pin(member.name, to: (alias.initializer.value, member))
      } else if let type = member.binding?.typeAnnotation?.type, !member.isStatic {
        if let refined = properties[member.name], let name = associatedName(type) { pin(name, to: refined) }
        if properties[member.name] == nil { properties[member.name] = (type, member) }
      }
    }
  }

  private func associatedName(_ type: TypeSyntax) -> String? {
    guard let name = type.lastName?.name, names.contains(name),
      type.as(MemberTypeSyntax.self).map({ $0.baseType.trimmedDescription == "Self" }) ?? true
    else { return nil }
    return name
  }

  /// Whether spelling `type` out would need `name` again. Pins have no loop, so this ends.
  private func reaches(_ name: String, from type: TypeSyntax) -> Bool {
    var seen: Set<String> = []
    var pending: [TypeSyntax] = [type]
    while let next = pending.popLast() {
      for token in next.tokens(viewMode: .sourceAccurate) {
        guard let used = token.parent?.as(TypeSyntax.self).flatMap(associatedName), seen.insert(used).inserted
        else { continue }
        if let source = types[used] { pending.append(source.type) }
      }
    }
    return seen.contains(name)
  }
}

extension GenericRequirementSyntax.Requirement {
  fileprivate var sameTypes: (TypeSyntax, TypeSyntax)? {
    guard let same = self.as(SameTypeRequirementSyntax.self),
      let left = Syntax(same.leftType).as(TypeSyntax.self),
      let right = Syntax(same.rightType).as(TypeSyntax.self)
    else { return nil }
    return (left, right)
  }
}
