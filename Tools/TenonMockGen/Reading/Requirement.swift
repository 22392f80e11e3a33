import SwiftSyntax
import TenonSource

/// One member that a mock must implement.
struct Requirement {
  /// The code that `runsDefault()` runs.
  enum DefaultImplementation: Equatable {
    /// The mocked class's own. An automatic one also answers unstubbed calls.
    case inherited(isAutomatic: Bool)
    /// That of a protocol extension, reached through one of the mock's twins.
    case ofExtension(twin: Int, effects: Effects)
  }

  /// The protocol's member, the class's, or the property or parameter that holds a closure.
  let declaration: Declaration
  let kind: Declaration.Kind
  let name: String
  var isolation: Isolation = .none
  /// `@concurrent` or `nonisolated(nonsending)`, where the target's plain `async` would mean the other.
  var asyncSpelling: String?
  /// Its `@available` attributes.
  var availability: [String] = []
  var isDiscardable: Bool = false
  var isStatic: Bool = false
  var isMutating: Bool = false
  /// The condition of an `#if` around it.
  var condition: String?
  var genericClause: String = ""
  var whereClause: String = ""
  /// The `?` or `!` of a failable initialiser.
  var failability: String = ""
  var parameters: [Parameter] = []
  var effects: Effects = Effects()
  var result: WrittenType = .void
  /// Whether the result cannot be copied into a stub, so that only a handler can give one.
  var isResultNoncopyable: Bool = false
  /// Where the result's type is written.
  var resultSource: TypeSyntax?
  /// Whether it can be called from any thread, so that its handler must be `Sendable`.
  var isSendable: Bool = false
  /// Where its typed error is written.
  var errorSource: TypeSyntax?
  /// For a struct's closure, its type.
  var closureType: String?
  var isOverride: Bool = false
  var defaultImplementation: DefaultImplementation?
  /// For a settable property or subscript, its `newValue`.
  var newValue: Parameter?
  var mentions: WrittenType.Mentions = []
  /// Whether an ancestor declares it again, with stricter effects or another isolation.
  var isContested: Bool = false
  /// The name of its stub, and of its setter's.
  var stubName: String = ""
  var setterStubName: String = ""

  init(_ declaration: Declaration, kind: Declaration.Kind? = nil, name: String? = nil) {
    self.declaration = declaration
    self.kind = kind ?? declaration.kind
    self.name = name ?? declaration.name
  }

  var isGeneric: Bool { !genericClause.isEmpty || mentions.contains(.memberGeneric) }
  var isStandard: Bool { declaration.isStandard }
  /// Whether its stub belongs to the type and not to an instance.
  var isOnType: Bool { isStatic || kind == .initializer }

  /// As in `fetchUser(id:)`.
  var fullName: String {
    if kind == .variable { return name }
    var text: String = name + "("
    for parameter in parameters { text += (parameter.label ?? "_") + ":" }
    return text + ")"
  }

  /// The twin that lacks it.
  var twin: Int? {
    if case .ofExtension(let twin, _) = defaultImplementation { twin } else { nil }
  }

  /// Whether it is a class's stored property, whose value the mock leaves where it is.
  var isStored: Bool { isOverride && declaration.isStoredProperty }

  /// Whether it overrides what only a `@testable` import opens up.
  var overridesInternals: Bool {
    isOverride && (declaration.access != .open || newValue != nil && declaration.setterAccess != nil)
  }

  /// Equal for two requirements that one implementation must serve.
  var signature: String {
    let head: String = (isStatic ? "static " : "") + fullName
    guard kind != .variable else { return head }
    let types: [String] = parameters.map(\.overloadType) + [result.stored, genericClause, whereClause]
    return head + types.joined(separator: "|") + (effects.isAsync ? "async" : "")
  }
}

extension Declaration {
  /// The word before `(set)`, if it has one.
  var setterAccess: String? {
    node.asProtocol((any WithModifiersSyntax).self)?.modifiers.first { $0.detail?.detail.text == "set" }?.name
      .text
  }
}

/// One parameter, in each place where the mock writes it.
struct Parameter {
  /// A value with its type.
  struct Use {
    let type: String
    let value: String
  }

  let label: String?
  /// Its label in the tuple of recorded arguments.
  let name: String
  /// Its name in the mock's implementation.
  let local: String
  /// Its type in the mock's implementation.
  var declared: String
  /// Its type as overload resolution sees it.
  var overloadType: String
  /// Nil for what cannot outlive the call.
  var recorded: Use?
  /// Nil for what a handler cannot take.
  var handled: Use?
  /// The argument that passes it on to the real object, and its type there.
  var forwarded: Use
  /// `consuming`, `sending` and the like, where `declared` leaves them out. An override must repeat them.
  var ownership: [String] = []
  /// What follows `=` in the mock's implementation.
  var defaultValue: String?
  var isVariadic: Bool = false
  var isIsolated: Bool = false
  /// Whether what is recorded is, or holds, a value of a protocol's type.
  var isExistential: Bool = false
  var inhabitance: Inhabitance = .always
  /// A statement that comes before the call is recorded.
  var beforeRecording: String?
  /// Statements that come before the handler runs.
  var beforeHandler: [String] = []
}
