/// The source of a program that declares and builds singletons, 50 in a file, and prints the nanoseconds it took.
///
/// Each service takes up to two earlier ones.
enum GeneratedApp: String, CaseIterable {
  case byHand = "by hand"
  case textbook
  case tenon = "Tenon"

  private static let perFile: Int = 50

  func files(count: Int) -> [String: String] {
    let parts: Range<Int> = 0..<count / Self.perFile
    var files: [String: String] = ["main.swift": main(parts)]
    for part in parts {
      let services: Range<Int> = part * Self.perFile..<(part + 1) * Self.perFile
      files["Part\(part).swift"] = (services.map(declaration) + [wiring(services, part: part)]).joined(
        separator: "\n")
    }
    return files
  }

  private func dependencies(_ service: Int) -> [Int] {
    service == 0 ? [] : Set([service / 2, service / 3]).sorted()
  }

  private func declaration(_ service: Int) -> String {
    let needs: [Int] = dependencies(service)
    return """
      final class S\(service): Sendable {
        \(needs.map { "let s\($0): S\($0)" }.joined(separator: "; "))
        init(\(needs.map { "s\($0): S\($0)" }.joined(separator: ", "))) { \(needs.map { "self.s\($0) = s\($0)" }.joined(separator: "; ")) }
      }
      """
  }

  private func wiring(_ services: Range<Int>, part: Int) -> String {
    func lines(_ line: (Int) -> String) -> String { services.map(line).joined(separator: "\n") }
    func call(_ service: Int, _ argument: (Int) -> String) -> String {
      "S\(service)(\(dependencies(service).map { "s\($0): \(argument($0))" }.joined(separator: ", ")))"
    }
    switch self {
    case .byHand:
      return lines { "let g\($0) = \(call($0) { "g\($0)" })" }
        + "\nfunc use\(part)() {\n\(lines { "keep(g\($0))" })\n}"
    case .textbook:
      return """
        import Textbook
        func declare\(part)(_ c: Textbook) {\n\(lines { "c.singleton { c in \(call($0) { _ in "c.resolve()" }) }" })\n}
        func use\(part)(_ c: Textbook) {\n\(lines { "keep(c.resolve(S\($0).self))" })\n}
        """
    case .tenon:
      return """
        import Tenon
        struct Part\(part): Assembly { var body: Registrations {\n\(lines { "Singleton(S\($0).init)" })\n} }
        func use\(part)(_ c: Container) {\n\(lines { "keep(c.require(S\($0).self))" })\n}
        """
    }
  }

  private func main(_ parts: Range<Int>) -> String {
    func each(_ line: (Int) -> String) -> String { parts.map(line).joined(separator: "\n") }
    let (module, work): (String, String) =
      switch self {
      case .byHand: ("Swift", each { "use\($0)()" })
      case .textbook:
        ("Textbook", "let c = Textbook()\n" + each { "declare\($0)(c)" } + "\n" + each { "use\($0)(c)" })
      case .tenon:
        ("Tenon", "let c = try Container {\n\(each { "Part\($0)()" })\n}\n" + each { "use\($0)(c)" })
      }
    return """
      import \(module)
      @inline(never) @_optimize(none) func keep(_ value: AnyObject) {}
      let start = ContinuousClock.now
      \(work)
      print(start.duration(to: .now) / .nanoseconds(1))
      """
  }
}
