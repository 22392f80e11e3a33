import TenonSource
import Testing

@testable import TenonMigrate

/// Some source after a migration. A file's module is the folder in its name, or else `App`.
struct Converted {
  let files: [String: String]
  let migration: Migration?

  init(_ source: String, language: LanguageSettings? = LanguageSettings()) throws {
    try self.init(["Services.swift": source, "main.swift": ""], language: language)
  }

  init(_ sources: [String: String], only: Set<String> = [], language: LanguageSettings? = LanguageSettings())
    throws
  {
    migration = try Self.migrate(sources, only: only, language: language)
    let changed = (migration?.changes ?? []).map { ($0.path, String(decoding: $0.new, as: UTF8.self)) }
    files = sources.merging(changed) { $1 }
    let again = try Self.migrate(files, only: only, language: language)?.changes ?? []
    #expect(again.map(\.diff) == [], "a second run must change nothing")
  }

  subscript(path: String) -> String { files[path] ?? "" }

  /// The one file of `init(_:language:)`.
  var text: String { self["Services.swift"] }

  var reasons: [String] { migration?.decisions.map(\.reason) ?? [] }

  /// Whether any file has these lines in a row, whatever their indentation.
  func has(_ lines: String...) -> Bool {
    files.values.contains { text in
      text.split(separator: "\n").map { String($0.drop(while: \.isWhitespace)) }.contains(lines)
    }
  }

  private static func migrate(_ sources: [String: String], only: Set<String>, language: LanguageSettings?)
    throws
    -> Migration?
  {
    let files = sources.sorted { $0.key < $1.key }.map { path, text in
      (module: path.contains("/") ? String(path.prefix { $0 != "/" }) : "App", path: path, text: text)
    }
    return try withDeepStack {
      Result {
        try Migration(SourceIndex(sources: files, conditions: .undecided, language: language), only: only)
      }
    }.get()
  }
}
