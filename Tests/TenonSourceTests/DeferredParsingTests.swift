import Testing

@testable import TenonSource

@Suite struct DeferredParsingTests {
  private func summary(_ text: String) -> FileSummary? {
    withDeepStack { FileSummary(of: ParsedText(Array(text.utf8), language: nil).tree) }
  }

  /// Each file is given with a summary, as a cache gives it.
  private func index(_ files: KeyValuePairs<String, String>) -> SourceIndex {
    let texts = files.map { _, text -> Result<LoadedText, SourceProblem> in
      guard let summary = summary(text) else {
        return .success(.parsed(ParsedText(Array(text.utf8), language: nil)))
      }
      return .success(
        .deferred(DeferredText(Array(text.utf8), summary: summary, language: nil, queue: ParseQueue())))
    }
    let found = files.map { FoundFile(path: $0.key, module: "App", isModuleGuessed: false) }
    return SourceIndex(found, texts: texts, inputs: [], problems: [], conditions: BuildConditions())
  }

  @Test func aSummaryListsImportsAndTopLevelNames() throws {
    let text =
      "import Core\nlet (a, b) = (1, 2)\n#Preview { 1 }\nstruct `Größe` { struct Inner {} }\nimport UI"
    let bytes = try #require(summary(text)).encoded
    let decoded = try #require(FileSummary(encoded: bytes))
    #expect(decoded.importedModules == ["Core", "UI"])
    #expect(decoded.declaredNames == ["a", "b", "Größe"])
    #expect(FileSummary(encoded: []) == nil)
  }

  @Test(arguments: [
    "extension Int {}", "#if DEBUG\nstruct A {}\n#endif", "print(1)", "if true {}", "@_exported import Core",
    "@testable import Core", "@preconcurrency import Core", "public import Core", "import struct Core.Store",
    "import Core.Part",
  ])
  func aFileThatIsNeededFromTheStartHasNoSummary(text: String) {
    #expect(summary("struct Plain {}\n" + text) == nil)
  }

  @Test func onlyLookupsAndSearchesLeadIntoFiles() {
    withDeepStack {
      let index = index([
        "a": "import Core\nstruct A {}", "b": "struct B {}", "c": "struct C { let marked = 1 }",
      ])
      #expect(index.files[0].imports.map(\.node.path.trimmedDescription) == ["Core"])
      #expect(index.search.mentions(of: "marked").count == 1)
      #expect(index.topLevelDeclarations(named: "B", from: index.files[0]).map(\.file.path) == ["b"])
      #expect(index.readingOrder.files.count == 2)
      #expect(index.readingOrder.positions(of: ["a", "b", "c"]) == [2, 1, 0])
    }
  }

  @Test func aReadingOrderOutlivesChangesToTheListOfFiles() {
    let order = ReadingOrder()
    for path in ["gone", "c", "a", "c"] { order.append(path: path) }
    #expect(order.positions(of: ["new", "a", "c"]) == [2, 1, 0])
  }

  @Test func aNameThatOneFileHasLookedUpIsNotSharedIfItIsPrivate() {
    withDeepStack {
      let index = index(["a": "private struct Secret {}\nstruct Box<T> {}", "b": "struct B {}"])
      func type(_ name: String, _ arguments: [CanonicalType] = [], in position: Int) -> String {
        let file = index.files[position]
        return index.type(named: name, arguments: arguments, at: file.tree, in: file).description
      }
      #expect([0, 1, 0].map { type("Secret", in: $0) } == ["App.Secret", "Secret", "App.Secret"])
      #expect(
        [[], [.external("Int")], []].map { type("Box", $0, in: 1) } == ["App.Box", "App.Box<Int>", "App.Box"])
    }
  }

  @Test func typesOfOneNameHaveRecordsOfTheirOwn() {
    let table = TypeRecords()
    let first = table[Nominal(module: "App", name: "Store")]
    #expect(table[Nominal(module: "Core", name: "Store")] !== first)
    #expect(table[Nominal(module: "App", name: "Store", discriminator: "a")] !== first)
    #expect(table[Nominal(module: "App", name: "Store")] === first)
  }
}
