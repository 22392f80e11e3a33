import SwiftSyntax
import TenonSource

/// Finds whether a type is `Sendable`. Every answer is nil where the source does not settle it.
final class SendableReader {
  private let evaluator: Evaluator
  private let actors: ActorReader
  private var known: [CanonicalType: Bool?] = [:]
  private var index: SourceIndex { evaluator.index }

  init(evaluator: Evaluator, actors: ActorReader) {
    self.evaluator = evaluator
    self.actors = actors
  }

  /// `isPlain` says that the type is known to be written without `& Sendable`, which a canonical type drops.
  func isSendable(_ type: CanonicalType, isPlain: Bool = false) -> Bool? {
    let found: Bool? = known[type] ?? remember(type)
    guard found == false, !isPlain else { return found }
    return type.contains(where: { index.isExistential($0) && markedProtocols.contains($0) }) ? nil : false
  }

  func areSendable(_ types: [CanonicalType?]) -> Bool? {
    let answers: [Bool?] = types.map { $0.flatMap { isSendable($0) } }
    return answers.contains(false) ? false : answers.contains(nil) ? nil : true
  }

  private func remember(_ type: CanonicalType) -> Bool? {
    known[type] = .some(nil)
    let found: Bool? = find(type)
    known[type] = .some(found)
    return found
  }

  private func find(_ type: CanonicalType) -> Bool? {
    switch type {
    case .function(_, let traits, _):
      return traits.contains("@Sendable") ? true : traits.contains { $0.hasPrefix("@") } ? nil : false
    case .tuple(let elements, _): return areSendable(elements)
    case .composition(let members):
      let answers: [Bool?] = members.map { isSendable($0, isPlain: true) }
      return answers.contains(true) ? true : answers.contains(nil) ? nil : false
    case .metatype, .parameter, .unknown: return nil
    case .nominal(let nominal, let arguments):
      guard nominal.module == nil else { return isSendable(own: type, nominal) }
      if SystemIsolation.sendable.contains(nominal.name) { return true }
      return SystemIsolation.conditional.contains(nominal.name) ? areSendable(arguments) : nil
    }
  }

  private func isSendable(own type: CanonicalType, _ nominal: Nominal) -> Bool? {
    let declarations: [Declaration] = index.declarations(of: nominal)
    guard declarations.count == 1, let declaration = declarations.first else { return nil }
    if declaration.kind == .actor { return true }
    let extensions: [Declaration] = index.extensions(of: nominal).filter { !$0.inheritedTypes.isEmpty }
    // A conformance may be conditional, or unavailable.
    if extensions.contains(where: {
      !$0.attributes.isEmpty || $0.isActive != .yes
        || $0.node.as(ExtensionDeclSyntax.self)?.genericWhereClause != nil
    }) {
      return nil
    }
    // An enum's first supertype may be that of its raw values.
    let unread: [String] = index.supertypes(of: type).compactMap(\.externalName).filter {
      !SystemTypes.isDistinctType($0) || $0 == "Error" || $0 == "Clock"
    }
    if unread.contains(where: SystemIsolation.sendable.contains) { return true }
    let mayInherit: Bool =
      !unread.allSatisfy(SystemIsolation.isNeutral) || !declaration.unknownAttributes.isEmpty
      || declaration.hasAttribute("preconcurrency")
      || marked(declaration) || isImportedLeniently(declaration.module)
    let own: Bool? = declaration.kind == .protocol ? false : isImplicitlySendable(type, declaration)
    return own == false && mayInherit ? nil : own
  }

