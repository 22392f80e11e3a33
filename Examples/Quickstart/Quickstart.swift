import Tenon

@main struct Quickstart {
  static func main() async throws {
    for stage in Stage.allCases { try await run(stage) }

    print("A broken graph is refused before anything is built:")
    do {
      _ = try Container(BrokenAssembly())
    } catch {
      print(error)
    }
  }

  @MainActor static func run(_ stage: Stage) async throws {
    print("Running in \(stage):")
    let app: Container = try Container(AppAssembly(stage: stage))
    try await app.start()

    let login: ScopeSlot<User, TimelineModel> = try await app.resolve()
    for name in ["ada", "grace"] {
      try await login.open(User(name: name))
      print("  \(name) logs in")
      try await login.root?.refresh()
      print("  the screen shows \(login.root?.rows ?? [])")
      try await login.close()
      print("  \(name) has logged out")
    }

    try await app.close()
    print()
  }
}
