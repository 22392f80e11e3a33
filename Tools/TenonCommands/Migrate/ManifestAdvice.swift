import TenonMigrate
import TenonProject
import TenonSource

/// Says which lines to change in the manifests and projects that build the converted files.
struct ManifestAdvice {
  let migration: Migration

  var text: String {
    var modules: [FilePath: Set<String>] = [:]
    for (path, added) in migration.addedImports {
      for manifest in Self.manifests(around: path) { modules[manifest, default: []].formUnion(added) }
    }
    let kept: Set<FilePath> = Set(migration.remainingUsers.flatMap(Self.manifests(around:)))
    let lines: [String] = modules.sorted { $0.key < $1.key }.flatMap { manifest, added in
      advice(
        for: manifest, adding: added.filter { $0.hasPrefix("Tenon") }.sorted(),
        isKept: kept.contains(manifest)) + platformAdvice(for: manifest)
    }
    if lines.isEmpty, migration.addedImports.values.contains(where: { $0.contains("Tenon") }) {
      return "Add the package Tenon to the build, and its product Tenon to each target that was changed.\n"
    }
    return lines.map { $0 + "\n" }.joined()
  }

  /// Those in the nearest folder that has any.
  private static func manifests(around path: String) -> [FilePath] {
    FilePath(path).parent.ancestors.lazy.map { folder in
      (["Package.swift", "Project.swift", "project.yml", "Podfile"].map(folder.joined)
        + folder.children(withExtension: "xcodeproj").map { $0.joined("project.pbxproj") }).filter(\.exists)
    }.first { !$0.isEmpty } ?? []
  }

  private func advice(for manifest: FilePath, adding products: [String], isKept: Bool) -> [String] {
    guard !products.isEmpty else { return [] }
    let path: String = manifest.text(from: FilePath("."))
    let lines: [Substring] = Self.lines(of: manifest)
    let mentions: [(offset: Int, element: Substring)] = lines.enumerated().filter { namesLibrary($0.element) }
    guard manifest.name == "Package.swift" else {
      let place: String = mentions.first.map { "\(path):\($0.offset + 1)" } ?? path
      return [
        "\(place): add the package Tenon, and link \(products.joined(separator: " and ")) in each target that uses "
          + migration.library + (isKept ? "" : "; then remove \(migration.library)")
      ]
    }
    let package: String = #".package(name: "Tenon", path: "../Tenon")"#
    let dependencies: String = products.map { ".product(name: \"\($0)\", package: \"Tenon\")" }.joined(
      separator: ", ")
    guard !mentions.isEmpty else { return ["\(path): add \(dependencies) to each target that was changed"] }
    // The plugin runs only in a package that depends on Tenon already.
    let hasPackage: Bool = lines.joined(separator: " ").contains(#/\.package\([^)]*Tenon/#)
    return mentions.compactMap { number, line in
      let isPackage: Bool = line.contains(".package(") || line.contains("url:")
      if isPackage, hasPackage { return isKept ? nil : "\(path):\(number + 1): remove \(migration.library)" }
      return "\(path):\(number + 1): \(isKept ? "beside" : "in place of") \(migration.library), write "
        + (isPackage ? package + ", with your path to Tenon" : dependencies)
    }
  }

  /// The first line for each system that supports a version older than Tenon does.
  private func platformAdvice(for manifest: FilePath) -> [String] {
    let oldest: [(system: String, setting: String, version: Int)] = [
      ("iOS", "IPHONEOS", 17), ("macOS", "MACOSX", 14), ("tvOS", "TVOS", 17), ("watchOS", "WATCHOS", 10),
    ]
    let lines: [Substring] = Self.lines(of: manifest)
    return oldest.compactMap { system, setting, version in
      let number: Int? = lines.firstIndex { line in
        (line.contains(system) || line.contains(setting + "_DEP"))
          && line.matches(of: #/(\w+?)(?:_DEPLOYMENT_TARGET)?(?:\(\.v|\("|\s*[=:]\s*["']?)(\d+)/#).contains {
            ($0.1 == system || $0.1 == setting) && Int($0.2) ?? version < version
          }
      }
      return number.map {
        "\(manifest.text(from: FilePath("."))):\($0 + 1): raise \(system) to \(version), the oldest that Tenon runs on"
      }
    }
  }

  private static func lines(of manifest: FilePath) -> [Substring] {
    String(decoding: (try? readFile(at: manifest.text, limit: .max)) ?? [], as: UTF8.self)
      .split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
  }

  private func namesLibrary(_ line: Substring) -> Bool {
    let name: Substring = migration.library[...]
    let names: [Substring] = [name, name + "Kit", name + "Autoregistration"]
    return !line.drop(while: \.isWhitespace).hasPrefix("//") && !line.contains(".swift")
      && line.split { !$0.isLetter }.contains(where: names.contains)
  }
}
