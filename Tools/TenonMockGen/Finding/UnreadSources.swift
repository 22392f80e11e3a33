import SwiftSyntax
import TenonSource

/// What a file could get a mock from that the tool does not see, and so how sure a complaint about a name can be.
struct UnreadSources {
  private let file: SourceFile
  /// Whether it imports a module that was not read, and that is not known to have no mocks.
  let mayDeclareMocks: Bool

  init(of file: SourceFile, _ context: Context) {
    self.file = file
    mayDeclareMocks = file.imports.contains {
      context.index.module(named: $0.module) == nil && !SystemModules.certain.contains($0.module)
        && !$0.module.hasPrefix("Tenon")
    }
  }

  /// A warning for a name that fits no type that was read. It is no error: a macro may yet declare the name.
  func unknownMock(_ name: String, at token: TokenSyntax, catalog: Catalog) -> MockProblem? {
    let type: String = String(name.dropFirst("Mock".count))
    guard type.first?.isLowercase == false else { return nil }
    let fix: String
    if let nearest = Self.nearest(to: name, among: catalog.declarations.map(catalog.unambiguousName(of:))) {
      fix = "did you mean \(nearest)?"
    } else if FrameworkTypes.isDelegate(type) {
      fix =
        "a framework's source is not read; declare a protocol of your own that inherits '\(type)', and mock that"
    } else if mayDeclareMocks {
      return nil
    } else {
      fix =
        "check the name, and that the type's module is read; for a framework's type, mock a protocol of your own"
    }
    return MockProblem(
      severity: .warning, code: .unknownMock, place: file.place(of: token),
      message: "cannot make '\(name)': no type named '\(type)' is among the files read", fix: fix)
  }

  /// The name that a slip or two would turn into this one, or that lacks only a suffix such as `Protocol`.
  private static func nearest(to name: String, among names: [String]) -> String? {
    let written: [Character] = Array(name.lowercased())
    let allowance: Int = written.count < 9 ? 2 : 4
    let scored: [(changes: Int, name: String)] = names.filter { abs($0.count - written.count) <= allowance }
      .map { (Array($0.lowercased()).difference(from: written).count, $0) }
    return scored.filter { $0.changes <= allowance }.min(by: <)?.name
      ?? names.filter { [name + "Protocol", name + "Type"].contains($0) }.min()
  }
}
