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
    private var waitCounts: [Int]
    /// The dependants of each position, as lists that are linked through `links`.
    private var firstLinks: [Int?]
    private var links: [(dependant: Int, next: Int?)] = []

    init(of schedule: Schedule) {
      waitCounts = Array(repeating: 0, count: schedule.services.count)
      firstLinks = Array(repeating: nil, count: schedule.services.count)
      links.reserveCapacity(schedule.services.count * 2)
      ready.reserveCapacity(schedule.services.count)
      for (position, service) in schedule.services.enumerated() {
        for prerequisite in service.value.prerequisites {
          guard let awaited = schedule.position(of: prerequisite), awaited < position else { continue }
          links.append((position, firstLinks[awaited]))
          firstLinks[awaited] = links.count - 1
          waitCounts[position] += 1
        }
        if waitCounts[position] == 0 { ready.append(position) }
      }
    }

    /// The one service that is waiting for this one, if that is waiting for no other.
    func soleFollower(of position: Int) -> Int? {
      guard let link = firstLinks[position], links[link].next == nil else { return nil }
      return waitCounts[links[link].dependant] == 1 ? links[link].dependant : nil
    }

    mutating func finish(_ position: Int) {
      var next: Int? = firstLinks[position]
      while let link = next {
        let dependant: Int = links[link].dependant
        waitCounts[dependant] -= 1
        if waitCounts[dependant] == 0 { ready.append(dependant) }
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
