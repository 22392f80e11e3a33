import SwiftSyntax
import TenonGraph
import TenonSource

/// Finds the actor of a type, a member or a closure, as the compiler infers it.
final class ActorReader {
  /// An actor, and how the code came to have it.
  struct Inferred: Equatable {
    let isolation: Isolation
    /// It comes from default isolation or from a `@preconcurrency` supertype, and so Swift 5 may drop it.
    var isLenient: Bool = false

    static let unknown: Inferred = Inferred(isolation: .unknown)
    static let nonisolated: Inferred = Inferred(isolation: .nonisolated)
  }

  let modes: LanguageModes = LanguageModes()
  private let index: SourceIndex
  private var types: [ObjectIdentifier: Inferred] = [:]

  init(index: SourceIndex) { self.index = index }

  /// The actor of a type's members. An actor's own is `.otherActor`.
  func ofType(_ type: CanonicalType) -> Inferred {
    if let name = type.externalName {
      if SystemIsolation.isOnMainActor(name) { return Inferred(isolation: .mainActor, isLenient: true) }
      return SystemIsolation.isNeutral(name) || SystemIsolation.sendable.contains(name)
        || SystemAPI.plainInitializers.contains(name)
        ? .nonisolated : .unknown
    }
    guard let nominal = type.nominal, case let declarations = index.declarations(of: nominal),
      declarations.count == 1
    else { return .unknown }
    return ofType(declarations[0])
  }

  private func ofType(_ type: TenonSource.Declaration) -> Inferred {
    if let known = types[ObjectIdentifier(type)] { return known }
    types[ObjectIdentifier(type)] = .unknown
    let found: Inferred = infer(type)
    types[ObjectIdentifier(type)] = found
    return found
  }

  private func infer(_ type: TenonSource.Declaration) -> Inferred {
    if type.kind == .actor { return Inferred(isolation: .otherActor) }
    if let written = written(on: type) { return written }
    let supertypes: [CanonicalType] = type.inheritedTypes.flatMap { written -> [CanonicalType] in
      let named: CanonicalType = index.type(of: written, in: type.file)
      if case .composition(let members) = named { return members } else { return [named] }
    }
    // An enum's first supertype may be that of its raw values.
    let inherited: [Inferred] = supertypes.map(ofType)
    let isolated: [Inferred] = inherited.filter { $0.isolation == .mainActor || $0.isolation == .otherActor }
    if let first = isolated.first {
      let isOptedOut: Bool = supertypes.contains {
        index.declaration(of: $0)?.modifiers.contains("nonisolated") == true
      }
      guard !isOptedOut, isolated.allSatisfy({ $0.isolation == first.isolation }) else { return .unknown }
      return Inferred(isolation: first.isolation, isLenient: isolated.allSatisfy(\.isLenient))
    }
    guard !inherited.contains(.unknown) else { return .unknown }
    let language: LanguageSettings? = modes.of(type.module)
    // Swift 5 takes a type's actor from its property wrappers.
    if language?.isSwift5 != false, language?.features.contains("DisableOutwardActorInference") != true,
      type.members.contains(where: {
        $0.customAttributes.contains { $0.name != "Injected" && $0.name != "Published" }
      })
    {
      return .unknown
    }
    guard language?.isMainActorByDefault != false else { return .nonisolated }
    if staysNonisolated(type, supertypes: supertypes) { return .nonisolated }
    return language == nil ? .unknown : Inferred(isolation: .mainActor, isLenient: true)
  }

  /// Whether default isolation passes over a type.
  private func staysNonisolated(_ type: TenonSource.Declaration, supertypes: [CanonicalType]) -> Bool {
    if let outer = index.owner(of: type), ofType(outer).isolation != .mainActor { return true }
    // `Sendable` itself is not enough: it takes a nonisolated protocol that inherits it.
    return type.kind != .protocol
      && supertypes.contains { supertype in
        supertype.externalName.map {
          ["Error", "LocalizedError", "CodingKey", "Clock", "ContainerObserver"].contains($0)
        }
          ?? (index.declaration(of: supertype)?.kind == .class || inheritsSendable(supertype))
      }
  }

  private func inheritsSendable(_ type: CanonicalType) -> Bool {
    index.supertypes(of: type).contains { $0.externalName.map(SystemIsolation.sendable.contains) == true }
  }

  /// The actor of a function, an initialiser or a property.
  func ofMember(_ member: TenonSource.Declaration) -> Inferred {
    if let written = written(on: member) { return written }
    guard let parent = member.parent else {
      return member.isLocal ? .unknown : byDefault(in: member.module)
    }
    if parent.kind == .extension, let written = written(on: parent) { return written }
    guard let type = index.declaredType(of: parent) else { return .unknown }
    let own: Inferred = ofType(type)
    if index.declaration(of: type)?.kind == .actor {
      return member.isStatic || member.kind == .initializer ? .nonisolated : own
    }
    // These take the actor of what they override or of the protocol that their extension adopts.
    if member.modifiers.contains("override"), member.kind == .initializer, own.isolation != .nonisolated,
      index.superclass(of: type).map(ofType) != own
    {
      return .unknown
    }
    guard own.isolation == .nonisolated else { return own }
    let isWitness: Bool = index.supertypes(of: type).contains { supertype in
      guard let nominal = supertype.nominal else { return false }
      if nominal.module == nil {
        return parent.kind == .extension && ofType(supertype).isolation != .nonisolated
      }
      return index.members(of: nominal, named: member.name).contains {
        $0 !== member && ofMember($0).isolation != .nonisolated
      }
    }
    let isByDefault: Bool =
      parent.kind == .extension && modes.of(member.module)?.isMainActorByDefault != false
    return isWitness || isByDefault ? .unknown : own
  }

