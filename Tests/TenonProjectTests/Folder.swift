import Foundation
import TenonProject
import TenonSource

/// A folder of files, which lasts as long as this object. It is a repository, so nothing above it is searched.
final class Folder {
  let path = FilePath(FileManager.default.temporaryDirectory.path + "/tenon folder \(UUID())")

  init(_ files: [String: String]) throws {
    for (name, text) in files.merging([".git/HEAD": ""], uniquingKeysWith: { own, _ in own }) {
      let file = path.joined(name)
      try FileManager.default.createDirectory(atPath: file.parent.text, withIntermediateDirectories: true)
      try Data(text.utf8).write(to: URL(filePath: file.text))
    }
  }

  deinit { try? FileManager.default.removeItem(atPath: path.text) }

  func read(
    _ project: String = "App.xcodeproj", target: String? = nil, configuration: ConfigurationChoice = .usual,
    system: String? = nil,
    adjust: (inout TargetSources.Request) -> Void = { _ in }
  ) throws -> TargetSources {
    var request = TargetSources.Request(project: path.joined(project), target: target)
    request.configuration = configuration
    request.system = system
    adjust(&request)
    return try withDeepStack { Result { try TargetSources(request) } }.get()
  }

  /// Each module's files, from this folder.
  func files(_ sources: TargetSources) -> [String: [String]] {
    Dictionary(uniqueKeysWithValues: sources.inputs.map { ($0.name ?? "", $0.paths.map(shortened)) })
  }

  func problems(_ sources: TargetSources) -> [String] {
    sources.problems.map { shortened("\($0.place.path):\($0.place.line): \($0.message)") }
  }

  func shortened(_ text: String) -> String { text.replacing(path.text + "/", with: "") }
}

extension TargetSources {
  /// The modules of the first platform.
  var inputs: [ModuleInput] { builds[0].inputs }
}

extension LanguageSettings {
  /// Such as "5 complete MainActor InferSendableFromCaptures".
  var summary: String {
    ([isSwift5 ? "5" : "6"] + (checksConcurrency ? ["complete"] : [])
      + (isMainActorByDefault ? ["MainActor"] : [])
      + features.sorted()).joined(separator: " ")
  }
}

/// A manifest with these targets and dependencies.
func manifest(_ targets: String, dependencies: String = "") -> String {
  "// swift-tools-version: 6.2\nlet package = Package(name: \"P\", dependencies: [\(dependencies)], targets: [\(targets)])"
}
