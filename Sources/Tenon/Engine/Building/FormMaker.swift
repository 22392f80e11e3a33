import TenonGraph

/// Makes the values of one parameter form, such as `[Route]`.
final class FormMaker: Sendable {
  let fill: @Sendable (Slot, Form, [ArgumentSource], Builder) throws -> Void
  /// The type of what it is made of.
  let partType: ValueType?

  fileprivate init<Value: BuildableForm>(_: Value.Type) {
    partType = Value.shape.wrapped.map(ValueType.init)
    fill = { slot, form, parts, builder in slot.store(try Value.make(form, from: parts, with: builder)) }
  }

  @inline(__always) static func of(_ form: Form) -> FormMaker {
    guard let maker = form.maker as? FormMaker else { preconditionFailure("every form is buildable") }
    return maker
  }
}

protocol BuildableForm: ParameterForm {
  /// `parts` are the form's own, or arguments that hand over their values.
  static func make(_ form: Form, from parts: [ArgumentSource], with builder: Builder) throws -> Self
}

extension BuildableForm {
  static var maker: any AnyObject & Sendable { FormMaker(Self.self) }
}

extension Optional: BuildableForm {
  static var shape: TypeShape { .optional(TypeID(Wrapped.self)) }

  static func make(_ form: Form, from parts: [ArgumentSource], with builder: Builder) throws -> Wrapped? {
    parts.isEmpty ? .none : .some(try builder.value(from: parts[0], as: Wrapped.self))
  }
}

extension Array: BuildableForm {
  static var shape: TypeShape { .array(TypeID(Element.self)) }

  static func make(_ form: Form, from parts: [ArgumentSource], with builder: Builder) throws -> [Element] {
    try parts.map { try builder.value(from: $0, as: Element.self) }
  }
}

extension Dictionary: BuildableForm {
  static var shape: TypeShape { .dictionary(key: TypeID(Key.self), value: TypeID(Value.self)) }

  static func make(_ form: Form, from parts: [ArgumentSource], with builder: Builder) throws -> [Key: Value] {
    var dictionary: [Key: Value] = Dictionary(minimumCapacity: parts.count)
    for (key, part) in zip(form.keys, parts) {
      guard let key = key as? Key else {
        preconditionFailure("a member was bound to a dictionary of other keys")
      }
      dictionary.updateValue(try builder.value(from: part, as: Value.self), forKey: key)
    }
    return dictionary
  }
}
