import TenonGraph

// The requests that `Container` and `Resolver` share: look up, then resolve.
extension Requester {
  @inline(__always) func get<Value>(_ type: Value.Type) throws -> Value {
    guard let service = plainService(type) else { return try get(key: nil) }
    return try value(from: .service(service))
  }

  @inline(never) func get<Value>(key: KeyName?) throws -> Value {
    try value(from: try source(for: Value.self, key: key))
  }

  /// For a type that was only inferred from where the result goes. An optional is then not a wish for nil.
  @inline(__always) func getInferred<Value>() throws -> Value {
    guard _isOptional(Value.self) else { return try get(Value.self) }
    return try getPresent()
  }

  @inline(never) private func getPresent<Value>() throws -> Value {
    try value(from: try source(for: Value.self, key: nil, allowsNil: false))
  }

  func get<Value, each Argument>(key: KeyName?, with arguments: repeat each Argument) throws -> Value {
    let source: ArgumentSource = try source(
      for: Value.self, key: key, arguments: TypeID.all(Types<repeat each Argument>()))
    return try value(from: source, with: repeat each arguments)
  }

  @inline(__always) nonisolated(nonsending) func getAsync<Value>(_ type: Value.Type) async throws -> Value {
    guard let service = plainService(type) else { return try await getAsync(key: nil) }
    return try await value(awaiting: .service(service))
  }

  @inline(never) nonisolated(nonsending) func getAsync<Value>(key: KeyName?) async throws -> Value {
    try await value(awaiting: try source(for: Value.self, key: key))
  }

  nonisolated(nonsending) func getAsync<Value, each Argument>(
    key: KeyName?, with arguments: repeat each Argument
  ) async throws -> Value {
    let source: ArgumentSource = try source(
      for: Value.self, key: key, arguments: TypeID.all(Types<repeat each Argument>()))
    return try await value(awaiting: source, arguments: Box.all(repeat each arguments))
  }
}
