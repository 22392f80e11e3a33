// Runs the tests that it is compiled with.
import Testing

@main enum Runner {
  static func main() async {
    await Testing.__swiftPMEntryPoint() as Never
  }
}
