import Foundation
import SwiftSyntax
import TenonSource

/// Finishes a file: settles its imports, and qualifies those of Tenon's names that would be ambiguous.
struct ImportWriter {
  let conversion: Conversion
  let library: any Library

  /// Tenon's types whose names an app may well have too.
  private static let commonNames: [String] = [
    "Alias", "Assembly", "Container", "Decorator", "Injected", "Instance", "Lazy", "Provider", "Registration",
    "Resolver", "Resolving", "Scope", "Scoped", "ServiceKey", "Singleton", "Transient",
  ]

  /// The file with its edits so far, in which no name of Tenon's can be taken for the old library's.
  func disguisedText(of edits: FileEdits) -> String {
    String(decoding: edits.result { $0.replacingOccurrences(of: nameMark, with: "_tenon_") }, as: UTF8.self)
  }

  /// `keepsExport` says that another file needs the library, and may have it only through this one.
  func finish(_ edits: FileEdits, tree: SourceFileSyntax, keepsExport: Bool) -> [UInt8] {
    let file: SourceFile = edits.file
    let old: [Import] = file.imports.filter { library.modules.contains($0.module) }
    let isKept: Bool = library.isNeeded(by: tree) || keepsExport && old.contains(where: \.isReexported)
    let exported: String? = exportedModule(seenBy: file)
    let names: Set<String> = Set(
      tree.tokens(viewMode: .sourceAccurate).filter {
        $0.previousToken(viewMode: .sourceAccurate)?.text != "."
      }
      .map(\.text))
    var modules: Set<String> = conversion.addedImports(of: file)
    if names.contains(where: { $0.hasPrefix("_tenon_") }) { modules.insert("Tenon") }
    var lines: [String] = modules.subtracting(file.generalImports.map(\.module)).sorted().map {
      (conversion.isTest(file) && conversion.testableModules.contains($0) ? "@testable import " : "import ")
        + $0
    }
    let isAdded: Bool = lines.contains("import Tenon")
    if old.contains(where: { $0.node.modifiers.hasToken(among: ["public"]) }) {
      lines = lines.map { $0 == "import Tenon" ? "public " + $0 : $0 }
    }
    if isAdded { lines += scopedImports(ofOwn: names, in: file) }
    let seesBoth: Bool = isKept && !old.isEmpty || keepsExport && exported != nil
    if seesBoth, modules.contains("Tenon"), let module = old.first?.module ?? exported {
      let scoped: [String] = library.sharedNames.sorted { $0.key < $1.key }.filter { name, _ in
        names.contains(name) && !file.imports.contains { $0.declarationName == name }
          && conversion.index.topLevelDeclarations(named: name, from: file).isEmpty
      }.map { "import \($1) \(module).\($0)" }
      // They go in the same `#if` as the library's own import.
      if let node = old.first?.node {
        for line in scoped { edits.insertLine(edits.indentation(of: node) + line, below: node) }
      } else {
        lines += scoped
      }
    }
    write(lines, removing: isKept ? [] : old, in: edits)
    for token in isKept ? [] : library.modules.flatMap(file.tokens(named:))
    where token.previous?.previous?.text == "canImport" {
      edits.replace(token, with: "Tenon")
    }
    return edits.result { text in
      text.components(separatedBy: nameMark).enumerated().map { position, part in
        let isAmbiguous: Bool =
          position % 2 == 1
          && (seesBoth && library.sharedNames[part] != nil
            || !conversion.index.topLevelDeclarations(named: part, from: file).isEmpty)
        return isAmbiguous ? "Tenon." + part : part
      }.joined()
    }
  }

  private func exportedModule(seenBy file: SourceFile) -> String? {
    conversion.index.exportedModule(among: library.modules, seenBy: file)
  }

  /// A type of an imported module keeps its name only if it is imported by that name.
  private func scopedImports(ofOwn names: Set<String>, in file: SourceFile) -> [String] {
    Self.commonNames.filter(names.contains).compactMap { name in
      guard
        let type = conversion.index.topLevelDeclarations(named: name, from: file, where: \.kind.isType).first,
        type.module !== file.module
      else { return nil }
      return "import \(type.kind == .actor ? .class : type.kind) \(type.module.name).\(name)"
    }
  }

  /// New imports keep a sorted list sorted. Otherwise they stand where the old library's did, or last.
  private func write(_ lines: [String], removing removed: [Import], in edits: FileEdits) {
    let all: [Import] = edits.file.generalImports.filter {
      !$0.isTestable && $0.declarationName == nil && !edits.isReplaced($0.node)
    }
    // A stray import far down the file is no place for more.
    let code: AbsolutePosition = edits.file.declarations.first?.node.position ?? edits.file.tree.endPosition
    let plain: [Import] = all.filter { $0.node.position < code || $0.node.id == all[0].node.id }
    let indentation: String = plain.first.map { edits.indentation(of: $0.node) } ?? ""
    let names: [String] = plain.map { $0.module.lowercased() }
    let isSorted: Bool = names == names.sorted()
    var below: [String] = []
    for bare in lines {
      let (line, name): (String, String) = (indentation + bare, bare.dropFirst("import ".count).lowercased())
      let next: Import? =
        isSorted && !name.contains(" ")
        ? plain.first { $0.module.lowercased() > name }
        : plain.first { own in !name.contains(" ") && removed.contains { $0.module == own.module } }
      if let next {
        edits.insert(line + "\n", at: edits.lineStart(at: next.node.span.lowerBound))
      } else if !plain.isEmpty {
        below.append(line)
      } else if let first = edits.file.tree.statements.first {
        let isImport: Bool = !edits.file.imports.isEmpty
        edits.insert(line + (isImport ? "\n" : "\n\n"), at: isImport ? first.span.lowerBound : 0)
      }
    }
    let last: ImportDeclSyntax? = below.isEmpty ? nil : plain.last?.node
    for statement in removed where statement.node.id != last?.id { edits.removeLines(of: statement.node) }
    guard let last else { return }
    if removed.contains(where: { $0.node.id == last.id }) {
      edits.replace(last, with: String(below.joined(separator: "\n").dropFirst(indentation.count)))
    } else {
      edits.insertLine(below.joined(separator: "\n"), below: last)
    }
  }
}

extension SourceIndex {
  /// The first of these modules that a file sees through an `@_exported` import.
  func exportedModule(among names: [String], seenBy file: SourceFile) -> String? {
    ([file.module] + visibleModules(from: file)).lazy.flatMap(\.reexportedNames).first(where: names.contains)
  }
}

extension SourceFile {
  /// The imports that hold for all of its code.
  fileprivate var generalImports: [Import] {
    imports.filter { $0.branches.count == (wholeBranch == nil ? 0 : 1) }
  }
}
