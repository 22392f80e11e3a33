import Foundation

#if canImport(FoundationXML)
  import FoundationXML
#endif

/// The projects and packages of an `.xcworkspace`.
struct WorkspaceFile {
  let file: FilePath
  let members: [FilePath]

  init(at path: FilePath, reading: ProjectReading) throws(ProjectError) {
    file = path.joined("contents.xcworkspacedata")
    guard let text = try reading.text(at: file) else {
      throw ProjectError("'\(path.text)' has no contents.xcworkspacedata")
    }
    // On Linux the parser traps on bytes that are not UTF-8, and `text` has none.
    let parser: XMLParser = XMLParser(data: Data(text.utf8))
    let collector: MemberCollector = MemberCollector(container: path.parent)
    parser.delegate = collector
    guard parser.parse(), parser.parserError == nil, collector.isWhole else {
      throw StructuredText.syntaxError(
        "a workspace's XML", at: file, text: text, line: max(1, parser.lineNumber))
    }
    members = collector.members
  }

  /// The workspaces that may hold a project: in its folder, or in one above it within its repository.
  static func paths(around project: FilePath) -> [FilePath] {
    let above: [FilePath] = Array(project.parent.ancestors.prefix(4))
    let top: Int = above.firstIndex { $0.joined(".git").isFolder } ?? above.count - 1
    return above[...top].flatMap { $0.children(withExtension: "xcworkspace") }
  }

  func holds(_ project: FilePath) -> Bool { members.map(\.resolved).contains(project.resolved) }
}

private final class MemberCollector: NSObject, XMLParserDelegate {
  private(set) var members: [FilePath] = []
  /// Whether the workspace's closing tag has been read.
  private(set) var isWhole: Bool = false

  private let container: FilePath
  /// The place of each element that is open.
  private var places: [FilePath] = []

  init(container: FilePath) { self.container = container }

  func parser(
    _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
    attributes: [String: String]
  ) {
    // Such as `group:App/App.xcodeproj`.
    let location: String = attributes["location"] ?? "group:"
    let base: FilePath = location.hasPrefix("group:") ? places.last ?? container : container
    let place: FilePath = base.joined(String(location.drop { $0 != ":" }.dropFirst()))
    places.append(place)
    if name == "FileRef", place.isProjectOrPackage { members.append(place) }
    if name == "FileSystemSynchronizedGroup" { members += place.projectsAndPackagesWithin }
  }

  func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?)
  {
    _ = places.popLast()
    isWhole = name == "Workspace"
  }
}
