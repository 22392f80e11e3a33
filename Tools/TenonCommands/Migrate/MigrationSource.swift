import Foundation
import TenonProject
import TenonSource

/// The source to convert. A check reads one target of a project, but its extensions and tests use the same services.
struct MigrationSource {
  /// Each file is in one module, and is named from the working folder where it lies below that.
  private(set) var inputs: [ModuleInput] = []
  /// The own files of each target of a project.
  private(set) var targets: [Set<String>] = []

  /// What the check should read, if the paths name a folder with a project: its first app.
  private(set) var app: [ModuleInput]?

  private var moduleByFile: [FilePath: String] = [:]
  private let workingFolder: FilePath = FilePath(".")

  /// Where package managers keep other people's code.
  private static let foreignFolders: Set<String> = ["Pods", "Carthage", "SourcePackages"]
  /// The libraries' own source, if a project holds a copy.
  private static let foreignModules: Set<String> = [
    "Factory", "FactoryKit", "FactoryTesting", "Swinject", "SwinjectAutoregistration", "SwinjectStoryboard",
  ]

  init(_ builds: [SourceBuild], operands: [String]) throws {
    var nearby: NearbyModules = NearbyModules()
    for operand in operands {
      let isProject: Bool = ProjectSelection.isProject(operand)
      let folder: FilePath = isProject ? FilePath(operand).parent : FilePath(operand)
      let own: [ProjectModule] = nearby.modules(describedIn: folder).filter { target in
        target.origin.parent.hasExtension("xcodeproj")
          && (!operand.hasSuffix(".xcodeproj") || FilePath(operand) == target.origin.parent)
      }
      for target in own.filter({ $0.kind == .application }) + own.filter({ $0.kind != .application }) {
        let request: TargetSources.Request = TargetSources.Request(
          project: target.origin.parent, target: target.targetName)
        let sources: TargetSources = try TargetSources(request)
        add(sources, within: isProject ? nil : folder)
        if app == nil, !isProject, target.kind == .application { app = sources.builds[0].inputs }
      }
    }
    // Beside a project, a loose file that none of its targets has is not compiled.
    let hasProject: Bool = !targets.isEmpty
    for build in builds {
      var finder: SourceFinder = SourceFinder()
      let found: [FoundFile] = finder.files(ofAll: build.inputs)
      for file in found where !hasProject || !file.isModuleGuessed || file.module != ModuleInput.defaultName {
        add(file.path, to: file.module, language: build.languages.languages[file.module])
      }
      inputs.append(ModuleInput(paths: []))
      inputs[inputs.count - 1].problems = finder.problems
    }
  }

  private mutating func add(_ sources: TargetSources, within folder: FilePath?) {
    var own: Set<String> = []
    for input in sources.builds.flatMap(\.inputs) {
      var finder: SourceFinder = SourceFinder()
      let files: [FilePath] = finder.files(ofAll: [input]).map { FilePath($0.path) }.filter {
        folder?.contains($0) != false
      }
      // Targets that share a file are read as one module, so that the file has one meaning.
      let module: String =
        files.lazy.compactMap { [moduleByFile] in moduleByFile[$0] }.first ?? input.name ?? ""
      for file in files { add(file.text, to: module, language: input.language) }
      if input.name == sources.target.name { own.formUnion(files.map(name(of:))) }
    }
    if !own.isEmpty { targets.append(own) }
  }

  private mutating func add(_ path: String, to module: String, language: LanguageSettings?) {
    let file: FilePath = FilePath(path)
    let name: String = name(of: file)
    guard moduleByFile[file] == nil, !Self.foreignModules.contains(module),
      Self.foreignFolders.isDisjoint(with: name.components(separatedBy: "/"))
    else { return }
    moduleByFile[file] = module
    if inputs.last?.name != module { inputs.append(ModuleInput(name: module, paths: [], language: language)) }
    inputs[inputs.count - 1].paths.append(name)
  }

  private func name(of file: FilePath) -> String { file.text(from: workingFolder) }
}

extension FilePath {
  /// The path from a folder, if it lies below that, and otherwise the whole of it.
  func text(from folder: FilePath) -> String {
    folder.contains(self) ? parts.dropFirst(folder.parts.count).joined(separator: "/") : text
  }
}
