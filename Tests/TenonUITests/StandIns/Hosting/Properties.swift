import Combine
import SwiftUI

/// The state behind the dynamic properties of one view identity.
@MainActor final class Properties {
  /// Whether the body must run again. An observed value can change on any thread.
  let isStale: TestLock<Bool> = TestLock(false)
  /// By each property's offset in the view.
  private var objects: [Int: (object: AnyObject, subscription: AnyCancellable)] = [:]
  private var environmentChecks: [Int: (EnvironmentValues) -> Bool] = [:]

  /// Whether a value that the view reads from the environment has changed.
  func areAffected(by environment: EnvironmentValues) -> Bool {
    environmentChecks.values.contains { hasChanged in hasChanged(environment) }
  }

  /// A copy of the view whose properties are ready to be read. Inner properties are updated first.
  func installed<Content: View>(in view: Content, from environment: EnvironmentValues) -> Content {
    var copy: Content = view
    withUnsafeMutablePointer(to: &copy) { install(fieldsOf: Content.self, at: 0, in: $0, from: environment) }
    return copy
  }

  private func install(
    fieldsOf type: Any.Type, at start: Int, in view: UnsafeMutableRawPointer,
    from environment: EnvironmentValues
  ) {
    func install<Property: DynamicProperty>(_ type: Property.Type, at offset: Int) {
      let property: UnsafeMutablePointer<Property> = (view + offset).assumingMemoryBound(to: type)
      if let supplied = property.pointee as? any Supplied {
        property.pointee = supplied.supplied(by: self, at: offset, from: environment) as! Property
      } else {
        self.install(fieldsOf: type, at: offset, in: view, from: environment)
        property.pointee.update()
      }
    }
    for field in fields(of: type) {
      if let type = field.type as? any DynamicProperty.Type { install(type, at: start + field.offset) }
    }
  }

  fileprivate func object<Object: ObservableObject>(at offset: Int, make: () -> Object) -> Object {
    if let kept = objects[offset] { return kept.object as! Object }
    let object: Object = make()
    objects[offset] = (object, object.objectWillChange.sink { [isStale] _ in isStale.withLock { $0 = true } })
    return object
  }

  fileprivate func value<Value>(
    _ path: KeyPath<EnvironmentValues, Value>, at offset: Int, in environment: EnvironmentValues
  ) -> Value {
    let value: Value = environment[keyPath: path]
    environmentChecks[offset] = { !areSame(value, $0[keyPath: path]) }
    return value
  }
}

/// A property whose value SwiftUI supplies.
@MainActor private protocol Supplied {
  func supplied(by properties: Properties, at offset: Int, from environment: EnvironmentValues) -> Self
}

extension Environment: Supplied {
  fileprivate func supplied(by properties: Properties, at offset: Int, from environment: EnvironmentValues)
    -> Self
  {
    var copy: Self = self
    copy._value = .some(properties.value(_keyPath, at: offset, in: environment))
    return copy
  }
}

extension StateObject: Supplied {
  fileprivate func supplied(by properties: Properties, at offset: Int, from environment: EnvironmentValues)
    -> Self
  {
    var copy: Self = self
    copy._object = properties.object(at: offset, make: _make)
    return copy
  }
}
