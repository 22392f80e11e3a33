/// Names from modules whose source is not read: Tenon's own, and the system's.
enum KnownNames {
  static let registrations: Set<String> = [
    "Singleton", "Scoped", "Transient", "Instance", "Alias", "Decorator",
  ]
  static let tenonInitializers: Set<String> = registrations.union(["Scope", "Registrations", "Container"])
  static let modifiers: Set<String> = [
    "named", "inCollection", "overriding", "using", "optional", "live", "afterInit", "eager", "weak",
    "onStart",
    "onClose", "taking",
  ]
  /// The argument labels of Tenon's API. A call with any other is of a user's extension.
  static let settingLabels: Set<String?> = ["observer", "file", "line"]
  static let initializerLabels: Set<String?> = settingLabels.union([
    nil, "async", "uncheckedSendable", "testing", "overrides",
  ])
  static let modifierLabels: Set<String?> = settingLabels.union([nil, "value"])
  static let resolveLabels: Set<String?> = settingLabels.union([nil, "with"])

  /// Libraries that have a `Container` or an `@Injected` too, and that an app may be moving from.
  static let otherInjectors: Set<String> = [
    "Swinject", "Factory", "FactoryKit", "Resolver", "Dip", "DITranquillity",
  ]
  /// Modules whose import makes Tenon's names visible.
  static let tenonModules: Set<String> = ["Tenon", "TenonUI", "TenonTesting"]

  static let generics: Set<String> = [
    "Array", "Dictionary", "Optional", "Set", "Result", "Range", "ClosedRange", "AsyncStream",
    "AsyncThrowingStream", "Lazy", "Provider", "ScopeFactory", "ServiceKey",
  ]

  /// Attributes that add no initialiser and wrap no property.
  static let plainAttributes: Set<String> = [
    "MainActor", "Observable", "ObservationIgnored", "RegistrationBuilder", "Suite", "IBOutlet",
  ]

  /// Supertypes that leave a class without initialisers of its own with `init()`.
  static let plainSupertypes: Set<String> = [
    "Sendable", "AnyObject", "ObservableObject", "Observable", "Identifiable", "Equatable", "Hashable",
    "Error",
    "CustomStringConvertible", "Assembly", "NSObject", "Actor",
  ]

  /// Static properties that have the type they belong to.
  static let sharedInstances: Set<String> = [
    "Bundle.main", "Calendar.current", "DispatchQueue.main", "FileManager.default", "Locale.current",
    "NotificationCenter.default", "OperationQueue.main", "ProcessInfo.processInfo", "TimeZone.current",
    "URLCache.shared", "URLSession.shared", "URLSessionConfiguration.default",
    "URLSessionConfiguration.ephemeral",
    "UserDefaults.standard",
  ]

  /// Static functions that return the type they belong to.
  static let factories: Set<String> = ["Duration.seconds", "Duration.milliseconds", "Duration.microseconds"]
}
