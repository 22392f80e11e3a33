import Testing

@testable import TenonSource

@Suite struct OutlineTests {
  /// The outline without any of the members that may be left out.
  private func outline(_ source: String, seeking sought: Set<String> = []) -> String {
    let text = SearchableText(source)
    let hits = SoughtTexts(sought).offsets(in: text, words: text.words())
    let omissions = Omissions(in: text, hits: hits, wholeType: "Container")
    return String(
      decoding: Outline(of: text, words: text.words(), without: omissions).text(keeping: []), as: UTF8.self)
  }

  @Test(arguments: [
    #"print("}")"#, #"print("\(f("}", { "{" }))")"#, ##"print(#"\("}"#)"##, ##"print(#"\#("}") }"#)"##,
    "/* } /* { */ } */ g()", "g() // }", "g(`a }`)", #"print("\\", "\"}")"#, "x = a/b / c; x /= 2",
    "g { [{}] }",
  ])
  func bracketsInStringsAndCommentsDoNotEndABody(line: String) {
    #expect(outline("func f() {\n  \(line)\n}\nlet a = 1") == "func f() { while true {} \n\n}\nlet a = 1")
  }

  @Test func aMultilineStringMayHoldQuotesAndBraces() {
    let source = "func f() {\n  g(\"\"\"\n  \" } \\\n  \"\"\")\n}\n"
    #expect(outline(source) == "func f() { while true {} \n\n\n\n}\n")
  }

  @Test(arguments: [
    "func f() { g(/[{]/) }\nfunc h() { g(/[}]/) }\n", "func f() { g(#/{/#) }\nfunc h() { g(#/}/#) }\n",
    "func f() { g(1 }\n", "func f() { g(\"a) }\n", "func f() { g() }\n/* open", "func f() {\r g() }\r",
    "func f() -> Int { g(); return 1 }\n", "func f() -> Int { let a =\n if b { 1 } else { 2 }\n return a }\n",
    "func f() { g() }; let a = 1\n", "var a: Int\nif b { for c in d {} }\n",
    "var a: Int = 1 { didSet { g() } }\n",
    "extension Container {\n  func f() { g() }\n}\n", "struct A {\n  let a: Int\n}\n",
    "class A {\n  let a: Int\n}\n", "class A {\n  let a: Int, b: Int\n  @B var c: Int\n  init() {}\n}\n",
    "class A {\n  let a: B\n    & C\n  init() {\n    self.a = a\n      .b\n  }\n}\n",
    "struct A {\n  #if B\n  @C\n  #endif\n  func f() {}\n}\n",
    "struct A {\n  static func + (a: A, b: A) {}\n  func callAsFunction() {}\n}\n",
  ])
  func whatMayMatterOrIsUnusualIsKept(source: String) {
    #expect(outline(source) == source)
  }

  @Test func aMemberGoesWithItsAttributesAndLeavesItsLines() {
    let source = """
      enum A {
        case open // stays
        /// Goes.
        @B.C(1) @D<E>
        private class func f<T>(_ a: T) ->
          @Sendable () -> Void where T: F { g }
        @NSManaged func h()
        var i: Int { for _ in j {}; return 1 }
      }
      """
    #expect(outline(source) == "enum A {\n  case open // stays\n\n\n\n\n\n  var i: Int { while true {} }\n}")
  }

  @Test func aPropertyGoesWithItsAssignmentUnlessItsClassIsSought() {
    let source = "class A {\n  let b: B\n  init(b: B) {\n    self.b = b\n  }\n}"
    #expect(outline(source) == "class A {\n\n  init(b: B) {\n\n  }\n}")
    #expect(outline(source, seeking: ["A"]) == source)
    #expect(outline(source, seeking: ["b"]) == source)
  }

  @Test(arguments: ["f", "größe", ".init(", "+++"]) func whatHasASoughtTextIsKept(sought: String) {
    let source = "struct A {\n  func f() { größe +++ .init(1) }\n}"
    #expect(outline(source, seeking: [sought]) == source)
    #expect(outline(source, seeking: ["fun", ".init()"]) == "struct A {\n\n}")
  }
}
