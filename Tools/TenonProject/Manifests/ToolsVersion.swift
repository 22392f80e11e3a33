/// A version of the package manager.
struct ToolsVersion: Comparable {
  let major: Int
  let minor: Int

  /// A plugin's tool is built by the toolchain that builds the package.
  static var current: ToolsVersion {
    #if compiler(>=6.4)
      ToolsVersion(major: 6, minor: 4)
    #elseif compiler(>=6.3)
      ToolsVersion(major: 6, minor: 3)
    #else
      ToolsVersion(major: 6, minor: 2)
    #endif
  }

  static func < (left: ToolsVersion, right: ToolsVersion) -> Bool {
    (left.major, left.minor) < (right.major, right.minor)
  }

  /// The `Package@swift-X.swift` beside a manifest that takes its place, if one does.
  static func variant(of manifest: FilePath, whoseVersionIs plain: ToolsVersion?) -> FilePath? {
    guard manifest.name == "Package.swift" else { return nil }
    let variants: [(path: FilePath, version: ToolsVersion)] = manifest.parent.children.compactMap { path in
      ToolsVersion(in: path.name, after: "Package@swift-").flatMap { $0 <= current ? (path, $0) : nil }
    }
    guard let newest = variants.max(by: { $0.version < $1.version }) else { return nil }
    let isPreferred: Bool =
      plain.map { newest.version == current || newest.version > $0 || $0 > current } ?? true
    return isPreferred ? newest.path : nil
  }
}

extension ToolsVersion {
  /// The version that a manifest's first comment asks for.
  init?(manifest: String) { self.init(in: manifest.prefix(4096).lowercased(), after: "swift-tools-version") }

  private init?(in text: String, after marker: String) {
    guard let range = text.firstRange(of: marker) else { return nil }
    let digits: Substring = text[range.upperBound...].drop { $0 == ":" || $0 == " " }.prefix {
      $0.isNumber || $0 == "."
    }
    let numbers: [Int] = digits.split(separator: ".").compactMap { Int($0) }
    guard let major = numbers.first else { return nil }
    self.init(major: major, minor: numbers.dropFirst().first ?? 0)
  }
}
