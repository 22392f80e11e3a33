import TenonMockGen
import Testing

@Suite struct RefusalTests {
  @Test(arguments: [
    ("private protocol P {}", "'P' is private to its file"),
    ("protocol P: View {}", "it inherits 'View', whose source is not among the files read"),
    (
      "protocol P: CBCentralManagerDelegate {}",
      "it inherits 'CBCentralManagerDelegate', whose source is not among the files read"
    ),
    ("final class P {}", "it is a final class"),
    ("class P {\nprivate init() {} }", "its initialisers are private (Core.swift:2)"),
    (
      "class P<each T> {}",
      "it is generic over a pack, a value or a noncopyable type, or is inside a generic type"
    ),
    ("actor P {}", "an actor cannot be subclassed"),
    ("enum P {}", "it is an enum"),
    ("typealias P = Int", "it is an alias of something other than protocols"),
    (
      "struct P { var name: String }",
      "it is a struct, and has no initialiser that takes closures and that a mock can call"
    ),
    ("struct P {\nvar f: (Int...) -> Void }", "the closure 'f' is variadic (Core.swift:2)"),
    ("protocol P: Q {}\nprotocol Q: P {}", "'P' inherits from itself"),
    ("protocol P: S {}\nstruct S {}", "it inherits 'S', which is neither a protocol nor a class"),
    (
      "protocol P: C {}\nfinal class C {}",
      "it requires the class 'C', which cannot be subclassed (Core.swift:2)"
    ),
    ("protocol P: C, Actor {}\nclass C {}", "it requires both an actor and a superclass"),
    (
      "protocol P: C {\ninit(a: Int) }\nclass C { init(b: Int) {} }",
      "it requires an initialiser, and its superclass has no 'init()' for that to call (Core.swift:2)"
    ),
    (
      "protocol P {\nfunc f() -> Span<Int> }",
      "'f' returns a value that cannot be copied, and is also generic, 'sending' or non-escapable (Core.swift:2)"
    ),
    (
      "protocol P {\nfunc f<T: ~Copyable>(_: borrowing T) }",
      "'f' is generic over a type that a stub cannot store (Core.swift:2)"
    ),
    (
      "protocol P {\nassociatedtype A: Sequence where A.Element == Self }",
      "an associated type is constrained by 'Self', so the mock would refer to itself (Core.swift:2)"
    ),
    (
      "protocol P: Q { var a: Int { get } }\nprotocol Q { var a: String { get } }",
      "'a' is required both as 'Int' and as 'String' (Core.swift:2)"
    ),
    (
      "protocol P: Q { func a() }\nprotocol Q { var a: Int { get } }",
      "'a' is required both as a property and as a method (Core.swift:2)"
    ),
    (
      "protocol P: Q { func a(_: Int!) }\nprotocol Q { func a(_: Int?) }",
      "'a' is required both with '?' and with '!' (Core.swift:2)"
    ),
    (
      "protocol P: Q { func a(_: @escaping () -> Void, _: () -> Void) }\n"
        + "protocol Q { func a(_: () -> Void, _: @escaping () -> Void) }",
      "'a' is required twice, with different closures '@escaping' or '@Sendable' (Core.swift:2)"
    ),
    ("protocol P {\n#members }", "a macro declares some of its members (Core.swift:2)"),
    ("protocol P { func f( }", "'P' has a syntax error"),
    ("@available(*, unavailable) protocol P {}", "it is unavailable"),
    (
      "protocol P { typealias A = [A]; func f() -> A }",
      "its type aliases refer to themselves, or expand beyond 10,000 bytes"
    ),
  ])
  func aTypeThatCannotBeMockedSaysWhyAtItsLine(source: String, reason: String) {
    let output = generate(["Core": source, "Tests": "let a = MockP()"])
    #expect(output.problems.map(\.message) == ["cannot mock 'P': " + reason])
    #expect(output.problems.allSatisfy { $0.place.path == "Core.swift" && $0.place.line == 1 })
    #expect(output.problems.allSatisfy { $0.severity == .error } && output.mockNames.isEmpty)
  }

  @Test func aPreviewTargetCannotSeeAnInternalProtocol() {
    let output = generate(["Core": "protocol P {}", "Tests": "let a = MockP()"], isTestTarget: false)
    #expect(
      output.problems.map(\.description) == [
        """
        Core.swift:1:10: error: cannot mock 'P': 'P' is internal to Core, and this is not a test target \
        [unmockable]
          fix: make it public or package
        """
      ])
  }

  @Test func oneRefusalLeavesTheOtherMocks() {
    let output = generate(["Core": "protocol A: View {}\nprotocol B {}\nprivate protocol C {}"], all: true)
    #expect(output.mockNames == ["MockB"] && output.problems.map(\.severity) == [.error, .warning])
  }

  @Test func aliasesThatDoubleAtEachStepAreRefusedQuickly() {
    let aliases = (1...60).map { "typealias A\($0) = (A\($0 - 1), A\($0 - 1))" }.joined(separator: "\n")
    let output = generate(
      ["Core": "protocol P {\ntypealias A0 = Int\n\(aliases)\nfunc f() -> A60 }"], all: true)
    #expect(output.problems.count == 1)
  }
}
