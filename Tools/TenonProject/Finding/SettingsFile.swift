import TenonSource

/// `tenon.json`, beside a project: what the tools cannot find by themselves. Its paths start at its own folder.
struct SettingsFile {
  static let name: String = "tenon.json"

  let path: FilePath
  /// Projects, workspaces, packages, and folders that hold some.
  private(set) var searched: [FilePath] = []
  private(set) var modules: [ProjectModule] = []
  /// Modules that are not read, and of which nothing is said.
  private(set) var ignored: Set<String> = []

  /// A folder without the file has empty settings. A mistake in the file is an error: it would hide source.
  init(in folder: FilePath, reading: ProjectReading) throws(ProjectError) {
    path = folder.joined(Self.name)
    guard let text = try reading.text(at: path) else { return }
    let root: Any = try StructuredText.json(text, of: path)
    let fields: [String: Any] = try object(root, called: "the file", keys: ["search", "modules", "ignore"])
    searched = try paths(fields["search"], called: "search")
    ignored = Set(try texts(fields["ignore"], called: "ignore"))
    for (name, entry) in try object(fields["modules"] ?? [String: Any](), called: "modules", keys: nil) {
      modules.append(try module(name, entry))
    }
    modules.sort { $0.name < $1.name }
  }

  private func module(_ name: String, _ entry: Any) throws(ProjectError) -> ProjectModule {
    let fields: [String: Any] = try object(entry, called: name, keys: ["paths", "swiftFlags"])
    let folders: [FilePath] = try paths(fields["paths"], called: "paths")
    guard !folders.isEmpty else { throw mistake("'\(name)' needs \"paths\", with its folders or files") }
    var language: LanguageSettings = LanguageSettings()
    let flags: [String] = language.apply(compilerFlags: try texts(fields["swiftFlags"], called: "swiftFlags"))
    return ProjectModule(
      name: name, targetName: name, origin: path, sources: ModuleSources(folders: folders), flags: flags,
      language: fields["swiftFlags"] == nil ? nil : language)
  }

  private func object(_ value: Any, called name: String, keys: [String]?) throws(ProjectError) -> [String:
    Any]
  {
    guard let fields = value as? [String: Any] else { throw mistake("\(name) must be an object, in { }") }
    if let keys, let unknown = fields.keys.sorted().first(where: { !keys.contains($0) }) {
      throw mistake("'\(unknown)' is not a setting of \(name); use one of: \(keys.joined(separator: ", "))")
    }
    return fields
  }

  private func texts(_ value: Any?, called name: String) throws(ProjectError) -> [String] {
    guard let value else { return [] }
    guard let texts = value as? [String] else { throw mistake("'\(name)' must be a list of strings") }
    return texts
  }

  private func paths(_ value: Any?, called name: String) throws(ProjectError) -> [FilePath] {
    let paths: [FilePath] = try texts(value, called: name).map(path.parent.joined)
    if let missing = paths.first(where: { !$0.exists }) {
      throw mistake("there is no file or folder '\(missing.text)'; mend its path in '\(name)'")
    }
    return paths
  }

  private func mistake(_ message: String) -> ProjectError { ProjectError("\(path.text): \(message)") }
}
