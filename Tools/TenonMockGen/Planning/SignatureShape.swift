import SwiftSyntax
import TenonSource

/// A member's types, without what does not make it another overload: the names of its generic parameters, where
/// their constraints are written, and whether a closure escapes or is `Sendable`.
struct SignatureShape: Equatable {
  private enum Piece: Hashable {
    case word(String)
    case type(CanonicalType)
    /// A generic parameter or a `some` type, numbered as they first appear.
    case variable(Int)
  }

  private var pieces: [Piece] = []
  private var constraints: Set<Set<[Piece]>> = []

  init(of member: Declaration, _ index: SourceIndex) {
    let generic: (any WithGenericParametersSyntax)? = member.node.asProtocol(
      (any WithGenericParametersSyntax).self)
    let declared: [GenericParameterSyntax] = Array(generic?.genericParameterClause?.parameters ?? [])
    var variables: [String] = []

    func variable(_ name: String) -> [Piece] {
      if !variables.contains(name) { variables.append(name) }
      return [.variable(variables.firstIndex(of: name) ?? 0)]
    }
    func constrain(_ subject: [Piece], to bound: TypeSyntax?) {
      for part in bound?.compositionParts ?? [] {
        let constraint: [Piece] = subject + [.word(":")] + read(Syntax(part))
        constraints.insert([constraint])
      }
    }
    func read(_ node: Syntax) -> [Piece] {
      if let token = node.as(TokenSyntax.self) { return token.text == "any" ? [] : [.word(token.text)] }
      if let attribute = node.as(AttributeSyntax.self),
        ["escaping", "Sendable"].contains(attribute.attributeName.lastName?.name),
        node.parent?.parent?.parent?.is(FunctionParameterSyntax.self) == true
      {
        return []
      }
      if let opaque = node.as(SomeOrAnyTypeSyntax.self), opaque.someOrAnySpecifier.text == "some" {
        let subject: [Piece] = variable("some \(variables.count)")
        constrain(subject, to: opaque.constraint)
        return subject
      }
      if let named = node.as(IdentifierTypeSyntax.self), named.genericArgumentClause == nil {
        if declared.contains(where: { $0.name.name == named.name.name }) { return variable(named.name.name) }
        let type: CanonicalType = index.type(of: TypeSyntax(named), in: member.file)
        if type.isConcrete { return [.type(type)] }
      }
      return node.children(viewMode: .sourceAccurate).flatMap(read)
    }

    var pieces: [Piece] = []
    for parameter in member.parameterList ?? [] {
      pieces += read(Syntax(parameter.type)) + [.word(parameter.ellipsis == nil ? "," : "...")]
    }
    pieces += member.resultType.map { read(Syntax($0)) } ?? [.type(.void)]
    self.pieces = pieces
    for parameter in declared { constrain(variable(parameter.name.name), to: parameter.inheritedType) }
    for requirement in generic?.genericWhereClause?.requirements.map(\.requirement) ?? [] {
      if let conformance = requirement.as(ConformanceRequirementSyntax.self) {
        constrain(read(Syntax(conformance.leftType)), to: conformance.rightType)
      } else {
        let sides: [[Piece]] = requirement.children(viewMode: .sourceAccurate).map(read)
        constraints.insert(Set(sides))
      }
    }
  }
}
