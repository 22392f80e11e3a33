extension Diagnostic {
  /// The stable name of a kind of problem. Later releases may add codes.
  public struct Code: RawRepresentable, Sendable, Hashable, CustomStringConvertible {
    /// The code as messages print it, such as `unused-override`.
    public let rawValue: String

    /// Makes a code from its printed form.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// The same as `rawValue`.
    public var description: String { rawValue }

    /// Nothing provides a service that is needed.
    public static let missing: Code = Code(rawValue: "missing")
    /// Services need each other in a loop.
    public static let cycle: Code = Code(rawValue: "cycle")
    /// A service needs one from a scope inside its own.
    public static let captive: Code = Code(rawValue: "captive")
    /// A service is registered twice.
    public static let duplicate: Code = Code(rawValue: "duplicate")
    /// An override replaces nothing.
    public static let unusedOverride: Code = Code(rawValue: "unused-override")
    /// A decorator wraps nothing.
    public static let unusedDecorator: Code = Code(rawValue: "unused-decorator")
    /// A registration stands in a scope where its kind has no meaning.
    public static let misplacedLifetime: Code = Code(rawValue: "misplaced-lifetime")
    /// A service's type is an optional.
    public static let optionalService: Code = Code(rawValue: "optional-service")
    /// No scope with that seed can be opened from here.
    public static let unknownScope: Code = Code(rawValue: "unknown-scope")
    /// Run-time arguments, or a modifier that names a parameter, do not fit the initialiser.
    public static let arguments: Code = Code(rawValue: "arguments")
    /// `.weak()` is on a service that cannot be held weakly.
    public static let invalidWeak: Code = Code(rawValue: "invalid-weak")
    /// A value that is not `Sendable` would cross between actors.
    public static let notSendable: Code = Code(rawValue: "not-sendable")
    /// Swift 5 may have hidden that an initialiser belongs to the main actor.
    public static let hiddenActor: Code = Code(rawValue: "hidden-actor")
    /// A service of the main actor was asked for elsewhere.
    public static let wrongActor: Code = Code(rawValue: "wrong-actor")
    /// A service that can only be built asynchronously was asked for without `await`.
    public static let needsAwait: Code = Code(rawValue: "needs-await")
    /// The container has been closed or dropped.
    public static let closed: Code = Code(rawValue: "closed")
    /// A test container was asked to build a `.live()` service.
    public static let liveInTest: Code = Code(rawValue: "live-in-test")
    /// Starting or closing passed its limit.
    public static let timeout: Code = Code(rawValue: "timeout")
    /// Services, scopes or assemblies nest beyond a limit.
    public static let tooDeep: Code = Code(rawValue: "too-deep")
    /// An `@Injected` property was read, but no container was current when its owner was created.
    public static let noContainer: Code = Code(rawValue: "no-container")
  }
}
