import TenonGraph

// The requests for a type: look up, then resolve.
extension Requester {
  @inline(never) func get<Value>(key: KeyName?, allowsNil: Bool = true) throws -> Value {
    try value(
      from: try Lookup(scope: scope).source(for: Value.self, key: key, allowsNil: allowsNil, at: site))
  }

  @inline(never) func get<Value, each Argument>(
    named key: KeyName?, allowsNil: Bool = true, with arguments: repeat each Argument
  ) throws -> Value {
    try Slot.value { slot in
      try Arguments.lending(values: repeat each arguments) {
        try fill(slot, named: key, allowsNil: allowsNil, arguments: $0)
      }
    }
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

  nonisolated(nonsending) func getAsync<Value>(named key: KeyName?, with arguments: [Box]) async throws
    -> Value
  {
    let held: HeldArguments = HeldArguments(arguments)
    let (source, converted): (ArgumentSource, [Box]?) = try source(
      for: Value.self, key: key, allowsNil: true, with: held.all)
    return try await value(awaiting: source, arguments: converted ?? arguments)
  }

  @inline(never) private func fill(_ slot: Slot, named key: KeyName?, allowsNil: Bool, arguments: Arguments)
    throws
  {
    let (source, converted): (ArgumentSource, [Box]?) = try source(
      for: slot.type.type, key: key, allowsNil: allowsNil, with: arguments)
    try Access.checkWithoutAwait(source, in: scope, at: site)
    guard let converted else { return try fill(slot, from: source, arguments: arguments) }
    let held: HeldArguments = HeldArguments(converted)
    try fill(slot, from: source, arguments: held.all)
  }

  /// The arguments come back only if they had to be converted.
  @inline(never) private func source(
    for type: Any.Type, key: KeyName?, allowsNil: Bool, with arguments: Arguments
  )
    throws -> (ArgumentSource, [Box]?)
  {
    let lookup: Lookup = Lookup(scope: scope)
    let service: ServiceRef? = lookup.service(type, key: key)
    if let service, arguments.are(of: service.value.node.arguments) { return (.service(service), nil) }
    let given: [TypeID] = (0..<arguments.count).map { TypeID(arguments[$0].type.type) }
    do {
      return (try lookup.source(for: type, key: key, arguments: given, allowsNil: allowsNil, at: site), nil)
    } catch {
      guard let service, let boxes = arguments.converted(to: service.value.node.arguments) else {
        throw error
      }
      return (.service(service), boxes)
    }
  }
}

extension Arguments {
  fileprivate func are(of types: [TypeID]) -> Bool {
    count == types.count && types.indices.allSatisfy { TypeID(self[$0].type.type) == types[$0] }
  }

  /// Copies of them as other types, such as protocols that they conform to.
  fileprivate func converted(to types: [TypeID]) -> [Box]? {
    guard count == types.count else { return nil }
    let boxes: [Box] = types.indices.compactMap { position in
      func cast<Wanted>(to _: Wanted.Type) -> Box? { (self[position].erased as? Wanted).map { Box($0) } }
      return _openExistential(ValueType(types[position]).type, do: cast)
    }
    return boxes.count == count ? boxes : nil
  }
}
