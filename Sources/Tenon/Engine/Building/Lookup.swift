import TenonGraph

/// Finds what answers a request for a type, from one scope.
struct Lookup {
  let scope: Ref<ScopeInstance>

  /// The service for a request with no key and no argument; nil if the answer is a form, or an error.
  @inline(__always) func plainService(_ type: Any.Type) -> ServiceRef? {
    find { $0.find(TypeID(type)) }.flatMap { $0.value.takesNoArguments ? $0 : nil }
  }

  /// The answer to a request for a form with no key and no argument, if that has been asked for lately.
  @inline(__always) func recentForm(_ type: Any.Type, allowsNil: Bool) -> ArgumentSource? {
    Ref<Form>(bits: recentWord(for: type, allowsNil: allowsNil).load()).flatMap {
      $0.object.type == TypeID(type) ? .form($0) : nil
    }
  }

  /// `allowsNil` is false for a type that was only inferred from where the result goes.
  @inline(never) func source(
    for type: Any.Type, key: KeyName?, arguments: [TypeID] = [], allowsNil: Bool = true, at site: CallSite
  ) throws -> ArgumentSource {
    let isPlain: Bool = key == nil && arguments.isEmpty
    if isPlain, let source = recentForm(type, allowsNil: allowsNil) { return source }
    if let service = service(type, key: key), service.value.node.arguments == arguments {
      return .service(service)
    }
    let request: Request = Request(
      ServiceID(TypeID(type), key: key?.text), arguments: arguments, allowsNil: allowsNil)
    do {
      let source: ArgumentSource = try scope.object.plan.object.requests.source(
        for: request, in: scope.object.scopePlan.object.index, at: site)
      if isPlain, case .form(let form) = source {
        recentWord(for: type, allowsNil: allowsNil).store(form.bits)
      }
      return source
    } catch {
      throw scope.object.hasEnded ? scope.object.errors(at: site).closed() : error
    }
  }

  /// The odd words are for the requests that allow nil.
  @inline(__always) private func recentWord(for type: Any.Type, allowsNil: Bool) -> AtomicWord {
    let forms: Buffer<UInt> = scope.object.scopePlan.object.recentForms
    return forms.atomic(at: TypeID(type).scattered(with: 0) & (forms.count &- 2) | (allowsNil ? 1 : 0))
  }

  func service(_ type: Any.Type, key: KeyName?) -> ServiceRef? {
    find { table in
      table.find(TypeID(type), digest: key?.digest ?? 0) {
        key == nil || $0.value.node.service.key == key?.text
      }
    }
  }

  @inline(__always) private func find(_ lookUp: (TypeTable<ServiceRef>) -> ServiceRef?) -> ServiceRef? {
    var next: Ref<ScopeInstance> = scope
    while true {
      if let service = lookUp(next.object.scopePlan.object.services) { return service }
      guard let parent = next.object.parentRef else { return nil }
      next = parent
    }
  }
}
