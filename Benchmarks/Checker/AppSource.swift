import Foundation

/// An app with a file of 150 lines for each service, and an assembly for each fifty services.
struct AppSource: Sendable {
  private(set) var files: [URL] = []
  private(set) var lineCount: Int = 0

  init(services: Int, in folder: URL) throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    let features: Range<Int> = 0..<services / 50
    for number in 0..<services { try write(Self.service(number), to: folder, as: "Service\(number)") }
    for number in features { try write(Self.assembly(number), to: folder, as: "Feature\(number)") }
    let main: String = """
      import Tenon

      @main enum App {
        static func main() throws {
          let isVerbose = CommandLine.arguments.count > 1
          let container = try Container {
      \(features.map { "      Feature\($0)(isVerbose: isVerbose)" }.joined(separator: "\n"))
          }
          print(try container.resolve((any Service\(services - 1)).self))
        }
      }
      """
    try write(main, to: folder, as: "App")
  }

  private mutating func write(_ text: String, to folder: URL, as name: String) throws {
    files.append(folder.appending(path: name + ".swift"))
    lineCount += text.utf8.count { $0 == UInt8(ascii: "\n") } + 1
    try Data(text.utf8).write(to: files[files.count - 1])
  }

  private static func assembly(_ number: Int) -> String {
    let lines: [String] = (number * 50..<number * 50 + 50).map {
      "Singleton((any Service\($0)).self, LiveService\($0).init)"
    }
    return """
      import Tenon

      struct Feature\(number): Assembly {
        let isVerbose: Bool

        var body: Registrations {
          \(lines.dropLast().joined(separator: "\n    "))
          if isVerbose {
            \(lines[49])
          } else {
            \(lines[49]).live()
          }
        }
      }
      """
  }

  private static func service(_ number: Int) -> String {
    let needs: [Int] = Set([number / 2, number / 3, number / 7]).filter { $0 != number }.sorted()
    let methods: [String] = (0..<10).map { method in
      """
        /// Totals the entries that pass step \(method).
        func step\(method)(_ entries: [String: Int], limit: Int) -> Int {
          var total: Int = 0
          for (name, value) in entries where !name.isEmpty {
            if value > limit {
              total += value
            } else {
              total -= name.count
            }
          }
          return total
        }


      """
    }
    return """
      protocol Service\(number): Sendable {
        func step0(_ entries: [String: Int], limit: Int) -> Int
      }

      final class LiveService\(number): Service\(number) {
      \(needs.map { "  private let service\($0): any Service\($0)\n" }.joined())
        init(
      \(needs.map { "    service\($0): any Service\($0)" }.joined(separator: ",\n"))
        ) {
      \(needs.map { "    self.service\($0) = service\($0)\n" }.joined())  }

      \(methods.joined())}
      """
  }
}
