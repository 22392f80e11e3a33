/// What a command reads source for.
enum SourcePurpose {
  /// The source as one build sees it.
  case checking
  /// The source of every build, to write this file from. The file is not read, but its module matters too.
  case mocking(output: String?)

  var isMocking: Bool { if case .mocking = self { true } else { false } }
}
