import SwiftParser
import SwiftSyntax
import TenonSource

/// What it takes to move some source from Swinject or Factory to Tenon. Making one changes no file.
package struct Migration {
  /// The library that is in use.
  package let library: String
  package let changes: [FileChange]
  /// In source order, at their places in the source as it was read.
  package let decisions: [Decision]
  /// The registrations that were converted, and need no decision.
  package let convertedCount: Int
  package let undecidedCount: Int
  /// By path, the modules that each changed file now imports, and did not before.
  package let addedImports: [String: Set<String>]
  /// The paths of the files that still import the old library.
  package let remainingUsers: Set<String>

  /// By path, the module of each file that was read.
  package let moduleNames: [String: String]

  /// The changed files as they will be.
  package let results: SourceIndex

  private struct BrokenResult: Error, CustomStringConvertible {
    let place: SourcePlace

    var description: String {
      "the converted text of '\(place.path)' would have a syntax error near line \(place.line), so nothing was "
        + "converted; this is a fault in Tenon, so please report it"
    }
  }

  /// Nil if no file imports either library.
  ///
  /// The index should leave every `#if` undecided, since all branches are converted. With `modules`, only those are
  /// moved. `targets` has the paths of each target's own files, where one module of the index holds several.
  package init?(_ index: SourceIndex, only modules: Set<String> = [], targets: [Set<String>] = []) throws {
    let conversion: Conversion = Conversion(
      index: index, only: modules,
      targets: targets.map { paths in index.files.filter { paths.contains($0.path) } })
    let libraries: [any Library] = [FactoryLibrary(index), SwinjectLibrary(conversion)]
    func users(of library: any Library) -> [SourceFile] {
      index.files.filter { $0.imports.contains { library.modules.contains($0.module) } }
    }
    guard let library = libraries.first(where: { users(of: $0).contains(where: conversion.isWanted) }) else {
      return nil
    }
    library.convert(conversion)
    for other in libraries where other.name != library.name {
      guard let file = users(of: other).first(where: conversion.isWanted) else { continue }
      conversion.decide(
        at: file.tree, in: file, "\(other.name) is in use too, and one run converts one library",
        write: "this command again, once no file imports \(library.name)")
    }
    for file in users(of: library) where conversion.isWanted(file) { _ = conversion.edits(file) }

    let writer: ImportWriter = ImportWriter(conversion: conversion, library: library)
    let edited: [FileEdits] = conversion.editedFiles.sorted { $0.file.path < $1.file.path }
    let trees: [SourceFileSyntax] = mapInParallel(edited.map(writer.disguisedText(of:))) {
      Parser.parse(source: $0)
    }
    let untouched: [SourceFile] = index.files.filter { file in !edited.contains { $0.file === file } }
    let keepsExport: Bool =
      users(of: library).flatMap(\.imports).contains {
        $0.isReexported && library.modules.contains($0.module)
      }
      && (trees + untouched.map(\.tree)).contains(where: library.isNeeded(by:))
    changes = zip(edited, trees).map { edits, tree in
      FileChange(
        path: edits.file.path, old: edits.original,
        new: writer.finish(edits, tree: tree, keepsExport: keepsExport))
    }.filter { $0.old != $0.new }

    var added: [String: Set<String>] = [:]
    var remaining: Set<String> = Set(users(of: library).map(\.path))
    results = SourceIndex(
      sources: changes.map { ("Result", $0.path, String(decoding: $0.new, as: UTF8.self)) })
    if let problem = results.problems.first { throw BrokenResult(place: problem.place) }
    for (file, before) in results.files.map({ file in (file, edited.first { $0.file.path == file.path }) }) {
      let imported: Set<String> = Set(file.imports.map(\.module))
      added[file.path] = imported.subtracting(before?.file.imports.map(\.module) ?? [])
      if imported.isDisjoint(with: library.modules) { remaining.remove(file.path) }
    }
    if conversion.decisions.isEmpty {
      for file in users(of: library) where remaining.contains(file.path) && modules.isEmpty {
        conversion.decide(
          at: file.imports.first { library.modules.contains($0.module) }?.node ?? file.imports[0].node,
          in: file,
          "this file still uses \(library.name), in a way that is not converted",
          write: "it without \(library.name), and remove this import")
      }
    }
    (self.library, addedImports, remainingUsers) = (library.name, added, remaining)
    moduleNames = Dictionary(index.files.map { ($0.path, $0.module.name) }) { first, _ in first }
    decisions = conversion.decisions.sorted { $0.place < $1.place }
    (convertedCount, undecidedCount) = (conversion.convertedCount, conversion.undecidedCount)
  }
}
