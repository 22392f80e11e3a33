import TenonGraph

/// The values of an `.afterInit` loop, while only the thread that is building them may see them.
final class StagedLoop {
  fileprivate var values: [ServiceRef: Box] = [:]

  func value(of service: ServiceRef) -> Box? { values[service] }
}

/// Builds the members of an `.afterInit` loop that do not exist: every initialiser, then every `.afterInit`.
///
/// They are published together or not at all. The flag of the first stands for them all.
struct LoopBuilder {
  let builder: Builder

  @inline(never) func attempt(_ wanted: ServiceRef) throws -> OnceBuilder.Attempt {
    let members: [(service: ServiceRef, home: Home, existing: Existing?)] = wanted.value.loop.map { service in
      let (home, existing): (Home, Existing?) = builder.find(service)
      return (service, home, existing)
    }
    // Holding `members` keeps the weak ones that exist alive.
    defer { withExtendedLifetime(members) {} }
    if let existing = members.first(where: { $0.service == wanted })?.existing { return .done(existing) }
    let absent: [(service: ServiceRef, home: Home)] = members.filter { $0.existing == nil }.map {
      ($0.service, $0.home)
    }
    var result: Existing? = nil
    let attempt: OnceBuilder.Attempt = try OnceBuilder(builder: builder).holding(
      absent[0].home, for: absent[0].service
    ) {
      // The flag of a weak member is free again when another thread has built the loop.
      guard absent[0].home.releaseIfAlive() == nil else { return .inHome }
      result = try build(absent, beside: members.filter { $0.existing != nil }.map(\.service))[wanted]
      return .inHome
    }
    guard case .done = attempt else { return attempt }
    return try result.map(OnceBuilder.Attempt.done) ?? self.attempt(wanted)
  }

  /// `survivors` are weak members that someone has held while the others went.
  private func build(_ members: [(service: ServiceRef, home: Home)], beside survivors: [ServiceRef]) throws
    -> [ServiceRef: Existing]
  {
    let staged: StagedLoop = StagedLoop()
    let builds: [StagedBuild] = members.map { StagedBuild(builder: builder, service: $0.service) }
    // A value that has been made is closed with its scope, whatever becomes of the others.
    func oweHooks() -> [HookLedger.Entry?] {
      builds.map { build in staged.values[build.service].flatMap(build.oweHooks) }
    }
    do {
      try stage(builds, beside: survivors, in: staged)
    } catch {
      _ = oweHooks()
      throw error
    }
    let entries: [HookLedger.Entry?] = oweHooks()
    var found: [ServiceRef: Existing] = [:]
    // The holder of the flag goes last.
    for (service, home) in members.reversed() {
      found[service] = try staged.values[service].map {
        try home.keep($0, of: service, errors: builder.errors)
      }
      if let pin = found[service]?.pin { builder.requestValues(onThisThread: false).pin(pin) }
    }
    for (build, entry) in zip(builds, entries) { build.construction.beginRuns(of: entry) }
    return found
  }

  private func stage(_ builds: [StagedBuild], beside survivors: [ServiceRef], in staged: StagedLoop) throws {
    let outer: Ref<StagedLoop>? = builder.session.value.loop
    builder.session.value.loop = Ref(staged)
    defer { builder.session.value.loop = outer }
    for build in builds {
      let service: ServiceRef = build.service
      try build.observing {
        staged.values[service] = try Box(
          service.value.type, isConfined: service.value.isConfined, fill: build.initialise)
      }
      if case .inCell(isWeak: true) = service.value.caching, staged.values[service]?.lend(to: \.object) == nil
      {
        throw builder.errors.error { _ in DeclarationRule.notAnObject(service.value.node) }
      }
    }
    for build in builds { try staged.values[build.service]?.lend(to: build.complete) }
    for service in survivors {
      try Box(service.value.type) { try builder.fill($0, from: .service(service)) }
        .lend(to: StagedBuild(builder: builder, service: service).complete)
    }
  }
}
