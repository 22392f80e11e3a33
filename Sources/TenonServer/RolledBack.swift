/// What a request's hooks are told when its scopes roll back, though nothing was thrown through them.
enum RolledBack: Error, CustomStringConvertible {
  case status(Int)
  case thrown(any Error)
  case triedAgain
  case unanswered

  var description: String {
    switch self {
    case .status(let status): "the response has status \(status)"
    case .thrown(let error): "the request threw \(error)"
    case .triedAgain: "a middleware ran the route again"
    case .unanswered: "the response was not sent"
    }
  }
}
