import TenonSource
import Testing

/// A file with a few types, these factories, and more code after them.
func factories(_ members: String, _ rest: String = "") -> String {
  """
  import Factory

  protocol Store: AnyObject {}
  final class Disk: Store {}
  struct Clock {}
  final class Model { init(store: any Store) {} }
  final class Retrying { init(store: any Store, attempts: Int = 3) {} }
  final class Pair { init(first: Clock, second: any Store) {} }

  extension Container {
    var store: Factory<any Store> { self { Disk() } }
    \(members)
  }
  \(rest)
  """
}

struct FactoryLineTests {
  @Test func aSmallAppIsConvertedWhole() throws {
    let result = try Converted([
      "Storage.swift": """
      // The héader 🧩.
      import Factory
      import Foundation

      // MARK: Storage
      extension Container {
        /// Where things go.
        var store: Factory<any Store> {
          self { Disk(limit: self.limit()) }.singleton  // one only
        }

        var limit: Factory<Int> { self { 5 } }
      }

      """,
      "Types.swift": "protocol Store {}\nstruct Disk: Store { let limit: Int }\n",
      "main.swift": "import Factory\nprint(  Container.shared.store()  )\n",
    ])
    #expect(
      result["Storage.swift"] == """
        // The héader 🧩.
        import Foundation
        import Tenon

        // MARK: Storage
        struct StorageAssembly: Assembly {
          var body: Registrations {
            /// Where things go.
            // one only
            Singleton((any Store).self, Disk.init).using(.limit)

            Instance(Int.self, 5).named(.limit)
          }
        }

        extension ServiceKey where Value == Int {
          static let limit = Self("limit")
        }

        """)
    #expect(
      result["main.swift"].hasPrefix("import Tenon\nprint(  Container.shared.require((any Store).self)  )\n"))
    #expect(result.has("StorageAssembly().uncheckedSendable()") && result.has("try Container(AppAssembly())"))
    #expect(result.migration?.changes.map(\.path) == ["Storage.swift", "main.swift"])
    #expect(result.reasons == [] && result.migration?.convertedCount == 2)
  }

  @Test(arguments: [
    ("self { Model(store: self.store()) }", "Transient(Model.init)"),
    ("Factory(self) { .init(store: Container.shared.store()) }.cached", "Singleton(Model.init)"),
    ("self { [unowned self] in Model(store: store()) }.scope(.graph)", "Transient(Model.init).perResolve()"),
    ("return self { Model(store: self.store.resolve()) }.shared", "Singleton(Model.init).weak()"),
    ("self { let all = Container.shared; return Model(store: all.store()) }", "Transient(Model.init)"),
    ("self { Model(store: Disk()) }", "Transient { Model(store: Disk()) }"),
  ])
  func eachSpellingGivesItsLine(getter: String, line: String) throws {
    #expect(try Converted(factories("var model: Factory<Model> { \(getter) }")).has(line))
  }

  @Test func defaultArgumentsKeepTheClosure() throws {
    let result = try Converted(
      factories("var x: Factory<Retrying> { self { Retrying(store: self.store()) } }"))
    #expect(result.has("Transient { (store: any Store) in Retrying(store: store) }"))
  }

  @Test(arguments: [
    "Pair(first: Clock(), second: ∎)", "flag ? ∎ : Disk()", "cached ?? ∎", "Later { ∎ }", "start(); return ∎",
  ])
  func aRequestThatRunsLateOrNeverIsNotBuiltFirst(body: String) throws {
    let old = body.replacing("∎", with: "self.store()")
    let result = try Converted(factories("var x: Factory<Pair> { self { \(old) } }"))
    #expect(result.text.contains(body.replacing("∎", with: "resolver.require((any Store).self)")))
  }

  @Test func aSharedValueIsMadeAnewAsItWas() throws {
    #expect(
      try Converted(factories("var clock: Factory<Clock> { self { Clock() }.shared }")).has(
        "Transient(Clock.init)"))
  }

  @Test func twoFactoriesOfOneTypeGetKeysThroughAnAliasToo() throws {
    let result = try Converted(
      factories(
        """
        var backup: Factory<Backup> { self { Disk() } }
        var model: Factory<Model> { self { Model(store: self.backup()) } }
        """, "typealias Backup = Store"))
    #expect(result.has("Transient((any Store).self, Disk.init).named(.store)"))
    #expect(
      result.has("Transient(Backup.self, Disk.init).named(.backup)", "Transient(Model.init).using(.backup)"))
  }

  @Test func aDefaultScopeIsReadFromAnotherFileAndTheContainerGoes() throws {
    let result = try Converted([
      "Tools.swift": """
      import Factory
      final class Log {}
      final class ToolsContainer: SharedContainer {
        static let shared = ToolsContainer()
        let manager = ContainerManager()
        var log: Factory<Log> { self { Log() } }
      }
      """,
      "main.swift": """
      import Factory
      extension ToolsContainer: AutoRegistering {
        func autoRegister() {
          manager.defaultScope = .singleton
          if isDemo { log.register { Log.demo } }
        }
      }
      """,
    ])
    #expect(
      result.has("Singleton(Log.init)")
        && result.has("if isDemo { Singleton(Log.self) { Log.demo }.overriding() }"))
    #expect(result.has("ToolsAssembly().uncheckedSendable()", "ToolsOverrides().uncheckedSendable()"))
    #expect(!result.files.values.contains { $0.contains("ToolsContainer") || $0.contains("Factory") })
  }

  @Test func argumentsAreCastUnlessTheirTypeIsEvident() throws {
    let result = try Converted(
      factories(
        "var pair: ParameterFactory<(Clock, any Store), Pair> { self { Pair(first: $0, second: $1) } }",
        "func open(clock: Clock) {\n_ = Container.shared.pair((clock, Disk()))\n}"))
    #expect(result.has("Transient(Pair.init).taking(Clock.self, (any Store).self)"))
    #expect(result.has("_ = Container.shared.require(Pair.self, with: clock, Disk() as any Store)"))
  }

  @Test(arguments: [
    (#"@Injected(\.store) var store"#, "@Injected(eager: true) var store: any Store"),
    (#"@LazyInjected(\Container.store) var store: Store"#, "@Injected var store: Store"),
    (#"@InjectedObservable(\.store) var store"#, "@Resolved var store: any Store"),
    (
      #"@DynamicInjected(\.store) var store"#,
      "var store: any Store { Container.shared.require((any Store).self) }"
    ),
    (#"let store = resolve(\.store)"#, "let store = Container.shared.require((any Store).self)"),
    (
      "init(all: Container) { _ = all.store() }", "init(all: Container) { _ = all.require((any Store).self) }"
    ),
  ])
  func usesKeepTheMomentAtWhichTheyResolve(old: String, new: String) throws {
    let result = try Converted(factories("", "final class Screen {\n  \(old)\n}"))
    #expect(result.has(new) && !result.text.contains("import Factory"))
  }

  @Test func everyBranchOfAnIfIsConverted() throws {
    let result = try Converted(
      factories(
        """
        #if DEBUG
        var limit: Factory<Int> { self { 1 } }
        #else
        var limit: Factory<Int> { self { 9 } }
        #endif
        """))
    #expect(
      result.has(
        "#if DEBUG", "Instance(Int.self, 1).named(.limit)", "#else", "Instance(Int.self, 9).named(.limit)",
        "#endif"))
  }

  @Test(arguments: [
    (false, false, "struct"), (true, false, "nonisolated struct"), (true, true, "nonisolated struct"),
    (false, true, "nonisolated struct"),
  ])
  func anAssemblyHasTheWordThatItsModeNeeds(isSwift5: Bool, isMainActor: Bool, word: String) throws {
    var language = LanguageSettings()
    (language.isSwift5, language.isMainActorByDefault) = (isSwift5, isMainActor)
    #expect(try Converted(factories(""), language: language).has("\(word) ServicesAssembly: Assembly {"))
  }

  @Test func aSharedServiceKeepsTheOrderOfDependenciesThatAct() throws {
    func convert(_ work: String) throws -> Converted {
      try Converted(
        factories(
          """
          var log: Factory<Log> { self { Log() } }
          var file: Factory<File> { self { File() }.cached }
          var sync: Factory<Sync> { self { Sync(log: self.log(), file: self.file()) }.cached }
          """,
          """
          final class Log { init() { \(work) } }
          final class File { let handle = open() }
          final class Sync { init(log: Log, file: File) {} }
          """))
    }
    #expect(try convert("").has("Singleton(Sync.init)"))
    #expect(try convert("start()").text.contains("Sync(log: log, file: resolver.require(File.self))"))
  }

  @Test func anAwaitStillTakesTheCallToTheMainActor() throws {
    let result = try Converted(
      factories(
        "@MainActor var clock: Factory<Clock> { self { Clock() } }",
        """
        func away() async { _ = await Container.shared.clock() }
        @MainActor func here() async { await Container.shared.clock().tick() }
        """))
    #expect(
      result.has("func away() async { _ = await MainActor.run { Container.shared.require(Clock.self) } }"))
    #expect(result.has("@MainActor func here() async { await Container.shared.require(Clock.self).tick() }"))
  }

  @Test func contextsBecomeOverridesInFactorysOrderOfPreference() throws {
    let result = try Converted(
      factories("var limit: Factory<Int> { self { 1 }.onPreview { 2 }.onSimulator { 3 } }"))
    #expect(
      result.has(
        "Instance(Int.self, 1).named(.limit)", "#if targetEnvironment(simulator)",
        "Instance(Int.self, 3).named(.limit).overriding()", "#endif", "#if DEBUG",
        "if ProcessInfo.processInfo.isRunningPreviews {", "Instance(Int.self, 2).named(.limit).overriding()"))
    #expect(result.has("import Foundation") && result.has("fileprivate var isRunningPreviews: Bool {"))
    #expect(result.reasons == [])
  }

  @Test func aClosureThatIsHandedOutNoLongerCapturesTheContainer() throws {
    let result = try Converted(
      factories("var x: Factory<Pair> { self { Later { [unowned self] in self.store() } } }"))
    #expect(result.text.contains("Later { resolver.require((any Store).self) }"))
  }

  @Test func callSitesBehindTheAppsOwnWrapperStay() throws {
    let result = try Converted(
      factories(
        "",
        #"""
        func inject<T>(_ path: KeyPath<Container, Factory<T>>) -> T { Container.shared[keyPath: path]() }
        let store = inject(\.store)
        """#))
    #expect(
      result.has(
        "func inject<T>(_ path: KeyPath<Container, T>) -> T { Container.shared[keyPath: path] }",
        #"let store = inject(\.store)"#, "extension Container {",
        "var store: any Store { require((any Store).self) }"))
    #expect(result.reasons == [] && !result.text.contains("Factory"))
  }

  @Test func theImportStaysWhenAContainerRightBelowItGoes() throws {
    let result = try Converted(
      """
      import Factory

      final class Tools: SharedContainer {
        static let shared = Tools()
        let manager = ContainerManager()
      }

      extension Tools { var limit: Factory<Int> { self { 1 } } }
      """)
    #expect(result.text.hasPrefix("import Tenon\n\nstruct ToolsAssembly"))
  }

  @Test func appsInLooseFoldersEachGetAContainer() throws {
    let sources = [
      "Phone/main.swift": "", "Watch/main.swift": "", "Shared/Services.swift": factories(""),
      "Phone/Limit.swift": "import Factory\nextension Container { var limit: Factory<Int> { self { 1 } } }",
    ]
    let result = try Converted(Dictionary(uniqueKeysWithValues: sources.map { ("App/" + $0, $1) }))
    #expect(result["App/Phone/main.swift"].contains("LimitAssembly()"))
    #expect(!result["App/Watch/main.swift"].contains("LimitAssembly()"))
    #expect(result["App/Watch/main.swift"].contains("ServicesAssembly()"))
  }

  @Test func aTypeOfTheAppsKeepsItsName() throws {
    #expect(
      try Converted(factories("", "protocol Assembly {}")).has("struct ServicesAssembly: Tenon.Assembly {"))
  }

  @Test func windowsLineEndingsStay() throws {
    let result = try Converted(factories("").replacing("\n", with: "\r\n"))
    #expect(result.text.replacing("\r\n", with: "\n") == (try Converted(factories("")).text))
    #expect(!result.text.contains("\n" as Character))
  }
}
