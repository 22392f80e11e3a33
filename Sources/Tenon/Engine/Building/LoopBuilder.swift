import TenonGraph

/// The values of an `.afterInit` loop, while only the thread that is building them may see them.
final class StagedLoop {
  fileprivate var values: [ServiceRef: Box] = [:]

  func value(of service: ServiceRef) -> Box? { values[service] }
}

/// Builds the members of an `.afterInit` loop that do not exist: every initialiser, then every `.afterInit`.
///
/// They are published together or not at all. The flag of the first stands for them all: the rules allow a loop only
/// where no other thread can be building any of its members.
struct LoopBuilder {
  let builder: Builder

  @inline(never) func attempt(_ wanted: ServiceRef) throws -> OnceBuilder.Attempt {
    let members: [(service: ServiceRef, home: Home, existing: Existing?)] = wanted.value.loop.map { service in
      let home: Home = builder.home(of: service)
      return (service, home, home.existing)
    }
    // Holding `members` keeps the weak ones that exist alive.
    defer { withExtendedLifetime(members) {} }
    if let existing = members.first(where: { $0.service == wanted })?.existing { return .done(existing) }
    let absent: [(service: ServiceRef, home: Home)] = members.filter { $0.existing == nil }.map {
      ($0.service, $0.home)
    }
    var isBuiltHere: Bool = false
    let attempt: OnceBuilder.Attempt = try OnceBuilder(builder: builder).holding(
      absent[0].home, for: absent[0].service
    ) {
      isBuiltHere = true
      let values: [ServiceRef: Box] = try build(absent.map(\.service))
      var result: Existing = .inHome
      for (service, home) in absent where home.weak != nil && values[service]?.lend(to: \.object) == nil {
        throw builder.errors.error { _ in DeclarationRule.notAnObject(service.value.node) }
      }
      // The holder of the flag goes last.
      for (service, home) in absent.reversed() {
        let found: Existing? = try values[service].map {
          try home.keep($0, of: service, errors: builder.errors)
        }
        // The rest of the request must get the weak member that the others were given.
        if let pin = found?.pin { builder.requestValues(onThisThread: false).pin(pin) }
        if service == wanted, let found { result = found }
      }
      return result
    }
    if case .done = attempt, !isBuiltHere { return try self.attempt(wanted) }
    return attempt
  }

  private func build(_ services: [ServiceRef]) throws -> [ServiceRef: Box] {
    let staged: StagedLoop = StagedLoop()
    let outer: Ref<StagedLoop>? = builder.session.value.loop
    builder.session.value.loop = Ref(staged)
    defer { builder.session.value.loop = outer }
    // A member that a scope keeps may come to hold any of the others.
    for service in services {
      if case .inRequest = service.value.caching {
      } else {
        builder.session.value.inputs.isForKeptValue = true
      }
    }
    var entries: [ServiceRef: Int] = [:]
    for service in services {
      let stages: StagedBuild = StagedBuild(builder: builder, service: service)
      try stages.observing {
        staged.values[service] = try Box(service.value.type, isConfined: service.value.isConfined) {
          entries[service] = try stages.initialise(into: $0)
        }
      }
    }
    for service in services {
      try staged.values[service]?.lend {
        try StagedBuild(builder: builder, service: service).complete($0, entry: entries[service])
      }
    }
    return staged.values
  }
}
