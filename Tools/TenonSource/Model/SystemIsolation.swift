/// What is known of the actors and the `Sendable` conformances of types whose source is not read.
package enum SystemIsolation {
  /// Types that are `Sendable` whatever their generic arguments, and protocols that inherit it.
  package static let sendable: Set<String> = SystemAPI.words(
    """
    Sendable Error LocalizedError CodingKey Actor Clock Bool Int Int8 Int16 Int32 Int64 UInt UInt8 UInt16 UInt32
    UInt64 Double Float Decimal String Character Duration Never Date Data URL URLComponents URLRequest UUID Locale
    Calendar TimeZone URLSession URLCache Bundle ProcessInfo NotificationCenter DispatchQueue DispatchGroup
    DispatchSemaphore OperationQueue NSLock NSRecursiveLock JSONDecoder JSONEncoder ContinuousClock SuspendingClock
    SystemRandomNumberGenerator Mutex Atomic Task Container Resolver Lazy Provider ScopeFactory ScopeSlot ServiceKey
    TraceRecorder ContainerObserver
    """)

  /// Types that are `Sendable` if their generic arguments are.
  package static let conditional: Set<String> = SystemAPI.words(
    "Array Dictionary Set Optional Result Range ClosedRange AsyncStream AsyncThrowingStream OpenScope Injected"
  )

  /// Supertypes that do not make a type `Sendable`, and put it on no actor.
  package static func isNeutral(_ name: String) -> Bool {
    SystemAPI.plainProtocols.contains(name) || name == "NSObject" || name == "Decodable"
  }

  /// Classes and protocols of the user interface, whose actor Swift 5 may drop.
  package static func isOnMainActor(_ name: String) -> Bool {
    if mainActorTypes.contains(name) { return true }
    guard SystemAPI.isSystemType(name) else { return false }
    let views: [String] = ["View", "ViewController", "ViewCell", "Representable"]
    if name.hasPrefix("NS") { return views.contains(where: name.hasSuffix) }
    let others: [String] = ["Cell", "Control", "Controller", "Delegate", "DataSource", "GestureRecognizer"]
    return name.hasPrefix("UI") && (views + others).contains(where: name.hasSuffix)
  }

  private static let mainActorTypes: Set<String> = SystemAPI.words(
    """
    View App Scene ViewModifier UIResponder UIApplication UIWindow UIButton UILabel UITextField UISwitch UISlider
    NSResponder NSApplication NSWindow NSWindowController NSControl NSButton WKWebView
    """)
}
