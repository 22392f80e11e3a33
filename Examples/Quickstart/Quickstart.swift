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

    for name in ["ada", "grace"] {
      let session: Container = try app.enter(User(name: name))
      print("  \(name) logs in")
      let model: TimelineModel = try await session.resolve()
      try await model.refresh()
      print("  the screen shows \(model.rows)")
      try await session.close()
      print("  \(name) has logged out")
    }

    try await app.close()
    print()
  }
}
