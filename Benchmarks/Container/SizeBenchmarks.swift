import Tenon

private protocol Distinct: Sendable {}

/// A chain of `Wrap`s makes as many distinct types as a benchmark needs, without compiling one for each.
private struct Wrap<Inner>: Distinct {}
private struct OtherWrap<Inner>: Distinct {}
private struct Absent {}
private struct Failure: Error {}

private struct Silent: ContainerObserver {
  func observe(_ event: ContainerEvent) { consume(event.service) }
}

/// `count` distinct types, none of them deeply nested.
private func distinctTypes(_ count: Int) -> [any Distinct.Type] {
  func wrapped<Inner: Distinct>(_: Inner.Type) -> [any Distinct.Type] {
    [Wrap<Inner>.self, OtherWrap<Inner>.self]
  }
  var types: [any Distinct.Type] = [Wrap<Int8>.self]
  for index in 0..<count / 2 {
    let type: any Distinct.Type = types[index]
    types += wrapped(type)
  }
  return Array(types[1...count])
}

/// One transient for each of the types. They are never built.
private func services(of types: [any Distinct.Type]) -> Registrations {
  func line<Service: Distinct>(_: Service.Type) -> Registrations {
    Registrations { Transient { () throws -> Service in throw Failure() } }
  }
  return Registrations {
    BenchmarkAssembly()
    for type in types { line(type) }
  }
}

private func scopes(seededBy types: [any Distinct.Type]) -> Registrations {
  func scope<Seed: Distinct>(_ seed: Seed.Type) -> Registrations {
    Registrations { Scope(seed) { Scoped(Client.init) } }
  }
  return Registrations {
    Singleton(Settings.init)
    for type in types { scope(type) }
  }
}

/// Measures what must not get dearer as a graph grows, in graphs of 1,000 and 10,000.
func runSizeBenchmarks() throws {
  let sizes: [Int] = [1_000, 10_000]
  let types: [any Distinct.Type] = distinctTypes(10_000)

  /// `prepare` returns the work to time. With `isForEach`, the time is divided by the size.
  func scenario(
    _ title: String, isForEach: Bool = false, _ prepare: ([any Distinct.Type]) throws -> () throws -> Void
  ) throws {
    let contenders: [Contender] = try sizes.map { size in
      let work: () throws -> Void = try prepare(Array(types[..<size]))
      return Contender("of \(size)") { for _ in 0..<$0 { try work() } }
    }
    let times: [Double] = try measure(contenders, repetitions: isForEach ? 1 : 1_000, rounds: 5)
    report(title, zip(sizes, times).map { ("of \($0)", isForEach ? $1 / Double($0) : $1) })
  }
  func failure(of work: () throws -> Void) -> String {
    do { try work() } catch { return "\(error)" }
    fatalError("the scenario was meant to fail")
  }

  try scenario("Get and print a 'closed' error") { types in
    let container: Container = try Container(services(of: types))
    blocking { try await container.close() }
    return { consume(failure { _ = try container.resolve(Client.self) }) }
  }
  try scenario("Get and print the same 'missing' error again") { types in
    let container: Container = try Container(services(of: types))
    return { consume(failure { _ = try container.resolve(Absent.self) }) }
  }
  try scenario("Build a transient, and name it in an event") { types in
    let container: Container = try Container(services(of: types), observer: Silent())
    return { consume(try container.resolve(Repository.self)) }
  }
  try scenario("Enter a scope from a child container") { types in
    let child: Container = try Container(services(of: types)).child {
      Scoped(Logger.init).named(ServiceKey("own"))
    }
    return { consume(try child.enter(Request(id: 0)).resolve(Handler.self)) }
  }
  try scenario("Check a graph, for each kind of scope", isForEach: true) { types in
    let registrations: Registrations = scopes(seededBy: types)
    return { consume(try Container(registrations)) }
  }
  try scenario("Check a graph, for each handle", isForEach: true) { types in
    let registrations: Registrations = Registrations {
      BenchmarkAssembly()
      for number in types.indices {
        Singleton { (_: Lazy<Client>, _: Provider<Model>) in number }.inCollection()
      }
    }
    return { consume(try Container(registrations)) }
  }
  try scenario("Check a graph, for each error", isForEach: true) { types in
    func line<Missing: Distinct>(needing _: Missing.Type) -> Registrations {
      Registrations { Singleton { (_: Missing) in 0 }.inCollection() }
    }
    let registrations: Registrations = Registrations { for type in types { line(needing: type) } }
    return { consume(failure { _ = try Container(registrations) }) }
  }
  try scenario("Start and close, for each service with a handle and a failing hook", isForEach: true) {
    types in
    let registrations: Registrations = Registrations {
      BenchmarkAssembly()
      for number in types.indices {
        Singleton { (_: Lazy<Client>) in number }.inCollection().eager().onClose { _ in throw Failure() }
      }
    }
    return {
      blocking {
        let container: Container = try Container(registrations)
        try await container.start()
        do { try await container.close() } catch let error as CloseError { consume(error.failures) }
      }
    }
  }
}
