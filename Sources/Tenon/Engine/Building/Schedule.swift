/// Sees to it that every kept value which some services need exists. Each is begun when its own prerequisites do.
struct Schedule {
  private let builder: AsyncBuilder
  /// What is still to be built, dependencies first. One that is built with its user only passes on the waiting.
  private let services: [ServiceRef]
  /// Those outside the scope's storage. Each is looked up once, since an argument need not even equal itself.
  private var homes: [ServiceRef: Home] = Dictionary()

  init(of targets: [ServiceRef], by builder: AsyncBuilder) throws {
    var homes: [ServiceRef: Home] = Dictionary()
    func exists(_ service: ServiceRef) throws -> Bool {
      guard service.value.isInCell && !service.value.isBuiltWithItsUser else {
        return builder.scope.isBuilt(service)
      }
      let (home, existing): (Home, Existing?) = try builder.here { $0.find(service) }
      if let existing {
        builder.request.handOver(existing, in: home, of: service)
      } else {
        homes[service] = home
      }
      return existing != nil
    }
    services = try ServiceWalk.order(from: targets, skipping: exists) { $0.value.prerequisites }
    (self.builder, self.homes) = (builder, homes)
  }

  /// The first failure ends the other waits.
  @inline(__always) nonisolated(nonsending) func run() async throws {
    guard !isOneAfterAnother else {
      for service in services { try await obtain(service, by: builder) }
      return
    }
    try await runSideBySide()
  }

  @inline(never) nonisolated(nonsending) private func runSideBySide() async throws {
    let positions: [ServiceRef: Int] = Dictionary(uniqueKeysWithValues: zip(services, services.indices))
    var dependants: [[Int]] = services.map { _ in [] }
    var waitCounts: [Int] = services.indices.map { position in
      let awaited: [Int] = services[position].value.prerequisites.compactMap { positions[$0] }
      for other in awaited { dependants[other].append(position) }
      return awaited.count
    }
    builder.request.beginBatch(in: builder.scope.object)
    try await withThrowingTaskGroup(of: Int.self) { group in
      var ready: [Int] = services.indices.filter { waitCounts[$0] == 0 }
      var forHere: [Int] = []
      while true {
        // Tasks are started before any work is done here, which they can then overlap.
        for position in ready {
          guard needsTask(services[position]) else {
            forHere.append(position)
            continue
          }
          group.addTask {
            try await obtain(services[position], by: builder.inOtherTask)
            return position
          }
        }
        let here: Int? = forHere.popLast()
        if let here { try await obtain(services[here], by: builder) }
        guard let done = here == nil ? try await group.next() : here else { return }
        ready = dependants[done].filter { dependant in
          waitCounts[dependant] -= 1
          return waitCounts[dependant] == 0
        }
      }
    }
  }

  /// Whether nothing would be gained by tasks: each service that could have one takes the last that could.
  @inline(never) private var isOneAfterAnother: Bool {
    guard builder.request.manner != .oneAtATime else { return true }
    var last: ServiceRef? = nil
    for service in services where needsTask(service) {
      guard builder.request.manner != .start, last.map(service.value.prerequisites.contains) ?? true else {
        return false
      }
      last = service
    }
    return true
  }

  private func needsTask(_ service: ServiceRef) -> Bool {
    !service.value.isBuiltWithItsUser && (service.value.suspends || builder.request.manner == .start)
  }

  @inline(never) nonisolated(nonsending) private func obtain(_ service: ServiceRef, by builder: AsyncBuilder)
    async throws
  {
    guard let home = home(of: service) else { return }
    // A weak value lives on only because the build hands it over.
    var pin: Box? = nil
    while !isDone(service, in: home) {
      guard needsTask(service) else {
        pin = try await Self.attempt(service, in: home, by: builder)
        continue
      }
      var keptFor: ServiceRef? = service
      if case .inRequest = service.value.caching { keptFor = builder.keptFor }
      pin = try await BuildRunner(builder: builder).share(
        service, in: service.value.suspends ? home : nil, of: builder.scope.owner(of: service),
        keptFor: keptFor
      ) { builder, work in
        guard service.value.suspends else { return try await Self.attempt(service, in: home, by: builder) }
        if let alive = home.releaseIfAlive() { return alive.pin }
        let value: Box = try await AsyncConstruction(of: service, as: work, by: builder).run()
        return try home.keep(value, of: service, errors: builder.errors).pin
      }
    }
    withExtendedLifetime(pin) {}
  }

  @inline(never) private func home(of service: ServiceRef) -> Home? {
    service.value.isBuiltWithItsUser ? nil : builder.scope.place(of: service).map(Home.init) ?? homes[service]
  }

  @inline(never) private func isDone(_ service: ServiceRef, in home: Home) -> Bool {
    home.existing.map { builder.request.handOver($0, in: home, of: service) } != nil
  }

  @inline(__always) nonisolated(nonsending) private static func attempt(
    _ service: ServiceRef, in home: Home, by builder: AsyncBuilder
  ) async throws -> Box? {
    try await builder.attempting(service, on: service.value.actorForWhole) {
      try $0.attempt(service, in: home)
    }
  }
}
