/// The bounds on the checker's work. What lies beyond one is reported as unchecked, never as an error.
package enum CheckLimits {
  /// The most combinations of conditions that bear on one another, in one container.
  package static let combinations: Int = 1_024
  /// The most registrations, scopes and branches in one container.
  package static let parts: Int = 100_000
  /// The deepest nesting of assemblies, scopes and branches.
  package static let nesting: Int = 100
  /// The most times that one container reads one body with different arguments.
  package static let expansions: Int = 2_000

  static let expressionDepth: Int = 100
  static let expressionSteps: Int = 5_000
  static let overloads: Int = 6
}
