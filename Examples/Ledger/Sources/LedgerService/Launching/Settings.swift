/// What the command line says.
struct Settings: Sendable {
  struct UsageError: Error, CustomStringConvertible {
    let problem: String

    var description: String {
      "\(problem)\nUsage: ledger [--database FILE] [--port NUMBER] [--grace SECONDS]"
    }
  }

  private(set) var databasePath: String = "ledger.sqlite"
  /// Zero lets the system choose.
  private(set) var port: UInt16 = 8080
  /// How long a shutdown lets requests and jobs run before it cancels them.
  private(set) var grace: Duration = .seconds(20)

  init(arguments: [String]) throws {
    var rest: ArraySlice<String> = arguments[...]
    while let option = rest.popFirst() {
      let value: String = rest.popFirst() ?? ""
      switch option {
      case "--database":
        guard !value.isEmpty else { throw UsageError(problem: "--database needs the name of a file.") }
        databasePath = value
      case "--port": port = UInt16(try Self.number(value, for: option, upTo: 65535))
      case "--grace": grace = .seconds(try Self.number(value, for: option, upTo: 3600))
      default: throw UsageError(problem: "There is no option '\(option)'.")
      }
    }
  }

  private static func number(_ text: String, for option: String, upTo limit: Int) throws -> Int {
    guard let number = Int(text), (0...limit).contains(number) else {
      throw UsageError(problem: "\(option) needs a whole number from 0 to \(limit), not '\(text)'.")
    }
    return number
  }
}
