/// What is known of the actors and the `Sendable` conformances of types whose source is not read.
enum SystemIsolation {
  /// Types that are `Sendable` whatever their generic arguments, and protocols that inherit it.
  static let sendable: Set<String> = SystemAPI.words(
    """
    Sendable Error LocalizedError CodingKey Actor Clock Bool Int Int8 Int16 Int32 Int64 UInt UInt8 UInt16 UInt32
    UInt64 Double Float Decimal String Character Duration Never Date Data URL URLComponents URLRequest UUID Locale
    Calendar TimeZone URLSession URLCache Bundle ProcessInfo NotificationCenter DispatchQueue DispatchGroup
    DispatchSemaphore OperationQueue NSLock NSRecursiveLock JSONDecoder JSONEncoder ContinuousClock SuspendingClock
    SystemRandomNumberGenerator Mutex Atomic Task Container Resolver Lazy Provider ScopeFactory ScopeSlot ServiceKey
    TraceRecorder ContainerObserver
    """)

  /// Types that are `Sendable` if their generic arguments are.
  static let conditional: Set<String> = SystemAPI.words(
    "Array Dictionary Set Optional Result Range ClosedRange AsyncStream AsyncThrowingStream OpenScope Injected"
  )

  /// Supertypes that do not make a type `Sendable`, and put it on no actor.
  static func isNeutral(_ name: String) -> Bool {
    SystemAPI.plainProtocols.contains(name) || name == "NSObject" || name == "Decodable"
  }

  /// Classes and protocols of the user interface, whose actor Swift 5 may drop.
  static func isOnMainActor(_ name: String) -> Bool {
    if ["View", "App", "Scene", "ViewModifier", "UIResponder", "UIApplication", "UIWindow"].contains(name) {
      return true
    }
    return (name.hasPrefix("UI") || name.hasPrefix("NS")) && SystemAPI.isSystemType(name)
      && ["View", "ViewController", "ViewCell", "Representable"].contains(where: name.hasSuffix)
      || name.hasPrefix("UI") && SystemAPI.isSystemType(name)
        && ["Controller", "Delegate", "DataSource"].contains(where: name.hasSuffix)
  }
}
