import ChirpDomain
import ChirpPresentation
import Foundation

/// The app's only view: it passes commands to the models, and prints their state.
@MainActor struct Shell {
  let coordinator: AppCoordinator
  let terminal: any Terminal

  var prompt: String { ((try? coordinator.current).map { "@\($0.account.handle)" } ?? "") + "> " }

  func resume() async {
    do { try await coordinator.resume() } catch { terminal.write("\(error)") }
  }

  func run(_ line: String) async {
    do { try await run(Command(line)) } catch { terminal.write("\(error)") }
  }

  private func run(_ command: Command) async throws {
    switch command {
    case .logIn(let credentials, let asNewUser):
      coordinator.login.name = credentials.name
      coordinator.login.password = credentials.password
      try await coordinator.logIn(asNewUser: asNewUser)
      try showAccount()
    case .addAccount(let handle):
      try await coordinator.user.accounts.add(handle: handle)
      terminal.write("Added @\(handle).")
    case .switchAccount(let handle):
      try await coordinator.switchAccount(to: handle)
      try showAccount()
    case .accounts:
      for account in try coordinator.user.accounts.all { terminal.write("@\(account.handle)") }
    case .read:
      let timeline: TimelineModel = try coordinator.current.timeline
      await timeline.refresh()
      if let banner = timeline.banner { terminal.write(banner) }
      for post in timeline.posts { terminal.write("@\(post.author): \(post.text)") }
    case .post(let text):
      let composer: ComposeModel = try coordinator.current.composer
      composer.text = text
      await composer.post()
      terminal.write(composer.status)
    case .send:
      let composer: ComposeModel = try coordinator.current.composer
      await composer.sendOutbox()
      terminal.write(composer.status)
    case .logOut:
      try await coordinator.logOut()
      terminal.write("Logged out.")
    case .help:
      for (form, meaning) in Command.manual {
        terminal.write(form.padding(toLength: 24, withPad: " ", startingAt: 0) + meaning)
      }
    }
  }

  private func showAccount() throws {
    let current: AccountComponent = try coordinator.current
    terminal.write("Logged in as \(current.session.name), posting as @\(current.account.handle).")
  }
}
