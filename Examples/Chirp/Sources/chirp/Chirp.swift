import ChirpApp
import Foundation

@main struct Chirp {
  static func main() async {
    exit(await runChirp(arguments: Array(CommandLine.arguments.dropFirst())))
  }
}
