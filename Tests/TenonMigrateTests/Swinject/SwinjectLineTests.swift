import TenonSource
import Testing

struct SwinjectLineTests {
  @Test(arguments: [
    (registerModel, "Transient(Model.init).perResolve()"),
    (registerModel + ".inObjectScope(.transient)", "Transient(Model.init)"),
    (registerModel + ".inObjectScope(.transient).inObjectScope(.container)", "Singleton(Model.init)"),
    (registerModel + ".inObjectScope(ObjectScope.weak)", "Singleton(Model.init).weak()"),
    ("container.register(Theme.self) { _ in Theme() }", "Transient(Theme.init)"),
    ("container.register(Theme.self) { _ in Theme() }.inObjectScope(.weak)", "Transient(Theme.init)"),
    (
      "container.register(Model.self) { Model(store: $0 ~> Store.self) }",
      "Transient(Model.init).perResolve()"
    ),
    (
      "container.register(Model.self) { _ in Model(store: container.resolve(Store.self)!) }",
      "Transient(Model.init).perResolve()"
    ),
    ("container.autoregister(Model.self, initializer: Model.init)", "Transient(Model.init).perResolve()"),
    (
      "container.register(Post.self) { r, n in Post(store: r~>, number: n) }",
      "Transient(Post.init).taking(Int.self)"
    ),
    (
      "container.register(Disk.self, name: \"old disk\") { _ in Disk() }",
      "Transient(Disk.init).perResolve().named(.oldDisk)"
    ),
    (
      "container.register(Disk.self, name: Names.old) { _ in Disk() }",
      "Transient(Disk.init).perResolve().named(ServiceKey(Names.old))"
    ),
    (
      "container.register(Disk.self) { _ in Disk() }.implements(Sendable.self)",
      "Transient(Disk.init).perResolve().alias { $0 as! Sendable }"
    ),
  ])
  func aRegistrationBecomesOneLine(old: String, new: String) throws {
    let result = try Converted(swinjectApp(registerStore, old))
    #expect(result.has("Transient(Store.self, Disk.init).perResolve()", new))
    #expect(result.reasons == [] && result.migration?.convertedCount == 2)
  }

  @Test(arguments: [
    ", parent: nil, defaultObjectScope: .container", ", container: Container(defaultObjectScope: .container)",
  ])
  func theAssemblersDefaultScopeReachesEachLineThatNamesNone(arguments: String) throws {
    let result = try Converted(
      swinjectApp(registerStore, registerModel + ".inObjectScope(.graph)", arguments: arguments))
    #expect(result.has("Singleton(Store.self, Disk.init)", "Transient(Model.init).perResolve()"))
  }

  @Test func aServiceThatIsAskedForAfterOtherWorkIsStillBuiltAfterIt() throws {
    let result = try Converted(
      swinjectApp(
        registerStore, "container.register(Pair.self) { r in Pair(Clock(), r.resolve(Store.self)!) }"))
    #expect(result.has("Transient { (r: Resolver) in Pair(Clock(), r.require(Store.self)) }.perResolve()"))
  }

  @Test func aServiceThatNothingProvidesDoesNotStopTheLaunch() throws {
    let result = try Converted(swinjectApp(registerModel))
    #expect(result.has("Transient { (r: Resolver) in Model(store: r.require(Store.self)) }.perResolve()"))
  }

