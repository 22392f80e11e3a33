// The requests that `Container` and `Resolver` share: look up, then resolve.
extension ScopeState {
  @inline(__always) func get<Value>(_ type: Value.Type, at site: CallSite) throws -> Value {
    guard let step = step(for: type) else { return try get(key: nil, at: site) }
    return try resolve(.step(step), at: site)
  }

  func get<Value>(_ key: ServiceKey<Value>, at site: CallSite) throws -> Value {
    try get(key: key.name, at: site)
  }

  @inline(never) private func get<Value>(key: KeyName?, at site: CallSite) throws -> Value {
    try resolve(try link(to: Value.self, key: key, at: site), at: site)
  }

  func get<Value, each Argument>(_ type: Value.Type, with arguments: repeat each Argument, at site: CallSite)
    throws -> Value
  {
    let link: Link = try link(
      to: type, key: nil, arguments: TypeID.all(Types<repeat each Argument>()), at: site)
    return try resolve(link, with: repeat each arguments, at: site)
  }

  @inline(__always) nonisolated(nonsending) func getAsync<Value>(_ type: Value.Type, at site: CallSite)
    async throws -> Value
  {
    if let step = step(for: type), step.object.needs.isEmpty, isReady(step) {
      return try resolve(.step(step), at: site)
    }
    return try await resolveAsync(try link(to: type, key: nil, at: site), at: site)
  }

  nonisolated(nonsending) func getAsync<Value>(_ key: ServiceKey<Value>, at site: CallSite) async throws
    -> Value
  {
    try await resolveAsync(try link(to: Value.self, key: key.name, at: site), at: site)
  }

  nonisolated(nonsending) func getAsync<Value, each Argument>(
    _ type: Value.Type, with arguments: repeat each Argument, at site: CallSite
  ) async throws -> Value {
    let link: Link = try link(
      to: type, key: nil, arguments: TypeID.all(Types<repeat each Argument>()), at: site)
    return try await resolveAsync(link, arguments: Box.all(repeat each arguments), at: site)
  }
}
