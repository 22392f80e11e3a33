import SwiftSyntax
import TenonGraph
import TenonSource

/// Checks `@Injected`, `resolve` and `require` against the containers that they may reach.
///
/// Code may ask for a service only in the branch that registers it, so a use is at fault only if no branch will do.
struct UseCheck {
  private let sites: [UseSite]
  private let index: SourceIndex
  private var requestsByTarget: [UseSite.Target: Set<UseSite.Request>]
  private var satisfied: Set<UseSite.Request> = []
  private var failures: [UseSite.Request: (diagnostic: Diagnostic, doubt: String?)] = [:]
  /// Why some container may hold more than was read.
  private var unreadContainer: String?
  /// For each service, an assembly that registers it and that no container in reach uses.
  private var spareAssemblies: [ServiceID: String] = [:]
  private let types: any TypeCatalog

  init(_ sites: [UseSite], index: SourceIndex, types: any TypeCatalog) {
    self.sites = sites
    self.types = types
    self.index = index
    requestsByTarget = Dictionary(grouping: sites.map(\.request), by: \.target).mapValues(Set.init)
  }

  mutating func check(against variant: Variant, of site: ContainerSite, doubts: Doubts) {
    let analysis: Analysis = variant.analysis
    guard site.kind != .assembly else {
      for node in analysis.nodes { spareAssemblies[node.service] = site.name }
      return
    }
    let isForApp: Bool = site.kind != .testing && !site.surroundings.isForTesting
    if isForApp, let gap = doubts.gaps.first {
      unreadContainer = "the wiring at \(gap.warning.location) was not read"
    }
    let own: Set<UseSite.Request> = site.isOpen ? [] : requestsByTarget[.container(site.id)] ?? []
    for request in own.union(requestsByTarget[.anyContainer] ?? []) where !satisfied.contains(request) {
      let scopes: [Int] = own.contains(request) ? [analysis.firstScope] : analysis.scopes.map(\.index)
      if scopes.contains(where: { analysis.scope($0).visible(request.service) != nil }), request.hasArguments
      {
        satisfied.insert(request)
        continue
      }
      let found: [Finding] = scopes.lazy.map {
        analysis.bind(request.service, in: $0, at: site.place.location).finding
      }
      .prefix { $0 != nil }.compactMap { $0 }
      guard found.count == scopes.count, let finding = found.first,
        !request.hasArguments || finding.diagnostic.code == .missing
      else {
        satisfied.insert(request)
        continue
      }
      if own.contains(request) || (isForApp && site.kind == .root), failures[request]?.doubt == nil {
        failures[request] = (finding.diagnostic, doubts.reason(for: finding, among: variant.declarations))
      }
    }
  }

  /// The uses that a container's services answer, in any of its scopes.
  func uses(of analysis: Analysis, madeAt id: SyntaxIdentifier) -> [CheckedContainer.Use] {
    var nodes: [ServiceID: [Int]] = [:]
    return sites.flatMap { site -> [CheckedContainer.Use] in
      if case .container(let other) = site.request.target, other != id { return [] }
      let service: ServiceID = site.request.service
      if nodes[service] == nil {
        // By each layer of the type, since wording a failed binding is slow.
        let layers: [ServiceID] = analysis.types.layers(of: service.type).map {
          ServiceID($0, key: service.key)
        }
        nodes[service] = analysis.scopes.flatMap { scope in
          layers.flatMap { [scope.services[$0]].compactMap { $0 } + (scope.collections[$0] ?? []) }
        }
      }
      return nodes[service, default: []].map { CheckedContainer.Use(node: $0, location: site.location) }
    }
  }

  var findings: [CheckFinding] {
    let failed: [UseSite] = sites.filter { !satisfied.contains($0.request) && failures[$0.request] != nil }
    let appModules: Set<String> = failed.isEmpty ? [] : modulesOfApps()
    return failed.compactMap { site in
      guard var (diagnostic, doubt) = failures[site.request] else { return nil }
      if site.isDoubtful { doubt = doubt ?? "this line is under an #if that was not decided" }
      if site.request.target == .anyContainer {
        let wanted: ServiceID = site.request.service
        let spare: String? = types.layers(of: wanted.type).compactMap {
          spareAssemblies[ServiceID($0, key: wanted.key)]
        }.first
        doubt =
          doubt ?? unreadContainer
          ?? spare.map { "'\($0)' registers it, though no container in reach uses that" }
        if !appModules.contains(site.module.name) {
          doubt = doubt ?? "the app may make a container that is not in reach"
        }
      }
      let note: String = "the container is made at \(diagnostic.location)"
      diagnostic = Diagnostic(
        diagnostic.code, diagnostic.message, at: site.location, path: diagnostic.path,
        notes: diagnostic.notes + [note],
        fix: diagnostic.fix)
      return CheckFinding(diagnostic, branch: nil, doubt: doubt)
    }
  }

  /// The modules with an entry point, and all that they import. Every container that these can use is in reach.
  private func modulesOfApps() -> Set<String> {
    var found: Set<String> = []
    var pending: [SourceModule] = index.modules.filter { module in
      module.files.contains { file in
        file.path.split(separator: "/").last == "main.swift"
          || file.declarations.contains {
            $0.attributes.contains { ["main", "UIApplicationMain"].contains($0.attributeName.compactText) }
          }
      }
    }
    while let module = pending.popLast() {
      guard found.insert(module.name).inserted else { continue }
      pending += Set(module.files.flatMap(\.imports).map(\.module)).compactMap(index.module(named:))
    }
    return found
  }
}
