import SwiftSyntax

/// Whether a condition holds, when that may not be known.
package enum Truth: Sendable, Hashable {
  case yes, no
  /// It depends on `question`, such as `DEBUG` or `os(iOS)`, and perhaps on more.
  case depends(on: String)

  package init(_ value: Bool) { self = value ? .yes : .no }

  package var negated: Truth { self == .yes ? .no : self == .no ? .yes : self }

  package func and(_ other: Truth) -> Truth { self == .yes || other == .no ? other : self }

  package func or(_ other: Truth) -> Truth { self == .no || other == .yes ? other : self }
}

/// What is known of the build, to decide `#if`. What is not known is left open, never guessed.
package struct BuildConditions: Sendable {
  /// The compilation conditions that are set.
  package var flags: Set<String>
  /// Those that are known not to be set.
  package var unsetFlags: Set<String> = []
  /// Those that only some builds set.
  var undecidedFlags: Set<String> = []
  /// Whether every other flag is known to be unset. A build plugin is not told.
  package var areFlagsComplete: Bool
  /// The name that `os(…)` matches, if known.
  package var operatingSystem: String?
  /// What else the platform settles, such as `canImport(UIKit)`.
  package var platformAnswers: [String: Bool] = [:]

  /// Decides nothing but `true` and `false`, so that every branch is indexed.
  package static let undecided: BuildConditions = BuildConditions(
    areFlagsComplete: false, operatingSystem: nil)

  /// The system that code built here runs on. A Mac builds for several, so there it is nil.
  package static var hostOperatingSystem: String? {
    #if os(Linux)
      "Linux"
    #else
      nil
    #endif
  }

  private static let appleModules: Set<String> = [
    "AppKit", "Combine", "CoreData", "Darwin", "ObjectiveC", "SwiftData", "SwiftUI", "UIKit", "WatchKit",
  ]

  package init(
    flags: Set<String> = [], areFlagsComplete: Bool = true, operatingSystem: String? = hostOperatingSystem
  ) {
    self.flags = flags
    self.areFlagsComplete = areFlagsComplete
    self.operatingSystem = operatingSystem
  }

  /// Evaluates the condition of an `#if`, with `answers` for questions that would be left open.
  package func evaluate(_ condition: ExprSyntax, answers: [String: Bool] = [:]) -> Truth {
    BooleanExpression([condition]).evaluate { term in
      let known: Truth = evaluate(term: term)
      guard case .depends(let question) = known else { return known }
      if let answer = platformAnswers[question] ?? answers[question] { return Truth(answer) }
      let isRuledOut: Bool = ["os(", "arch("].contains { family in
        question.hasPrefix(family) && answers.contains { $0.value && $0.key.hasPrefix(family) }
      }
      return isRuledOut ? .no : known
    }
  }

  /// Whether code inside all of these branches is compiled.
  package func evaluate(_ branches: [ConditionalBranch], answers: [String: Bool] = [:]) -> Truth {
    var truth: Truth = .yes
    for branch in branches {
      for earlier in branch.earlierConditions {
        truth = truth.and(evaluate(earlier, answers: answers).negated)
      }
      if let own = branch.condition { truth = truth.and(evaluate(own, answers: answers)) }
    }
    return truth
  }

  private func evaluate(term elements: [ExprSyntax]) -> Truth {
    let open: Truth = .depends(on: elements.map(\.compactText).joined())
    guard elements.count == 1, let term = elements.first else { return open }
    if let flag = term.as(DeclReferenceExprSyntax.self)?.baseName.name {
      if flags.contains(flag) { return .yes }
      if unsetFlags.contains(flag) { return .no }
      // Names such as $Embedded are the compiler's own.
      return areFlagsComplete && !flag.hasPrefix("$") && !undecidedFlags.contains(flag) ? .no : open
    }
    guard let call = term.as(FunctionCallExprSyntax.self),
      let argument = call.arguments.first?.expression.compactText
    else { return open }
    switch call.calledExpression.compactText {
    case "os":
      return operatingSystem.map { Truth($0 == argument) } ?? open
    case "canImport" where operatingSystem == "Linux" && Self.appleModules.contains(argument):
      return .no
    case "canImport" where operatingSystem != nil && ["Foundation", "Dispatch"].contains(argument):
      return .yes
    case "targetEnvironment" where operatingSystem == "Linux":
      return .no
    default:
      return open
    }
  }
}
