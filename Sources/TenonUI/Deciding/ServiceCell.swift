import Observation

/// The answer to one request from one container, which is resolved at the first read and never changes.
///
/// Actions and bindings hold a cell, so they keep to their own model when the view moves on to another.
/// It is `Observable` only so that `Bindable` accepts it.
@MainActor final class ServiceCell<Service>: Observable {
  let identity: ServiceRequest<Service>.Identity
  /// Held so that its scope outlives the cell.
  let source: ViewContainer?
  var didResolve: ((Service) -> Void)?
  private let request: ServiceRequest<Service>
  private var resolved: Service?

  init(for request: ServiceRequest<Service>, from source: ViewContainer?) {
    self.request = request
    self.source = source
    identity = request.identity
  }

  func service() throws -> Service {
    if let resolved { return resolved }
    // A default container may have been installed since the view was drawn.
    guard let source = source ?? .current else {
      throw MissingContainer(purpose: "resolve '\(Service.self)'", file: request.file, line: request.line)
    }
    let service: Service = try request.resolve(from: source.reader)
    resolved = .some(service)
    didResolve?(service)
    return service
  }

  /// The service, for a place that cannot throw.
  var required: Service {
    do {
      return try service()
    } catch {
      fatalError("@Resolved '\(Service.self)' failed at \(request.file):\(request.line)\n\(error)")
    }
  }
}
