import TenonGraph

/// What Tenon itself throws. An initialiser's own error is rethrown as it is.
///
///     catch let error as WiringError where error.diagnostics[0].code == .closed { … }
public struct WiringError: Error, CustomStringConvertible, CustomReflectable {
  private static let shownCount: Int = 20

  /// Names are slow, so an error that nobody reads is never worded.
  private let wording: Deferred<[Diagnostic]>
  /// It is `closed`, which the engine must be able to tell without wording it.
  let isClosed: Bool

  init(isClosed: Bool = false, wordedBy word: @escaping @Sendable () -> [Diagnostic]) {
    wording = Deferred(word)
    self.isClosed = isClosed
  }

  init(_ diagnostics: [Diagnostic]) { self.init { diagnostics } }

  /// Every problem that was found, in the order of the registrations. There is at least one.
  public var diagnostics: [Diagnostic] { wording.value }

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

  /// Shows the diagnostics.
  public var customMirror: Mirror { Mirror(self, children: ["diagnostics": diagnostics]) }
}

extension Error {
  /// Whether it only says that the work was cut off, by cancellation or by a closing scope.
  var isInterruption: Bool { self is CancellationError || (self as? WiringError)?.isClosed == true }

  /// Whether those who waited for a failed build get it. Tenon's own errors, and cancellation, are about one caller.
  var concernsEveryCaller: Bool { !(self is WiringError || self is CancellationError) }
}
