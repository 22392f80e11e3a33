import Tenon

nonisolated struct CannedClient: HTTPClient {}

final class MadeByAStoryboard {
  @Injected var logger: any Logger
  @Injected(\AppComponent.http) var http
}

nonisolated func code(of error: any Error) -> Diagnostic.Code? {
  (error as? WiringError)?.diagnostics.first?.code
}

@main enum Run {
  @MainActor static func main() async throws {
    try await logInAndOut()
    try await isolate()
    try override()
    print("ok")
  }

  @MainActor static func logInAndOut() async throws {
    let container = try Container(AppAssembly(stage: .production))
    try await container.start(within: .seconds(5))
    let app: AppComponent = try await container.resolve()
    let database = container.require(.cache)
    precondition(container.require(Analytics.self).sinks.count == 1)

    let user = try await app.logIn(User(name: "ada"))
    let account = try await user.root.select(Account(id: 1))
    precondition(account.root.http is RetryingClient && account.root.user.name == "ada")
    let post: PostModel = try await account.root.makePost(PostID(value: 7))
    precondition(post.id.value == 7)

    try await user.close()
    let late = await Task { try await account.container.resolve((any Timeline).self) }.result
    guard case .failure(let error) = late, code(of: error) == .closed else {
      fatalError("the account is open")
    }
    try await container.close()
    let isOpen = await database.isOpen
    precondition(!isOpen)
  }

  @MainActor static func isolate() async throws {
    let container = try Container(AppAssembly(stage: .development))
    precondition(container.require(Draft.self) === container.require(Draft.self))
    let refusal = await Task.detached { () -> Diagnostic.Code? in
      do { _ = try await container.resolve(Draft.self) } catch { return code(of: error) }
      return nil
    }.value
    precondition(refusal == .wrongActor)
    let uploaders = try await (container.resolve(Uploader.self), container.resolve(Uploader.self))
    precondition(uploaders.0 === uploaders.1)
  }

  @MainActor static func override() throws {
    let container = try Container(testing: AppAssembly(stage: .development)) {
      Instance((any HTTPClient).self, CannedClient())
    }
    let controller = container.withCurrent { MadeByAStoryboard() }
    precondition(controller.logger is ConsoleLogger && controller.http is CannedClient)
  }
}
