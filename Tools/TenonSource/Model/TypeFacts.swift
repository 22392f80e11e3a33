extension SourceIndex {
  package func declaration(of type: CanonicalType) -> Declaration? {
    type.nominal.flatMap { declarations(of: $0).first }
  }

  /// The declaration of the type that a member belongs to, also through an extension.
  package func owner(of member: Declaration) -> Declaration? {
    member.parent.flatMap(nominal(of:)).flatMap { declarations(of: $0).first }
  }

  /// The type that a declaration declares or extends, with its generic parameters as they are.
  package func declaredType(of owner: Declaration) -> CanonicalType? {
    nominal(of: owner).map { .nominal($0, arguments: genericParameters(of: $0).map(CanonicalType.parameter)) }
  }

  /// Whether a value of this type may have another type at run time, without being a class.
  package func isExistential(_ type: CanonicalType) -> Bool {
    if case .composition = type { true } else { declaration(of: type)?.kind == .protocol }
  }

  /// Whether the compiler may open a value of this type, and infer a generic parameter from the type inside.
  package func mayBeOpened(_ type: CanonicalType) -> Bool {
    guard case .metatype(let instance) = type else { return isExistential(type) }
    // A type of another module may be a protocol.
    return isExistential(instance) || declaration(of: instance) == nil
  }

  /// A class's first supertype, unless that is known to be a protocol or to add nothing.
  package func superclass(of type: CanonicalType) -> CanonicalType? {
    guard let own = declaration(of: type), own.kind == .class, let written = own.inheritedTypes.first else {
      return nil
    }
    let first: CanonicalType = self.type(of: written, in: own.file)
    if isExistential(first) || first.externalName.map(SystemAPI.plainSupertypes.contains) == true {
      return nil
    }
    return first.substituting(genericArguments(of: type))
  }
}
