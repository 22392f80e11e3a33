// Members that can never be called, because a parameter's type has no values.

nonisolated enum Nothing {}

typealias Impossible = Never

nonisolated enum Entitlement {
  #if canImport(NoSuchFramework)
    case keychain
  #endif
}

nonisolated enum Signal {
  #if canImport(Swift)
    case interrupt
  #endif
}

nonisolated protocol Uncallable {
  associatedtype Value

  var nothing: Nothing { get set }
  init(_ nothing: Nothing)
  subscript(key: Nothing) -> Int { get set }
  func take(_ nothing: Nothing) -> Int
  func take(aliased: Impossible, _ value: Value) -> Value
  func take(qualified: Swift.Never) throws -> Int
  func take(pair: (Int, Nothing)) -> Int
  func change(_ nothing: inout Nothing) -> Int
  func has(_ entitlement: Entitlement, _ signal: Signal, _ value: Value) -> Bool

  // These can be called.
  func send(_ signal: Signal) -> Int
  func maybe(_ nothing: Nothing?, _ none: Nothing..., type: Nothing.Type) -> Int
}
