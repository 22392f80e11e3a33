// The requests that `Container` and `Resolver` share: look up, then resolve.
extension ScopeState {
  @inline(__always) func get<Value>(_ type: Value.Type, at site: CallSite) throws -> Value {
    try resolve(try link(to: type, at: site), at: site)
  }

  func get<Value>(_ key: ServiceKey<Value>, at site: CallSite) throws -> Value {
    try resolve(try link(to: Value.self, key: key.name, at: site), at: site)
  }

  func get<Value, each Argument>(_ type: Value.Type, with arguments: repeat each Argument, at site: CallSite)
    throws -> Value
  {
    let link: Link = try link(
      to: type, key: nil, arguments: TypeID.all(repeat (each Argument).self), at: site)
    return try resolve(link, arguments: Box.all(repeat each arguments), at: site)
  }

  @inline(__always) nonisolated(nonsending) func getAsync<Value>(_ type: Value.Type, at site: CallSite)
    async throws -> Value
  {
    try await resolveAsync(try link(to: type, at: site), at: site)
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
      to: type, key: nil, arguments: TypeID.all(repeat (each Argument).self), at: site)
    return try await resolveAsync(link, arguments: Box.all(repeat each arguments), at: site)
  }
}
