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

  /// It is a member type, a generic parameter of the same name, or the type of a property that the protocol requires.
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
      ?? protocols.flatMap(\.members).filter { $0.annotation?.compactText == name }.lazy.compactMap {
        requirement in
        self.members(of: nominal, named: requirement.name).first.flatMap { witness in
          witness.annotation.map { self.type(of: $0, in: witness.file).substituting(arguments) }
        }
      }.first(where: \.isConcrete)
  }
}
