import Testing

struct SwinjectDecisionTests {
  @Test(arguments: [
    ("container.register(Clock?.self) { _ in nil }", "is an optional"),
    ("container.register(Clock.self, factory: makeClock)", "is not written here"),
    ("container.register(Clock.self) { _ in Clock() }.mystery()", "`mystery` is not understood"),
    ("for zone in zones { container.register(Clock.self) { _ in Clock() } }", "each turn of a loop"),
    ("container.register(Clock.self) { _, zone in make(zone) }", "are not written"),
    (
      "container.register(Post.self) { r, n in Post(store: r~>, number: n) }.inObjectScope(.container)",
      "keeps the first value"
    ),
  ])
  func aFormThatIsNotUnderstoodStaysAndIsReported(line: String, reason: String) throws {
    let result = try Converted(swinjectApp(registerStore, line))
    #expect(result.has(line) && result.reasons.count == 1 && result.reasons[0].contains(reason))
    #expect(result.migration?.convertedCount == 1 && result.migration?.undecidedCount == 1)
  }

  @Test(arguments: [
    (
      "func logIn(_ app: App) { _ = app.container.resolve(Store.self); app.container.register(Clock.self) { _ in Clock() } }",
      "is in use already"
    ),
    ("func logOut(_ app: App) { app.container.removeAll() }", "never emptied"),
    ("func logOut(_ app: App) { app.container.resetObjectScope(.container) }", "never reset"),
    ("func more() { _ = assembler.resolver; assembler.apply(assembly: Main()) }", "in use"),
    ("let other = Assembler([Main()], parent: nil, behaviors: [Logging()])", "no behaviours"),
    ("let other = Assembler([Main()], container: Container.fromElsewhere)", "made elsewhere"),
    ("let other = Assembler([Main(), Unread()])", "`Unread()` registers was not read"),
    ("let other = Assembler([Main()], parent: nil, defaultObjectScope: .container)", "another container's"),
    ("let store = assembler.resolver.resolve(Store.self, argument: 1)", "gave nil, and now traps"),
    (
      "let all = Container()\nfunc add(_ name: String) { all.register(Int.self, name: name) { _ in 1 } }\nfunc start() { add(\"a\"); add(\"b\") }",
      "is in use already"
    ),
    ("struct Locked: Resolver {}", "conforms to Swinject's"),
    (
      "func add<T>(_ type: T.Type, _ app: App) { app.container.register(type) { _ in fatalError() } }",
      "their caller chooses"
    ),
  ])
  func whatTenonCannotDoIsReported(code: String, reason: String) throws {
    let result = try Converted(
      swinjectApp(registerStore, rest: "struct App { let container: Container }\n" + code))
    #expect(result.reasons.count == 1 && result.reasons[0].contains(reason), "\(result.reasons)")
  }

  @Test func aResolveWhileAssemblingStays() throws {
    let early = "let store = container.resolve(Store.self)!"
    let result = try Converted(swinjectApp(registerStore, early))
    #expect(result.has(early) && result.reasons.count == 1 && result.reasons[0].contains("being filled"))
  }

  @Test func aResetScopeIsReportedWithTheSingletonsThatOutliveIt() throws {
    let rest = """
      extension ObjectScope { static let user = ObjectScope(storageFactory: PermanentStorage.init) }
      func logOut(_ container: Container) { container.resetObjectScope(.user) }
      """
    let result = try Converted(
      swinjectApp(
        registerStore + ".inObjectScope(.user)", registerModel + ".inObjectScope(.container)", rest: rest))
    #expect(
      result.has("// Was reset with .user.", "Singleton(Store.self, Disk.init)")
        && result.text.contains("resetObjectScope(.user)"))
    #expect(
      result.reasons.count == 3 && result.reasons[1].contains("'Model' already keeps the first 'Store'"))
    #expect(result.migration?.undecidedCount == 1)
  }

  @Test func whatIsListedAgainToSomeEffectIsReportedOnce() throws {
    let helper = "func addStore(to container: Container) {\n  \(registerStore)\n  \(registerModel)\n}"
    let memory = "container.register(Store.self) { _ in Memory() }"
    let result = try Converted(
      swinjectApp("addStore(to: container)", memory, "addStore(to: container)", rest: helper))
    #expect(result.reasons.count == 1 && result.reasons[0].contains("took back the later 'Store'"))
  }

  @Test func aValueThatMayBeAStructIsReportedIfItIsNowShared() throws {
    let twice = "container.register(Pair.self) { r in Pair(r ~> Store.self, r ~> Store.self) }"
    let store = "container.register(Store.self) { _ in makeStore() }"
    #expect(try Converted(swinjectApp(store, twice)).reasons == [])
    let result = try Converted(swinjectApp(store, twice, rest: "struct Empty: Store {}"))
    #expect(result.reasons.count == 1 && result.reasons[0].contains("if its value is a struct"))
  }

  @Test func aResolverThatAParentHandsOutIsReported() throws {
    let child = "let inner = Container(parent: outer) { container in\n  \(registerStore)\n}"
    let outer = "let outer = Container { $0.register(Pair.self) { r in Pair(r, 1) } }"
    let result = try Converted(swinjectApp(rest: outer + "\n" + child))
    #expect(result.reasons.count == 1 && result.reasons[0].contains("no longer sees what this child adds"))
  }

  @Test func aChildThatOverridesWhatItsParentNeedsStays() throws {
    let child =
      "struct Inner: Assembly {\n  func assemble(container: Container) {\n    \(registerStore)\n  }\n}"
    let making = "let inner = Assembler([Inner()], parent: assembler)"
    let result = try Converted(swinjectApp(registerStore, registerModel, rest: child + "\n" + making))
    #expect(
      result.has(making) && result.reasons.count == 1 && result.reasons[0].contains("overrides 'Store'"))
  }

  @Test(arguments: [
    ("", "an order of its own"), (".inObjectScope(.container)", "of one lifetime"),
  ])
  func aLoopIsReported(scope: String, reason: String) throws {
    let store = registerStore + ".initCompleted { r, store in keep(r.resolve(Model.self)!) }"
    let result = try Converted(swinjectApp(store, registerModel + scope))
    #expect(result.reasons.count == 1 && result.reasons[0].contains(reason))
  }

  @Test(arguments: [
    (
      "container.register(Pair.self) { r in Pair(r ~> (Post.self, argument: 1), r ~> (Post.self, argument: 2)) }",
      "twice"
    ),
    (
      "container.register(Pair.self) { r in Pair(r.resolve(Store.self)!, r.resolve(Lazy<Store>.self)!) }",
      "through its `Lazy`"
    ),
    (
      "container.register(Pair.self) { r in Pair(r ~> Lazy<Store>.self, r ~> Lazy<Store>.self) }",
      "through its `Lazy`"
    ),
    ("container.register(Post.self) { r in r ~> (Post.self, argument: 0) }", "other arguments"),
    ("container.register(Clock.self) { @MainActor _ in Clock() }.inObjectScope(.container)", "main actor"),
    (
      "container.register(Clock.self) { _ in Clock() }.initCompleted { r, _ in use(r) }",
      "passes the container on"
    ),
  ])
  func aDifferenceInBehaviourIsReported(line: String, reason: String) throws {
    let post = "container.register(Post.self) { r, n in Post(store: r~>, number: n) }"
    let result = try Converted(swinjectApp(registerStore, post, line))
    #expect(result.reasons.contains { $0.contains(reason) }, "\(result.reasons)")
  }
}
