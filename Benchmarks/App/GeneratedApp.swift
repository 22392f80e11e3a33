/// The source of an app whose singletons are behind protocols, 50 in a file. Number `n` takes `n / 2` and `n / 3`.
///
/// Run alone, it wires them all, uses the first 30, and prints the nanoseconds that this took. Given an argument, it
/// prints the median of doing so as a test would: many times, with a fake for one service.
enum GeneratedApp: String, CaseIterable {
  case byHand = "by hand"
  case tenon = "Tenon"

  private static let perFile: Int = 50

  func files(count: Int) -> [String: String] {
    let parts: [Range<Int>] = stride(from: 0, to: count, by: Self.perFile).map {
      $0..<min($0 + Self.perFile, count)
    }
    var files: [String: String] = ["main.swift": main(parts, using: 0..<min(30, count))]
    for part in parts {
      files["Part\(part.lowerBound).swift"] = lines(part, declaration) + "\n" + wiring(part)
    }
    return files
  }

  private func lines(
    _ services: some Sequence<Int>, joinedBy separator: String = "\n", _ line: (Int) -> String
  )
    -> String
  {
    services.map(line).joined(separator: separator)
  }

  private func needs(_ service: Int) -> [Int] {
    service == 0 ? [] : Set([service / 2, service / 3]).sorted()
  }

  private func declaration(_ service: Int) -> String {
    """
    protocol P\(service): Sendable {}
    final class S\(service): P\(service) {
    \(lines(needs(service)) { "let s\($0): any P\($0)" })
    init(\(lines(needs(service), joinedBy: ", ") { "s\($0): any P\($0)" })) {
    \(lines(needs(service)) { "self.s\($0) = s\($0)" })
    }
    }
    """
  }

  private func wiring(_ services: Range<Int>) -> String {
    switch self {
    case .byHand: ""
    case .tenon:
      """
      import Tenon
      struct Part\(services.lowerBound): Assembly { var body: Registrations {
      \(lines(services) { "Singleton((any P\($0)).self, S\($0).init)" })
      } }
      """
    }
  }

  /// Defines `run(fake:)`. By hand, the services are lazy properties, which the main actor guards.
  private func running(_ parts: [Range<Int>], using used: Range<Int>) -> String {
    switch self {
    case .byHand:
      let all: [Int] = parts.flatMap { $0 }
      func make(_ service: Int) -> String {
        (service == 0 ? "fake ?? " : "")
          + "S\(service)(\(lines(needs(service), joinedBy: ", ") { "s\($0): s\($0)" }))"
      }
      return """
        @MainActor final class App {
        let fake: (any P0)?
        init(fake: (any P0)?) { self.fake = fake }
        \(lines(all) { "lazy var s\($0): any P\($0) = \(make($0))" })
        }
        @MainActor func run(fake: (any P0)?) throws -> AnyObject {
        let app = App(fake: fake)
        \(lines(used) { "keep(app.s\($0))" })
        return app
        }
        """
    case .tenon:
      return """
        import Tenon
        struct App: Assembly { var body: Registrations {
        \(lines(parts.map(\.lowerBound)) { "Part\($0)()" })
        } }
        func run(fake: (any P0)?) throws -> AnyObject {
        let app = if let fake { try Container(testing: App()) { Instance(fake) } } else { try Container(App()) }
        \(lines(used) { "keep(app.require((any P\($0)).self))" })
        return app
        }
        """
    }
  }

  private func main(_ parts: [Range<Int>], using used: Range<Int>) -> String {
    """
    \(running(parts, using: used))
    final class Fake: P0 {}
    @inline(never) @_optimize(none) func keep<Value>(_ value: Value) {}
    var kept: AnyObject?
    let times = try CommandLine.arguments.count == 1
      ? [ContinuousClock().measure { kept = try run(fake: nil) }]
      : (0...200).map { _ in try ContinuousClock().measure { _ = try run(fake: Fake()) } }
    print(times.sorted()[times.count / 2] / .nanoseconds(1))
    """
  }
}
