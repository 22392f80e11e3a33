/// Files and folders to read as one module.
package struct ModuleInput: Sendable, Equatable {
  /// The module's name. When nil, a file under `Sources/X` or `Tests/X` beside a `Package.swift` belongs to
  /// `X`, and any other file to ``defaultName``.
  package var name: String?
  /// Swift files, and folders to search for them.
  package var paths: [String]
  /// Compilation conditions that are set for this module alone.
  package var flags: [String]
  /// Those that only some of its builds set.
  package var undecidedFlags: [String] = []
  /// How the module is compiled; nil if that is not known. The first that an input of its name gives holds.
  package var language: LanguageSettings?
  /// What went wrong while the module's files were sought. They join those of the index.
  package var problems: [SourceProblem] = []

  /// The module of files whose module is neither given nor shown by their path.
  package static let defaultName: String = "Main"

  package init(name: String? = nil, paths: [String], flags: [String] = [], language: LanguageSettings? = nil)
  {
    self.name = name
    self.paths = paths
    self.flags = flags
    self.language = language
  }
}
