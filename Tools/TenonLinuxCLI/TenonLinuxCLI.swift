import TenonCommands

/// The program behind the product `tenon`. Package.swift says why it is not TenonCLI.
@main enum TenonLinuxCLI {
  static func main() { Tool.main() }
}
