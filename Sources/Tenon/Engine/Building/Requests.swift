import TenonGraph

// The requests for a type: look up, then resolve.
extension Requester {
  @inline(never) func get<Value>(key: KeyName?, allowsNil: Bool = true) throws -> Value {
    try value(
      from: try Lookup(scope: scope).source(for: Value.self, key: key, allowsNil: allowsNil, at: site))
  }

  func get<Value, each Argument>(
    named key: KeyName?, allowsNil: Bool = true, with arguments: repeat each Argument
  ) throws -> Value {
    let (source, converted): (ArgumentSource, [Box]?) = try source(
      for: Value.self, key: key, allowsNil: allowsNil, with: repeat each arguments)
    guard let converted else { return try value(from: source, with: repeat each arguments) }
    try Access.checkWithoutAwait(source, in: scope, at: site)
    let held: HeldArguments = HeldArguments(converted)
    return try Slot.value { try fill($0, from: source, arguments: held.all) }
  }

  @inline(__always) nonisolated(nonsending) func getAsync<Value>(key: KeyName?, allowsNil: Bool = true)
    async throws -> Value
  {
    let lookup: Lookup = Lookup(scope: scope)
    let plain: ServiceRef? = key == nil ? lookup.plainService(Value.self) : nil
    return try await value(
      awaiting: try plain.map(ArgumentSource.service)
        ?? lookup.source(for: Value.self, key: key, allowsNil: allowsNil, at: site))
  }

  nonisolated(nonsending) func getAsync<Value, each Argument>(
    named key: KeyName?, with arguments: repeat each Argument
  )
    async throws -> Value
  {
    let (source, converted): (ArgumentSource, [Box]?) = try source(
      for: Value.self, key: key, allowsNil: true, with: repeat each arguments)
    return try await value(awaiting: source, arguments: converted ?? Box.all(repeat each arguments))
  }

  /// The arguments come back only if they had to be converted.
  private func source<each Argument>(
    for type: Any.Type, key: KeyName?, allowsNil: Bool, with arguments: repeat each Argument
  )
    throws -> (ArgumentSource, [Box]?)
  {
    let lookup: Lookup = Lookup(scope: scope)
    if let service = lookup.service(type, key: key),
      TypeID.are(service.value.node.arguments, Types<repeat each Argument>())
    {
      return (.service(service), nil)
    }
    let given: [TypeID] = TypeID.all(Types<repeat each Argument>())
    do {
      return (try lookup.source(for: type, key: key, arguments: given, allowsNil: allowsNil, at: site), nil)
    } catch {
      guard let (service, boxes) = lookup.service(type, key: key, converting: Box.all(repeat each arguments))
      else { throw error }
      return (.service(service), boxes)
    }
  }
}
