/// A property that resolves its service at the first read, for objects that a framework creates.
///
/// It binds to the container that is current when its owner is created: the one building the owner, else the one
/// from `withCurrent`, else the one from `installAsDefault()`. A read that fails traps with the full diagnostic;
/// `$property.get()` throws instead. A value that is not `Sendable` can be resolved only on the main actor.
@propertyWrapper public struct Injected<Service> {
  private let cell: LazyCell
  private let site: CallSite

  /// Resolves the property's type.
  public init(file: StaticString = #filePath, line: UInt = #line) {
    self.init(Service.self, source: .property(nil, pick: nil), at: CallSite(file, line))
  }

  /// Resolves the service with a key.
  public init(_ key: ServiceKey<Service>, file: StaticString = #filePath, line: UInt = #line) {
    self.init(Service.self, source: .property(key.name, pick: nil), at: CallSite(file, line))
  }

  /// Resolves `Root`, and reads one of its members.
  public init<Root>(_ path: KeyPath<Root, Service>, file: StaticString = #filePath, line: UInt = #line) {
    let path: Box = Box(path)
    let source: LazyCell.Source = .property(nil) {
      Box($0.value(as: Root.self)[keyPath: path.value(as: KeyPath<Root, Service>.self)])
    }
    self.init(Root.self, source: source, at: CallSite(file, line))
  }

  private init(_ type: Any.Type, source: LazyCell.Source, at site: CallSite) {
    cell = LazyCell(Container.current, type: type, source: source)
    self.site = site
  }

  /// The service, which is kept once it has been read. Assigning one replaces it, and needs no container.
  public var wrappedValue: Service {
    get { site.require { try cell.get(at: site) } }
    nonmutating set { cell.assign(Box(newValue)) }
  }

  /// The same value, for reading with `try` or `await`.
  public var projectedValue: Lazy<Service> { Lazy(cell: cell) }
}

extension Injected: Sendable where Service: Sendable {}
