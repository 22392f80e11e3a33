/// The services that are still to be built for an asynchronous request, and who waits for whom.
struct Schedule {
  /// Dependencies first. One that is built with its user only passes on the waiting.
  private(set) var services: [ServiceRef] = []
  /// Only for a long schedule: a short one is quicker to search.
  private var positions: [ServiceRef: Int] = [:]

  init(_ targets: [ServiceRef], exists: (ServiceRef) -> Bool) {
    var pending: [(service: ServiceRef, next: Int)] = []
    pending.reserveCapacity(8)
    services.reserveCapacity(8)
    for target in targets {
      if position(of: target) == nil && !exists(target) { pending.append((target, 0)) }
      while let (service, next) = pending.popLast() {
        guard next < service.value.prerequisites.count else {
          add(service)
          continue
        }
        pending.append((service, next + 1))
        let prerequisite: ServiceRef = service.value.prerequisites[next]
        if position(of: prerequisite) == nil && !exists(prerequisite) { pending.append((prerequisite, 0)) }
      }
    }
  }

  /// Tells which services can begin, as those that they wait for are finished.
  struct Progress {
    /// Positions of services whose prerequisites are finished.
    var ready: [Int] = []
    /// For each position, how many it still waits for, and the start of the list of its dependants in `links`.
    private var nodes: [(waitCount: Int, firstLink: Int?)]
    private var links: [(dependant: Int, next: Int?)] = []

    init(of schedule: Schedule) {
      nodes = schedule.services.map { _ in (0, nil) }
      links.reserveCapacity(schedule.services.count * 2)
      ready.reserveCapacity(schedule.services.count)
      for (position, service) in schedule.services.enumerated() {
        for prerequisite in service.value.prerequisites {
          guard let awaited = schedule.position(of: prerequisite), awaited < position else { continue }
          links.append((position, nodes[awaited].firstLink))
          nodes[awaited].firstLink = links.count - 1
          nodes[position].waitCount += 1
        }
        if nodes[position].waitCount == 0 { ready.append(position) }
      }
    }

    /// The one service that is waiting for this one, if that is waiting for no other.
    func soleFollower(of position: Int) -> Int? {
      guard let link = nodes[position].firstLink, links[link].next == nil else { return nil }
      return nodes[links[link].dependant].waitCount == 1 ? links[link].dependant : nil
    }

    mutating func finish(_ position: Int) {
      var next: Int? = nodes[position].firstLink
      while let link = next {
        let dependant: Int = links[link].dependant
        nodes[dependant].waitCount -= 1
        if nodes[dependant].waitCount == 0 { ready.append(dependant) }
        next = links[link].next
      }
    }
  }

  private func position(of service: ServiceRef) -> Int? {
    positions.isEmpty ? services.firstIndex(of: service) : positions[service]
  }

  private mutating func add(_ service: ServiceRef) {
    services.append(service)
    guard services.count > 32 else { return }
    for position in positions.count..<services.count { positions[services[position]] = position }
  }
}
