import TenonMigrate
import TenonProject
import TenonSource

/// Says which lines to change in the manifests and projects that build the converted files.
struct ManifestAdvice {
  let migration: Migration

  var text: String {
    var modules: [FilePath: [String: Set<String>]] = [:]
    for (path, added) in migration.addedImports {
      for manifest in Self.manifests(around: path) {
        modules[manifest, default: [:]][migration.moduleNames[path] ?? "", default: []].formUnion(added)
      }
    }
    let kept: Set<FilePath> = Set(migration.remainingUsers.flatMap(Self.manifests(around:)))
    let lines: [String] = modules.sorted { $0.key < $1.key }.flatMap { manifest, added in
      advice(for: manifest, adding: added, isKept: kept.contains(manifest)) + platformAdvice(for: manifest)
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

  /// `imports` has what each changed module has gained.
  private func advice(for manifest: FilePath, adding imports: [String: Set<String>], isKept: Bool) -> [String]
  {
    let products: [String] = Set(imports.values.joined()).filter { $0.hasPrefix("Tenon") }.sorted()
    guard !products.isEmpty else { return [] }
    let (path, library): (String, String) = (manifest.text(from: FilePath(".")), migration.library)
    let lines: [Substring] = Self.lines(of: manifest)
    let mentions: [Int] = lines.indices.filter { namesLibrary(lines[$0]) }
    let place: String = mentions.first.map { "\(path):\($0 + 1)" } ?? path
    if manifest.name == "Podfile" { return isKept || mentions.isEmpty ? [] : ["\(place): remove \(library)"] }
    guard manifest.name == "Package.swift" else {
      return [
        "\(place): add the package Tenon, and link \(products.joined(separator: " and ")) in each target that was changed"
          + (isKept ? "" : "; then remove \(library)")
      ]
    }
    let packages: [Int] = mentions.filter { lines[$0].contains(".package(") || lines[$0].contains("url:") }
    // The plugin runs only in a package that depends on Tenon already.
    let hasPackage: Bool = lines.joined(separator: " ").contains(#/\.package\([^)]*Tenon/#)
    let package: String = #".package(name: "Tenon", path: "../Tenon"), with your path to Tenon"#
    let first: String? =
      if let line = packages.first, hasPackage {
        isKept ? nil : "\(path):\(line + 1): remove \(library)"
      } else if let line = packages.first {
        "\(path):\(line + 1): \(isKept ? "beside" : "in place of") \(library), write \(package)"
      } else {
        hasPackage ? nil : "\(path): add \(package)"
      }
    return [first].compactMap(\.self)
      + imports.sorted { $0.key < $1.key }.compactMap { module, added in
        advice(
          forTarget: module, adding: added, lines: lines, mentions: mentions.filter { !packages.contains($0) }
        )
        .map { path + $0 }
      }
  }

  /// What follows the manifest's path. Nil if the target needs nothing.
  private func advice(
    forTarget module: String, adding imports: Set<String>, lines: [Substring], mentions: [Int]
  ) -> String? {
    let own: Set<String> = Set(migration.moduleNames.values)
    let dependencies: String = imports.sorted().compactMap {
      $0.hasPrefix("Tenon")
        ? ".product(name: \"\($0)\", package: \"Tenon\")" : own.contains($0) ? "\"\($0)\"" : nil
    }.joined(separator: ", ")
    guard !dependencies.isEmpty else { return nil }
    // A target's name may stand on the line after its opening.
    let starts: [(line: Int, name: Substring)] = lines.indices.compactMap { line in
      guard lines[line].contains(#/[tT]arget\(/#) else { return nil }
      return lines[line...].prefix(2).joined().firstMatch(of: #/[tT]arget\(\s*name:\s*"([^"]+)"\s*,/#).map {
        (line, $0.1)
      }
    }
    guard let start = starts.firstIndex(where: { $0.name == module }) else {
      return ": add \(dependencies) to the target of '\(module)'"
    }
    let range: Range<Int> = starts[start].line..<(starts.dropFirst(start + 1).first?.line ?? lines.count)
    guard let line = mentions.first(where: range.contains) else {
      return ":\(range.lowerBound + 1): add \(dependencies) to '\(module)'"
    }
    let isKept: Bool = migration.remainingUsers.contains { migration.moduleNames[$0] == module }
    return ":\(line + 1): \(isKept ? "beside" : "in place of") \(migration.library), write \(dependencies)"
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
