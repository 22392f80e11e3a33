/// A failure, worded for the person at the terminal.
public enum ChirpError: Error, Equatable, CustomStringConvertible {
  case wrongPassword
  case sessionExpired
  case unreachable
  /// The request itself was at fault, for the reason given.
  case refused(String)
  case storage(path: String, reason: String)

  public var description: String {
    switch self {
    case .wrongPassword: "That name and password do not match. Try again, or use 'register'."
    case .sessionExpired: "The server no longer knows this login. Use 'logout', then 'login'."
    case .unreachable: "The server cannot be reached."
    case .refused(let reason): reason
    case .storage(let path, let reason): "Cannot use \(path): \(reason)"
    }
  }
}
