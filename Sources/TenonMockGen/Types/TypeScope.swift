import SwiftSyntax
import TenonSource

/// What type names mean inside one mock.
final class TypeScope {
  /// A type as written in some declaration.
  typealias Source = (type: TypeSyntax, owner: Declaration)

  let context: Context
  /// The mock's own type, with its generic parameters.
  var mockType: String = ""
  /// The associated types that are generic parameters of the mock.
  var openTypes: Set<String> = []
  /// The associated types that the protocol pins down.
  var fixedTypes: [String: Source] = [:]
  /// The aliases that the protocols and their extensions declare.
  var aliases: [String: Declaration] = [:]
  /// The modules that written types come from.
  private(set) var modules: Set<String> = []
  /// Set when aliases refer to themselves, or grow without bound.
  private(set) var isRunaway: Bool = false
  private var expansions: [String: WrittenType?] = [:]

  init(_ context: Context) {
    self.context = context
  }

  func declares(_ name: String) -> Bool {
    openTypes.contains(name) || fixedTypes[name] != nil || aliases[name] != nil
  }

  func type(named name: String, in owner: Declaration) -> WrittenType {
    if name == "Self" { return WrittenType(text: mockType, mentions: .`self`) }
    if openTypes.contains(name) {
      return WrittenType(text: Identifier.escaped(name), mentions: [.associatedType, .mockGeneric])
    }
    if let source = fixedTypes[name] {
      var written: WrittenType = expand(name, source)
      written.mentions.insert(.associatedType)
      return written
    }
    if let alias = aliases[name], let value = alias.node.as(TypeAliasDeclSyntax.self)?.initializer.value {
      let expanded: WrittenType = expand(name, (value, alias))
      // A generic alias is left for the compiler, which finds it through the conformance.
      return alias.genericParameters.isEmpty
        ? expanded : WrittenType(text: name, mentions: expanded.mentions, shape: .named(name, alias))
    }
    let declaration: Declaration? = context.declarations(named: name, around: owner.parent, in: owner.file)
      .first
    return WrittenType(
      text: declaration.map(spelling(of:)) ?? Identifier.escapedType(context.systemName(name)),
      shape: .named(name, declaration))
  }

  func spelling(of declaration: Declaration) -> String {
    if context.isImported(declaration.module) { modules.insert(declaration.module.name) }
    return context.qualifiedName(of: declaration)
  }

  private func expand(_ name: String, _ source: Source) -> WrittenType {
    if let known = expansions[name] {
      isRunaway = isRunaway || known == nil
      return known ?? .void
    }
    expansions[name] = .some(nil)
    var written: WrittenType = TypeWriter(scope: self, owner: source.owner).write(source.type)
    if written.text.utf8.count > 10_000 { (isRunaway, written) = (true, .void) }
    let needsParentheses: Bool =
      [.functionType, .attributedType, .someOrAnyType, .compositionType].contains(source.type.kind)
    if needsParentheses { written.text = "(\(written.text))" }
    expansions[name] = written
    return written
  }

  /// The attribute, qualified, if it names a global actor.
  func globalActor(_ attribute: AttributeSyntax, in owner: Declaration) -> String? {
    guard let name = attribute.attributeName.lastName?.name, name.first?.isUppercase == true else {
      return nil
    }
    let declaration: Declaration? =
      context.declarations(for: attribute.attributeName, around: owner.parent, in: owner.file).first
    guard let declaration else {
      return name.hasSuffix("Actor") ? "@" + attribute.attributeName.trimmedDescription : nil
    }
    let isActor: Bool =
      declaration.kind == .typealias
      || declaration.attributes.contains { $0.attributeName.lastName?.name == "globalActor" }
    return isActor ? "@" + spelling(of: declaration) : nil
  }

  /// What keeps the meaning of a module's plain `async` in the target, if the two differ.
  func asyncSpelling(in module: SourceModule) -> String? {
    let isNonsending: Bool = context.settings(of: module).isNonsendingByDefault
    guard isNonsending != context.targetSettings.isNonsendingByDefault else { return nil }
    return isNonsending ? "nonisolated(nonsending)" : "@concurrent"
  }

  /// The type behind any aliases, as syntax, with the declaration that it names.
  func followAliases(_ start: Declaration?) -> (type: TypeSyntax?, declaration: Declaration?) {
    var (type, declaration): (TypeSyntax?, Declaration?) = (nil, start)
    for _ in 0..<SourceLimits.nesting {
      guard let alias = declaration, let value = alias.node.as(TypeAliasDeclSyntax.self)?.initializer.value
      else { break }
      let parts: [TypeSyntax] = value.compositionParts
      type = parts.count == 1 ? parts[0] : value
      declaration = type.flatMap { context.declarations(for: $0, around: alias.parent, in: alias.file).first }
    }
    return (type, declaration)
  }
}
