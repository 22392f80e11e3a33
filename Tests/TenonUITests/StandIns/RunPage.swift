// Runs the models and the wiring of docs/ui.md, as its views would. It is compiled with that page's code.

import Observation
import Tenon

@main @MainActor enum RunPage {
  static func main() async throws {
    let launch = Launch()
    await withCheckedContinuation { (launched: CheckedContinuation<Void, Never>) in
      withObservationTracking {
        _ = launch.result
      } onChange: {
        launched.resume()
      }
    }
    let login = try await launch.result!.get().resolve(ScopeSlot<User, any NoteStore>.self)
    try await login.open(User(name: "ada"))
    _ = login.container!.require(SearchModel.self)
    _ = login.container!.require(NoteModel.self, with: NoteID(value: 1))
    try await login.close()
    print(login.container == nil ? "ok" : "still logged in")
  }
}
