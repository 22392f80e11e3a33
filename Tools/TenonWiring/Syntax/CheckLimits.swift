/// The bounds on the work of reading and checking.
///
/// A value that lies beyond one is taken to be unknown. Wiring that lies beyond one is a `check-limit` error.
package enum CheckLimits {
  /// The most combinations of conditions that bear on one another, in one container.
  package static let combinations: Int = 1_024
  /// The most registrations, scopes and branches in one container.
  package static let parts: Int = 100_000
  /// The deepest nesting of assemblies, scopes and branches.
  package static let nesting: Int = 100
  /// The most times that one container reads one body with different arguments.
  package static let expansions: Int = 2_000

  /// The most parts that are analysed for one container, over all its combinations.
  package static let analysedParts: Int = 1_000_000
  /// The steps that all reading of a program may take: so many, and more for each file and each of its bytes.
  static let steps: Int = 300_000
  static let stepsForFile: Int = 2_000
  /// The most terms in a condition, and the most characters in a string, that a value may hold.
  static let valueSize: Int = 1_000
  static let expressionDepth: Int = 100
  static let expressionSteps: Int = 5_000
  static let overloads: Int = 6
  /// The most elements of a list that are read one by one, and the most of a range of numbers.
  static let passes: Int = 2_000
  static let numbers: Int = 200
  /// How far a value or a call is followed back through callers.
  static let callDepth: Int = 6
  /// The most sets of arguments with which one container is read.
  static let readings: Int = 2_000
  /// The most callers, or chains of them, that one question follows.
  static let callers: Int = 32
}
