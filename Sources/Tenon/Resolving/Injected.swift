/// A property that resolves its service at the first read, for objects that a framework creates.
///
///     final class SettingsController: UIViewController {
///       @Injected var settings: Settings
///     }
///
/// It binds to the container that is current when its owner is created: the one building the owner, else the one
/// from `withCurrent`, else the one from `installAsDefault()`. A read that fails traps with the full diagnostic;
/// `$property.get()` throws instead. A value that is not `Sendable` can be resolved only on the main actor.
@propertyWrapper public struct Injected<Service> {
  private let value: LazyValue
  private let site: CallSite

  // Each initialiser has a twin, and the compiler's choice tells Tenon what is `Sendable`.

  /// Resolves the property's type.
  public init(file: StaticString = #fileID, line: UInt = #line) {
    self.init(.property(nil, nil, isSendable: false), at: CallSite(file, line))
  }

  /// Resolves the property's type, which is `Sendable`.
  @_documentation(visibility: internal)
  public init(file: StaticString = #fileID, line: UInt = #line) where Service: Sendable {
    self.init(.property(nil, nil, isSendable: true), at: CallSite(file, line))
  }

  /// Resolves the service with a key.
  public init(_ key: ServiceKey<Service>, file: StaticString = #fileID, line: UInt = #line) {
    self.init(.property(key.name, nil, isSendable: false), at: CallSite(file, line))
  }

  /// Resolves the service with a key, which is `Sendable`.
  @_documentation(visibility: internal)
  public init(_ key: ServiceKey<Service>, file: StaticString = #fileID, line: UInt = #line)
  where Service: Sendable {
    self.init(.property(key.name, nil, isSendable: true), at: CallSite(file, line))
  }

  /// Resolves `Root`, and reads one of its members.
  public init<Root>(_ path: KeyPath<Root, Service>, file: StaticString = #fileID, line: UInt = #line) {
    self.init(path, isPathSendable: false, isSendable: false, at: CallSite(file, line))
  }

  /// Resolves `Root`, and reads a member that is `Sendable`.
  @_documentation(visibility: internal)
  public init<Root>(_ path: KeyPath<Root, Service>, file: StaticString = #fileID, line: UInt = #line)
  where Service: Sendable {
    self.init(path, isPathSendable: false, isSendable: true, at: CallSite(file, line))
  }

  /// Resolves `Root`, and reads a member that no actor owns.
  @_documentation(visibility: internal)
  public init<Root>(
    _ path: any KeyPath<Root, Service> & Sendable, file: StaticString = #fileID, line: UInt = #line
  ) {
    self.init(path, isPathSendable: true, isSendable: false, at: CallSite(file, line))
  }

  /// Resolves `Root`, and reads a member that no actor owns and that is `Sendable`.
  @_documentation(visibility: internal)
  public init<Root>(
    _ path: any KeyPath<Root, Service> & Sendable, file: StaticString = #fileID, line: UInt = #line
  )
  where Service: Sendable {
    self.init(path, isPathSendable: true, isSendable: true, at: CallSite(file, line))
  }

  private init<Root>(
    _ path: KeyPath<Root, Service>, isPathSendable: Bool, isSendable: Bool, at site: CallSite
  ) {
    let root: ValueType = ValueType(Root.self)
    let path: Box = Box(path)
    // In plain Swift 5 no key path is Sendable. A value type's members are copies, so they are left free.
    let needsMainActor: Bool =
      !isPathSendable && (Root.self is AnyClass || root.isExistential) && MainQueue.isCurrent
    let projection: LazyValue.Projection = LazyValue.Projection(root: root, needsMainActor: needsMainActor) {
      loan, slot in
      slot.store(loan.value(as: Root.self)[keyPath: path.value(as: KeyPath<Root, Service>.self)])
    }
    self.init(.property(nil, projection, isSendable: isSendable), at: site)
  }

  @inline(__always) private init(_ origin: LazyValue.Origin, at site: CallSite) {
    value = LazyValue(of: Service.self, handle: CurrentScope.handle, origin: origin)
    self.site = site
  }

  /// The service, which is kept once it has been read. Assigning one replaces it, and needs no container.
  public var wrappedValue: Service {
    get { site.require { try value.get(isThroughOwner: true, at: site) } }
    nonmutating set { value.assign(newValue) }
  }

  /// The same value, for reading with `try` or `await`.
  public var projectedValue: Lazy<Service> { Lazy(value) }
}

extension Injected: Sendable where Service: Sendable {}
