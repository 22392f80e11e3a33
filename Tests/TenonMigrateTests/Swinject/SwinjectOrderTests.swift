import Testing

/// Tenon builds the singletons under a singleton first, and checks every parameter at launch. Swinject did neither.
struct SwinjectOrderTests {
  private let shared = ".inObjectScope(.container)"
  private let both = "final class Both { init(store: Store, clock: Clock) {} }"
  private let registerClock = "container.register(Clock.self) { _ in Clock() }"
  private let registerBoth = "container.register(Both.self) { r in Both(store: r~>, clock: r~>) }"

  @Test func aSingletonDoesNotJumpAheadOfAnUnsharedService() throws {
    let result = try Converted(
      swinjectApp(registerStore, registerClock + shared, registerBoth + shared, rest: both))
    #expect(result.has("Singleton { (store: Store, r: Resolver) in Both(store: store, clock: r.require()) }"))
  }

  @Test func anOrderThatTenonKeepsNeedsNoClosure() throws {
    let sharedFirst = swinjectApp(registerStore + shared, registerClock, registerBoth + shared, rest: both)
    #expect(try Converted(sharedFirst).has("Singleton(Both.init)"))
    let unshared = swinjectApp(registerStore, registerClock + shared, registerBoth, rest: both)
    #expect(try Converted(unshared).has("Transient(Both.init).perResolve()"))
  }

  @Test func aSingletonThatInitCompletedAsksForIsBuiltAfterTheValue() throws {
    let completed = ".initCompleted { r, model in model.clock = r.resolve(Clock.self)! }"
    let result = try Converted(
      swinjectApp(registerStore, registerClock + shared, registerModel + shared + completed))
    #expect(result.text.contains("{ (model: Model, r: Resolver) in model.clock = r.require(Clock.self) }"))
  }

  @Test func anAutoregistrationKeepsItsOrderToo() throws {
    let line = "container.autoregister(Both.self, initializer: Both.init)"
    let result = try Converted(swinjectApp(registerStore, registerClock + shared, line + shared, rest: both))
    #expect(
      result.has("Both(", "store: resolver.require(Store.self),", "clock: resolver.require(Clock.self)", ")"))
  }

  @Test func whatCouldNeverBeBuiltDoesNotStopTheLaunch() throws {
    let lacking = try Converted(swinjectApp("container.autoregister(Model.self, initializer: Model.init)"))
    #expect(lacking.has("Model(", "store: resolver.require(Store.self)"))
    let looping = "container.register(Store.self) { r in make(r.resolve(Model.self)!) }"
    #expect(
      try Converted(swinjectApp(looping, registerModel)).text.contains("Model(store: r.require(Store.self))"))
  }

  @Test func whatClosesALoopIsAlwaysAParameter() throws {
    let completed = ".initCompleted { r, store in (store as? Disk)?.model = r.resolve(Model.self) }"
    let result = try Converted(swinjectApp(registerStore + completed, registerModel))
    #expect(result.has(".afterInit { (store: Store, model: Model) in (store as? Disk)?.model = model }"))
    #expect(result.reasons.count == 1 && result.reasons[0].contains("an order of its own"))
  }
}
