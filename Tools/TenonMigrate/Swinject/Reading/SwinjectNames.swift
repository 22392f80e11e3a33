import TenonSource

/// Those of Swinject's types whose values the conversion follows.
enum SwinjectType: String, CaseIterable {
  case container = "Container"
  case resolver = "Resolver"
  case assembler = "Assembler"
  case assembly = "Assembly"
  case lazy = "Lazy"
  case provider = "Provider"

  /// Nil for any other type, such as the app's own `Resolver`.
  init?(_ type: CanonicalType?) {
    guard let name = type?.swinjectName else { return nil }
    self.init(rawValue: name)
  }

  var type: CanonicalType { .external(rawValue) }

  /// Whether services can be asked of it.
  var resolves: Bool { self == .container || self == .resolver || self == .assembler }
}

extension CanonicalType {
  /// Its name, unless a module of the app declares it.
  var swinjectName: String? {
    guard let nominal, nominal.module == nil || nominal.module == "Swinject" else { return nil }
    return String(nominal.name.trimmingPrefix("Swinject."))
  }
}

enum SwinjectNames {
  static let modules: [String] = ["Swinject", "SwinjectAutoregistration"]
  /// Stands above each bridge, and is how a later run knows one.
  static let bridgeComment: String =
    "// Bridge to Swinject. `tenon migrate` removes it when the container moves."
  static let registering: [String] = ["register", "autoregister"]
  /// The methods whose closure takes a resolver first.
  static let takingResolver: Set<String> = ["register", "initCompleted", "storyboardInitCompleted"]
  /// The labels of Swinject's own initialisers, as against those that an app adds.
  static let rootLabels: Set<String> = [
    "assemblies", "behaviors", "container", "defaultObjectScope", "parent", "parentAssembler",
    "registeringClosure",
  ]
  /// Swinject's types that Tenon has nothing like.
  static let withoutCounterpart: [String] = [
    "Behavior", "GraphIdentifier", "InstanceStorage", "ObjectScope", "ObjectScopeProtocol", "ServiceEntry",
    "ServiceKeyOption", "SwinjectStoryboard", "_Resolver",
  ]
}
