// Results that a stub cannot simply hold, or that have no initialiser.

nonisolated struct Voucher: ~Copyable { let number: Int }

nonisolated protocol Booth {
  var next: Voucher { get set }
  func issue(to name: String) throws -> Voucher
  func spare() async -> Voucher?
}

nonisolated protocol Extension { var name: String { get } }

nonisolated protocol Reflecting {
  func key() -> any Hashable & Sendable
  func body() -> any Encodable
  func numbers() -> any Collection<Int>
  func anyType() -> Any.Type
  func modelType() -> any Decodable.Type
  func numberType() -> Int.Type
  func extensionType() -> any Extension.Type
  func protocolItself() -> (any Extension).Type
}

@available(macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *)
nonisolated protocol Streaming {
  func values() -> any AsyncSequence<Int, Never>
  func lines() -> any AsyncSequence<String, any Error>
}

/// One method can satisfy all three.
nonisolated protocol Preferences {
  func read<T: Decodable>(_ key: String) throws -> T
  func read<T: Decodable>(_ key: String) throws -> T?
  func read<T: Decodable>(_ key: String) throws -> [T]
}

/// An optional is no `Extension`, so these stay two.
nonisolated protocol ExtensionFinder {
  func find<T: Extension>() throws -> T
  func find<T: Extension>() throws -> T?
}

nonisolated protocol Shelving {
  func put(_ number: Int)
  func put(_ names: [String])
  func take(from shelf: Int) -> Int
  func take(from shelf: Int) -> String
  func peek() -> Int
  func peek() -> String?
}

nonisolated protocol SerialQueue: Sendable {
  func run<T>(_ work: sending @escaping () async throws -> T) async rethrows -> T
}

nonisolated protocol Plans { static func plan() -> String }
