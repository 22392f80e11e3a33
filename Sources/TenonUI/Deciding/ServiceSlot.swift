/// The service behind one property of one view identity.
@MainActor final class ServiceSlot<Service> {
  /// `source` is held so that its scope outlives the view.
  private var held: (service: Service, source: ViewContainer)?

  /// Resolves at the first call, and afterwards only if the container is another one.
  ///
  /// Each redraw of a parent brings a new request; it is ignored, whatever its arguments.
  func service(
    for request: ServiceRequest<Service>, from source: ViewContainer?,
    didResolve: (Service) -> Void = { _ in }
  ) throws -> Service {
    // A callback can read the property after SwiftUI has taken the view's environment away.
    if let held, source == nil || held.source == source { return held.service }
    guard let source else {
      throw MissingContainer(purpose: "resolve '\(Service.self)'", file: request.file, line: request.line)
    }
    let service: Service = try request.resolve(source.container)
    held = (service, source)
    didResolve(service)
    return service
  }
}
