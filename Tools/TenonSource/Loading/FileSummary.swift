import Foundation
import SwiftSyntax

/// All that an index needs of a simple file until a lookup or a search leads into it.
///
/// A file is simple if its top level has only plain imports and declarations. An index needs extensions, `#if`s,
/// statements and imports such as `@_exported import Core` from the start, and a summary does not record those.
struct FileSummary: Sendable {
  private(set) var importedModules: [String] = []
  /// The name of each of ``SourceFile/declarations``, in the same order.
  private(set) var declaredNames: [String] = []

  /// Nil if the file is not simple.
  init?(of tree: SourceFileSyntax) {
    for statement in tree.statements {
      // Such as `#Preview { … }`, which declares nothing that a lookup can find.
      if statement.item.is(MacroExpansionExprSyntax.self) { continue }
      guard let node = statement.item.as(DeclSyntax.self), node.kind != .extensionDecl,
        node.kind != .ifConfigDecl
      else { return nil }
      if let written = node.as(ImportDeclSyntax.self) {
        guard written.attributes.isEmpty, written.modifiers.isEmpty, written.importKindSpecifier == nil,
          written.path.count == 1, let module = written.path.first
        else { return nil }
        importedModules.append(module.name.name)
      } else {
        for (_, name, _) in Declaration.names(in: node) { declaredNames.append(name) }
      }
    }
  }
}

extension FileSummary {
  private static let importMark: UInt8 = UInt8(ascii: "i")
  private static let declarationMark: UInt8 = UInt8(ascii: "d")

  /// Each name, after a byte that says what it is, and before a zero. A `ByteReader` is slower without optimisation.
  var encoded: [UInt8] {
    var bytes: [UInt8] = []
    for module in importedModules { bytes += [Self.importMark] + module.utf8 + [0] }
    for name in declaredNames { bytes += [Self.declarationMark] + name.utf8 + [0] }
    return bytes
  }

  /// Nil if there are no bytes.
  init?(encoded bytes: [UInt8]) {
    guard bytes.last == 0 else { return nil }
    bytes.withUnsafeBytes { buffer in
      guard let start = buffer.baseAddress?.assumingMemoryBound(to: CChar.self) else { return }
      var offset: Int = 0
      while offset < bytes.count - 1 {
        let name: String = String(cString: start + offset + 1)
        if bytes[offset] == Self.importMark {
          importedModules.append(name)
        } else {
          declaredNames.append(name)
        }
        offset += strlen(start + offset + 1) + 2
      }
    }
  }
}
