import TenonCommands

// The commands are in a library because the package manager links a plugin's tool into this package's test bundle,
// where a second copy, imported by tests, would clash with it.
@main enum TenonCLI {
  static func main() { Tool.main() }
}
