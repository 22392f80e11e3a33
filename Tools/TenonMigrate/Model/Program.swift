import SwiftSyntax
import TenonSource

/// The files that are linked into one app, extension or bundle of tests, and so share one default container.
struct Program {
  /// Its own files, without those of the modules that it imports.
  let files: [SourceFile]
  /// Those that it imports, at any depth.
  let modules: [SourceModule]

  var allFiles: [SourceFile] { modules.flatMap(\.files) + files }

  init(files: [SourceFile], index: SourceIndex) {
    self.files = files
    var seen: Set<String> = Set(files.map(\.module.name))
    var found: [SourceModule] = []
    func visit(_ files: [SourceFile]) {
      for name in Set(files.flatMap(\.imports).map(\.module)).sorted() where seen.insert(name).inserted {
        guard let module = index.module(named: name) else { continue }
        visit(module.files)
        found.append(module)
      }
    }
    visit(files)
    modules = found
  }
}

extension SourceFile {
  var name: String { String(path.split(separator: "/").last ?? "") }

  var isEntry: Bool {
    name == "main.swift"
      || hasText("ain")
        && declarations.contains { declaration in
          ["main", "UIApplicationMain", "NSApplicationMain"].contains(where: declaration.hasAttribute)
        }
  }

  /// The one branch of an `#if` that holds all of the file.
  var wholeBranch: IfConfigClauseSyntax? {
    let clauses: IfConfigClauseListSyntax? = tree.statements.first?.item.as(IfConfigDeclSyntax.self)?.clauses
    return tree.statements.count == 1 && clauses?.count == 1 ? clauses?.first : nil
  }

  var isTest: Bool {
    // An app's debug code may use `@testable` too, or import a test framework under an `#if`.
    imports.contains {
      ["XCTest", "Testing", "Quick"].contains($0.module)
        ? $0.branches.isEmpty || path.contains("Test") : $0.isTestable && path.contains("Tests")
    }
  }
}
