import TenonSource

/// What a mock is made of, whichever kind of type it stands in for.
struct MockShape {
  enum Kind {
    /// It conforms to a protocol, and is a class unless the protocol asks for an actor.
    case conformer
    case subclass
    /// It has a method for each closure of a struct, and makes a value that calls them.
    case closures(arguments: [Initializer.Argument])
  }

  var kind: Kind
  var generics: MockGenerics
  var requirements: [Requirement] = []
  /// The declarations whose files' imports it needs.
  var sources: [Declaration]
  /// The inherited standard protocols that have no source, such as `Sendable` and `Hashable`.
  var markers: Set<String> = []
  /// The class that a protocol requires.
  var superclass: SuperclassPlan?
  /// What the associated types or the superclasses' generic parameters in its members' results stand for.
  var typeArguments: [String: CanonicalType] = [:]

  /// The names of a mocked class's members, overridden or not.
  var inheritedNames: Set<String> = []
  /// Whether it calls an internal initialiser of a public struct.
  var needsInternals: Bool = false

  var isActor: Bool { markers.contains("Actor") }

  /// `name`, with as many underscores after it as it takes to differ from every member's.
  func unusedName(_ name: String) -> String {
    inheritedNames.contains(name) || requirements.contains { $0.name == name } ? unusedName(name + "_") : name
  }
}
