#if canImport(SwiftUI)
  import SwiftUI
  import Tenon

  /// A service from the nearest container, resolved once per view identity.
  ///
  /// It is resolved at the first read, on the main actor and without `await`. A redraw of the parent never
  /// rebuilds it; another container or another argument does. Changes to an `@Observable` or
  /// `ObservableObject` model redraw the view, and `$model.property` is a binding.
  ///
  /// A view whose environment has no container uses the current or default one. A view that outlives its scope
  /// still gets what the scope had built, or a new value if that needs no hook and no `await`. A read that fails
  /// traps with the full diagnostic, as `Container.require` does.
  @MainActor @propertyWrapper public struct Resolved<Service>: DynamicProperty {
    private var state: PropertyState = PropertyState()
    private let request: ServiceRequest<Service>
    /// Set before each redraw, so that an action which captures the view reads what that redraw read.
    private var drawn: ServiceCell<Service>?

    /// Resolves by the property's type. A service that is missing is an error, even if that type is an optional.
    public init(file: StaticString = #fileID, line: UInt = #line) {
      request = ServiceRequest(file: file, line: line)
    }

    /// Resolves a service that may be absent: with `optional: true`, the property is nil if nothing provides it.
    public init<Wrapped>(optional: Bool, file: StaticString = #fileID, line: UInt = #line)
    where Service == Wrapped? {
      request = ServiceRequest(optional: optional, file: file, line: line)
    }

    /// Resolves the service registered under `key`.
    public init(_ key: ServiceKey<Service>, file: StaticString = #fileID, line: UInt = #line) {
      request = ServiceRequest(key, file: file, line: line)
    }

    /// Resolves a service registered with `.taking`, and again when an argument's `id`, or else its `==`, changes.
    ///
    /// An argument that is neither `Identifiable` nor `Equatable`, such as a closure, never counts as changed.
    public init<each Argument>(
      with arguments: repeat each Argument, file: StaticString = #fileID, line: UInt = #line
    ) {
      request = ServiceRequest(with: repeat each arguments, file: file, line: line)
    }

    /// The service. Read it in `body` or an action, not in the view's initialiser.
    public var wrappedValue: Service { cell.required }

    /// Bindings to the service's properties. Each keeps to the model that it was made from.
    public var projectedValue: Bindings { Bindings(cell: cell) }

    /// SwiftUI calls this before it draws the view. It resolves nothing.
    nonisolated public mutating func update() {
      // SwiftUI updates a view that has a `@StateObject` on the main thread.
      MainActor.assumeIsolated { drawn = state.cell(for: request) }
    }

    private var cell: ServiceCell<Service> { drawn ?? state.cell(for: request) }

    /// Makes bindings to the settable properties of a model that is a class.
    @MainActor @dynamicMemberLookup public struct Bindings {
      fileprivate let cell: ServiceCell<Service>

      /// A binding to the property at `path`.
      public subscript<Value>(dynamicMember path: ReferenceWritableKeyPath<Service, Value>)
        -> SwiftUI.Binding<Value>
      {
        // Unlike one made of closures, a binding through a key path equals the last redraw's.
        Bindable(cell)[dynamicMember: (\ServiceCell<Service>.required).appending(path: path)]
      }
    }
  }
#endif
