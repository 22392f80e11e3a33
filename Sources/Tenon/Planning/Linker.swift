/// Turns bindings into links. Whoever keeps the links must keep `forms`.
struct Linker {
  let plan: Plan
  private(set) var forms: [Form] = []

  init(plan: Plan) { self.plan = plan }

  mutating func link(_ binding: Binding, as type: TypeID, values: [Int: Box]) -> Link {
    func form(_ inner: [Binding], isDeferred: Bool, scope: Int? = nil) -> Link {
      guard let formType = ValueType(type).type as? any ParameterForm.Type else {
        preconditionFailure("a plain type was bound as a form")
      }
      let links: [Link] = inner.map { link($0, as: formType.shape.wrapped ?? type, values: values) }
      let form: Form = Form(
        formType, links: links, isDeferred: isDeferred, scope: scope.map { Ref(plan.scope($0)) })
      forms.append(form)
      return .form(Ref(form))
    }

    switch binding {
    case .node(let index): return .step(Ref(plan.step(index)))
    case .argument(let position): return .argument(position)
    case .value(let position):
      guard let value = values[position] else { preconditionFailure("a key was bound as a value") }
      return .value(Ref(value))
    case .absent, .resolver: return form([], isDeferred: false)
    case .present(let inner): return form([inner], isDeferred: false)
    case .collection(let members): return form(members, isDeferred: false)
    case .lazy(let inner), .provider(let inner): return form([inner], isDeferred: true)
    case .scopeFactory(let scope, let root): return form([root], isDeferred: true, scope: scope)
    case .broken, .dictionary: preconditionFailure("a graph with findings was planned")
    }
  }
}
