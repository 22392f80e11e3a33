import Foundation

/// What a path shows about the package around it.
enum PackageLayout {
  /// `X`, for a file under `Sources/X` or `Tests/X` beside a `Package.swift`.
  static func module(containing path: String) -> String? {
    guard let root = root(above: path) else { return nil }
    let inside: ArraySlice<String> = absolute(path).pathComponents.dropFirst(root.pathComponents.count)
    guard inside.count > 2, inside.first == "Sources" || inside.first == "Tests" else { return nil }
    return inside.dropFirst().first.map(moduleName)
  }

  /// Build systems replace what cannot stand in an identifier.
  static func moduleName(ofFolder name: String) -> String {
    String(name.map { $0.isLetter || $0.isNumber ? $0 : "_" })
  }

  private static func root(above path: String) -> URL? {
    sequence(first: absolute(path)) { $0.pathComponents.count > 1 ? $0.deletingLastPathComponent() : nil }
      .first { FileManager.default.fileExists(atPath: $0.appending(path: "Package.swift").path) }
  }

  private static func absolute(_ path: String) -> URL { URL(fileURLWithPath: path).standardizedFileURL }
}
