import Foundation

/// Compiles the library from its source, and generated apps against it, in one configuration.
struct AppBuild {
  private static let modules: [String] = ["TenonGraph", "Tenon"]
  private static let sources: URL = URL(filePath: #filePath).appending(path: "../../../Sources").standardized

  private let folder: URL
  private let compiler: [String]

  init(optimisation: String, in parent: URL) throws {
    folder = parent.appending(path: optimisation)
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    compiler =
      [
        "swiftc", "-swift-version", "6", "-wmo", optimisation, "-I", folder.path, "-I",
        Self.sources.appending(path: "TenonAtomics/include").path,
      ] + (optimisation == "-Onone" ? ["-DDEBUG"] : [])
  }

  func compileLibrary() throws {
    for module in Self.modules {
      let root: URL = Self.sources.appending(path: module)
      let files: [String] = try FileManager.default.subpathsOfDirectory(atPath: root.path)
        .filter { $0.hasSuffix(".swift") }.sorted().map { root.appending(path: $0).path }
      // The package manager passes the flag for optimising across modules too.
      try run(
        compiler + files + [
          "-parse-as-library", "-package-name", "tenon", "-module-name", module, "-Xfrontend",
          "-enable-default-cmo", "-emit-module-path", path("\(module).swiftmodule"), "-c", "-o",
          path("\(module).o"),
        ], in: folder)
    }
  }

  func compile(_ app: GeneratedApp, services: Int) throws {
    let files: [String] = try app.files(count: services).map { name, text in
      try text.write(toFile: path(name), atomically: false, encoding: .utf8)
      return path(name)
    }
    let library: [String] = app == .tenon ? Self.modules.map { path("\($0).o") } : []
    try run(compiler + files.sorted() + library + ["-module-name", "App", "-o", program(app)], in: folder)
  }

  /// The app as it was last compiled.
  func program(_ app: GeneratedApp) -> String { path("\(app)-app") }

  func strippedKilobytes(_ app: GeneratedApp) throws -> Int {
    try run(["strip", program(app)], in: folder)
    return try Data(contentsOf: URL(filePath: program(app))).count / 1024
  }

  private func path(_ name: String) -> String { folder.appending(path: name).path }
}
