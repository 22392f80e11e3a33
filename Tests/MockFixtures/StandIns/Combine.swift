// Stands in for Combine where there is no Apple SDK: the declarations that mocks use, with Apple's signatures.
// A publisher here only passes values on. It has no demand or completion, and cannot be cancelled.

public protocol Publisher<Output, Failure> {
  associatedtype Output
  associatedtype Failure: Error
  func _subscribe(_ receive: @escaping (Output) -> Void)
}

extension Publisher where Failure == Never {
  public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
    _subscribe(receiveValue)
    return AnyCancellable {}
  }
}

public protocol Cancellable {
  func cancel()
}

public final class AnyCancellable: Cancellable {
  private let action: () -> Void

  public init(_ cancel: @escaping () -> Void) { action = cancel }
  deinit { cancel() }
  public func cancel() { action() }
}

public struct AnyPublisher<Output, Failure: Error>: Publisher {
  private let upstream: any Publisher<Output, Failure>

  public init<P: Publisher>(_ publisher: P) where Output == P.Output, Failure == P.Failure {
    upstream = publisher
  }
  public func _subscribe(_ receive: @escaping (Output) -> Void) { upstream._subscribe(receive) }
}

public struct Empty<Output, Failure: Error>: Publisher {
  public init(completeImmediately: Bool = true) {}
  public func _subscribe(_ receive: @escaping (Output) -> Void) {}
}

public struct Just<Output>: Publisher {
  public typealias Failure = Never
  public let output: Output

  public init(_ output: Output) { self.output = output }
  public func _subscribe(_ receive: @escaping (Output) -> Void) { receive(output) }
}

public final class Future<Output, Failure: Error>: Publisher {
  public init(_ attemptToFulfill: @escaping (@escaping (Result<Output, Failure>) -> Void) -> Void) {}
  public func _subscribe(_ receive: @escaping (Output) -> Void) {}
}

public final class PassthroughSubject<Output, Failure: Error>: Publisher {
  private var subscribers: [(Output) -> Void] = []

  public init() {}
  public func send(_ input: Output) { for subscriber in subscribers { subscriber(input) } }
  public func _subscribe(_ receive: @escaping (Output) -> Void) { subscribers.append(receive) }
}

public final class CurrentValueSubject<Output, Failure: Error>: Publisher {
  public var value: Output

  public init(_ value: Output) { self.value = value }
  public func _subscribe(_ receive: @escaping (Output) -> Void) { receive(value) }
}

public struct Published<Value> {
  public struct Publisher: Combine.Publisher {
    public typealias Failure = Never
    fileprivate let value: Value

    public func _subscribe(_ receive: @escaping (Value) -> Void) { receive(value) }
  }

  private let value: Value

  public init(initialValue: Value) { value = initialValue }
  public var projectedValue: Publisher { mutating get { Publisher(value: value) } }
}

public final class ObservableObjectPublisher: Publisher {
  public typealias Failure = Never
  private let subject: PassthroughSubject<Void, Never> = PassthroughSubject()

  public init() {}
  public func send() { subject.send(()) }
  public func _subscribe(_ receive: @escaping (()) -> Void) { subject._subscribe(receive) }
}

public protocol ObservableObject: AnyObject {
  associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
  where ObjectWillChangePublisher.Failure == Never
  var objectWillChange: ObjectWillChangePublisher { get }
}

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
  public var objectWillChange: ObservableObjectPublisher { ObservableObjectPublisher() }
}
