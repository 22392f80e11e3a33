/// Where a parameter's value comes from: a `Binding` with nothing left to look up or cast.
enum Link: Sendable {
  case step(Ref<Step>)
  case argument(Int)
  case value(Ref<Box>)
  case form(Ref<Form>)

  @inline(__always) var needs: Needs {
    switch self {
    case .step(let step): step.object.needs
    case .form(let form): form.object.needs
    case .argument, .value: []
    }
  }

  /// The steps whose values go into the parameter at once, in the order that a builder reads them.
  var steps: [Ref<Step>] {
    switch self {
    case .step(let step): [step]
    case .form(let form): form.object.steps
    case .argument, .value: []
    }
  }
}

/// A parameter that is made from other links: an optional, an array or a handle.
final class Form: Sendable {
  let type: any ParameterForm.Type
  let links: [Link]
  /// The scope that a `ScopeFactory` opens.
  let scope: Ref<ScopePlan>?
  let steps: [Ref<Step>]
  let needs: Needs

  init(_ type: any ParameterForm.Type, links: [Link], isDeferred: Bool, scope: Ref<ScopePlan>? = nil) {
    self.type = type
    self.links = links
    self.scope = scope
    steps = isDeferred ? [] : links.flatMap(\.steps)
    needs = steps.reduce([]) { $0.union($1.object.needs) }
  }
}

/// A type that Tenon can make from services. It is found by a cast, once, at planning.
protocol ParameterForm: SendableMetatype {
  static var shape: TypeShape { get }
  static func make(_ form: Form, with builder: Builder) throws -> Self
}

extension ParameterForm {
  static func make(_ form: Form, into memory: UnsafeMutableRawPointer, with builder: Builder) throws {
    memory.store(try make(form, with: builder))
  }
}

extension Optional: ParameterForm {
  static var shape: TypeShape { .optional(TypeID(Wrapped.self)) }

  static func make(_ form: Form, with builder: Builder) throws -> Wrapped? {
    form.links.isEmpty ? .none : .some(try builder.value(of: form.links[0], as: Wrapped.self))
  }
}

extension Array: ParameterForm {
  static var shape: TypeShape { .array(TypeID(Element.self)) }

  static func make(_ form: Form, with builder: Builder) throws -> [Element] {
    try form.links.map { try builder.value(of: $0, as: Element.self) }
  }
}
