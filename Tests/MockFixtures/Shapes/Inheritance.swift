import Foundation
import MockFixtureBase

nonisolated protocol Account: Named, Closing {
  var name: String { get set }
  func close()
}

typealias NamedAndClosing = Named & Closing

nonisolated public protocol Store {
  func own() -> Int
}

nonisolated protocol Settings: Screen {
  func title() -> String
  func apply(_ value: Int) -> Bool
}

nonisolated protocol Delegate: NSObjectProtocol {
  func finished()
}

nonisolated enum Feature {
  nonisolated struct State: Equatable { var step: Int }

  nonisolated protocol Output {
    func changed(to state: State)
  }
}

/// Hides the standard library's, which other signatures here still mean.
nonisolated struct Result { let origin: String }

nonisolated protocol Shadowing {
  func own() -> Result
  func standard() -> Swift.Result<Int, any Error>
}
