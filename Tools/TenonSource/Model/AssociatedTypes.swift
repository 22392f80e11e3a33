import SwiftSyntax

extension SourceIndex {
  /// The type that `syntax` means where generic parameters stand for these types, with `T.Model` worked out too.
  package func type(of syntax: TypeSyntax, in file: SourceFile, with generics: [String: CanonicalType])
    -> CanonicalType
  {
    type(type(of: syntax, in: file), in: file, with: generics)
  }

  package func type(_ written: CanonicalType, in file: SourceFile, with generics: [String: CanonicalType])
    -> CanonicalType
  {
    guard !generics.isEmpty, !written.isConcrete else { return written }
    return written.replacingOpenParts { name in
      if let known = generics[name] { return known }
      // Inside a protocol's extension, an associated type is named without `Self`.
      let path: [String] = name.split(separator: ".").map(String.init)
      let steps: [String] = generics[path.first ?? ""] == nil ? ["Self"] + path : path
      return steps.dropFirst().reduce(generics[steps[0]]) { base, step in
        base.flatMap { associatedType(step, of: $0, from: file) }
      }
    }
  }

  /// It is a member type, a generic parameter of the same name, or what a member that the protocol requires has in its place.
  private func associatedType(_ name: String, of base: CanonicalType, from file: SourceFile) -> CanonicalType?
  {
    guard let nominal = base.nominal, nominal.module != nil, !isExistential(base) else { return nil }
    let protocols: [Declaration] = supertypes(of: base).compactMap(declaration(of:)).filter {
      $0.kind == .protocol
    }
    guard protocols.flatMap(\.members).contains(where: { $0.kind == .associatedType && $0.name == name })
    else { return nil }
    if case let member = type(named: name, memberOf: base, from: file), member.isConcrete { return member }
    let arguments: [String: CanonicalType] = genericArguments(of: base)
    return arguments[name]
      ?? protocols.flatMap(\.members).lazy.compactMap { requirement -> CanonicalType? in
        guard let position = requirement.writtenTypes.firstIndex(where: { $0?.compactText == name }) else {
          return nil
        }
        self.search.require(wholeOf: requirement)
        let witnesses: [Declaration] = self.members(of: nominal, named: requirement.name).filter {
          $0.kind == requirement.kind && $0.parameterLabels == requirement.parameterLabels
        }
        guard witnesses.count == 1, let written = witnesses[0].writtenTypes[position] else { return nil }
        return self.type(of: written, in: witnesses[0].file).substituting(arguments)
      }.first(where: \.isConcrete)
  }
}

extension Declaration {
  /// The type of a property or of a function's result, and then those of the parameters.
  fileprivate var writtenTypes: [TypeSyntax?] {
    [annotation ?? signatureSyntax?.returnClause?.type]
      + (signatureSyntax?.parameterClause.parameters.map(\.type) ?? [])
  }
}
