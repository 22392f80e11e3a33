import Foundation
import TenonSource

/// The modules that a Swift file imports, found without parsing it, since most files are read for nothing else.
struct ImportScan {
  struct Import {
    let module: String
    let line: Int
    /// The file asks `canImport` of the module, so it may well not be there.
    let isOptional: Bool
  }

  private(set) var imports: [Import] = []

  private static let modifiers: Set<Substring> = ["public", "package", "internal", "fileprivate", "private"]
  private static let kinds: Set<Substring> = [
    "class", "enum", "func", "let", "protocol", "struct", "typealias", "var",
  ]

  /// A file that cannot be read imports nothing; the index reports it.
  init(of file: FilePath) {
    let bytes: [UInt8] = ((try? readFile(at: file.text, limit: SourceLimits.fileSize)) ?? []) + [0]
    bytes.withUnsafeBytes { buffer in
      guard let text = buffer.baseAddress?.assumingMemoryBound(to: CChar.self) else { return }
      var start: Int = 0
      var line: Int = 1
      // C's searches, because plugins' tools are often built without optimisation.
      while let hit = strstr(text + start, "import") {
        while let newline = strchr(text + start, 0x0A), newline < hit {
          start = UnsafePointer(newline) - text + 1
          line += 1
        }
        let end: Int = start + strcspn(text + start, "\n")
        for module in Self.modules(inLine: String(decoding: bytes[start..<end], as: UTF8.self)) {
          imports.append(
            Import(module: module, line: line, isOptional: strstr(text, "canImport(\(module)") != nil))
        }
        start = end
      }
    }
  }

  private static func modules(inLine line: String) -> [String] {
    let code: Substring = line.firstRange(of: "//").map { line[..<$0.lowerBound] } ?? line[...]
    return code.split(separator: ";").compactMap { statement in
      let words: ArraySlice<Substring> = statement.split { $0.isWhitespace || $0 == "\u{FEFF}" }
        .drop { $0.hasPrefix("@") || modifiers.contains($0) }
      guard words.first == "import", let path = words.dropFirst().first(where: { !kinds.contains($0) }) else {
        return nil
      }
      let module: String = String(
        path.filter { $0 != "`" }.prefix { $0.isLetter || $0.isNumber || $0 == "_" })
      return module.isEmpty ? nil : module
    }
  }
}

/// Scans each file once, however many platforms compile it.
final class ImportScans {
  private var scans: [FilePath: ImportScan] = [:]

  func imports(of file: FilePath) -> [ImportScan.Import] {
    let scan: ImportScan = scans[file] ?? ImportScan(of: file)
    scans[file] = scan
    return scan.imports
  }
}
