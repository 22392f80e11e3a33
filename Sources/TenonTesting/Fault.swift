import Tenon

/// What a check found, for either test framework to report.
struct Fault {
  let message: String
  /// Nil if it has no place of its own.
  let location: Diagnostic.Location?

  /// Nil if it has no place, or if the project around the test's file does not show which file that is.
  func place(near testFile: String) -> (fileID: String, path: String, line: Int)? {
    guard let location, let path = SourceTree(around: testFile).path(of: location.file) else { return nil }
    return (location.file, path, max(location.line, 1))
  }

  static func inGraph(of assembly: some Assembly) -> [Fault] {
    do {
      _ = try Container(assembly)
      return []
    } catch let error as WiringError {
      return error.diagnostics.map {
        Fault(message: $0.description, location: $0.location)
      }
    } catch {
      return [Fault(message: "\(error)", location: nil)]
    }
  }

  nonisolated(nonsending) static func leaks(
    from container: Container, within limit: Duration,
    during body: nonisolated(nonsending) () async throws -> Void
  ) async rethrows -> [Fault] {
    let watch: InstanceWatch = container.watchInstances()
    try await body()
    let deadline: ContinuousClock.Instant = .now + limit
    // Nothing announces the release of an object, so this has to look again.
    while !watch.survivors.isEmpty, .now < deadline, !Task.isCancelled {
      try? await Task.sleep(for: .milliseconds(5))
    }
    return watch.survivors.map {
      Fault(
        message: "'\($0.service)' is still alive, though \($0.scope) is closed",
        location: $0.location)
    }
  }
}
