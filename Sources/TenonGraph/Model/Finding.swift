/// A diagnostic, with what it was concluded from, so that a reader of source can tell how sure it is.
package struct Finding: Sendable {
  package let diagnostic: Diagnostic
  /// The declarations involved, numbered as `Node.origin`. The one at fault comes first.
  package let declarations: [Int]
  /// The service that could not be found, if the finding rests on an absence.
  package let absent: ServiceID?
  /// Whether `absent` was wanted as the member of a collection or a dictionary.
  package let isCollection: Bool
}
