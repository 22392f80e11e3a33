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

  /// Writes code that takes the parameters, for the builds in which they can have values.
  func ifCallable(_ code: inout CodeBuffer, _ body: (inout CodeBuffer) -> Void) {
    // An initialiser must still call another, and draws no warning.
    if requirement.kind == .initializer { return body(&code) }
    switch parameters.reduce(Inhabitance.always, { $0.and($1.inhabitance) }) {
    case .always: body(&code)
    case .when(let condition): code.conditional(condition, body)
    case .never: break
    }
  }

  /// The same use of the member, on `receiver`.
  func call(on receiver: String) -> String {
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
    return isSetter ? use + " = newValue" : effects.callPrefix + use
  }
}
