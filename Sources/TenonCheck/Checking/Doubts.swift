import TenonGraph

/// What was not read of one container, and which findings it could overturn.
struct Doubts {
  private(set) var gaps: [Gap] = []
  private let catalog: SourceCatalog
  /// Every type that is registered, or opens a scope, in any branch.
  private var provided: Set<ServiceID> = []

  init(_ site: ContainerSite, catalog: SourceCatalog) {
    self.catalog = catalog
    for layer in site.layers {
      for (parts, areOverrides) in [(layer.parts, false), (layer.overrides, true)] {
        Wiring.walk(parts) { part, _ in
          switch part {
          case .gap(let gap):
            gaps.append(Gap(warning: gap.warning, mayOverride: gap.mayOverride || areOverrides))
          case .registration(let registration): provided.insert(registration.declaration.service)
          case .scope(let seed, _, _): provided.insert(ServiceID(seed))
          case .branch: break
          }
        }
      }
    }
  }

  /// Why a finding may not occur at run time; nil if it is sure to.
  func reason(for finding: Finding, among declarations: [Declaration]) -> String? {
    let code: Diagnostic.Code = finding.diagnostic.code
    // A registration that was not read can supply what is absent, or be the exact type that a parameter asks for.
    let restsOnAbsence: Bool = finding.absent != nil || code == .captive || code == .arguments
    if let gap = gaps.first(where: { restsOnAbsence || ($0.mayOverride && code != .duplicate) }) {
      return "the wiring at \(gap.warning.location) was not read"
    }
    if let absent = finding.absent {
      return alias(of: absent, among: provided.lazy.filter { $0.key == absent.key }.map(\.type))
    }
    if code == .duplicate || code == .cycle {
      let name: String? = finding.declarations.lazy.compactMap {
        catalog.openName(in: declarations[$0].service.type)
      }.first
      return name.map { "the source of '\($0)' was not read, and that name may stand for several types" }
    }
    guard code == .arguments else { return nil }
    var mentioned: [TypeID] = []
    for declaration in finding.declarations.map({ declarations[$0] }) {
      mentioned += declaration.parameters + declaration.modifiers.arguments + declaration.modifiers.optionals
      mentioned += declaration.modifiers.injections.flatMap(\.parameters)
      mentioned += declaration.modifiers.choices.map(\.type)
      mentioned.append(declaration.service.type)
    }
    let types: Set<TypeID> = Set(
      mentioned.flatMap(catalog.layers).flatMap { type -> [TypeID] in
        if case .provider(_, let arguments) = catalog.shape(of: type) { arguments } else { [type] }
      })
    return types.sorted { $0.rawValue < $1.rawValue }.lazy.compactMap {
      alias(of: ServiceID($0), among: types)
    }.first
  }

  private func alias(of service: ServiceID, among types: some Sequence<TypeID>) -> String? {
    // A registration of `T?` or `[T]` would do as well as one of `T`.
    let other: TypeID? = types.flatMap(catalog.layers).filter { catalog.mayBeSame(service.type, $0) }.min {
      $0.rawValue < $1.rawValue
    }
    return other.map {
      "'\(catalog.name(of: service.type))' and '\(catalog.name(of: $0))' may be one type, in source that was not read"
    }
  }
}
