import SwiftSyntax
import TenonSource

/// Records decisions in the files that are being moved, and which registrations they are about.
final class Findings {
  let conversion: Conversion
  private var undecided: Set<ObjectIdentifier> = []

  init(_ conversion: Conversion) { self.conversion = conversion }

  /// Whether code is to be moved. A bridge that an earlier run wrote is not the app's own.
  func concerns(_ node: some SyntaxProtocol, in file: SourceFile) -> Bool {
    conversion.isWanted(file) && !node.isInSwinjectBridge
  }

  func decide(at node: some SyntaxProtocol, in file: SourceFile, _ reason: String, write fix: String) {
    if concerns(node, in: file) { conversion.decide(at: node, in: file, reason, write: fix) }
  }

  func decide(_ line: SwinjectRegistration, _ reason: String, write fix: String) {
    decide(at: line.call, in: line.file, reason, write: fix)
    hold([line])
  }

  /// Counts registrations as waiting for a decision that is reported elsewhere.
  func hold(_ lines: [SwinjectRegistration]) { undecided.formUnion(lines.map(ObjectIdentifier.init)) }

  func tally(_ lines: [SwinjectRegistration]) {
    let wanted: [SwinjectRegistration] = lines.filter { concerns($0.call, in: $0.file) }
    conversion.undecidedCount = wanted.count { undecided.contains(ObjectIdentifier($0)) }
    conversion.convertedCount = wanted.count - conversion.undecidedCount
  }
}

extension [Definition] {
  /// `'A', 'B' and 3 more`.
  var named: String {
    let names: [String] = prefix(3).map { "'\($0.type.text)'" }
    if count > 3 { return names.joined(separator: ", ") + " and \(count - 3) more" }
    return [names.dropLast().joined(separator: ", "), names.last ?? ""].filter { !$0.isEmpty }.joined(
      separator: " and ")
  }
}
