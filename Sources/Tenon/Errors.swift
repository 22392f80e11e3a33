/// What Tenon itself throws. An initialiser's own error is rethrown as it is.
public struct WiringError: Error, CustomStringConvertible {
  private static let shownCount: Int = 20

  /// Every problem that was found, in the order of the registrations. There is at least one.
  public let diagnostics: [Diagnostic]

  init(diagnostics: [Diagnostic]) { self.diagnostics = diagnostics }

  init(_ diagnostic: Diagnostic) { diagnostics = [diagnostic] }

  /// The first twenty diagnostics in full, then a count of the rest by code.
  public var description: String {
    var parts: [String] = diagnostics.prefix(Self.shownCount).map(\.description)
    let rest: ArraySlice<Diagnostic> = diagnostics.dropFirst(Self.shownCount)
    if !rest.isEmpty {
      let counts: [String] = Dictionary(grouping: rest, by: \.code.rawValue).sorted { $0.key < $1.key }
        .map { "\($0.value.count) \($0.key)" }
      parts.append("… and \(rest.count) more: \(counts.joined(separator: ", "))")
    }
    return parts.joined(separator: "\n")
  }
}

/// What `close()` throws when hooks failed. The scope is closed all the same.
public struct CloseError: Error, CustomStringConvertible {
  /// What the hooks threw, first failure first.
  public let errors: [any Error]

  /// The failures, one a line.
  public var description: String {
    (["\(errors.count) close \(errors.count == 1 ? "hook" : "hooks") failed:"] + errors.map { "\($0)" })
      .joined(separator: "\n  ")
  }
}
