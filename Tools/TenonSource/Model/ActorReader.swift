import SwiftSyntax

/// Finds the actor of a type, a member or a closure, as the compiler infers it.
package final class ActorReader {

  package let modes: LanguageModes = LanguageModes()
  package let index: SourceIndex
  private var types: [ObjectIdentifier: InferredActor] = [:]

  private let guessing: ((SourceModule) -> LanguageSettings)?

  /// A caller that cannot do without an answer passes `guessing`, which gives each module's settings. A supertype
  /// or a property wrapper whose source was not read is then taken to be on no actor.
  package init(index: SourceIndex, guessing: ((SourceModule) -> LanguageSettings)? = nil) {
    self.index = index
    self.guessing = guessing
  }

  /// The actor of a type's members. An actor's own is `.otherActor`.
  package func ofType(_ type: CanonicalType) -> InferredActor {
    if let name = type.externalName {
      if SystemIsolation.isOnMainActor(name) { return InferredActor(.mainActor, isLenient: true) }
      return SystemIsolation.isNeutral(name) || SystemIsolation.sendable.contains(name)
        || SystemAPI.plainInitializers.contains(name)
        ? .nonisolated : .unknown
    }
    guard let nominal = type.nominal, case let declarations = index.declarations(of: nominal),
      declarations.count == 1
    else { return .unknown }
    return ofType(declarations[0])
  }

  package func ofType(_ type: Declaration) -> InferredActor {
    if let known = types[ObjectIdentifier(type)] { return known }
    types[ObjectIdentifier(type)] = .unknown
    let found: InferredActor = infer(type)
    types[ObjectIdentifier(type)] = found
    return found
  }

  private func infer(_ type: Declaration) -> InferredActor {
    if type.kind == .actor { return InferredActor(.otherActor) }
    if let written = written(on: type) { return written }
    let supertypes: [CanonicalType] = type.inheritedTypes.flatMap { written -> [CanonicalType] in
      let named: CanonicalType = index.type(of: written, in: type.file)
      if case .composition(let members) = named { return members } else { return [named] }
    }
    // An enum's first supertype may be that of its raw values.
    let inherited: [InferredActor] = supertypes.map(ofType)
    let isolated: [InferredActor] = inherited.filter { $0.kind == .mainActor || $0.kind == .otherActor }
    if let first = isolated.first {
      let isOptedOut: Bool = supertypes.contains {
        index.declaration(of: $0)?.modifiers.contains("nonisolated") == true
      }
      guard guessing != nil || (!isOptedOut && isolated.allSatisfy({ $0.kind == first.kind })) else {
        return .unknown
      }
      return InferredActor(
        first.kind, isLenient: isolated.allSatisfy(\.isLenient), attribute: first.attribute)
    }
    guard guessing != nil || !inherited.contains(.unknown) else { return .unknown }
    let language: LanguageSettings? = guessing?(type.module) ?? modes.of(type.module)
    // Swift 5 takes a type's actor from its property wrappers.
    if guessing == nil, language?.isSwift5 != false,
      language?.features.contains("DisableOutwardActorInference") != true,
      type.members.contains(where: {
        $0.unknownAttributes.contains { $0.name != "Injected" && $0.name != "Published" }
      })
    {
      return .unknown
    }
    guard language?.isMainActorByDefault != false else { return .nonisolated }
    if staysNonisolated(type, supertypes: supertypes) { return .nonisolated }
    return language == nil ? .unknown : InferredActor(.mainActor, isLenient: true)
  }

  /// Whether default isolation passes over a type.
  private func staysNonisolated(_ type: Declaration, supertypes: [CanonicalType]) -> Bool {
    if let outer = index.owner(of: type), ofType(outer).kind != .mainActor { return true }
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
  package func ofMember(_ member: Declaration) -> InferredActor {
    if let written = written(on: member) { return written }
    guard let parent = member.parent else {
      return member.isLocal ? .unknown : byDefault(in: member.module)
    }
    if parent.kind == .extension, let written = written(on: parent) { return written }
    guard let type = index.declaredType(of: parent) else { return .unknown }
    let own: InferredActor = ofType(type)
    if index.declaration(of: type)?.kind == .actor {
      return member.isStatic || member.kind == .initializer ? .nonisolated : own
    }
    // These take the actor of what they override or of the protocol that their extension adopts.
    if member.modifiers.contains("override"), member.kind == .initializer, own.kind != .nonisolated,
      index.superclass(of: type).map(ofType) != own
    {
      return .unknown
    }
    guard own.kind == .nonisolated else { return own }
    let isWitness: Bool = index.supertypes(of: type).contains { supertype in
      guard let nominal = supertype.nominal else { return false }
      if nominal.module == nil {
        return parent.kind == .extension && ofType(supertype).kind != .nonisolated
      }
      return index.members(of: nominal, named: member.name).contains {
        $0 !== member && ofMember($0).kind != .nonisolated
      }
    }
    let isByDefault: Bool =
      parent.kind == .extension && modes.of(member.module)?.isMainActorByDefault != false
    return isWitness || isByDefault ? .unknown : own
  }

  /// The actor of an initialiser that the compiler writes.
  package func ofImplicitInitializer(of type: CanonicalType, areParametersSendable: Bool?) -> InferredActor {
    let own: InferredActor = ofType(type)
    guard let declaration = index.declaration(of: type) else { return own }
    if declaration.kind == .actor { return .nonisolated }
    guard own.kind == .mainActor || own.kind == .otherActor else { return own }
    let isTracked: Bool = declaration.members.contains {
      $0.isInstanceProperty && !$0.isConstant && $0.attributes.isEmpty
    }
    if isTracked, declaration.hasAttribute("Observable") { return own }
    // It needs the actor only for a property that is not `Sendable`, or whose default value does.
    let hasComputedDefault: Bool = declaration.members.contains {
      $0.isInstanceProperty
        && (!$0.unknownAttributes.isEmpty || $0.initialValue?.identifiers.isEmpty == false)
    }
    guard !hasComputedDefault, let areParametersSendable, modes.of(declaration.module)?.isSwift5 == false
    else {
      return .unknown
    }
    return areParametersSendable ? .nonisolated : own
  }

  /// The actor that is written on a declaration, if any is.
  package func written(on declaration: Declaration) -> InferredActor? {
    declaration.modifiers.contains("nonisolated")
      ? .nonisolated : written(declaration.attributes, in: declaration.file)
  }

  package func written(_ attributes: [AttributeSyntax], in file: SourceFile) -> InferredActor? {
    for attribute in attributes {
      let name: String = attribute.name
      if name == "concurrent" { return .nonisolated }
      let isLenient: Bool = attributes.contains { $0.name == "preconcurrency" }
      if name == "MainActor" { return InferredActor(.mainActor, isLenient: isLenient) }
      guard name.first?.isUppercase == true, !SystemAPI.plainAttributes.contains(name) else { continue }
      let type: CanonicalType = index.type(of: attribute.attributeName, in: file)
      if type.externalName == "MainActor" { return InferredActor(.mainActor, isLenient: isLenient) }
      if index.declaration(of: type)?.hasAttribute("globalActor") ?? name.hasSuffix("Actor") {
        return InferredActor(.otherActor, isLenient: isLenient, attribute: (attribute, file))
      }
    }
    return nil
  }

  private func byDefault(in module: SourceModule) -> InferredActor {
    modes.of(module).map {
      $0.isMainActorByDefault ? InferredActor(.mainActor, isLenient: true) : .nonisolated
    } ?? .unknown
  }
}
