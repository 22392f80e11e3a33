#if canImport(SwiftUI)
  import Combine
  import SwiftUI
  import Tenon

  /// A service from the environment's container, resolved once per view identity.
  ///
  /// It is resolved at the first read, on the main actor and without `await`. A redraw of the parent never
  /// rebuilds it; another container in the environment does. Changes to an `@Observable` or
  /// `ObservableObject` model redraw the view, and `$model.property` is a binding.
  ///
  /// A read that fails traps with the full diagnostic, as `Container.require` does.
  @MainActor @propertyWrapper public struct Resolved<Service>: DynamicProperty {
    private typealias Storage = Retained<Held>

    private struct Held {
      let slot: ServiceSlot<Service>
      /// The slot's service, at the end of a key path that a binding can take.
      var latest: Service?
    }

    @Environment(\.viewContainer) private var source: ViewContainer?
    @StateObject private var storage: Storage = Storage(Held(slot: ServiceSlot()))
    private let request: ServiceRequest<Service>

    /// Resolves by the property's type.
    public init(file: StaticString = #fileID, line: UInt = #line) {
      request = ServiceRequest(file: file, line: line)
    }

    /// Resolves the service registered under `key`.
    public init(_ key: ServiceKey<Service>, file: StaticString = #fileID, line: UInt = #line) {
      request = ServiceRequest(key, file: file, line: line)
    }

    /// Resolves a service registered with `.taking`.
    ///
    /// Later arguments for the same view identity are ignored. Give the view `.id(argument)` to start afresh.
    public init<each Argument>(
      with arguments: repeat each Argument, file: StaticString = #fileID, line: UInt = #line
    ) {
      request = ServiceRequest(with: repeat each arguments, file: file, line: line)
    }

    /// The service. Read it in `body` or an action, not in the view's initialiser.
    public var wrappedValue: Service {
      let storage: Storage = storage
      do {
        return try storage.value.slot.service(for: request, from: source) { service in
          storage.value.latest = service
          storage.follow(service)
        }
      } catch {
        fatalError("@Resolved '\(Service.self)' failed at \(request.file):\(request.line)\n\(error)")
      }
    }

    /// Bindings to the service's properties.
    public var projectedValue: Bindings { Bindings(resolved: self) }

    /// Makes bindings to the settable properties of a model that is a class.
    @MainActor @dynamicMemberLookup public struct Bindings {
      fileprivate let resolved: Resolved

      /// A binding to the property at `path`.
      public subscript<Value>(dynamicMember path: ReferenceWritableKeyPath<Service, Value>)
        -> SwiftUI.Binding<Value>
      {
        resolved.binding(to: path)
      }
    }

    private func binding<Value>(to path: ReferenceWritableKeyPath<Service, Value>) -> SwiftUI.Binding<Value> {
      _ = wrappedValue  // Sets `latest`.
      let service: KeyPath<Storage, Service> = \.value.latest!
      return $storage[dynamicMember: service.appending(path: path)]
    }
  }
#endif
