import Foundation
import LedgerService

@main enum Ledger {
  static func main() async {
    do {
      try await runLedger(arguments: Array(CommandLine.arguments.dropFirst()))
    } catch {
      FileHandle.standardError.write(Data("ledger: \(error)\n".utf8))
      exit(1)
    }
  }
}
