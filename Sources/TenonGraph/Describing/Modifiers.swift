/// The modifiers of a registration that carry more than a flag.
package struct Modifiers: Sendable {
  /// An `.afterInit` call.
  package struct Injection: Sendable {
    /// The parameters after the service itself.
    package var parameters: [TypeID]
    package var isolation: Isolation

    package init(parameters: [TypeID], isolation: Isolation = .unknown) {
      self.parameters = parameters
      self.isolation = isolation
    }
  }

  /// A `.using` modifier. `type` is that of the parameter that it fills.
  package enum Choice: Sendable {
    case key(String, type: TypeID)
    /// One key for each parameter of the type, in order.
    case keys([String], type: TypeID)
    case value(type: TypeID)
    /// A closure or a key path that reads the value from the service `source`.
    case derived(source: TypeID, type: TypeID, isolation: Isolation, isSendable: Bool)

    package var type: TypeID {
      switch self {
      case .key(_, let type), .keys(_, let type), .value(let type), .derived(_, let type, _, _): type
      }
    }
  }

  /// The key that `.inDictionary(as:)` gives a member.
  package final class DictionaryKey: Sendable {
    package let type: TypeID
    /// Equal for equal keys. Nil if the source does not show the key, which then repeats no other.
    package let value: (any Hashable & Sendable)?
    /// The key as it is written in source.
    package let spelling: @Sendable () -> String

    package init(type: TypeID, value: (any Hashable & Sendable)?, spelling: @escaping @Sendable () -> String)
    {
      self.type = type
      self.value = value
      self.spelling = spelling
    }

    /// Nil if the key is not known.
    var identity: [AnyHashable]? {
      @inline(never) get { value.map { [AnyHashable(type), AnyHashable($0)] } }
    }

    /// Whether both are the same key, or neither is known.
    @inline(never) func matches(_ other: DictionaryKey) -> Bool { identity == other.identity }

    var isKnown: Bool { value != nil }
  }

  /// An `@Injected` or `@Resolved` property of the service's type.
  package struct Property: Sendable {
    /// What it asks for. An optional may be absent.
    package let service: ServiceID
    package let location: Diagnostic.Location

    package init(_ service: ServiceID, at location: Diagnostic.Location) {
      self.service = service
      self.location = location
    }
  }

  /// What tells apart the declarations that one line of source gives.
  package struct Listing: Sendable, Hashable {
    /// Equal for assemblies that are sure to be equal.
    package var identity: Int
    /// Differs for each time that such an assembly is listed.
    package var number: Int
    /// Differs where the line is known to give something else: in a loop, or in an assembly with other values.
    package var variant: Int

    package init(identity: Int, number: Int, variant: Int = 0) {
      self.identity = identity
      self.number = number
      self.variant = variant
    }
  }

  package var injections: [Injection] = []
  package var choices: [Choice] = []
  /// The types named by `.optional`.
  package var optionals: [TypeID] = []
  /// The types named by `.taking` or `.per`.
  package var arguments: [TypeID] = []
  /// In the order that those of one kind run.
  package internal(set) var hooks: [HookSource] = []
  /// For an alias, and whatever overrides it, the service behind it if that has a hook which commits.
  var committedAs: TypeID? = nil
  /// The types named by `.closing(after:)`.
  package var closesAfter: [TypeID] = []
  /// From `.inCollection(order:)`.
  package var order: Int = 0
  package var dictionaryKeys: [DictionaryKey] = []
  /// A number for the `.fallback()` call on its assembly, which no other such call in the graph has.
  package var inclusion: Int? = nil
  /// Only members, decorators and fallbacks need one.
  package var listing: Listing? = nil

  /// Known only to a reader of source, as is `implementation`.
  package var properties: [Property] = []
  /// The type whose initialiser provides the service, if that is not the service's own.
  package var implementation: TypeID? = nil

  package init() {}

  /// Whether it has a say in how parameters are filled, or adds some.
  var affectsParameters: Bool {
    injections.count + choices.count + optionals.count + arguments.count + properties.count > 0
  }
}
