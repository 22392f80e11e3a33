import Testing

struct FactoryDecisionTests {
  private let model = "var model: Factory<Model> { self { Model(store: self.store()) } }"

  @Test(arguments: [
    ("Factory<Clock?> { self { nil } }", "cannot be an optional"),
    ("Factory<Clock> { self { Clock() }.onArg(\"a\") { Clock() } }", ".onArg"),
    ("Factory<Clock> { self { Clock() }.scope(.session) }", "custom scope"),
    ("Factory<Clock> { self { Clock() }.decorator { _ in } }", ".decorator"),
    ("Factory<Clock> { self { [time] in time } }", "the capture list [time]"),
    ("Factory<Clock> { self { Clock() }.once() }", ".once is not a form"),
    ("Factory<Clock> { let made = self { Clock() }; return made }", "statements"),
    ("Factory<Unread> { self { Unread() }.shared }", "whether it makes an object"),
    ("ParameterFactory<Int, Clock> { self { _ in Clock() }.cached }", "ignores the arguments"),
  ])
  func aFormThatIsNotUnderstoodStaysAndIsReported(factory: String, reason: String) throws {
    let result = try Converted(factories("var odd: \(factory)"))
    #expect(
      result.has("var odd: \(factory)") && result.has("import Factory", "import class Factory.Container"))
    #expect(result.reasons.count == 1 && result.reasons[0].contains(reason))
    #expect(result.migration?.convertedCount == 1 && result.migration?.undecidedCount == 1)
  }

  @Test(arguments: [
    "func swap() { Container.shared.store.register { Disk() } }",
    "func drop() { Container.shared.store.reset() }",
    "let factory = Container.shared.store",
    #"final class A { @WeakLazyInjected(\.store) var store }"#,
    #"final class A { @Injected(\.store) var store; func again() { $store.resolve() } }"#,
  ])
  func aFactoryThatOldCodeStillControlsIsBorrowed(use: String) throws {
    let result = try Converted(factories(model, use))
    #expect(result.has(use) && result.has("Transient(Model.init)"))
    #expect(
      result.has("// Borrowed from Factory.", "Transient((any Store).self) { Container.shared.store() }"))
    #expect(result.reasons.count == 1 && result.reasons[0].hasPrefix("'store' stays in Factory"))
  }

  @Test func aSharedMainActorServiceThatAnyThreadCouldReadIsReported() throws {
    let result = try Converted(
      factories("var clock: Factory<Clock> { self { @MainActor in Clock.now }.singleton }"))
    #expect(result.has("Singleton(Clock.self) { @MainActor in Clock.now }"))
    #expect(result.reasons.count == 1 && result.reasons[0].hasSuffix("what needs them: clock"))
  }

  @Test func onceTheCauseIsGoneTheNextRunFinishes() throws {
    let cause = "func swap() { Container.shared.store.register { Disk() } }"
    let first = try Converted(factories(model, cause))
    let second = try Converted(first.files.mapValues { $0.replacing(cause, with: "") })
    #expect(second.has("Transient((any Store).self, Disk.init)") && !second.text.contains("Factory"))
    #expect(second.files == (try Converted(factories(model, "")).files))
  }

  @Test func aResetKeepsCachedFactoriesAndReportsWeakOnes() throws {
    let result = try Converted(
      factories(
        """
        var clock: Factory<Clock> { self { Clock() }.cached }
        var disk: Factory<Disk> { self { Disk() }.shared }
        var one: Factory<Model> { self { Model(store: Disk()) }.singleton }
        """, "func logOut() { Container.shared.reset() }"))
    #expect(result.has("var clock: Factory<Clock> { self { Clock() }.cached }"))
    #expect(result.has("Singleton(Disk.init).weak()", "Singleton { Model(store: Disk()) }"))
    #expect(result.reasons.map { $0.split(separator: " ").last } == ["clock", "disk"])
  }

  @Test(arguments: [
    "let other = Container()", "typealias Inject = Injected",
    "func f() { Container.shared.manager.defaultScope = .cached }",
  ])
  func whatCannotBeFollowedKeepsTheContainer(code: String) throws {
    let result = try Converted(factories(model, code))
    #expect(result.migration?.changes.isEmpty == true && !result.reasons.isEmpty)
  }

  @Test func aContextThatOverrulesARegisterStays() throws {
    let result = try Converted(
      factories(
        "var clock: Factory<Clock> { self { Clock() }.onDebug { Clock() } }",
        "extension Container: AutoRegistering { public func autoRegister() { clock.register { Clock() } } }"))
    #expect(result.reasons.count == 1 && result.reasons[0].contains("chooses by its context"))
  }

  @Test func autoRegisterKeepsOnlyTheStatementsOfFactoriesThatStay() throws {
    let result = try Converted(
      factories(
        "var none: Factory<Clock?> { promised() }",
        """
        extension Container: AutoRegistering {
          public func autoRegister() {
            none.register { Clock() }
            store.register { Disk() }
          }
        }
        """))
    #expect(result.has("public func autoRegister() {", "none.register { Clock() }", "}"))
    #expect(
      result.has("var body: Registrations {", "Transient((any Store).self, Disk.init).overriding()", "}"))
    #expect(result.migration?.convertedCount == 1 && result.reasons.count == 1)
  }

  @Test(arguments: [
    ("func f() { Container.shared.manager.trace = true }", "manager.trace does not reach"),
    ("func f() { FactoryContext.setArg(a, forKey: b) }", "still uses Factory"),
    (
      "struct A {\n@LazyInjected(\\.store) var store\nmutating func f() { store = Disk() }\n}",
      "copies of this struct"
    ),
  ])
  func whatIsLeftOrDiffersIsNeverPassedOver(code: String, reason: String) throws {
    let result = try Converted(factories("", code))
    #expect(result.reasons.count == 1 && result.reasons[0].contains(reason))
  }

  @Test(arguments: [("store = Disk()", true), ("swap(&store, &other)", true), ("print(store)", false)])
  func aStructsPropertyThatChangesBecomesAPlainOne(statement: String, isPlain: Bool) throws {
    let result = try Converted(
      factories("", "struct A {\n@Injected(\\.store) var store\nmutating func f() { \(statement) }\n}"))
    #expect(result.has("var store: any Store = Container.shared.require((any Store).self)") == isPlain)
    #expect(result.reasons == [])
  }

  @Test func aCallThroughAnOptionalContainerKeepsItsFactory() throws {
    let result = try Converted(factories("func later() -> () -> Any? { { [weak self] in self?.store() } }"))
    #expect(result.text.contains("self?.store()") && result.migration?.convertedCount == 0)
  }

  @Test(arguments: [("final class", 1), ("@MainActor final class", 0)])
  func aMainActorFactoryThatIsInjectedElsewhereIsReported(kind: String, decisions: Int) throws {
    let result = try Converted(
      factories(
        "@MainActor var clock: Factory<Clock> { self { @MainActor in Clock() }.singleton }",
        "\(kind) A { @Injected(\\.clock) var clock }"), language: nil)
    #expect(result.reasons.count == decisions, "\(result.reasons)")
  }

  @Test func aKeyAmongOperatorsSaysItsType() throws {
    let result = try Converted(
      factories(
        "var low: Factory<Int> { self { 1 } }\nvar high: Factory<Int> { self { 2 } }",
        "func span() -> Int { Container.shared.high() - Container.shared.low() + 1 }"))
    #expect(result.text.contains("require(ServiceKey<Int>.high) - "), "\(result.text)")
  }

  @Test func modulesMoveOneAtATimeAndTheBridgeGoesAtTheEnd() throws {
    let sources = [
      "Core/Core.swift": """
      import Factory
      public final class Log { public init() {} }
      extension Container { public var log: Factory<Log> { self { Log() }.singleton } }
      """,
      "Feed/Feed.swift": """
      import Core
      import Factory
      public final class Feed { init(log: Log) {} }
      extension Container {
        public var feed: Factory<Feed> {
          self { Feed(log: self.log()) }.cached
        }
      }
      """,
      "main.swift": "import Factory\nimport Feed\n_ = Container.shared.feed()\n",
    ]
    let first = try Converted(sources, only: ["Feed"])
    #expect(
      first["Core/Core.swift"] == sources["Core/Core.swift"] && first.has("_ = Container.shared.feed()"))
    #expect(
      first.has(
        "Singleton(Feed.init)", "// Borrowed from Factory.", "Transient(Log.self) { Container.shared.log() }")
    )
    #expect(first.has("// Lent by Tenon.", "self { Tenon.Container.shared.require(Feed.self) }.unique"))

    let second = try Converted(first.files, only: ["Core"])
    #expect(!second["Feed/Feed.swift"].contains("Borrowed") && !second["Core/Core.swift"].contains("Factory"))

    let last = try Converted(second.files)
    #expect(!last.files.values.contains { $0.contains("Factory") })
    #expect(last.has("CoreAssembly().uncheckedSendable()", "FeedAssembly().uncheckedSendable()"))
    #expect(last.has("Singleton(Log.init)") && last.reasons == [])
  }
}
