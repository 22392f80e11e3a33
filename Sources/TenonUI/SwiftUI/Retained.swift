#if canImport(SwiftUI)
  import Combine

  /// Lets `@StateObject` keep any value. Unlike `@State`, that makes its value once per view identity.
  final class Retained<Value>: ObservableObject {
    let objectWillChange: ObservableObjectPublisher = ObservableObjectPublisher()
    var value: Value
    private var subscription: AnyCancellable?

    init(_ value: Value) { self.value = value }

    /// Redraws the view when `model` changes, if it is an `ObservableObject`, and stops following any other.
    func follow(_ model: Any) {
      subscription = nil
      if let object = model as? any ObservableObject { subscribe(to: object) }
    }

    private func subscribe(to object: some ObservableObject) {
      subscription = object.objectWillChange.sink { [objectWillChange] _ in objectWillChange.send() }
    }
  }
#endif
