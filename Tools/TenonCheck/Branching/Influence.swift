import TenonGraph
import TenonWiring

/// Which subjects can bear on a finding, from the conditions around the registrations of each service.
struct Influence {
  /// Sets of subjects that one finding can depend on together.
  private(set) var jointSubjects: Set<Set<Int>> = []
  /// The subjects that decide whether any cycle closes.
  private(set) var ofCycles: Set<Int> = []

  /// The subjects that decide whether the program traps, and makes no container.
  private(set) var ofTraps: Set<Int> = []

  private let types: any TypeCatalog
  private var byService: [ServiceID: Set<Int>] = [:]
  private var byLocation: [Diagnostic.Location: Set<Int>] = [:]

  init(_ parts: [Wiring], types: any TypeCatalog) {
    self.types = types
    var declarations: [Declaration] = []
    var members: [ServiceID: [Set<Int>]] = [:]
    Wiring.walk(parts) { part, conditions in
      let subjects: Set<Int> = Set(conditions.flatMap(\.tests).map(\.subject.key))
      switch part {
      case .registration(let registration):
        let aliases: [Declaration] = registration.aliases.map {
          registration.declaration.alias(
            as: $0.view, isolation: $0.isolation, isSendable: $0.isSendable, at: $0.location)
        }
        for declaration in [registration.declaration] + aliases {
          declarations.append(declaration)
          guard !subjects.isEmpty || declaration.isMember else { continue }
          byLocation[declaration.location, default: []].formUnion(subjects)
          if declaration.isMember {
            members[core(of: declaration.service), default: []].append(subjects)
          } else if declaration.kind != .decorator {
            byService[core(of: declaration.service), default: []].formUnion(subjects)
          }
        }
      case .scope(let block, _):
        byService[core(of: ServiceID(block.seed)), default: []].formUnion(subjects)
        byLocation[block.location, default: []].formUnion(subjects)
      case .trap: ofTraps.formUnion(subjects)
      case .assembly, .branch, .gap: break
      }
    }
    // Members matter together only in whether the collection is empty. With many, that is left to chance.
    for (service, guards) in members where !guards.contains(where: \.isEmpty) {
      let subjects: Set<Int> = Set(guards.joined())
      if subjects.count <= 4 { byService[service, default: []].formUnion(subjects) }
    }
    let all: Set<Int> = byLocation.values.reduce(into: ofTraps) { $0.formUnion($1) }
    // A lone subject has no other to bear on, and any finding that comes and goes depends on it.
    guard all.count > 1 else {
      ofCycles = all
      return
    }
    for declaration in declarations {
      let own: Set<Int> = around(declaration).union(of(declaration.service))
      jointSubjects.insert(own)
      for need in needs(of: declaration) { jointSubjects.insert(own.union(of(need))) }
    }
    for declaration in onCycles(declarations) {
      ofCycles.formUnion(around(declaration).union(of(declaration.service)))
    }
    jointSubjects.insert(ofCycles)
    // A combination that traps is left out, so what it would have tried must be tried without it too.
    jointSubjects = Set(jointSubjects.map { $0.union(ofTraps) })
  }

  /// The subjects of the branches around a registration.
  func around(_ declaration: Declaration) -> Set<Int> { byLocation[declaration.location] ?? [] }

  /// The subjects that decide what provides a service.
  func of(_ service: ServiceID) -> Set<Int> { byService[core(of: service)] ?? [] }

  /// `T` for `Lazy<[T]>`.
  private func core(of service: ServiceID) -> ServiceID {
    ServiceID(types.layers(of: service.type).last ?? service.type, key: service.key)
  }

  private func needs(of declaration: Declaration, immediateOnly: Bool = false) -> [ServiceID] {
    let modifiers: Modifiers = declaration.modifiers
    var parameters: [TypeID] = declaration.parameters + modifiers.injections.flatMap(\.parameters)
    for case .derived(let source, _, _, _) in modifiers.choices { parameters.append(source) }
    let properties: [ServiceID] = immediateOnly ? [] : modifiers.properties.map { core(of: $0.service) }
    return properties
      + parameters.flatMap { parameter -> [ServiceID] in
        let layers: [TypeID] = types.layers(of: parameter)
        var needs: [ServiceID] = [ServiceID(parameter)]
        for shape in layers.map(types.shape) {
          switch shape {
          case .lazy, .provider: if immediateOnly { return [] }
          case .scopeFactory(let seed, _):
            if immediateOnly { return [] } else { needs.append(ServiceID(seed)) }
          default: break
          }
        }
        for choice in modifiers.choices where layers.contains(choice.type) {
          if case .key(let key, _) = choice { needs.append(ServiceID(parameter, key: key)) }
          if case .keys(let keys, _) = choice { needs += keys.map { ServiceID(parameter, key: $0) } }
        }
        return needs.map(core)
      }
  }

  /// The declarations that are left after dropping, again and again, each service that needs none or that none needs.
  private func onCycles(_ declarations: [Declaration]) -> [Declaration] {
    var edges: [[ServiceID: Set<ServiceID>]] = [[:], [:]]
    for declaration in declarations {
      let service: ServiceID = core(of: declaration.service)
      for need in needs(of: declaration, immediateOnly: true)
      where need != service || declaration.kind != .decorator {
        edges[0][service, default: []].insert(need)
        edges[1][need, default: []].insert(service)
      }
    }
    var left: Set<ServiceID> = Set(edges[0].keys).union(edges[1].keys)
    var pending: [ServiceID] = Array(left)
    while let service = pending.popLast() {
      guard edges.contains(where: { $0[service]?.isEmpty ?? true }), left.remove(service) != nil else {
        continue
      }
      for direction in 0...1 {
        for other in edges[direction][service] ?? [] {
          edges[1 - direction][other]?.remove(service)
          pending.append(other)
        }
      }
    }
    return declarations.filter { left.contains(core(of: $0.service)) }
  }
}
