import SwiftSyntax
import TenonSource

/// A type's initialisers: written, memberwise, implicit and inherited.
extension Evaluator {
  /// The initialisers that code at `node` can name, as far as the source shows them.
  func initializers(of type: CanonicalType, at node: Syntax, in frame: Frame) -> [Signature] {
    var found: [Signature] = []
    var owner: CanonicalType? = type
    var seen: Set<Nominal> = []
    while let current = owner, let nominal = current.nominal, seen.insert(nominal).inserted {
      let declarations: [Declaration] = index.declarations(of: nominal)
      guard !declarations.contains(where: \.node.hasError) else { return [] }
      found += writtenInitializers(of: current, making: type, at: node, in: frame)
      owner = nil
      for declaration in declarations where !hasOwnInitializer(declaration) {
        // A macro may write initialisers, and then the compiler writes none.
        if mayHaveMacroMembers(declaration) { return node.isCompoundName ? found : [] }
        if let superclass = superclass(of: declaration, as: current) {
          owner = superclass
        } else {
          let implicit: [Signature] = implicitInitializers(of: declaration, as: current, making: type)
          // One in an extension replaces the compiler's own.
          found += implicit.filter { new in
            !found.contains { $0.declaration?.isActive == .yes && $0.isLike(new) }
          }
        }
      }
    }
    // Without labels, one from a protocol extension would be ambiguous with the type's own.
    guard node.isCompoundName else { return found }
    let protocols: [CanonicalType] = index.supertypes(of: type).filter {
      declaration(of: $0)?.kind == .protocol
    }
    let defaults: [Signature] = protocols.flatMap {
      writtenInitializers(of: $0, making: type, at: node, in: frame)
    }
    return found + defaults.filter { new in !found.contains { $0.isLike(new) } }
  }

  private func writtenInitializers(
    of owner: CanonicalType, making type: CanonicalType, at node: Syntax, in frame: Frame
  ) -> [Signature] {
    guard let nominal = owner.nominal else { return [] }
    let generics: [String: CanonicalType] = index.genericArguments(of: owner).merging(["Self": type]) { $1 }
    return index.members(of: nominal, named: "init").compactMap { member in
      guard member.kind == .initializer, member.parent?.kind != .protocol, member.isVisible(from: frame.file),
        member.access != .private || isInside(nominal, node, in: frame.file),
        !member.attributes.contains(where: { $0.compactText.hasPrefix("@available(*,unavailable") }),
        var signature = signature(of: (member, generics), receiver: nil, caller: frame)
      else { return nil }
      let isFailable: Bool = member.node.as(InitializerDeclSyntax.self)?.optionalMark != nil
      signature.result = isFailable ? .external("Optional", [type]) : type
      return signature
    }
  }

  /// Whether, in every build, the type has an initialiser that stops the compiler from supplying any.
  private func hasOwnInitializer(_ type: Declaration) -> Bool {
    let own: [Declaration] = type.members.filter {
      $0.kind == .initializer && $0.isActive != .no && !$0.modifiers.contains("convenience")
    }
    return own.contains { $0.isActive == .yes || $0.branches.count == type.branches.count } || own.count > 1
  }

  private func mayHaveMacroMembers(_ type: Declaration) -> Bool {
    type.members.contains { $0.kind == .macroExpansion }
      || type.customAttributes.contains {
        declaration(of: index.type(of: $0.attributeName, in: type.file)) == nil
      }
  }

  /// A class's first supertype, unless that is known to be a protocol or to add nothing.
  private func superclass(of declaration: Declaration, as type: CanonicalType) -> CanonicalType? {
    guard declaration.kind == .class, let written = declaration.inheritedTypes.first else { return nil }
    let first: CanonicalType = index.type(of: written, in: declaration.file)
    if case .composition = first { return nil }
    if let name = first.externalName, KnownNames.plainSupertypes.contains(name) { return nil }
    return self.declaration(of: first)?.kind == .protocol
      ? nil : first.substituting(index.genericArguments(of: type))
  }

  private func implicitInitializers(
    of declaration: Declaration, as owner: CanonicalType, making type: CanonicalType
  )
    -> [Signature]
  {
    let frame: Frame = makeFrame(in: declaration.file, receiver: nil)
    frame.generics = index.genericArguments(of: owner)
    let empty: Signature = Signature(result: type, frame: frame)
    guard declaration.kind == .struct else {
      return [.class, .actor].contains(declaration.kind) ? [empty] : []
    }
    let properties: [Declaration] = declaration.members.filter {
      $0.isStoredProperty && $0.isActive != .no && !($0.isConstant && $0.binding?.initializer != nil)
    }
    let parameters: [Signature.Parameter] = properties.map { property in
      let wrappers: [AttributeSyntax] = property.customAttributes
      let isOptional: Bool = [.optionalType, .implicitlyUnwrappedOptionalType].contains(
        property.annotation?.kind)
      let isWrapperMade: Bool = wrappers.contains {
        $0.leftParen != nil || $0.attributeName.compactText == "Injected"
      }
      let hasDefault: Bool =
        property.binding?.initializer != nil || isWrapperMade || (isOptional && !property.isConstant)
      // What these become in the initialiser depends on the wrapper, the build or the compiler's version.
      let isPlain: Bool =
        wrappers.isEmpty && !property.modifiers.contains("lazy")
        && (property.isActive == .yes || property.branches.count == declaration.branches.count)
        && !(hasDefault && [.private, .fileprivate].contains(property.access))
      let propertyType: CanonicalType? =
        property.annotation.map { self.type(of: $0, in: frame) }
        ?? property.initialValue.flatMap { value(of: $0, in: frame).type }
      return Signature.Parameter(
        label: property.name, type: isPlain ? propertyType : nil, defaultValue: property.initialValue,
        hasDefault: hasDefault)
    }
    let memberwise: Signature = Signature(parameters: parameters, result: type, frame: frame)
    return !parameters.isEmpty && parameters.allSatisfy(\.hasDefault) ? [empty, memberwise] : [memberwise]
  }

  private func isInside(_ nominal: Nominal, _ node: Syntax, in file: SourceFile) -> Bool {
    node.ancestors.contains { scope in
      scope.is(MemberBlockSyntax.self)
        && scope.parent.flatMap { file.declaration(for: $0) }.flatMap(index.nominal(of:)) == nominal
    }
  }
}

extension Signature {
  func isLike(_ other: Signature) -> Bool {
    has(labels: other.parameters.map(\.label)) && parameters.map(\.type) == other.parameters.map(\.type)
  }
}

extension Syntax {
  /// Whether this names one initialiser among several: `init(label:)`, or a call.
  fileprivate var isCompoundName: Bool {
    self.as(DeclReferenceExprSyntax.self)?.argumentNames != nil || self.is(FunctionCallExprSyntax.self)
  }
}
