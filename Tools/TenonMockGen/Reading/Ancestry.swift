import SwiftSyntax
import TenonSource

/// Where a requirement runs.
enum Isolation: Equatable {
  case none
  /// On the mock, which is an actor.
  case actor
  /// On a global actor, given as its attribute.
  case global(String)
  /// Wherever the member that it overrides runs, which source does not always show.
  case inherited
}

/// A protocol and everything that it inherits.
struct Ancestry {
  struct Ancestor {
    let declaration: Declaration
    let isolation: Isolation
  }

  struct Superclass {
    let source: TypeScope.Source
    /// Nil for a class of the system.
    let declaration: Declaration?
    let name: String
  }

  /// The mocked protocol first, then depth first in written order.
  private(set) var protocols: [Ancestor] = []
  /// The inherited standard protocols that have no source, such as `Sendable` and `Hashable`.
  private(set) var markers: Set<String> = []
  private(set) var superclass: Superclass?
  /// The associated types that `Parent<Argument>` pins down.
  private(set) var arguments: [(name: String, source: TypeScope.Source)] = []

  /// Whether an isolation differs between Swift 5 and 6, in a module whose language mode is not known.
  private(set) var dependsOnLanguageMode: Bool = false

  private let scope: TypeScope
  private let assumesSwift5: Bool
  private var isolations: [ObjectIdentifier: Isolation?] = [:]

  var isActor: Bool { markers.contains("Actor") }
  var isSendable: Bool { !markers.isDisjoint(with: ["Sendable", "Actor", "Error", "LocalizedError"]) }

  /// What the protocols' unconditional extensions declare.
  var extensionMembers: [Declaration] {
    let index: SourceIndex = scope.context.index
    return protocols.map(\.declaration).filter { !$0.isStandard }
      .compactMap(index.nominal(of:)).flatMap(index.extensions(of:))
      .filter { $0.node.as(ExtensionDeclSyntax.self)?.genericWhereClause == nil }.flatMap(\.members)
  }

  init(of declaration: Declaration, in scope: TypeScope, assumingSwift5: Bool) throws(Refusal) {
    self.scope = scope
    assumesSwift5 = assumingSwift5
    _ = try visit(declaration, depth: 0)
  }

  /// Returns the isolation that the declaration passes on to those that inherit it.
  private mutating func visit(_ declaration: Declaration, depth: Int) throws(Refusal) -> Isolation {
    if let known = isolations[ObjectIdentifier(declaration)] {
      guard let known else {
        throw Refusal("'\(declaration.name)' inherits from itself", fix: "break the loop")
      }
      return known
    }
    guard depth < SourceLimits.nesting else {
      throw Refusal("it inherits through more than \(SourceLimits.nesting) protocols")
    }
    guard !declaration.node.hasError else {
      throw Refusal("'\(declaration.name)' has a syntax error", at: declaration, fix: "mend it")
    }
    isolations[ObjectIdentifier(declaration)] = .some(nil)
    let position: Int = protocols.count
    var inherited: Isolation = .none
    for parent in Self.parents(of: declaration) {
      let isolation: Isolation = try visit(parent, of: declaration, depth: depth)
      if inherited == .none || isolation == .actor { inherited = isolation }
    }
    var isolation: Isolation = isolation(of: declaration, inheriting: inherited)
    // Before Swift 6, a protocol does not take the global actor of what it inherits.
    if case .global = inherited, case let own = self.isolation(of: declaration, inheriting: .none),
      declaration.kind == .protocol, own != isolation
    {
      let language: LanguageSettings? = declaration.module.language
      if language?.isSwift5 ?? assumesSwift5 { isolation = own }
      if language == nil { dependsOnLanguageMode = true }
    }
    isolations[ObjectIdentifier(declaration)] = isolation
    if declaration.kind == .protocol {
      protocols.insert(Ancestor(declaration: declaration, isolation: isolation), at: position)
    }
    return isolation
  }

  private mutating func visit(
    _ parent: TypeSyntax, of child: Declaration, depth: Int
  ) throws(Refusal) -> Isolation {
    // `~Copyable` and `class` ask nothing of a class.
    guard let (name, written) = parent.lastName else { return .none }
    var found: [Declaration] = scope.context.declarations(for: parent, around: child.parent, in: child.file)
    if found.isEmpty {
      if scope.context.standard.isMarker(name) {
        markers.insert(name)
        return name == "Actor" ? .actor : .none
      }
      let isDelegate: Bool = FrameworkTypes.hasOnlyOptionalMembers(name)
      let system: String = name == "NSObjectProtocol" || isDelegate ? "NSObject" : name
      if FrameworkTypes.baseClasses.contains(system) {
        if superclass == nil || system != "NSObject" {
          superclass = Superclass(source: (parent, child), declaration: nil, name: system)
        }
        return SystemIsolation.isOnMainActor(name) ? .global("@MainActor") : .none
      }
      guard let standard = scope.context.standard.declaration(named: name) else {
        throw Refusal(
          "it inherits '\(parent.trimmedDescription)', whose source is not among the files read", at: child,
          fix: "mock a protocol of your own that lists the members you need, or write a fake by hand")
      }
      found = [standard]
    }
    if found[0].kind == .class {
      if superclass?.declaration == nil {
        superclass = Superclass(source: (parent, child), declaration: found[0], name: name)
      }
      return isolation(of: found[0], inheriting: .none)
    }
    guard found[0].kind == .protocol || found[0].kind == .typealias else {
      throw Refusal("it inherits '\(name)', which is neither a protocol nor a class", at: child)
    }
    arguments += zip(found[0].primaryAssociatedTypes, written).map { ($0, ($1, child)) }
    var isolation: Isolation = .none
    // There are several when `#if` chooses between them; each one's members keep their condition.
    for variant in found { isolation = try visit(variant, depth: depth + 1) }
    return isolation
  }

  private static func parents(of declaration: Declaration) -> [TypeSyntax] {
    if let alias = declaration.node.as(TypeAliasDeclSyntax.self) {
      return alias.initializer.value.compositionParts
    }
    let requirements: GenericRequirementListSyntax? =
      declaration.node.as(ProtocolDeclSyntax.self)?.genericWhereClause?.requirements
    let onSelf: [TypeSyntax] =
      requirements?.compactMap { $0.requirement.as(ConformanceRequirementSyntax.self) }
      .filter { $0.leftType.trimmedDescription == "Self" }.map(\.rightType) ?? []
    return (declaration.inheritedTypes + onSelf).flatMap(\.compositionParts)
  }

  private func isolation(of declaration: Declaration, inheriting inherited: Isolation) -> Isolation {
    if inherited == .actor || declaration.kind == .typealias { return inherited }
    if let actor = declaration.attributes.lazy.compactMap({ scope.globalActor($0, in: declaration) }).first {
      return .global(actor)
    }
    if declaration.modifiers.contains("nonisolated") { return .none }
    let isMainActor: Bool = scope.context.settings(of: declaration.module).isMainActorByDefault
    return inherited == .none && isMainActor ? .global("@MainActor") : inherited
  }
}
