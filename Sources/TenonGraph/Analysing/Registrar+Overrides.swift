extension Registrar {
  /// Applies a registration from `overrides:` in each scope, at or below its own, that declares its service.
  mutating func applyEverywhere(_ index: Int) {
    let declaration: Declaration = graph.declarations[index]
    let home: ScopeIndex = analysis.scopes[declaration.scope]
    var isUsed: Bool = false
    for scope in rosters.indices where scope == declaration.scope || analysis.scopes[scope].isInside(home) {
      if declaration.kind != .decorator {
        isUsed = replace(with: index, in: scope) || isUsed
      } else if declaresTarget(ofDecorator: index, in: scope) {
        rosters[scope].decorators.append(index)
        isUsed = true
      }
    }
    guard !isUsed else { return }
    if declaration.kind == .decorator {
      rosters[declaration.scope].decorators.append(index)
    } else {
      shadow(with: index, in: declaration.scope)
    }
  }

  /// Replaces what the scope itself declares for the override's service, if it declares anything.
  mutating func replace(with index: Int, in scope: Int) -> Bool {
    guard !graph.declarations[index].traits.contains(.inCollection) else { return false }
    let service: ServiceID = identity(of: index)
    let members: [Int]? = element(of: service).flatMap { rosters[scope].collections.removeValue(forKey: $0) }
    for position in members ?? [] { rosters[scope].entries[position] = nil }
    if let position = rosters[scope].services[service] {
      rosters[scope].entries[position] = index
    } else if members != nil {
      add(index, to: scope)
    } else {
      return false
    }
    rosters[scope].replaced.insert(service)
    if members != nil, let element = element(of: service) { rosters[scope].replaced.insert(element) }
    return true
  }

  /// Adds an override to a scope that does not declare its service, where it must hide one from further out.
  mutating func shadow(with index: Int, in scope: Int) {
    let service: ServiceID = identity(of: index)
    let isMember: Bool = graph.declarations[index].traits.contains(.inCollection)
    if !isMember, provider(of: service, from: scope) != nil || hasOuterMembers(of: service, from: scope) {
      rosters[scope].replaced.insert(service)
    } else {
      analysis.drafts.append(OverrideRule.unused(index, in: graph, node: detachedNode(index)))
      if isMember { return }
    }
    add(index, to: scope)
  }

  private func element(of service: ServiceID) -> ServiceID? {
    guard case .array(let element) = graph.types.shape(of: service.type) else { return nil }
    return ServiceID(element, key: service.key)
  }

  private func hasOuterMembers(of service: ServiceID, from scope: Int) -> Bool {
    guard let element = element(of: service) else { return false }
    return sequence(first: scope) { graph.scopes[$0].parent }.contains {
      rosters[$0].collections[element] != nil
    }
      || analysis.scopes[0].parent?.members(element).isEmpty == false
  }

  private func declaresTarget(ofDecorator index: Int, in scope: Int) -> Bool {
    graph.declarations[index].traits.contains(.inCollection)
      ? rosters[scope].collections[identity(of: index)] != nil
      : rosters[scope].services[identity(of: index)] != nil
  }
}
