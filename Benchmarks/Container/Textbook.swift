import Foundation

/// The container that most tutorials build: a dictionary of closures under one lock.
///
/// Its methods are not specialised, as they would not be in a library. Sendable because of that lock.
final class Textbook: @unchecked Sendable {
  private let parent: Textbook?
  private let lock: NSRecursiveLock
  private var factories: [ObjectIdentifier: (isShared: Bool, make: (Textbook) -> Any)] = [:]
  private var instances: [ObjectIdentifier: Any] = [:]

  init(parent: Textbook? = nil) {
    self.parent = parent
    lock = parent?.lock ?? NSRecursiveLock()
  }

  @_semantics("optimize.sil.specialize.generic.never") @inline(never)
  func singleton<Service>(_ make: @escaping (Textbook) -> Service) {
    lock.withLock { factories[ObjectIdentifier(Service.self)] = (true, make) }
  }

  @_semantics("optimize.sil.specialize.generic.never") @inline(never)
  func transient<Service>(_ make: @escaping (Textbook) -> Service) {
    lock.withLock { factories[ObjectIdentifier(Service.self)] = (false, make) }
  }

  @_semantics("optimize.sil.specialize.generic.never") @inline(never)
  func resolve<Service>(_ type: Service.Type = Service.self) -> Service {
    lock.lock()
    defer { lock.unlock() }
    guard let service = value(for: ObjectIdentifier(type)) as? Service else {
      fatalError("\(type) is not registered")
    }
    return service
  }

  private func value(for key: ObjectIdentifier) -> Any? {
    if let instance = instances[key] { return instance }
    guard let factory = factories[key] else { return parent?.value(for: key) }
    let value: Any = factory.make(self)
    if factory.isShared { instances[key] = value }
    return value
  }
}
