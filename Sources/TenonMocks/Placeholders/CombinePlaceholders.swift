#if canImport(Combine)
  import Combine

  extension AnyPublisher: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self { Self(Empty<Output, Failure>()) }
  }

  extension PassthroughSubject: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self { Self() }
  }

  extension CurrentValueSubject: StandardPlaceholder {
    static func placeholder(using maker: PlaceholderMaker) throws -> Self {
      Self(try maker.make(Output.self))
    }
  }

  extension Just: StandardPlaceholder {
    static func placeholder(using maker: PlaceholderMaker) throws -> Self {
      Self(try maker.make(Output.self))
    }
  }

  /// A future cannot be empty, so it is never fulfilled.
  extension Future: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self { Self { _ in } }
  }

  extension Published.Publisher: StandardPlaceholder {
    static func placeholder(using maker: PlaceholderMaker) throws -> Self {
      var published: Published<Value> = Published(initialValue: try maker.make(Value.self))
      return published.projectedValue
    }
  }

  extension ObservableObjectPublisher: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self { Self() }
  }

  extension AnyCancellable: StandardPlaceholder {
    static func placeholder(using _: PlaceholderMaker) -> Self { Self({}) }
  }
#endif
