/// What the task of one `BuildTask` has to do.
final class BuildJob: Sendable {
  typealias Work = nonisolated(nonsending) @Sendable (AsyncBuilder) async throws -> Box?

  private struct Order {
    let work: Work
    let builder: AsyncBuilder
  }

  /// Taken when the task begins, so that what it holds is released before any caller goes on.
  private let order: Locked<Order?>

  static func launch(_ work: @escaping Work, by builder: AsyncBuilder, as build: ListedBuild) {
    let job: BuildJob = BuildJob(Order(work: work, builder: builder.working(for: build.task.activity)))
    build.task.activity.run(builder.start) { @concurrent [site = builder.site] in
      build.finish(with: await job.result(), at: site)
    }
  }

  private init(_ order: Order) { self.order = Locked(order) }

  @inline(__always) nonisolated(nonsending) private func result() async -> Result<Box?, any Error> {
    guard let order = order.withLock({ $0.take() }) else { preconditionFailure("a build was run twice") }
    do {
      return .success(try await order.work(order.builder))
    } catch {
      return .failure(error)
    }
  }
}
