/// The traits that a project or a package asks of a package that it depends on.
package struct TraitRequest {
  /// The name under which a package lists the traits that are on unless others are asked for.
  static let defaults: String = "default"

  private let identity: String
  private let traits: [String]

  /// `location` is a path or a URL. Nil `traits` asks for the defaults.
  package init(location: String, traits: [String]?) {
    identity = Self.identity(of: location)
    self.traits = traits ?? [Self.defaults]
  }

  /// All that is asked of the package in a folder. One that nothing asks for is built by itself, with its defaults.
  static func traits(ofPackageIn folder: FilePath, among requests: [TraitRequest]) -> [String] {
    let own: [TraitRequest] = requests.filter { $0.identity == identity(of: folder.text) }
    return own.isEmpty ? [defaults] : own.flatMap(\.traits)
  }

  /// The package manager tells packages apart by this alone.
  private static func identity(of location: String) -> String {
    let name: String = location.split(separator: "/").last?.lowercased() ?? ""
    return name.hasSuffix(".git") ? String(name.dropLast(".git".count)) : name
  }
}
