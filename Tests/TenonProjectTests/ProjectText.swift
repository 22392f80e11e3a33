/// A target of a project file that a test writes.
struct TargetText {
  var name: String
  var type = "application"
  /// Listed one by one, in the main group.
  var files: [String] = []
  /// Synchronized folders.
  var folders: [String] = []
  var settings = ""
  var debugSettings = ""
  var configurationFile: String?
  var dependencies: [String] = []
}

/// A `project.pbxproj` in Xcode's own format. An object's id is its quoted name or path.
///
/// - Parameters:
///   - references: More files for the main group.
///   - exceptions: For each synchronized folder, the files that are exceptions for each target.
///   - more: More objects, and `children` more ids for the main group.
func project(
  _ targets: [TargetText], settings: String = "", configurationFile: String? = nil, references: [String] = [],
  packages: [String] = [], exceptions: [String: [String: [String]]] = [:], children: [String] = [],
  more: String = ""
) -> String {
  func list(_ ids: some Sequence<String>, _ prefix: String = "") -> String {
    "(" + ids.map { "\"\(prefix)\($0)\" /* a comment */, " }.joined() + ")"
  }
  func configurations(_ owner: String, _ settings: String, debug: String, file: String?) -> String {
    let base = file.map { "baseConfigurationReference = \"\($0)\";" } ?? ""
    return """
      "list \(owner)" = {isa = XCConfigurationList; buildConfigurations = \(list(["Release", "Debug"], owner)); };
      "\(owner)Debug" = {isa = XCBuildConfiguration; \(base) name = Debug; buildSettings = { \(settings) \(debug) }; };
      "\(owner)Release" = {isa = XCBuildConfiguration; \(base) name = Release; buildSettings = { \(settings) }; };

      """
  }
  let files = Set(
    targets.flatMap(\.files) + references
      + (targets.map(\.configurationFile) + [configurationFile]).compactMap { $0 }
  ).filter { !more.contains("\"\($0)\" = ") }
  let folders = Set(targets.flatMap(\.folders) + exceptions.keys)
  var text = more + configurations("project", settings, debug: "", file: configurationFile)
  for file in files {
    text += "\"\(file)\" = {isa = PBXFileReference; path = \"\(file)\"; sourceTree = \"<group>\"; };\n"
  }
  for path in packages {
    text += "\"package \(path)\" = {isa = XCLocalSwiftPackageReference; relativePath = \"\(path)\"; };\n"
  }
  for folder in folders {
    text += """
      "\(folder)" = {isa = PBXFileSystemSynchronizedRootGroup; path = "\(folder)"; sourceTree = "<group>";
        explicitFolders = (Samples, ); exceptions = \(list((exceptions[folder] ?? [:]).keys, folder + " but ")); };

      """
    for (target, names) in exceptions[folder] ?? [:] {
      text +=
        "\"\(folder) but \(target)\" = {target = \"target \(target)\"; membershipExceptions = \(list(names)); };\n"
    }
  }
  for target in targets {
    let name = target.name
    for file in target.files {
      text += "\"\(name) builds \(file)\" = {isa = PBXBuildFile; fileRef = \"\(file)\"; };\n"
    }
    text += configurations(name, target.settings, debug: target.debugSettings, file: target.configurationFile)
    text += """
      "needs \(name)" = {isa = PBXTargetDependency; target = "target \(name)"; };
      "sources \(name)" = {isa = PBXSourcesBuildPhase; files = \(list(target.files, name + " builds ")); };
      "target \(name)" = {isa = PBXNativeTarget; name = "\(name)"; productType = "com.apple.product-type.\(target.type)";
        buildPhases = ("sources \(name)", ); buildConfigurationList = "list \(name)";
        dependencies = \(list(target.dependencies, "needs ")); fileSystemSynchronizedGroups = \(list(target.folders)); };

      """
  }
  return """
    // !$*UTF8*$!
    { archiveVersion = 1; objectVersion = 77; rootObject = root; objects = {
    \(text)
    main = {isa = PBXGroup; children = \(list(files.union(folders).union(children))); sourceTree = "<group>"; };
    root = {isa = PBXProject; mainGroup = main; projectDirPath = ""; buildConfigurationList = "list project";
      packageReferences = \(list(packages, "package ")); targets = \(list(targets.map(\.name), "target ")); };
    }; }
    """
}
