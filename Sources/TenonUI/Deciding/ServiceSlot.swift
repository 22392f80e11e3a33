/// The service behind one property of one view identity.
@MainActor final class ServiceSlot<Service> {
  private var latest: ServiceCell<Service>?
  private let didChange: (Service?) -> Void

  /// `didChange` gets the slot's service when it has been resolved, and nil when it is let go.
  init(didChange: @escaping (Service?) -> Void = { _ in }) { self.didChange = didChange }

  /// The same cell at each redraw, until the container or the request's identity is another one.
  func cell(for request: ServiceRequest<Service>, from environment: ViewContainer?) -> ServiceCell<Service> {
    // A view that is on its way out can be drawn with no environment, and then keeps its container.
    let source: ViewContainer? = environment ?? latest?.source ?? .current
    if let latest {
      if latest.source == source, latest.identity == request.identity { return latest }
      latest.didResolve = nil
      didChange(nil)
    }
    let cell: ServiceCell<Service> = ServiceCell(for: request, from: source)
    cell.didResolve = didChange
    latest = cell
    return cell
  }

  /// Draws the view, and reads the property.
  func service(for request: ServiceRequest<Service>, from environment: ViewContainer?) throws -> Service {
    try cell(for: request, from: environment).service()
  }
}
