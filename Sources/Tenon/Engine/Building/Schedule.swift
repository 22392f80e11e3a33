/// Sees to it that every kept value which some services need exists. Each is begun when its own prerequisites do.
struct Schedule {
  private let builder: AsyncBuilder
  /// What is still to be built, dependencies first. One that is built with its user only passes on the waiting.
  private let services: [ServiceRef]
  /// Those outside the scope's storage. Each is looked up once, since an argument need not even equal itself.
  private var homes: [ServiceRef: Home] = [:]

  init(of targets: [ServiceRef], by builder: AsyncBuilder) throws {
    var homes: [ServiceRef: Home] = [:]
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
  nonisolated(nonsending) func run() async throws {
    guard !isOneAfterAnother else {
      for service in services { try await obtain(service) }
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
            try await obtain(services[position])
            return position
          }
        }
        let here: Int? = forHere.popLast()
        if let here { try await obtain(services[here]) }
        guard let done = here == nil ? try await group.next() : here else { return }
        ready = dependants[done].filter { dependant in
          waitCounts[dependant] -= 1
          return waitCounts[dependant] == 0
        }
      }
    }
  }

  /// Whether nothing would be gained by tasks: each service that could have one takes the last that could.
  private var isOneAfterAnother: Bool {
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

  nonisolated(nonsending) private func obtain(_ service: ServiceRef) async throws {
    guard !service.value.isBuiltWithItsUser,
      let home = homes[service] ?? builder.scope.place(of: service).map(Home.init)
    else { return }
    // A weak value lives on only because the build hands it over.
    var pin: Box? = nil
    defer { withExtendedLifetime(pin) {} }
    while true {
      if let existing = home.existing { return builder.request.handOver(existing, in: home, of: service) }
      guard needsTask(service) else {
        pin = try await Self.fill(home, with: service, by: builder)
        continue
      }
      pin = try await BuildRunner(builder: builder).share(
        service, in: home, of: builder.scope.owner(of: service)
      ) {
        try await Self.fill(home, with: service, by: $0)
      }
    }
  }

  nonisolated(nonsending) private static func fill(
    _ home: Home, with service: ServiceRef, by builder: AsyncBuilder
  )
    async throws -> Box?
  {
    if let existing = home.existing { return existing.pin }
    guard service.value.suspends else {
      return try await builder.attempting(service, on: service.value.actorForWhole) {
        try $0.attempt(service, in: home)
      }.pin
    }
    var inner: AsyncBuilder = builder
    if case .inRequest = service.value.caching {} else { inner.keptFor = service }
    return try home.keep(
      try await AsyncConstruction(of: service, by: inner).run(), of: service, errors: builder.errors
    ).pin
  }
}
