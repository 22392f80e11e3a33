import TenonGraph

// The requests that `Container` and `Resolver` share: look up, then resolve. The graph shows none of them.
extension Requester {
  @inline(__always) func get<Value>(_ type: Value.Type) throws -> Value {
    guard let service = plainService(type) else { return try Self.getOtherwise(in: scopeRef, at: site) }
    return try hiddenValue(from: .service(service))
  }

  /// It is static so that the quick way need not put a requester on the stack.
  @inline(never) private static func getOtherwise<Value>(in scope: Ref<ScopeInstance>, at site: CallSite)
    throws -> Value
  {
    try Requester(scope, at: site).get(key: nil)
  }

  func get<Value>(key: KeyName?) throws -> Value { try get(key: key, allowsNil: true) }

  @inline(never) private func get<Value>(key: KeyName?, allowsNil: Bool) throws -> Value {
    try hiddenValue(from: try source(for: Value.self, key: key, allowsNil: allowsNil))
  }

  /// For a type that was only inferred from where the result goes. An optional is then not a wish for nil.
  @inline(__always) func getInferred<Value>() throws -> Value {
    _isOptional(Value.self) ? try get(key: nil, allowsNil: false) : try get(Value.self)
  }

  func get<Value, each Argument>(key: KeyName?, with arguments: repeat each Argument) throws -> Value {
    let source: ArgumentSource = try source(
      for: Value.self, key: key, arguments: TypeID.all(Types<repeat each Argument>()))
    defer { scopeRef.noteHiddenDependency() }
    return try value(from: source, with: repeat each arguments)
  }

  @inline(__always) nonisolated(nonsending) func getAsync<Value>(_ type: Value.Type) async throws -> Value {
    guard let service = plainService(type) else { return try await getAsync(key: nil) }
    defer { scopeRef.noteHiddenDependency() }
    return try await value(awaiting: .service(service))
  }

  @inline(never) nonisolated(nonsending) func getAsync<Value>(key: KeyName?) async throws -> Value {
    defer { scopeRef.noteHiddenDependency() }
    return try await value(awaiting: try source(for: Value.self, key: key))
  }

  nonisolated(nonsending) func getAsync<Value, each Argument>(
    key: KeyName?, with arguments: repeat each Argument
  ) async throws -> Value {
    let source: ArgumentSource = try source(
      for: Value.self, key: key, arguments: TypeID.all(Types<repeat each Argument>()))
    defer { scopeRef.noteHiddenDependency() }
    return try await value(awaiting: source, arguments: Box.all(repeat each arguments))
  }
}
