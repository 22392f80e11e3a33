import TenonGraph
import TenonSource
import TenonWiring

/// Decides whether what was not read could overturn a finding. Unread wiring softens only what it could explain.
final class Doubts {
  private let source: SourceWiring
  private var catalog: SourceCatalog { source.types }

  init(_ source: SourceWiring) { self.source = source }

  /// Why a finding may not occur at run time; nil if it is sure to.
  func reason(for finding: Finding, in variant: Variant) -> String? {
    if let gap = variant.gaps.first(where: { mayOverturn(finding, $0, in: variant) }) {
      return "the wiring at \(gap.warning.location) was not read"
    }
    let involved: [TenonGraph.Declaration] = finding.declarations.map { variant.declarations[$0] }
    if let absent = finding.absent {
      return alias(
        of: absent.type,
        among: variant.declarations.filter { $0.service.key == absent.key }.map(\.service.type),
        where: { isLikelyAlias($0, of: absent.type) })
    }
    switch finding.diagnostic.code {
    case .duplicate, .cycle:
      let name: String? = involved.lazy.compactMap { self.catalog.openName(in: $0.service.type) }.first
      return name.map { "the source of '\($0)' was not read, and that name may stand for several types" }
    case .arguments: return alias(among: involved.flatMap(Self.mentionedTypes))
    default: return nil
    }
  }

  /// What to do if a missing service's type is of a module that was not read, and so may be an alias after all.
  func hint(for finding: Finding) -> String? {
    guard let name = finding.absent.flatMap({ catalog.openName(in: $0.type) }), !SystemAPI.isSystemType(name)
    else { return nil }
    return
      "the source of '\(name)' was not read; if it is an alias of a registered type, give the check its module"
  }

  /// Why two of these types, which were read as different, may be one.
  func alias(among mentioned: [TypeID]) -> String? {
    let types: [TypeID] = mentioned.flatMap(catalog.layers).flatMap { type -> [TypeID] in
      if case .provider(_, let arguments) = catalog.shape(of: type) { arguments } else { [type] }
    }
    return types.lazy.compactMap { self.alias(of: $0, among: types) }.first
  }

  private func mayOverturn(_ finding: Finding, _ gap: Gap, in variant: Variant) -> Bool {
    let code: Diagnostic.Code = finding.diagnostic.code
    let involved: [TenonGraph.Declaration] = finding.declarations.map { variant.declarations[$0] }
    if let absent = finding.absent {
      // One registration declares no scope.
      if code == .unknownScope, gap.identity != nil { return false }
      if mayProvide(absent, isMember: finding.isCollection, gap) { return true }
    }
    // A registration of exactly the parameter's type, such as `[T]`, would be taken in place of what it wraps.
    if code == .captive || code == .arguments, let user = involved.first,
      Self.mentionedTypes(user).contains(where: {
        catalog.shape(of: $0) != .plain && mayProvide(ServiceID($0), isMember: false, gap)
      })
    {
      return true
    }
    guard code != .duplicate, gap.mayOverride || gap.isOverride else { return false }
    return involved.contains { replaced in
      mayProvide(replaced.service, isMember: false, gap) { other in
        other.location != replaced.location && (gap.isOverride || other.traits.contains(.overriding))
      }
    }
  }

  /// `isCandidate` narrows the registrations that an unknown assembly may have for this purpose.
  private func mayProvide(
    _ service: ServiceID, isMember: Bool, _ gap: Gap,
    isCandidate: (TenonGraph.Declaration) -> Bool = { _ in true }
  ) -> Bool {
    if let identity = gap.identity,
      identity.isKeyed != (service.key != nil) || (identity.isMember && !isMember)
    {
      return false
    }
    switch gap.contents {
    case .anything: return true
    case .service(let type): return isRelated(type, service.type)
    case .foreign: return catalog.isOpenToUnreadModules(catalog.type(service.type))
    case .written:
      guard source.areLoosePartsComplete, !catalog.isOpenToUnreadModules(catalog.type(service.type)) else {
        return true
      }
      return source.looseParts.contains { part in
        switch part {
        case .registration(let other):
          isCandidate(other.declaration)
            && ([other.declaration.service.type] + other.aliases.map(\.view)).contains {
              isRelated($0, service.type)
            }
        case .scope(let block, _): block.seed == service.type
        case .gap(let other): mayProvide(service, isMember: isMember, other)
        case .assembly, .branch, .trap: false
        }
      }
    }
  }

  /// Whether a registration of one type could fill a parameter that is or wraps the other.
  private func isRelated(_ registered: TypeID, _ wanted: TypeID) -> Bool {
    guard let first = catalog.layers(of: registered).last, let second = catalog.layers(of: wanted).last else {
      return true
    }
    let (own, other): (CanonicalType, CanonicalType) = (catalog.type(first), catalog.type(second))
    return first == second || (own.parts.isEmpty && own.nominal != nil && own.nominal == other.nominal)
      || catalog.mayBeSame(first, second)
  }

  /// Any two names of source that was not read might be one type. That explains a missing service only if one name
  /// holds the other, or if nothing asks for the registered one, so that it would otherwise be there for no purpose.
  private func isLikelyAlias(_ registered: TypeID, of wanted: TypeID) -> Bool {
    let (first, second): (CanonicalType, CanonicalType) = (catalog.type(registered), catalog.type(wanted))
    guard let own = first.nominal, let other = second.nominal, own != other, catalog.unreadFile == nil else {
      return true
    }
    // `Database` may well stand for `DatabasePool`, but not `PaymentClient` for `WeatherClient`.
    let words: [Set<String>] = [own, other].map {
      Set($0.name.camelCaseWords).subtracting(["protocol", "service", "manager", "provider", "type"])
    }
    if words.allSatisfy({ !$0.isEmpty }), words[0].isSubset(of: words[1]) || words[1].isSubset(of: words[0]) {
      return true
    }
    let hasSystemClass: Bool = [first, second].compactMap(\.externalName).contains {
      SystemAPI.isSystemType($0) && !SystemAPI.valueTypes.contains($0)
    }
    return !hasSystemClass && !askedFor.contains(first)
  }

  private lazy var askedFor: Set<CanonicalType> = Set(
    source.neededServices
      + source.uses.all.compactMap { catalog.layers(of: $0.service.type).last }.map(catalog.type))

  private func alias(of type: TypeID, among types: [TypeID], where isLikely: (TypeID) -> Bool = { _ in true })
    -> String?
  {
    // A registration of `T?` or `[T]` would do as well as one of `T`.
    guard
      let other = types.flatMap(catalog.layers).first(where: { catalog.mayBeSame(type, $0) && isLikely($0) })
    else {
      return nil
    }
    return
      "'\(catalog.name(of: type))' and '\(catalog.name(of: other))' may be one type, in source that was not read"
      + (catalog.unreadFile.map { ", such as \($0)" } ?? "")
  }

  private static func mentionedTypes(_ declaration: TenonGraph.Declaration) -> [TypeID] {
    let modifiers: Modifiers = declaration.modifiers
    var types: [TypeID] = declaration.parameters + modifiers.arguments + modifiers.optionals
    types += modifiers.injections.flatMap(\.parameters) + modifiers.choices.map(\.type)
    return types + [declaration.service.type]
  }
}