  private func isImplicitlySendable(_ type: CanonicalType, _ declaration: Declaration) -> Bool? {
    let isolation: InferredActor = actors.ofType(type)
    if isolation.isolation == .mainActor || isolation.isolation == .otherActor {
      // An isolated subclass of a class that is neither isolated nor `Sendable` is not `Sendable`.
      return index.superclass(of: type).map {
        isSendable($0) == true ? true : SystemIsolation.isOnMainActor($0.externalName ?? "") ? true : nil
      } ?? true
    }
    var types: [CanonicalType?] = declaration.kind == .class ? [] : storedTypes(of: declaration, as: type)
    // Swift 5 lets a closure pass.
    if actors.modes.of(declaration.module)?.isSwift5 != false {
      types = types.map {
        $0.flatMap { $0.contains(where: \.isFunction) && isSendable($0) == false ? nil : $0 }
      }
    }
    let stored: Bool? = declaration.kind == .class ? false : areSendable(types)
    // A public type is `Sendable` only if it says so.
    let isPublic: Bool = declaration.access == .public && !declaration.hasAttribute("frozen")
    let plain: Bool? = isPublic ? false : stored
    return isolation == .unknown && plain != true ? nil : plain
  }

  private func storedTypes(of declaration: Declaration, as type: CanonicalType) -> [CanonicalType?] {
    let frame: Frame = evaluator.values.frame(in: declaration.file, receiver: nil)
    frame.generics = index.genericArguments(of: type)
    // Whether a generic type is `Sendable` depends on its constraints, not on its arguments.
    guard declaration.genericParameters.isEmpty else { return [nil] }
    return declaration.members.filter { $0.isActive != .no }.flatMap { member -> [CanonicalType?] in
      if member.kind == .macroExpansion { return [nil] }
      if let cases = member.node.as(EnumCaseDeclSyntax.self) {
        return cases.elements.flatMap {
          $0.parameterClause?.parameters.map { frame.type(of: $0.type, index) } ?? []
        }
      }
      guard member.isInstanceProperty else { return [] }
      guard member.isActive == .yes, member.unknownAttributes.allSatisfy({ $0.name == "Injected" }),
        !member.modifiers.contains("nonisolated")
      else { return [nil] }
      return [
        member.annotation.map { frame.type(of: $0, index) }
          ?? member.initialValue.flatMap { evaluator.value(of: $0, in: frame).type }
      ]
    }
  }

  /// Whether it inherits from `Sendable` in a way that its supertypes do not show.
  private func marked(_ declaration: Declaration) -> Bool {
    declaration.node.as(ProtocolDeclSyntax.self)?.genericWhereClause != nil
      || declaration.inheritedTypes.contains { isMarked($0) }
      || index.declaredType(of: declaration).map(index.directSupertypes(of:))?.contains {
        index.declaration(of: $0).map {
          $0 !== declaration && $0.inheritedTypes.contains { $0.kind == .compositionType }
        } == true
      } == true
  }

  /// Whether a written type has `& Sendable`, itself or through an alias.
  func isMarked(_ written: some SyntaxProtocol) -> Bool {
    written.tokens(viewMode: .sourceAccurate).contains {
      $0.text == "Sendable" && $0.parent?.parent?.kind != .attribute || markingAliases.contains($0.text)
    }
  }

  private func isImportedLeniently(_ module: SourceModule) -> Bool { lenientImports.contains(module.name) }

  private lazy var lenientImports: Set<String> = Set(
    index.files.flatMap(\.imports).filter(\.isPreconcurrency).map(\.module))

  /// Every `A & Sendable` in the source.
  private lazy var markings: [(composition: Syntax, file: SourceFile)] =
    ["& Sendable", "Sendable &"].flatMap(index.search.mentions(startingWith:)).compactMap { token, file in
      token.ancestors.first { $0.kind == .compositionType || $0.kind == .sequenceExpr }.map { ($0, file) }
    }

  private lazy var markingAliases: Set<String> = Set(
    markings.compactMap {
      $0.composition.ancestors.first { $0.is(DeclSyntax.self) }?.as(TypeAliasDeclSyntax.self)?.name.text
    })

  private lazy var markedProtocols: Set<CanonicalType> = Set(
    markings.compactMap { composition, file in
      composition.as(TypeSyntax.self).map { index.type(of: $0, in: file) }
        ?? composition.as(ExprSyntax.self).flatMap { index.type(spelledBy: $0, in: file) }
    })
}
