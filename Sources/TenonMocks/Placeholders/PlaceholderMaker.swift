/// Makes one placeholder, and those of its parts.
@_spi(TenonMocks) public final class PlaceholderMaker {
  /// Generated code that makes a value from its parts.
  ///
  /// Source does not always show whether an initialiser belongs to the main actor, so each recipe is compiled
  /// as if it did, and is then run wherever the mock was called. It only sets up a value that nobody else has.
  public typealias Recipe<Value> = @MainActor (PlaceholderMaker) throws -> Value

  /// Thrown for a type that has no placeholder.
  struct Unmakeable: Error {}

  let isRelaxed: Bool
  private let table: PlaceholderTable
  /// The types being made, so that one which contains itself ends.
  private var unfinished: Set<ObjectIdentifier> = []
  private var unmakeable: Set<ObjectIdentifier> = []

  /// Ends a generic type that contains ever longer forms of itself.
  private static var depthLimit: Int { 32 }

  init(table: PlaceholderTable, isRelaxed: Bool) {
    self.table = table
    self.isRelaxed = isRelaxed
  }

  public func make<Value>(_ type: Value.Type = Value.self) throws -> Value {
    let key: ObjectIdentifier = ObjectIdentifier(type)
    guard !unmakeable.contains(key), unfinished.count < Self.depthLimit, unfinished.insert(key).inserted
    else { throw Unmakeable() }
    defer { unfinished.remove(key) }
    // The user's own choice comes first, and guesses from a conformance last.
    let sources: [() throws -> Any?] = [
      { (type as? any MockPlaceholder.Type).map { $0.mockPlaceholder } },
      { try self.standardValue(of: type) },
      { try self.table.recipe(for: type).map(self.run) },
      { try self.guessedValue(of: type) },
      { Blank.fitting(type) },
    ]
    for source in sources {
      if case .success(let made?) = Result(catching: source), let value = made as? Value { return value }
    }
    unmakeable.insert(key)
    throw Unmakeable()
  }

  /// For a result such as `User.Type`.
  public func metatype<Value>() -> Value.Type { Value.self }

  /// For `any P.Type`, the type of the value; and for `(any P).Type`, the protocol itself.
  public func metatype<Value, Wanted>(of value: Value) throws -> Wanted {
    try unwrap(type(of: value as Any) as? Wanted ?? Value.self as? Wanted)
  }

  /// For an initialiser that can fail.
  public func unwrap<Value>(_ value: Value?) throws -> Value {
    guard let value else { throw Unmakeable() }
    return value
  }

  /// For the result of a closure that is itself a placeholder, and that may be called at any time or never.
  public var later: Later { Later(table: table, isRelaxed: isRelaxed) }

  public struct Later: Sendable {
    fileprivate let table: PlaceholderTable
    fileprivate let isRelaxed: Bool

    public func callAsFunction<Value>(_ recipe: Recipe<Value>) -> Value {
      do {
        return try withoutActuallyEscaping(recipe) {
          try PlaceholderMaker(table: table, isRelaxed: isRelaxed).run($0)
        }
      } catch {
        fatalError(
          "a mock gave a placeholder closure, which has no '\(Value.self)' to return. Stub the member")
      }
    }
  }

  func run<Value>(_ recipe: @escaping Recipe<Value>) throws -> Value {
    try unsafeBitCast(recipe, to: ((PlaceholderMaker) throws -> Value).self)(self)
  }

  private func standardValue(of type: Any.Type) throws -> Any? {
    if type == Void.self || type == Any.self || type == (any Sendable).self { return () }
    if type == (any Error).self { return MockError("this error is a placeholder") }
    if type == AnyObject.self { return Lock() }
    if let type = type as? any StandardPlaceholder.Type { return try type.placeholder(using: self) }
    if let type = type as? any RangeReplaceableCollection.Type { return type.init() }
    if let type = type as? any SetAlgebra.Type { return type.init() }
    return (type as? any AdditiveArithmetic.Type).map { $0.zero }
  }

  /// For a type whose source was not read, or showed no initialiser that can be called.
  private func guessedValue(of type: Any.Type) throws -> Any? {
    func firstCase<Cases: CaseIterable>(of _: Cases.Type) -> Any? { Cases.allCases.first }
    func fromRawValue<Raw: RawRepresentable>(_: Raw.Type) -> Any? { try? Raw(rawValue: make()) }

    if let type = type as? any CaseIterable.Type, let value = firstCase(of: type) { return value }
    if let type = type as? any RawRepresentable.Type, let value = fromRawValue(type) { return value }
    return try (type as? any Decodable.Type).map { try $0.init(from: PlaceholderDecoder(maker: self)) }
  }
}

/// The recipes of one generated file, by the type that each makes.
@_spi(TenonMocks) public struct PlaceholderTable: Sendable {
  private var recipes: [ObjectIdentifier: any Sendable] = [:]

  public init(_ fill: (inout PlaceholderTable) -> Void = { _ in }) { fill(&self) }

  public mutating func add<Value>(_ recipe: @escaping PlaceholderMaker.Recipe<Value>) {
    recipes[ObjectIdentifier(Value.self)] = Entry(recipe: recipe)
  }

  fileprivate func recipe<Value>(for type: Value.Type) -> PlaceholderMaker.Recipe<Value>? {
    (recipes[ObjectIdentifier(type)] as? Entry<Value>)?.recipe
  }

  private struct Entry<Value>: Sendable {
    let recipe: PlaceholderMaker.Recipe<Value>
  }
}
