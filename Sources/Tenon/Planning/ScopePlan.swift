/// All that the open instances of one scope have in common, worked out once.
final class ScopePlan: Sendable {
  private struct Request: Hashable {
    let service: ServiceID
    let arguments: [TypeID]
  }

  private struct Cache {
    var links: [Request: Link] = [:]
    var forms: [Form] = []
    var closeOrder: CloseOrder? = nil
  }

  let plan: Ref<Plan>
  let index: ScopeIndex
  let level: Int
  let layout: Storage.Layout
  let table: StepTable
  /// The steps that have a place in its storage, dependencies first.
  let stored: [Ref<Step>]
  let eager: [Ref<Step>]
  let seed: Ref<Step>?
  let hasConfinedValues: Bool
  /// The scopes that are declared directly in it. There are few, so a search is quicker than hashing.
  private let children: [(seed: TypeID, plan: Ref<ScopePlan>)]
  private let cache: Locked<Cache> = Locked(Cache())

  init(
    _ index: ScopeIndex, of plan: Plan, level: Int, layout: Storage.Layout,
    children: [(seed: TypeID, plan: Ref<ScopePlan>)]
  ) {
    self.plan = Ref(plan)
    self.children = children
    self.index = index
    self.level = level
    self.layout = layout
    table = StepTable(capacity: index.services.count)
    for (service, node) in index.services { table.insert(plan.step(node), for: service) }
    let steps: [Ref<Step>] = index.nodes.map { Ref(plan.step($0)) }
    stored = steps.filter { $0.object.lifetime != .transient }
    eager = stored.filter(\.object.node.isEager)
    seed = stored.first { $0.object.node.declaration.kind == .seed }
    hasConfinedValues = stored.contains { $0.object.needs.contains(.confined) }
  }

  @inline(__always) func child(seed: TypeID) -> Ref<ScopePlan>? { children.first { $0.seed == seed }?.plan }

  /// Binds a request that the tables do not answer: a form such as `[T]`, or a mistake.
  func link(for service: ServiceID, arguments: [TypeID], at site: CallSite) throws -> Link {
    let request: Request = Request(service: service, arguments: arguments)
    if let known = cache.withLock({ $0.links[request] }) { return known }
    let (binding, finding): (Binding, Finding?) = plan.object.analysis.bind(
      service, arguments: arguments, in: index.index, at: site.location)
    if let finding { throw WiringError(finding.diagnostic) }
    // Keys can be made without bound, so all absent ones share the entry of their type.
    let entry: Request =
      binding == .absent ? Request(service: ServiceID(service.type), arguments: [service.type]) : request
    var linker: Linker = Linker(plan: plan.object)
    let link: Link = linker.link(binding, as: service.type, values: [:])
    return cache.withLock { cache in
      if let known = cache.links[entry] { return known }
      cache.forms += linker.forms
      cache.links[entry] = link
      if service.key == nil { cache.links[request] = link }
      return link
    }
  }

  var closeOrder: CloseOrder {
    if let known = cache.withLock({ $0.closeOrder }) { return known }
    let order: CloseOrder = CloseOrder(of: index, in: plan.object.analysis)
    cache.withLock { $0.closeOrder = order }
    return order
  }
}
