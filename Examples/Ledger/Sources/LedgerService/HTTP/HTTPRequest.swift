import Foundation

/// The seed of a request's scope.
struct HTTPRequest: Sendable {
  /// Counts the connections since the launch, to tell requests apart in the log.
  let number: Int
  let method: String
  let path: String
  let body: Data
}
