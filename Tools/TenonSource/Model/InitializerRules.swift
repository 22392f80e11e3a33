import SwiftSyntax

extension SourceIndex {
  /// A type's initialisers, as far as the source shows them: written, added by Swift, and inherited.
  package func initializers(of type: CanonicalType) -> [Initializer] { initializers(of: type, below: []) }

  /// Those that a type or a protocol, and its extensions, spell out.
  package func writtenInitializers(of type: CanonicalType) -> [Initializer] {
    (type.nominal.map { members(of: $0, named: "init") } ?? []).filter { $0.kind == .initializer }.map {
      Initializer($0, of: type)
    }
  }

  private func initializers(of type: CanonicalType, below subclasses: [Nominal]) -> [Initializer] {
    guard let nominal = type.nominal, !subclasses.contains(nominal) else { return [] }
    let written: [Initializer] = writtenInitializers(of: type)
    let open: [Declaration] = declarations(of: nominal).filter { !hasDesignatedInitializer($0) }
    guard let superclass = superclass(of: type) else {
      let added: [Initializer] = open.filter { [.struct, .class, .actor].contains($0.kind) }.map {
        Initializer(addedTo: $0, as: type, isCertain: !mayHaveMacroMembers($0))
      }
      return written + added
    }
    let inherited: [Initializer] = initializers(of: superclass, below: subclasses + [nominal])
    func isReplaced(_ initializer: Initializer) -> Bool {
      written.contains { $0.arguments.map(\.label) == initializer.arguments.map(\.label) }
    }
    if let own = open.first {
      return mayHaveMacroMembers(own) ? written : written + inherited.filter { !isReplaced($0) }
    }
    // A class that writes every designated initialiser of its superclass inherits the convenience ones.
    let designated: [Initializer] = inherited.filter { !$0.isConvenience }
    guard !designated.isEmpty, designated.allSatisfy(isReplaced) else { return written }
    return written + inherited.filter { !isReplaced($0) }
  }

  /// Whether, in every build, the type has an initialiser that stops the compiler from supplying any.
  private func hasDesignatedInitializer(_ type: Declaration) -> Bool {
    let own: [Declaration] = type.members.filter {
      $0.kind == .initializer && $0.isActive != .no && !$0.modifiers.contains("convenience")
    }
    return own.contains { $0.isActive == .yes || $0.branches.count == type.branches.count } || own.count > 1
  }

  private func mayHaveMacroMembers(_ type: Declaration) -> Bool {
    type.members.contains { $0.kind == .macroExpansion }
      || type.unknownAttributes.contains {
        declaration(of: self.type(of: $0.attributeName, in: type.file)) == nil
      }
  }
}
