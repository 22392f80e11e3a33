import TenonGraph

/// Makes the values of one parameter form, such as `[Route]`.
final class FormMaker: Sendable {
  let fill: @Sendable (Slot, Form, Builder) throws -> Void

  fileprivate init<Value: BuildableForm>(_: Value.Type) {
    fill = { slot, form, builder in slot.store(try Value.make(form, with: builder)) }
  }

  @inline(__always) static func of(_ form: Form) -> FormMaker {
    guard let maker = form.maker as? FormMaker else { preconditionFailure("every form is buildable") }
    return maker
  }
}

protocol BuildableForm: ParameterForm {
  static func make(_ form: Form, with builder: Builder) throws -> Self
}

extension BuildableForm {
  static var maker: any AnyObject & Sendable { FormMaker(Self.self) }
}

extension Optional: BuildableForm {
  static var shape: TypeShape { .optional(TypeID(Wrapped.self)) }

  static func make(_ form: Form, with builder: Builder) throws -> Wrapped? {
    form.parts.isEmpty ? .none : .some(try builder.value(from: form.parts[0], as: Wrapped.self))
  }
}

extension Array: BuildableForm {
  static var shape: TypeShape { .array(TypeID(Element.self)) }

  static func make(_ form: Form, with builder: Builder) throws -> [Element] {
    try form.parts.map { try builder.value(from: $0, as: Element.self) }
  }
}

extension Dictionary: BuildableForm {
  static var shape: TypeShape { .dictionary(key: TypeID(Key.self), value: TypeID(Value.self)) }

  static func make(_ form: Form, with builder: Builder) throws -> [Key: Value] {
    var dictionary: [Key: Value] = Dictionary(minimumCapacity: form.parts.count)
    for (key, part) in zip(form.keys, form.parts) {
      guard let key = key as? Key else {
        preconditionFailure("a member was bound to a dictionary of other keys")
      }
      dictionary.updateValue(try builder.value(from: part, as: Value.self), forKey: key)
    }
    return dictionary
  }
}
