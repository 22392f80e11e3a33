/// Tenon's own names. Its source is never read.
enum KnownNames {
  static let registrations: Set<String> = [
    "Singleton", "Scoped", "Transient", "Instance", "Alias", "Decorator",
  ]
  static let tenonInitializers: Set<String> = registrations.union(["Scope", "Registrations", "Container"])

  /// How a container is made without its name. The initialiser throws.
  static let implicitContainers: [String] = ["try .init", "try! .init", "try? .init", "await .init"]

  /// Each modifier of a registration, and the argument labels that it has. A call with another is of a user's extension.
  static let modifiers: [String: Set<String?>] = [
    "named": [nil], "inCollection": ["order"], "inDictionary": ["as"], "overriding": [], "fallback": [],
    "using": [nil, "value"], "optional": [nil], "taking": [nil], "per": [nil], "perResolve": [], "live": [],
    "eager": [], "weak": [], "uncheckedSendable": [], "afterInit": [nil], "alias": [nil], "onStart": [nil],
    "onRun": [nil], "onStop": [nil], "onClose": [nil], "closing": ["after"], "confinedToTask": [],
    "transaction": [nil, "rollBack"], "afterCommit": [nil],
  ]

  static let assemblyModifiers: Set<String> = ["eager", "fallback", "uncheckedSendable"]

  static let settingLabels: Set<String?> = ["observer", "file", "line"]
  static let initializerLabels: Set<String?> = settingLabels.union([
    nil, "async", "uncheckedSendable", "testing", "overrides",
  ])
  static let resolveLabels: Set<String?> = settingLabels.union([nil, "with"])
  static let propertyLabels: Set<String?> = resolveLabels.union(["eager", "optional"])
  static let enterLabels: Set<String?> = settingLabels.union([nil, "as"])

  /// Libraries that have a `Container` or an `@Injected` too, and that an app may be moving from.
  static let otherInjectors: Set<String> = [
    "Swinject", "Factory", "FactoryKit", "Resolver", "Dip", "DITranquillity",
  ]
  /// Modules whose import makes Tenon's names visible.
  static let tenonModules: Set<String> = ["Tenon", "TenonInspection", "TenonUI", "TenonTesting"]

  /// Tenon's types that can be services or parameters.
  static let tenonTypes: Set<String> = [
    "Container", "Resolver", "Lazy", "Provider", "ScopeFactory", "ScopeSlot", "OpenScope", "ServiceKey",
    "Injected", "Resolved", "TraceRecorder",
  ]

  /// Types that are not whole without their generic arguments.
  static let generics: Set<String> = [
    "Array", "Dictionary", "Optional", "Set", "Result", "Range", "ClosedRange", "AsyncStream",
    "AsyncThrowingStream", "Lazy", "Provider", "ScopeFactory", "ScopeSlot", "OpenScope", "ServiceKey",
    "Mutex",
  ]

  /// Methods that run a closure for each element of a collection, or for what an optional holds.
  static let callingForEach: Set<String> = ["map", "flatMap", "compactMap", "forEach", "filter"]
  /// Methods of arrays that change nothing.
  static let readers: Set<String> = callingForEach.union(["contains", "reversed", "enumerated"])
  /// Functions that run their closure before they return, where they are called.
  static let callingAtOnce: Set<String> = callingForEach.union([
    "child", "withScope", "withCurrent", "Result", "autoreleasepool", "withTaskGroup",
    "withThrowingTaskGroup",
    "withDiscardingTaskGroup", "withThrowingDiscardingTaskGroup", "withLock",
  ])

  /// Functions of the standard library that give only some values of their type, whatever they are passed.
  static let shapers: Set<String> = [
    "min", "max", "abs", "round", "floor", "ceil", "pow", "zip", "stride", "type",
  ]

  /// Functions that never return.
  static let traps: Set<String> = ["fatalError", "preconditionFailure", "exit", "abort"]
}
