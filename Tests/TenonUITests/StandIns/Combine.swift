// Stands in for Combine where there is no Apple SDK: the declarations that TenonUI uses.

public protocol Publisher<Output, Failure> {
  associatedtype Output
  associatedtype Failure: Error
  func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable
}

public final class AnyCancellable {
  private let cancel: () -> Void

  init(_ cancel: @escaping () -> Void) { self.cancel = cancel }
  deinit { cancel() }
}

public final class ObservableObjectPublisher: Publisher {
  public typealias Failure = Never
  private var receivers: [Int: (()) -> Void] = [:]
  private var lastNumber: Int = 0

  public init() {}

  public func send() {
    for receive in receivers.values { receive(()) }
  }

  public func sink(receiveValue: @escaping (()) -> Void) -> AnyCancellable {
    lastNumber += 1
    receivers[lastNumber] = receiveValue
    return AnyCancellable { [self, lastNumber] in receivers[lastNumber] = nil }
  }
}

/// There is no `@Published` here, so an object declares its own publisher.
public protocol ObservableObject: AnyObject {
  associatedtype ObjectWillChangePublisher: Publisher where ObjectWillChangePublisher.Failure == Never
  var objectWillChange: ObjectWillChangePublisher { get }
}
