#if canImport(SwiftUI)
  import Combine
  import SwiftUI

  /// What SwiftUI keeps and supplies for a ``Resolved`` property.
  ///
  /// It is not generic. The closure behind a generic `@StateObject` captures its type, so it would be new at each
  /// redraw of the parent, and SwiftUI would take the view to have changed.
  @MainActor struct PropertyState: DynamicProperty {
    @Environment(\.viewContainer) private var source: ViewContainer?
    @StateObject private var storage: Storage = Storage()

    init() {}

    func cell<Service>(for request: ServiceRequest<Service>) -> ServiceCell<Service> {
      storage.slot().cell(for: request, from: source)
    }
  }

  private final class Storage: ObservableObject {
    let objectWillChange: ObservableObjectPublisher = ObservableObjectPublisher()
    private var anySlot: AnyObject?
    private var subscription: AnyCancellable?

    @MainActor func slot<Service>() -> ServiceSlot<Service> {
      let slot: ServiceSlot<Service> =
        anySlot as? ServiceSlot<Service> ?? ServiceSlot { [weak self] model in self?.follow(model) }
      anySlot = slot
      return slot
    }

    /// Redraws the view when `model` changes, if it is an `ObservableObject`, and stops following any other.
    private func follow(_ model: (some Any)?) {
      subscription = nil
      if let object = model as? any ObservableObject { subscribe(to: object) }
    }

    private func subscribe(to object: some ObservableObject) {
      subscription = object.objectWillChange.sink { [objectWillChange] _ in objectWillChange.send() }
    }
  }
#endif
