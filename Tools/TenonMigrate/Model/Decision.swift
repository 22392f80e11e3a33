import TenonSource

/// Something that was left for a person to settle, or that will not behave as before.
package struct Decision: Hashable, Sendable {
  package let place: SourcePlace
  /// Why, as a lowercase phrase.
  package let reason: String
  /// The form to write, as a lowercase phrase.
  package let fix: String
}