  @Test func anOptionalResolveMayStillFindNothing() throws {
    let result = try Converted(
      swinjectApp(
        registerStore, registerModel + ".initCompleted { r, model in model.clock = r.resolve(Clock.self) }"))
    #expect(
      result.has(
        ".afterInit { (model: Model, clock: Clock?) in model.clock = clock }", ".optional(Clock.self)"))
  }

  @Test func theLaterRegistrationWins() throws {
    let memory = "container.register(Store.self) { _ in Memory() }"
    #expect(
      try Converted(swinjectApp(registerStore, memory)).has(
        "Transient(Store.self, Memory.init).perResolve().overriding()"))
    let conditional = try Converted(swinjectApp("if flag {", registerStore, "}", memory))
    #expect(
      conditional.has(
        "Transient(Store.self, Disk.init).perResolve().fallback()", "}",
        "Transient(Store.self, Memory.init).perResolve()"))
    let either = try Converted(swinjectApp("#if DEBUG", registerStore, "#else", memory, "#endif"))
    #expect(!either.text.contains("overriding") && !either.text.contains("fallback"))
  }

  @Test func aNameIsKnownThroughAConstant() throws {
    let lines = ["Names.disk", "\"disk\""].map {
      "container.register(Disk.self, name: \($0)) { _ in Disk() }"
    }
    let result = try Converted(
      swinjectApp(lines[0], lines[1], rest: "enum Names { static let disk = \"disk\" }"))
    #expect(result.text.contains(".named(ServiceKey(\"disk\")).overriding()"))
  }

  @Test func aCallSiteKeepsItsLinesAndComments() throws {
    let call = "let post = assembler.resolver.resolve(\n  Post.self,  // the first\n  argument: 1\n)!"
    let result = try Converted(swinjectApp(rest: call))
    #expect(result.has("let post = assembler.require(", "Post.self,  // the first", "with: 1", ")"))
  }

  @Test func aScopeThatIsNeverResetIsASingleton() throws {
    let scope =
      "extension ObjectScope {\n  static let app = ObjectScope(storageFactory: PermanentStorage.init)\n}\n"
    let result = try Converted(swinjectApp(registerStore + ".inObjectScope(.app)", rest: scope))
    #expect(result.has("Singleton(Store.self, Disk.init)") && result.reasons == [])
    #expect(!result.text.contains("ObjectScope") && !result.text.contains("Swinject"))
  }

  @Test func commentsStay() throws {
    let result = try Converted(
      swinjectApp(
        "// above", "container.register(Store.self) { _ in", "  // inside", "  Disk()", "} // beside"))
    #expect(result.has("// above", "// inside", "Transient(Store.self, Disk.init).perResolve() // beside"))
  }

  @Test func swift5GetsItsWord() throws {
    var language = LanguageSettings()
    language.isSwift5 = true
    #expect(
      try Converted(swinjectApp(registerStore), language: language).has(
        "nonisolated var body: Registrations {"))
    #expect(try Converted(swinjectApp(registerStore)).has("var body: Registrations {"))
  }

  @Test(arguments: [
    ("assembler.resolver.resolve(Store.self)!", "assembler.require(Store.self)"),
    ("assembler.resolver.resolve((any Store).self)", "assembler.require((any Store)?.self)"),
    ("assembler.resolver.resolve(Post.self, arguments: 1, 2)!", "assembler.require(Post.self, with: 1, 2)"),
    ("assembler.resolver ~> (Post.self, arguments: (1, 2))", "assembler.require(Post.self, with: 1, 2)"),
    (
      "(assembler.resolver as! Container).synchronize().resolve(Store.self)!",
      "(assembler).require(Store.self)"
    ),
    (
      "assembler.resolver.resolve(Lazy<Store>.self)!.instance",
      "assembler.require(Lazy<Store>.self).require()"
    ),
    ("assembler.resolver", "assembler.require(Resolver.self)"),
  ])
  func aCallSiteAsksTenon(old: String, new: String) throws {
    #expect(try Converted(swinjectApp(registerStore, rest: "let value = \(old)")).has("let value = \(new)"))
  }

  @Test func callsOfTheAppsOwnWrapperStay() throws {
    let wrapper =
      "extension Assembler {\n  static func resolve<T>(_ type: T.Type) -> T { assembler.resolver.resolve(type)! }\n}"
    let caller = "let store = Assembler.resolve(Store.self)\n"
    let result = try Converted([
      "Services.swift": swinjectApp(registerStore, rest: wrapper), "Caller.swift": caller,
    ])
    #expect(
      result.has(
        "enum Assembler {", "static func resolve<T>(_ type: T.Type) -> T { assembler.require(type) }"))
    #expect(result["Caller.swift"] == caller)
  }

  @Test func theAppsOwnResolverIsLeftAlone() throws {
    let own =
      "final class Resolver { func resolve(_ host: Any) {} }\nfunc look(_ dns: Resolver) { dns.resolve(Store.self) }"
    let result = try Converted(swinjectApp(registerModel, rest: own))
    #expect(result.text.contains(own) && result.text.contains("(r: Tenon.Resolver)"))
  }
}
