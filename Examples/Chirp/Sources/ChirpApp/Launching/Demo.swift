import ChirpData
import DemoBackend
import Foundation
import Tenon

/// Types a scripted conversation into the real app, with its own backend and a temporary folder.
@MainActor func runDemo() async throws {
  let folder: DataFolder = DataFolder(
    url: URL.temporaryDirectory.appending(path: "chirp-\(UUID().uuidString)"))
  defer { try? FileManager.default.removeItem(at: folder.url) }
  let backend: DemoBackend = try DemoBackend(statePath: folder.path(of: "backend.json"))
  defer { backend.stop() }
  let server: ServerAddress = ServerAddress(url: backend.url)

  try await launch(Container(ChirpAssembly(stage: .staging, server: server, folder: folder))) { shell in
    await shell.play(
      "One user, two accounts", "register ada tea-for-two", "post Hello from home", "add ada_work",
      "switch ada_work", "post The report is late", "read", "logout")
    await shell.play(
      "Another user sees none of that", "register bob open-sesame", "read", "post Welcome, @ada", "logout")
    await shell.play("A wrong password", "login ada tea-for-one", "login ada tea-for-two", "read")
    try backend.setReachable(false)
    await shell.play("The backend is down", "read", "post Written on the train")
  }

  try backend.setReachable(true)
  try Data("not a database".utf8).write(to: URL(filePath: folder.path(of: "cache-ada.sqlite")))
  StandardOutput().write("")
  StandardOutput().write("# The app quits, its cache is damaged, and it starts again")
  try await launch(Container(ChirpAssembly(stage: .staging, server: server, folder: folder))) { shell in
    await shell.play("The backend is back, and nothing is lost", "send", "read", "logout")
  }
}

extension Shell {
  fileprivate func play(_ title: String, _ lines: String...) async {
    terminal.write("")
    terminal.write("# \(title)")
    for line in lines {
      terminal.write(prompt + line)
      await run(line)
    }
  }
}
