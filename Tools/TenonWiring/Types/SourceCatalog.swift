import TenonGraph
import TenonSource

/// Numbers the types that source names, and answers the rules' questions about them.
///
/// It is `Sendable` only because the protocol is: like its index, it stays on the thread that made it.
package final class SourceCatalog: TypeCatalog, @unchecked Sendable {
  private let index: SourceIndex
  private var types: [CanonicalType] = []
  private var shapes: [TypeShape] = []
  private var ids: [CanonicalType: TypeID] = [:]

  init(index: SourceIndex) { self.index = index }

  package func id(of type: CanonicalType) -> TypeID {
    if let known = ids[type] { return known }
    let shape: TypeShape = shape(of: type)
    let id: TypeID = TypeID(rawValue: UInt(types.count))
    types.append(type)
    shapes.append(shape)
    ids[type] = id
    return id
  }

  package func type(_ id: TypeID) -> CanonicalType { types[Int(id.rawValue)] }

  package func shape(of type: TypeID) -> TypeShape { shapes[Int(type.rawValue)] }

  package func name(of type: TypeID) -> String { index.spelling(of: self.type(type)) }

  package func qualifiedName(of type: TypeID) -> String {
    self.type(type).spelled(name: \.qualifiedName) { index.declarations(of: $0).first?.kind == .protocol }
  }

  package func conforms(_ type: TypeID, to other: TypeID) -> Bool {
    index.supertypes(of: self.type(type)).contains(self.type(other))
  }

  /// Whether `as?` may turn a value of one type into another, as far as the source shows. Arguments are passed so.
  package func mayCast(_ id: TypeID, to other: TypeID) -> Bool { mayCast(type(id), to: type(other)) }

  private func mayCast(_ given: CanonicalType, to target: CanonicalType) -> Bool {
    if given == target || target.externalName == "AnyHashable" { return true }
    if given.isOptional || target.isOptional { return mayCast(given.unwrapped, to: target.unwrapped) }
    if ["Array", "Dictionary", "Set"].contains(given.externalName), given.nominal == target.nominal {
      return zip(given.parts, target.parts).allSatisfy { mayCast($0, to: $1) }
    }
    // The value may be of a type that is more exact than the one that is written.
    if index.supertypes(of: target).contains(given) { return true }
    let known: [CanonicalType] = [given] + index.supertypes(of: given)
    let wanted: [CanonicalType] = if case .composition(let members) = target { members } else { [target] }
    return wanted.allSatisfy { member in
      guard let name = member.externalName else { return known.contains(member) }
      // What a type that was not read conforms to is not known.
      return known.contains(member)
        || (SystemAPI.mayBeProtocol(name)
          && (name == "Sendable" || name == "AnyObject" || known.contains { $0.externalName != nil }))
    }
  }

  package func isValueType(_ type: TypeID) -> Bool {
    let declarations: [TenonSource.Declaration] = self.type(type).nominal.map(index.declarations(of:)) ?? []
    return !declarations.isEmpty && declarations.allSatisfy { $0.kind == .struct || $0.kind == .enum }
  }

  private func shape(of type: CanonicalType) -> TypeShape {
    guard let name = type.externalName else { return .plain }
    let parts: [TypeID] = type.parts.map(id)
    switch (name, parts.count) {
    case ("Optional", 1): return .optional(parts[0])
    case ("Array", 1): return .array(parts[0])
    case ("Dictionary", 2): return .dictionary(key: parts[0], value: parts[1])
    case ("Lazy", 1): return .lazy(parts[0])
    case ("Provider", 1...): return .provider(parts[0], arguments: Array(parts.dropFirst()))
    case ("ScopeFactory", 2): return .scopeFactory(seed: parts[0], root: parts[1])
    case ("Resolver", 0): return .resolver
    default: return .plain
    }
  }

  // MARK: Types that differ in source, but perhaps not at run time

  /// A name in the type that may mean different types in two places: two modules may each declare it, or it may
  /// have generic arguments that the compiler infers.
  package func openName(in id: TypeID) -> String? {
    func first(in type: CanonicalType) -> String? { openName(type) ?? type.parts.compactMap(first).first }
    return first(in: type(id))
  }

  private func openName(_ type: CanonicalType) -> String? {
    type.externalName.flatMap {
      SystemAPI.isDistinctType($0) || KnownNames.generics.contains($0) || KnownNames.tenonTypes.contains($0)
        ? nil : $0
    }
  }

  /// Whether two types that were read as different may be one, since a name that was not read may be an alias.
  package func mayBeSame(_ first: TypeID, _ second: TypeID) -> Bool {
    first != second && mayBeSame(type(first), type(second))
  }

  private func mayBeSame(_ first: CanonicalType, _ second: CanonicalType) -> Bool {
    if first == second || mayStand(first, for: second) || mayStand(second, for: first) { return true }
    switch (first, second) {
    case (.nominal(let left, _), .nominal(let right, _)) where left != right: return false
    // What a protocol that was not read inherits is not known, so it may make other members redundant.
    case (.composition(let members), let other), (let other, .composition(let members)):
      let others: [CanonicalType] = if case .composition = other { other.parts } else { [other] }
      let differing: Set<CanonicalType> = Set(members).symmetricDifference(others)
      return !Set(members).isDisjoint(with: others) && differing.allSatisfy { $0.externalName != nil }
    case (.function(_, let left, _), .function(_, let right, _)) where Self.sure(left) != Self.sure(right):
      return false
    case (.nominal, .nominal), (.function, .function), (.metatype, .metatype):
      return first.parts.count == second.parts.count && zip(first.parts, second.parts).allSatisfy(mayBeSame)
    case (.tuple(let left, let leftLabels), .tuple(let right, let rightLabels)):
      return leftLabels == rightLabels && zip(left, right).allSatisfy(mayBeSame)
    default: return false
    }
  }

  /// The traits of a function type that no build setting implies. An actor may imply `@Sendable`.
  private static func sure(_ traits: [String]) -> Set<String> {
    let hasActor: Bool = traits.contains { $0.hasSuffix("Actor") }
    return Set(traits.filter { ["async", "@Sendable", "@MainActor"].contains($0) })
      .union(traits.contains { $0.hasPrefix("throws") } ? ["throws"] : []).union(
        hasActor ? ["@Sendable"] : [])
  }

  private func mayStand(_ alias: CanonicalType, for other: CanonicalType) -> Bool {
    guard let name = openName(alias) else { return false }
    // The system's own aliases are of numbers and the like.
    if SystemAPI.isSystemType(name),
      other.externalName.map({ !SystemAPI.valueTypes.contains($0) && !other.isOptional }) == true
    {
      return false
    }
    return !other.contains { part in
      guard index.declaration(of: part) != nil, !alias.contains(where: { $0 == part }) else { return false }
      return SystemAPI.isSystemType(name)
        || (unreadFile == nil && !isOpen(part, to: unreadModules(declaring: name)))
    }
  }

  /// Whether a module that was not read may name the type: it declares it, or imports the module that does.
  package func isOpenToUnreadModules(_ type: CanonicalType) -> Bool { isOpen(type, to: unreadModules) }

  /// A module cannot name the types of one that imports it.
  private func isOpen(_ type: CanonicalType, to modules: Set<String>) -> Bool {
    !type.contains { part in
      guard let declaration = index.declaration(of: part) else { return false }
      guard declaration.isExported, mayLackModules else { return true }
      // Loose files may be of several modules.
      let isLoose: Bool = declaration.module.name == ModuleInput.defaultName
      return modules.isSubset(
        of: (isLoose ? [declaration.file] : declaration.module.files).flatMap(
          index.unreadModules(importedBy:)))
    }
  }

  private func unreadModules(declaring name: String) -> Set<String> {
    Set(
      index.search.mentions(of: String(name.prefix { $0 != "." })).flatMap {
        index.unreadModules(importedBy: $0.file)
      })
  }

  private lazy var unreadModules: Set<String> = Set(index.files.flatMap(index.unreadModules(importedBy:)))

  /// Source that was not read at all, and that may therefore declare an alias.
  package private(set) lazy var unreadFile: String? = index.problems.first { $0.kind != .syntax }?.place.path

  /// A plugin passes every module; paths that a person names may leave some out.
  private lazy var mayLackModules: Bool =
    index.modules.contains(where: \.isGuessed) && index.files.contains(where: index.importsUnreadModule)
}
