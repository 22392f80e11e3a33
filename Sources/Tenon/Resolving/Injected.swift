/// A property that resolves its service at the first read, for objects that a framework creates.
///
///     final class SettingsController: UIViewController {
///       @Injected var settings: Settings
///     }
///
/// It uses the container that is current when its owner is created: the one building the owner, else the one from
/// `withCurrent`, else the default one. An owner that outlives that scope can still make its first read.
/// A read that fails traps with the full diagnostic; `$property.get()` throws instead. A value that is not `Sendable`
/// can be resolved only on the main actor.
@propertyWrapper public struct Injected<Service> {
  private typealias Wish = Property.Wish

  private let value: LazyValue
  private let site: CallSite

  // Each initialiser has a twin, and the compiler's choice tells Tenon what is `Sendable`.

  /// Resolves the property's type.
  ///
  /// With `eager`, that happens when the owner is created. Only with `optional` may the service be absent.
  public init(eager: Bool = false, optional: Bool = false, file: StaticString = #fileID, line: UInt = #line) {
    self.init(Wish(isSendable: false, isOptional: optional), eager: eager, at: CallSite(file, line))
  }

  /// Resolves the property's type, which is `Sendable`.
  @_documentation(visibility: internal)
  public init(eager: Bool = false, optional: Bool = false, file: StaticString = #fileID, line: UInt = #line)
  where Service: Sendable {
    self.init(Wish(isSendable: true, isOptional: optional), eager: eager, at: CallSite(file, line))
  }

  /// Resolves the service with a key.
  public init(
    _ key: ServiceKey<Service>, eager: Bool = false, optional: Bool = false, file: StaticString = #fileID,
    line: UInt = #line
  ) {
    self.init(
      Wish(key: key.name, isSendable: false, isOptional: optional), eager: eager, at: CallSite(file, line)
    )
  }

  /// Resolves the service with a key, which is `Sendable`.
  @_documentation(visibility: internal)
  public init(
    _ key: ServiceKey<Service>, eager: Bool = false, optional: Bool = false, file: StaticString = #fileID,
    line: UInt = #line
  ) where Service: Sendable {
    self.init(
      Wish(key: key.name, isSendable: true, isOptional: optional), eager: eager, at: CallSite(file, line))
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
    let projection: Property.Projection = Property.Projection(root: root, needsMainActor: needsMainActor) {
      loan, slot in
      slot.store(loan.value(as: Root.self)[keyPath: path.value(as: KeyPath<Root, Service>.self)])
    }
    self.init(Wish(projection: projection, isSendable: isSendable), eager: false, at: site)
  }

  @inline(__always) private init(_ wish: Wish, eager: Bool, at site: CallSite) {
    (value, self.site) = (Self.makeValue(for: wish, of: ValueType(Service.self), at: site), site)
    if eager { _ = wrappedValue }
  }

  @inline(__always) private static func makeValue(for wish: Wish, of type: ValueType, at site: CallSite)
    -> LazyValue
  {
    guard let (handle, madeFor) = CurrentScope.found else {
      return LazyValue(of: type.type, .property(Property(wish) { DefaultScope.container?.handle }))
    }
    if wish.key == nil, wish.projection == nil,
      let ready = Property.readyValue(of: type, in: handle, madeFor: madeFor, isSendable: wish.isSendable)
    {
      return ready
    }
    return LazyValue(
      of: type.type, .property(Property(wish, of: type, in: handle, madeFor: madeFor, at: site)))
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
