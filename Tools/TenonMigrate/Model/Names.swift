import SwiftSyntax
import TenonSource

/// Marks one of Tenon's names in new code, so that it can be written `Tenon.Name` where it would be ambiguous.
///
/// Write every type of Tenon's this way: `"\(tenon("Container")).current"`. Its file then gets the import.
func tenon(_ name: String) -> String { "\(nameMark)\(name)\(nameMark)" }

/// No file that was read has this byte.
let nameMark: String = "\0"

/// The container of code that has none of its own.
var currentContainer: String { tenon("Container") + ".shared" }

/// Finds whether a type that one file spells can be spelled in another.
struct Naming {
  let index: SourceIndex

  /// The modules that must be imported for the type to mean the same at a node. Nil if no import is known to do it.
  func imports(for type: TypeName, at node: some SyntaxProtocol, in file: SourceFile) -> [String]? {
    var modules: [String] = []
    for name in type.names {
      guard !isShadowed(name, at: node, in: file) else { return nil }
      guard file !== type.file else { continue }
      let meant: [Declaration] = index.topLevelDeclarations(
        named: name, from: type.file, where: \.kind.isType)
      let found: [Declaration] = index.topLevelDeclarations(named: name, from: file, where: \.kind.isType)
      if let declaration = meant.first {
        guard declaration.isVisible(from: file), found.allSatisfy({ own in meant.contains { $0 === own } })
        else {
          return nil
        }
        if found.isEmpty { modules.append(declaration.module.name) }
      } else if found.isEmpty, Self.foundation.contains(name) {
        if !file.imports.contains(where: { Self.foundationExporters.contains($0.module) }) {
          modules.append("Foundation")
        }
      } else if !found.isEmpty || !seesUnread(name, from: file, as: type.file) {
        return nil
      }
    }
    return modules
  }

  /// A name from a module that was not read is seen by a file that has it already, or that imports as much.
  private func seesUnread(_ name: String, from file: SourceFile, as origin: SourceFile) -> Bool {
    if Self.standard.contains(name) || !file.tokens(named: name).isEmpty { return true }
    let imported: Set<String> = Set(file.imports.map(\.module))

    return origin.imports.allSatisfy { imported.contains($0.module) || index.module(named: $0.module) != nil }
  }

  private func isShadowed(_ name: String, at node: some SyntaxProtocol, in file: SourceFile) -> Bool {
    node.ancestors.contains { ancestor in
      guard ancestor.is(MemberBlockSyntax.self), let owner = ancestor.parent.flatMap(file.declaration(for:)),
        let nominal = index.nominal(of: owner)
      else { return false }
      return owner.genericParameters.contains(name)
        || index.members(of: nominal, named: name).contains(where: \.kind.isType)
    }
  }

  private static let standard: Set<String> = SystemAPI.parsedFromText.union(
    SystemAPI.words(
      "String Character Array Dictionary Set Result Void Any AnyObject Sendable Error Duration Never"))
  private static let foundationExporters: Set<String> = [
    "Foundation", "UIKit", "SwiftUI", "AppKit", "XCTest",
  ]
  private static let foundation: Set<String> = SystemAPI.words(
    """
    Data Date URL UUID TimeInterval UserDefaults URLSession JSONDecoder JSONEncoder FileManager NotificationCenter
    Bundle Locale Calendar DateFormatter
    """)
}
