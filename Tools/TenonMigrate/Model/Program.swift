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

  /// The file with `@main`, or `main.swift`.
  var entry: SourceFile? { files.first(where: \.isEntry) }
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

  var isTest: Bool {
    imports.contains { $0.isTestable || ["XCTest", "Testing", "Quick"].contains($0.module) }
  }
}
