/// A type of the system that has a placeholder.
///
/// It is not `MockPlaceholder`, so that users stay free to conform these types to that.
protocol StandardPlaceholder {
  static func placeholder(using maker: PlaceholderMaker) throws -> Self
}

extension Optional: StandardPlaceholder {
  static func placeholder(using _: PlaceholderMaker) -> Self { nil }
}

extension Bool: StandardPlaceholder {
  static func placeholder(using _: PlaceholderMaker) -> Self { false }
}

extension Character: StandardPlaceholder {
  static func placeholder(using _: PlaceholderMaker) -> Self { " " }
}

extension Dictionary: StandardPlaceholder {
  static func placeholder(using _: PlaceholderMaker) -> Self { [:] }
}

extension AnyHashable: StandardPlaceholder {
  static func placeholder(using _: PlaceholderMaker) -> Self { 0 }
}

extension Range: StandardPlaceholder {
  static func placeholder(using maker: PlaceholderMaker) throws -> Self {
    let bound: Bound = try maker.make()
    return bound..<bound
  }
}

extension ClosedRange: StandardPlaceholder {
  static func placeholder(using maker: PlaceholderMaker) throws -> Self {
    let bound: Bound = try maker.make()
    return bound...bound
  }
}

extension AnySequence: StandardPlaceholder {
  static func placeholder(using _: PlaceholderMaker) -> Self { Self([]) }
}

extension AnyIterator: StandardPlaceholder {
  static func placeholder(using _: PlaceholderMaker) -> Self { Self { nil } }
}

/// As a throwing member does, it fails where the call failed the test, and succeeds for a relaxed mock.
extension Result: StandardPlaceholder {
  static func placeholder(using maker: PlaceholderMaker) throws -> Self {
    if !maker.isRelaxed, let error = MockError("this result was not stubbed") as? Failure {
      return .failure(error)
    }
    do {
      return .success(try maker.make())
    } catch {
      return .failure(try maker.make())
    }
  }
}

extension AsyncStream: StandardPlaceholder {
  static func placeholder(using _: PlaceholderMaker) -> Self { Self { $0.finish() } }
}

extension AsyncThrowingStream: StandardPlaceholder where Failure == any Error {
  static func placeholder(using _: PlaceholderMaker) -> Self { Self { $0.finish() } }
}

extension AsyncThrowingStream.Iterator: StandardPlaceholder where Failure == any Error {
  static func placeholder(using maker: PlaceholderMaker) -> Self {
    AsyncThrowingStream.placeholder(using: maker).makeAsyncIterator()
  }
}

extension Task: StandardPlaceholder {
  static func placeholder(using maker: PlaceholderMaker) throws -> Self {
    let value: Success = try maker.make()
    guard
      let task = Task<Success, Never>(operation: { value }) as? Self
        ?? Task<Success, any Error>(operation: { value }) as? Self
    else { throw PlaceholderMaker.Unmakeable() }
    return task
  }
}

extension ContinuousClock.Instant: StandardPlaceholder {
  static func placeholder(using _: PlaceholderMaker) -> Self { .now }
}