  /// The actor of an initialiser that the compiler writes.
  func ofImplicitInitializer(of type: CanonicalType, areParametersSendable: Bool?) -> Inferred {
    let own: Inferred = ofType(type)
    guard let declaration = index.declaration(of: type) else { return own }
    if declaration.kind == .actor { return .nonisolated }
    guard own.isolation == .mainActor || own.isolation == .otherActor else { return own }
    let isTracked: Bool = declaration.members.contains {
      $0.isStoredProperty && !$0.isConstant && $0.attributes.isEmpty
    }
    if isTracked, declaration.hasAttribute("Observable") { return own }
    // It needs the actor only for a property that is not `Sendable`, or whose default value does.
    let hasComputedDefault: Bool = declaration.members.contains {
      $0.isStoredProperty && (!$0.customAttributes.isEmpty || $0.initialValue?.identifiers.isEmpty == false)
    }
    guard !hasComputedDefault, let areParametersSendable, modes.of(declaration.module)?.isSwift5 == false
    else {
      return .unknown
    }
    return areParametersSendable ? .nonisolated : own
  }

  /// The actor that a closure takes from the code around it, unless it names its own.
  func ofCode(at node: some SyntaxProtocol, in file: SourceFile) -> Inferred {
    var code: Syntax? = node.is(ClosureExprSyntax.self) ? Syntax(node) : node.enclosingCode
    while let closure = code?.as(ClosureExprSyntax.self) {
      if let written = written(on: closure, in: file) { return written }
      guard closure.id == node.id || closure.inheritsActor else { return .unknown }
      code = closure.enclosingCode
    }
    guard let code else {
      return file.hasTopLevelCode && modes.of(file.module)?.checksLittle == false
        ? Inferred(isolation: .mainActor) : .unknown
    }
    guard let member = file.declaration(for: code), member.kind != .variable || member.getter != nil else {
      return .unknown
    }
    if member.name == "main", member.isStatic, index.owner(of: member)?.hasAttribute("main") == true {
      return Inferred(isolation: .mainActor)
    }
    let found: Inferred = ofMember(member)
    // A closure in an actor stays on it only if it captures `self`.
    return index.owner(of: member)?.kind == .actor && found.isolation == .otherActor ? .unknown : found
  }

  /// Whether the code around a node says which actor it is on, or is `async`. Swift 5 then checks it strictly.
  func hasAdoptedConcurrency(at node: some SyntaxProtocol, in file: SourceFile) -> Bool {
    node.ancestors.contains { outer in
      if let closure = outer.as(ClosureExprSyntax.self) {
        return written(on: closure, in: file) != nil
          || closure.signature?.effectSpecifiers?.asyncSpecifier != nil
          || !closure.ownTokens { $0 == "await" }.isEmpty
      }
      guard outer.is(DeclSyntax.self) || outer.kind == .patternBinding,
        let declaration = file.declaration(for: outer)
      else {
        return false
      }
      return written(on: declaration) != nil || declaration.kind == .actor
        || declaration.signatureSyntax?.effectSpecifiers?.asyncSpecifier != nil
    }
  }

  func written(on closure: ClosureExprSyntax, in file: SourceFile) -> Inferred? {
    closure.signature.flatMap { written($0.attributes.compactMap { $0.as(AttributeSyntax.self) }, in: file) }
  }

  private func written(on declaration: TenonSource.Declaration) -> Inferred? {
    declaration.modifiers.contains("nonisolated")
      ? .nonisolated : written(declaration.attributes, in: declaration.file)
  }

  private func written(_ attributes: [AttributeSyntax], in file: SourceFile) -> Inferred? {
    for attribute in attributes {
      let name: String = attribute.name
      if name == "concurrent" { return .nonisolated }
      let isLenient: Bool = attributes.contains { $0.name == "preconcurrency" }
      if name == "MainActor" { return Inferred(isolation: .mainActor, isLenient: isLenient) }
      guard name.first?.isUppercase == true, !KnownNames.plainAttributes.contains(name) else { continue }
      if index.declaration(of: index.type(of: attribute.attributeName, in: file))?.hasAttribute("globalActor")
        ?? name.hasSuffix("Actor")
      {
        return Inferred(isolation: .otherActor, isLenient: isLenient)
      }
    }
    return nil
  }

  private func byDefault(in module: SourceModule) -> Inferred {
    modes.of(module).map {
      $0.isMainActorByDefault ? Inferred(isolation: .mainActor, isLenient: true) : .nonisolated
    } ?? .unknown
  }
}

extension ClosureExprSyntax {
  /// Whether it is known to run on the actor of the code around it: it is called at once, or is a builder's.
  var inheritsActor: Bool {
    guard signature?.attributes.isEmpty != false else { return false }
    guard let call = ExprSyntax(self).receivingCall else { return ExprSyntax(self).continuation != nil }
    return call.methodName.map {
      KnownNames.tenonInitializers.contains($0) || Self.callingAtOnce.contains($0) || $0 == "Task"
    } ?? false
  }

  /// Functions that run their closure before they return, where they are called.
  static let callingAtOnce: Set<String> = SystemAPI.words(
    """
    child withScope withCurrent map compactMap flatMap forEach filter Result autoreleasepool withTaskGroup
    withThrowingTaskGroup withDiscardingTaskGroup withThrowingDiscardingTaskGroup withLock
    """)
}
