import ChirpDomain
import Foundation

/// The error for the system call that just failed on `path`.
func systemError(_ code: Int32 = errno, at path: String) -> ChirpError {
  .storage(path: path, reason: String(cString: strerror(code)))
}

/// Foundation's own description often says only that it failed, so this gives the system's reason.
func fileError(_ error: any Error, at path: String) -> ChirpError {
  guard let cause = (error as? CocoaError)?.underlying as? POSIXError else {
    return .storage(path: path, reason: error.localizedDescription)
  }
  return systemError(cause.code.rawValue, at: path)
}
