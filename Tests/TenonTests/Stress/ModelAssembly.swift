import Tenon

/// A `ModelGraph` as registrations. Each service takes an ordered collection, with one small adapter for each input.
struct ModelAssembly: Assembly {
  /// One built value. A decorator's `service` is that of what it wraps plus 100, and an override's plus 200.
  final class Value: Sendable {
    let service: Int, serial: Int, parts: [Part]
    let partner = Shared(Weak<Value>())

    init(service: Int, serial: Int, parts: [Part]) {
      (self.service, self.serial, self.parts) = (service, serial, parts)
    }
  }

  enum Part: Sendable {
    case values([Value])
    case lazy(Lazy<Value>)
    case provider(Provider<Value>)
    case keyed(Provider<Value, Argument>)
  }

  /// Not Sendable.
  final class Local {
    let value: Value
    init(_ value: Value) { self.value = value }
  }

  struct Argument: Hashable, Sendable { let number: Int }
  struct View: Sendable { let value: Value }
  struct Derived: Sendable { let value: Value }

  final class Record: Sendable {
    let built = Shared<[Int]>([]), closed = Shared<[Int]>([])

    func make(_ service: Int, _ parts: [Part]) -> Value {
      built.update {
        $0.append(service)
        return Value(service: service, serial: $0.count - 1, parts: parts)
      }
    }
  }

  let graph: ModelGraph
  let record: Record

  static func key<Service>(_ index: Int) -> ServiceKey<Service> { ServiceKey("\(index)") }

  var body: Registrations {
    let all = Registrations {
      level(0)
      Scope(User.self) {
        level(1)
        Scope(Account.self) { level(2) }
      }
    }
    if graph.isIncludedTwice {
      all.fallback()
      all.fallback()
    } else {
      all
    }
  }

  func override(_ index: Int) -> Registrations {
    Registrations { Scoped { [record] in record.make(index + 200, []) }.named(Self.key(index)).overriding() }
  }

  @RegistrationBuilder private func level(_ level: Int) -> Registrations {
    for (index, service) in graph.services.enumerated() {
      for (position, input) in service.inputs.enumerated().reversed() {
        members(of: input, group: index * 10 + position, at: level)
        if service.level == level {
          adapter(input, group: index * 10 + position).named(Self.key(index)).inCollection(order: position)
        }
      }
      if service.level == level {
        // This one must give way, though it comes first.
        if !service.isFallback && !graph.isIncludedTwice && service.isSendable {
          Transient { [record] in record.make(-1, []) }.named(Self.key(index)).fallback()
        }
        if service.isSendable { register(index) } else { registerLocal(index) }
      }
      if service.decorator == level {
        Decorator { [record] (inner: Value) in record.make(index + 100, [.values([inner])]) }.named(
          Self.key(index))
      }
    }
  }

  @RegistrationBuilder private func members(of input: ModelGraph.Input, group: Int, at level: Int)
    -> Registrations
  {
    switch input {
    case .collection(let members), .dictionary(let members):
      for (number, member) in members.enumerated() where member.level == level {
        let line = Transient { (value: Value) in value }.using(Self.key(member.target) as ServiceKey<Value>)
          .named(Self.key(1000 + group))
        if case .collection = input {
          line.inCollection(order: member.order)
        } else {
          line.inDictionary(as: number)
        }
      }
    default: Registrations {}
    }
  }

