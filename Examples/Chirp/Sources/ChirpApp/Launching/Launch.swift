import Tenon

/// One run of the app: starts `container`, hands the shell to `body`, and closes everything.
@MainActor func launch(_ container: Container, _ body: (Shell) async throws -> Void) async throws {
  try await container.start(within: .seconds(10))
  do {
    let shell: Shell = try await container.resolve(Shell.self)
    await shell.resume()
    try await body(shell)
  } catch {
    try? await container.close(after: error)
    throw error
  }
  try await container.close()
}
