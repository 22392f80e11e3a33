/// What one stub stands behind: a method, an initialiser, a getter or a setter.
struct Accessor {
  let requirement: Requirement
  let isSetter: Bool

  static func all(of requirement: Requirement) -> [Accessor] {
    let main: Accessor = Accessor(requirement: requirement, isSetter: false)
    return requirement.newValue == nil ? [main] : [main, Accessor(requirement: requirement, isSetter: true)]
  }

  var stubName: String { Identifier.escaped(isSetter ? requirement.setterStubName : requirement.stubName) }
  /// Its name in messages.
  var title: String { isSetter ? requirement.fullName + " setter" : requirement.fullName }
  var effects: Effects { isSetter ? Effects() : requirement.effects }
  var result: WrittenType { isSetter ? .void : requirement.result }

  var parameters: [Parameter] {
    guard isSetter, let newValue = requirement.newValue else { return requirement.parameters }
    return requirement.parameters + [newValue]
  }

  var recorded: [Parameter] { parameters.filter { $0.recorded != nil } }

  /// Its stub's type.
  func stubType(in context: Context) -> String {
    let failure: String =
      switch effects.throwing {
      case .untyped: context.errorType
      case .typed(let type): type
      case .never, .rethrows, .generic: context.systemName("Never")
      }
    let recorded: [Parameter] = recorded
    let arguments: String =
      recorded.count > 1
      ? "("
        + recorded.map { "\(Identifier.label($0.name)): \($0.recorded?.type ?? "")" }.joined(separator: ", ")
        + ")"
      : recorded.first?.recorded?.type ?? WrittenType.void.text
    let answer: String =
      requirement.isResultNoncopyable && !isSetter
      ? context.systemName("Never") + (result.isOptional ? "?" : "") : output
    return
      "TenonMocks.Stub<\(arguments), \(answer), \(failure), \(handlerType(isSendable: requirement.isSendable))>"
  }

  var output: String { result.erased(keepingConstraints: false) }

  func handlerType(isSendable: Bool) -> String {
    let handled: String = parameterList(parameters.compactMap(\.handled?.type))
    return "\(handlerAttributes(isSendable: isSendable))(\(handled))\(effects.erased.text) -> \(output)"
  }

  /// A handler runs where its member does, and must be `Sendable` if the member can be called from anywhere.
  private func handlerAttributes(isSendable: Bool) -> String {
    let sendable: String = isSendable ? "@Sendable " : ""
    let staysWithCaller: Bool =
      requirement.isolation == .actor || requirement.isolation == .inherited
      || parameters.contains { $0.isIsolated && $0.handled == nil }
    if staysWithCaller, effects.isAsync { return "nonisolated(nonsending) " + sendable }
    if case .global(let actor) = requirement.isolation { return actor + " " }
    return (requirement.asyncSpelling.map { $0 + " " } ?? "") + sendable
  }

  /// The systems that can make its stub, if that is not all of them.
  func availability(in plan: MockPlan) -> String? {
    guard requirement.mentions.contains(.recentFunction) else { return nil }
    // Source that states an availability of its own has settled this.
    let isSettled: Bool = (plan.availability + requirement.availability).contains { $0.contains("OS ") }
    return isSettled ? nil : "macOS 15, iOS 18, tvOS 18, watchOS 11, visionOS 2, *"
  }

  /// `value` as the member's result.
  func returning(_ value: String) -> String {
    result.marks.contains("sending") ? "TenonMocks.MockConversion.sending(\(value))" : value
  }

  /// A statement that may throw anything, made fit for a member that may throw only one type, or what its closure does.
  func rethrowing(_ statement: String) -> String {
    switch effects.throwing {
    case .rethrows: "do { \(statement) } catch { try TenonMocks.RethrownError(error).rethrow() }"
    case .generic(let type), .typed(let type):
      "do { \(statement) } catch { throw answer.cast(error) as \(type) }"
    case .never, .untyped: statement
    }
  }

  /// Writes code that takes the parameters, for the builds in which they can have values.
  func ifCallable(_ code: inout CodeBuffer, _ body: (inout CodeBuffer) -> Void) {
    switch parameters.reduce(Inhabitance.always, { $0.and($1.inhabitance) }) {
    case .always: body(&code)
    case .when(let condition): code.conditional(condition, body)
    case .never: break
    }
  }

  /// The same use of the member, on `receiver`.
  func call(on receiver: String, effects calleeEffects: Effects? = nil) -> String {
    let arguments: String = requirement.parameters.map { parameter in
      (parameter.label.map { Identifier.label($0) + ": " } ?? "") + parameter.forwarded.value
    }.joined(separator: ", ")
    let member: String = receiver + "." + Identifier.escaped(requirement.name)
    let use: String =
      switch requirement.kind {
      case .variable: member
      case .subscript: "\(receiver)[\(arguments)]"
      default: "\(member)(\(arguments))"
      }
    guard !isSetter else { return use + " = newValue" }
    // A closure on a global actor is `Sendable` in Swift 6, but not when it comes from a module in Swift 5.
    let needsCast: Bool =
      requirement.declaration.module.language?.isSwift5 != false && result.text.contains("Actor (")
    return (calleeEffects ?? effects).callPrefix
      + (needsCast ? "TenonMocks.MockConversion.function(\(use))" : use)
  }
}
