import SwiftSyntax
import TenonSource

/// One factory. It has several declarations if `#if` chooses between them.
final class FactoryEntry {
  unowned let container: FactoryContainer
  fileprivate(set) var declarations: [Declaration]
  let type: TypeName
  /// The `P` of a `ParameterFactory`.
  let parameter: TypeSyntax?

  fileprivate init(
    _ declaration: Declaration, of container: FactoryContainer, type: TypeName, parameter: TypeSyntax?
  ) {
    (declarations, self.container, self.type, self.parameter) = ([declaration], container, type, parameter)
  }

  var declaration: Declaration { declarations[0] }
  var name: String { declaration.name }
  var file: SourceFile { declaration.file }

  /// One for each declaration.
  private(set) lazy var definitions: [Result<FactoryDefinition, Obstacle>] = declarations.map { declaration in
    Result { () throws(Obstacle) in try FactoryDefinition(declaration) }
  }

  var closures: [ClosureExprSyntax] { definitions.compactMap { try? $0.get().closure } }

  /// What the caller passes. A tuple is taken apart if the closure does that.
  var parameterTypes: [TypeSyntax] {
    guard let parameter else { return [] }
    guard let tuple = parameter.as(TupleTypeSyntax.self), let closure = closures.first,
      closure.parameterNames.count > 1 || closure.anonymousParameters.contains(where: { $0.text != "$0" })
    else { return [parameter] }
    return tuple.elements.map(\.type)
  }

  /// The `require` call of a factory that an earlier run left only to lend a moved service to old code.
  var lendingCall: FunctionCallExprSyntax? {
    guard let call = closures.first?.statements.onlyExpression?.as(FunctionCallExprSyntax.self),
      declaration.node.innerComments.contains(lendingComment)
    else { return nil }
    return call
  }
}

/// Factory's own `Container`, or one of the app's.
final class FactoryContainer: Hashable {
  let name: String
  /// Nil for Factory's own.
  let declaration: Declaration?
  /// Its class and its extensions.
  fileprivate(set) var parts: [Declaration] = []
  fileprivate(set) var entries: [FactoryEntry] = []

  fileprivate init(name: String, declaration: Declaration?) {
    (self.name, self.declaration) = (name, declaration)
  }

  var members: [Declaration] { parts.flatMap(\.members) }

  /// Two modules may each give a container an internal factory of one name.
  func entry(named name: String, from file: SourceFile) -> FactoryEntry? {
    let named: [FactoryEntry] = entries.filter { $0.name == name }
    return named.first { $0.file === file } ?? named.first { $0.file.module === file.module }
      ?? named.first { entry in
        entry.declaration.isVisible(from: file)
          && file.imports.contains { $0.module == entry.file.module.name }
      } ?? named.first { $0.declaration.isVisible(from: file) } ?? named.first
  }

  static func == (left: FactoryContainer, right: FactoryContainer) -> Bool { left === right }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

extension FactoryEntry: Hashable {
  static func == (left: FactoryEntry, right: FactoryEntry) -> Bool { left === right }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// Every container and factory in the source.
struct FactoryCatalog {
  let words: FactoryWords
  /// Factory's own `Container`.
  let standard: FactoryContainer = FactoryContainer(name: "Container", declaration: nil)
  private(set) var containers: [FactoryContainer] = []

  var entries: [FactoryEntry] { containers.flatMap(\.entries) }

  init(_ index: SourceIndex) {
    words = FactoryWords(index: index)
    containers = [standard]
    standard.parts = words.mentions(of: "Container").compactMap { token, file in
      token.parent?.parent?.as(ExtensionDeclSyntax.self).flatMap(file.declaration(for:))
    }
    for (token, file) in words.mentions(of: "SharedContainer") + words.mentions(of: "ManagedContainer") {
      guard
        let adopter = token.enclosing(InheritanceClauseSyntax.self)?.parent.flatMap(file.declaration(for:)),
        let nominal = index.nominal(of: adopter), let type = index.declarations(of: nominal).first,
        type.kind == .class, type.parent == nil, !containers.contains(where: { $0.declaration === type })
      else { continue }
      let container: FactoryContainer = FactoryContainer(name: type.name, declaration: type)
      container.parts = index.declarations(of: nominal) + index.extensions(of: nominal)
      containers.append(container)
    }
    for container in containers {
      for member in container.members { add(member, to: container) }
    }
  }

  private func add(_ member: Declaration, to container: FactoryContainer) {
    let plain: IdentifierTypeSyntax? = member.annotation?.as(IdentifierTypeSyntax.self)
    let qualified: MemberTypeSyntax? = member.annotation?.as(MemberTypeSyntax.self)
    guard !member.isStatic, let name = plain?.name ?? qualified?.name,
      FactoryWords.factoryTypes.contains(name.text),
      let types = (plain?.genericArgumentClause ?? qualified?.genericArgumentClause)?.types.compactMap({ $0 }
      ),
      let service = types.last
    else { return }
    let twin: FactoryEntry? = container.entries.first {
      $0.name == member.name && $0.file.module === member.module && member.isVisible(from: $0.file)
    }
    if let twin { return twin.declarations.append(member) }
    container.entries.append(
      FactoryEntry(
        member, of: container, type: TypeName(service, in: member.file, index: words.index),
        parameter: types.count == 2 ? types[0] : nil))
  }
}
