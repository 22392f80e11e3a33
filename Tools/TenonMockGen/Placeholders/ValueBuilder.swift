import SwiftSyntax
import TenonSource

/// Writes a value of a struct, an enum, a class or an actor from its source: a case, or a call of an initialiser.
struct ValueBuilder {
  let type: CanonicalType
  let declaration: Declaration
  let scope: TypeScope
  let seesInternals: Bool
  let safety: InitializerSafety

  /// The first way whose parts are all certain, or else the first that can be written. `part` makes each of those.
  func build(part: (CanonicalType) -> Placeholder?) -> Placeholder? {
    guard !declaration.node.hasError else { return nil }
    let name: String = scope.context.qualifiedName(of: declaration)
    let arguments: [String: CanonicalType] = scope.context.index.genericArguments(of: type)
    var doubtful: Placeholder?
    for way in declaration.kind == .enum ? cases : initializers {
      let parts: [(label: String?, value: Placeholder)] = way.parameters.compactMap { label, written in
        part(scope.context.index.type(of: written, in: way.file).substituting(arguments)).map { (label, $0) }
      }
      guard parts.count == way.parameters.count else { continue }
      let made: Placeholder =
        declaration.kind == .enum && parts.isEmpty
        ? Placeholder(code: name + way.member, isInline: true)
        : .call(name + way.member, parts, isThrowing: way.isThrowing)
      if made.isCertain { return made }
      doubtful = doubtful ?? made
    }
    return doubtful
  }

  private struct Way {
    /// What follows the type's name: `.case`, or nothing.
    let member: String
    let parameters: [(label: String?, type: TypeSyntax)]
    let file: SourceFile
    var isThrowing: Bool = false
  }

  /// In source order, but those without a payload first.
  private var cases: [Way] {
    let ways: [Way] = declaration.members.compactMap { member in
      guard
        let element = member.node.as(EnumCaseDeclSyntax.self)?.elements.first(where: {
          $0.name.name == member.name
        }),
        member.isActive != .no, member.condition(after: declaration.branches) == nil,
        member.attributes.isEmpty,
        element.parameterClause?.parameters.isEmpty != true
      else { return nil }
      let parameters: [EnumCaseParameterSyntax] = Array(element.parameterClause?.parameters ?? [])
      return Way(
        member: "." + Identifier.escaped(member.name),
        parameters: parameters.map { ($0.firstName.flatMap { $0.name == "_" ? nil : $0.name }, $0.type) },
        file: member.file)
    }
    return ways.filter(\.parameters.isEmpty) + ways.filter { !$0.parameters.isEmpty }
  }

  private var initializers: [Way] {
    Initializer.callable(of: declaration, in: scope.context).compactMap { initializer in
      let parameters: [(label: String?, type: TypeSyntax)] = initializer.required.compactMap { argument in
        argument.type.map { (argument.label, $0) }
      }
      guard seesInternals || initializer.access.isPublic || initializer.access == declaration.access,
        initializer.isCertain,
        safety.isHarmless(initializer, of: declaration),
        scope.isCallableOnMainActor(initializer.declaration ?? declaration),
        declaration.kind != .actor || parameters.isEmpty,
        !parameters.contains(where: {
          ["Decoder", "NSCoder"].contains($0.type.compositionParts[0].lastName?.name)
        })
      else { return nil }
      return Way(
        member: "", parameters: parameters, file: (initializer.declaration ?? declaration).file,
        isThrowing: initializer.isThrowing)
    }
  }

}