  private func adapter(_ input: ModelGraph.Input, group: Int) -> Transient<Part> {
    func key(_ index: Int) -> ServiceKey<Value> { Self.key(index) }
    switch input {
    case .plain(let target) where !graph.services[target].isSendable:
      return Transient { @MainActor [] (local: Local) in Part.values([local.value]) }
        .using(Self.key(target) as ServiceKey<Local>)
    case .plain(let target): return Transient { (value: Value) in Part.values([value]) }.using(key(target))
    case .lazy(let target): return Transient(Part.lazy).using(key(target))
    case .provider(let target) where graph.services[target].takesArgument:
      return Transient(Part.keyed).using(key(target))
    case .provider(let target): return Transient(Part.provider).using(key(target))
    case .pair(let first, let second):
      return Transient { (first: Value, second: Value) in Part.values([first, second]) }.using(
        key(first), key(second))
    case .alias: return Transient { (view: View) in Part.values([view.value]) }
    case .derived:
      return Transient { (derived: Derived) in Part.values([derived.value]) }.using { (view: View) in
        Derived(value: view.value)
      }
    case .collection: return Transient(Part.values).using(key(1000 + group))
    case .dictionary:
      return Transient { (all: [Int: Value]) in Part.values(all.sorted { $0.key < $1.key }.map(\.value)) }
        .using(key(1000 + group))
    }
  }

  @RegistrationBuilder private func register(_ index: Int) -> Registrations {
    switch (graph.services[index].lifetime, graph.services[index].level) {
    case (.transient, _): make(index) as Transient<Value>
    case (.perResolve, _): (make(index) as Transient<Value>).perResolve()
    case (_, 0): keep(make(index) as Singleton<Value>, graph.services[index])
    default: keep(make(index) as Scoped<Value>, graph.services[index])
    }
  }

  private func make<Kind: BuiltKind>(_ index: Int) -> Registration<Value, Kind> {
    let (service, record) = (graph.services[index], record)
    var line: Registration<Value, Kind>
    if let partner = service.partner {
      line =
        partner < index
        ? Registration { @MainActor [] (other: Value) in record.make(index, [.values([other])]) }
        : Registration { @MainActor in record.make(index, []) }
          .afterInit { @MainActor [] (own: Value, other: Value) in own.partner.update { $0.object = other } }
      return line.using(Self.key(partner) as ServiceKey<Value>).named(Self.key(index))
    } else if service.isAsync {
      line = Registration(async: { (parts: [Part], _: Argument?) in
        (await Task.yield(), record.make(index, parts)).1
      })
    } else if service.isOnMainActor {
      line = Registration { @MainActor [] (parts: [Part], _: Argument?) in record.make(index, parts) }
    } else {
      line = Registration { (parts: [Part], _: Argument?) in record.make(index, parts) }
    }
    if index == graph.aliased { line = line.alias { View(value: $0) } }
    return finish(line, index).optional(Argument.self)
  }

  @RegistrationBuilder private func registerLocal(_ index: Int) -> Registrations {
    let service = graph.services[index]
    switch (service.lifetime, service.level) {
    case (.transient, _): makeLocal(index) as Transient<Local>
    case (_, 0): service.isEager ? (makeLocal(index) as Singleton<Local>).eager() : makeLocal(index)
    default: service.isEager ? (makeLocal(index) as Scoped<Local>).eager() : makeLocal(index)
    }
  }

  private func makeLocal<Kind: BuiltKind>(_ index: Int) -> Registration<Local, Kind> {
    let record = record
    return finish(
      graph.services[index].isOnMainActor
        ? Registration { @MainActor [] (parts: [Part]) in Local(record.make(index, parts)) }
        : Registration { (parts: [Part]) in Local(record.make(index, parts)) }, index)
  }

  private func finish<Service, Kind: BuiltKind>(_ line: Registration<Service, Kind>, _ index: Int)
    -> Registration<Service, Kind>
  {
    let line = line.named(Self.key(index)).using(Self.key(index) as ServiceKey<Part>).optional(Part.self)
    return graph.services[index].isFallback ? line.fallback() : line
  }

  private func keep<Kind: SharedKind>(_ base: Registration<Value, Kind>, _ service: ModelGraph.Service)
    -> Registration<Value, Kind>
  {
    var line = base
    if service.takesArgument { line = line.per(Argument.self) }
    if service.lifetime == .weak || service.lifetime == .weakPerArgument { line = line.weak() }
    if service.isEager { line = line.eager() }
    if service.hasStartHook { line = line.onStart { _ in } }
    return service.hasCloseHook
      ? line.onClose { [record] value in record.closed.update { $0.append(value.serial) } } : line
  }
}
