import SwiftSyntax
import TenonSource

/// What type names mean inside one mock.
final class TypeScope {
  /// A type as written in some declaration.
  typealias Source = (type: TypeSyntax, owner: Declaration)

  let context: Context
  /// The mock's own type, with its generic parameters.
  var mockType: String = ""
  /// The mocked class or struct, if it is generic, and its own parameters as a clause.
  var genericSubject: (declaration: Declaration, clause: String)?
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
    if declaration == nil, name == "Void" { return .void }
    return WrittenType(
      text: declaration.map(spelling(inSubject:)) ?? Identifier.escapedType(context.unreadName(name)),
      mentions: mentions(behind: declaration), shape: .named(name, declaration))
  }

  /// What a name hides, if it is an alias.
  func mentions(behind declaration: Declaration?) -> WrittenType.Mentions {
    guard declaration?.kind == .typealias, let aliased = followAliases(declaration).type?.parent else {
      return []
    }
    let text: String = aliased.compactText
    return text.contains("throws(") || text.contains("@isolated(any)") ? .recentFunction : []
  }

  func spelling(of declaration: Declaration) -> String {
    if context.isImported(declaration.module), !declaration.isStandard {
      modules.insert(declaration.module.name)
    }
    let name: String = context.qualifiedName(of: declaration)
    // An associated type hides a type of the mock's own module, which otherwise goes without that module's name.
    let isHidden: Bool =
      declares(String(name.prefix { $0 != "." })) && !declaration.isStandard
      && !context.isImported(declaration.module)
      && !declaration.module.isGuessed
    return isHidden ? declaration.module.name + "." + name : name
  }

  /// A type inside a generic one needs that one's arguments, or else to be found through the superclass.
  private func spelling(inSubject declaration: Declaration) -> String {
    guard let outer = declaration.parent.flatMap(context.index.nominal(of:)),
      !context.index.genericParameters(of: outer).isEmpty
    else { return spelling(of: declaration) }
    let name: String = Identifier.escaped(declaration.name)
    guard let (subject, clause) = genericSubject, context.index.nominal(of: subject) == outer else {
      return name
    }
    return spelling(of: subject) + clause + "." + name
  }

  private func expand(_ name: String, _ source: Source) -> WrittenType {
    if let known = expansions[name] {
      isRunaway = isRunaway || known == nil
      return known ?? .void
    }
    expansions[name] = .some(nil)
    var written: WrittenType = TypeWriter(scope: self, owner: source.owner).writeAsOperand(source.type)
    if written.text.utf8.count > 10_000 { (isRunaway, written) = (true, .void) }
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
