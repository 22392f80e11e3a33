#if canImport(SwiftUI)
  import Combine

  /// Lets `@StateObject` keep any value. Unlike `@State`, that makes its value once per view identity.
  final class Retained<Value>: ObservableObject {
    let objectWillChange: ObservableObjectPublisher = ObservableObjectPublisher()
    let value: Value

    init(_ value: Value) { self.value = value }
  }
#endif
