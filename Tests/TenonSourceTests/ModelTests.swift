import TenonSource
import Testing

/// The model of Swift that the check and the mock generator share.
@Suite struct ModelTests {
  func read<Value>(_ source: String, _ ask: (SourceIndex, CanonicalType) -> Value) -> Value {
    withDeepStack {
      let index = SourceIndex(sources: [("App", "App.swift", source)], language: LanguageSettings())
      let file = index.files[0]
      return ask(index, index.type(named: "Subject", at: file.tree, in: file))
    }
  }

  @Test(arguments: [
    ("class Subject: UIControl {}", InferredActor.Kind.mainActor), ("class Subject: UIButton {}", .mainActor),
    ("struct Subject: View {}", .mainActor), ("class Subject: NSObject {}", .nonisolated),
    ("class Subject: Unread {}", .unknown), ("typealias UI = MainActor; @UI class Subject {}", .mainActor),
    ("@globalActor actor Disk {}; @Disk class Base {}; class Subject: Base {}", .otherActor),
  ])
  func aTypeTakesItsActorFromWhatItInherits(source: String, expected: InferredActor.Kind) {
    #expect(read(source) { ActorReader(index: $0).ofType($1).kind } == expected)
  }

  @Test(arguments: [
    ("struct Subject { let a: Int; var b = 1; let c = 2; static var d = 3 }", ["a b"]),
    ("class Subject { var a = 1; convenience init(b: Int) {} }", ["b", ""]),
    ("class Base { init(a: Int) {}; convenience init(b: Int) {} }; class Subject: Base {}", ["a", "b"]),
    (
      "class Base { init(a: Int) {}; convenience init(b: Int) {} }; class Subject: Base { override init(a: Int) {} }",
      ["a", "b"]
    ),
    (
      "class Base { init(a: Int) {}; convenience init(b: Int) {} }; class Subject: Base { init(c: Int) {} }",
      ["c"]
    ),
    ("class Subject: Subject {}", []),
  ])
  func initialisersAreWrittenAddedOrInherited(source: String, labels: [String]) {
    #expect(
      read(source) { $0.initializers(of: $1).map { $0.arguments.map(\.name).joined(separator: " ") } }
        == labels)
  }
}
