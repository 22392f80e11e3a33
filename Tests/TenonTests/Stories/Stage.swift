import Tenon

/// One run of a story: it takes each step, strikes with the fault, and records what happens.
final class Stage: Sendable {
  enum Event: Hashable {
    case began(Story.Step)
    /// The step has ended without an error.
    case did(Story.Step)
    case enteredWork(Int)
    case leftWork(Int)
    /// The owner of a level has heard how it ended.
    case told(Int, isSuccess: Bool)
    case dropped(Int)
    /// A close hook found its task cancelled.
    case cancelledIn(Story.Step)
  }

  struct Record {
    var events: [Event] = []
    /// What the steps threw.
    var raised: [Failure] = []
    /// What reached a caller, and what reached the observer.
    var (heard, observed): ([any Error], [any Error]) = ([], [])
    var values: [Weak<AnyObject>] = []
  }

  /// Thrown to the owner of a scope, to have it drop that.
  struct Abandoned: Error {}

  let story: Story
  let record = Shared(Record())
  /// What the fault will need, by level. Nothing else is kept, since that would keep a scope from being dropped.
  private let target = Shared<(container: Container?, emptySlot: (@Sendable () async throws -> Void)?)>(
    (nil, nil))
  private let owner = Shared<Task<Void, Never>?>(nil)
  private let strangers = Shared<[Task<Void, Never>]>([])
  private let listeners: [Latch]
  private let failedListener = Shared<Int?>(nil)
  /// Tells this run's errors from those of others.
  private let name: String

  init(_ story: Story, name: String) {
    (self.story, self.name) = (story, name)
    listeners = story.levels.map { _ in Latch() }
  }

  /// Runs the story to its end, and closes the root.
  func perform() async throws -> Record {
    let observer = EventWatcher { [record] event in
      if let error = event.error { record.update { $0.observed.append(error) } }
    }
    let root = try Container(observer: story.isObserved ? observer : nil) {
      Scenery<Outermost>.root(on: self)
    }
    offer(root, at: 0)
    let armed = Latch()
    let task = Task {
      await armed.wait()
      await hearing { try await Owner<Outermost>(stage: self, level: 1).visit(from: root) }
    }
    owner.update { $0 = task }
    armed.signal()
    await task.value
    await hearing { try await root.close(draining: Self.patience) }
    for stranger in strangers.value { await stranger.value }
    target.update { $0 = (nil, nil) }
    return record.value
  }

  func note(_ event: Event) { record.update { $0.events.append(event) } }

  func hearing(_ work: () async throws -> Void) async {
    do { try await work() } catch { record.update { $0.heard.append(error) } }
  }

  func track<Value: AnyObject>(_ value: Value) -> Value {
    record.update { $0.values.append(Weak(object: value)) }
    return value
  }

  func offer(_ container: Container?, at level: Int) {
    if case .close(level, _) = story.strike?.fault { target.update { $0.container = container } }
  }

  func offer(slotAt level: Int, emptiedBy empty: @escaping @Sendable () async throws -> Void) {
    if story.strike?.fault == .emptySlot(level: level) { target.update { $0.emptySlot = empty } }
  }

  func step(_ kind: Story.Step.Kind, _ level: Int) async throws {
    let step = Story.Step(kind, level)
    note(.began(step))
    if let strike = story.strike, strike.step == step { try await self.strike(strike.fault, at: step) }
    if story.failingStep == step { throw raise("\(step)") }
    await Task.yield()
    if Task.isCancelled {
      if kind.isCloseHook {
        note(.cancelledIn(step))
      } else if story.heedsCancellation {
        throw CancellationError()
      }
    }
    note(.did(step))
  }

  /// The work of a level's `.onRun`.
  func listen(at level: Int) async throws {
    await listeners[level - 1].waitUnlessCancelled()
    if failedListener.value == level { throw raise("listener \(level)") }
  }

  func stopListening(at level: Int) { listeners[level - 1].signal() }

  /// A grace that does not run out, however slow the machine is.
  static let patience = Duration.seconds(3600)

  private func raise(_ place: String) -> Failure {
    let failure = Failure(name: "\(name)<\(place)>")
    record.update { $0.raised.append(failure) }
    return failure
  }

  private func strike(_ fault: Story.Fault, at step: Story.Step) async throws {
    switch fault {
    case .fail: throw raise("\(step)")
    case .cancel: owner.value?.cancel()
    case .drop: throw Abandoned()
    case .failListener(let level):
      failedListener.update { $0 = level }
      stopListening(at: level)
    case .emptySlot:
      if let empty = target.value.emptySlot { asStranger(empty) }
    case .close(_, let manner):
      if let container = target.value.container { await close(container, manner, at: step) }
    }
  }

  /// Returns once the close has begun, or later.
  private func close(_ container: Container, _ manner: Story.Fault.Manner, at step: Story.Step) async {
    guard manner != .fromInside else { return await hearing { try await container.close(draining: .zero) } }
    let closed = asStranger {
      switch manner {
      case .patiently: try await container.close(draining: Self.patience)
      case .racing, .cuttingShort, .fromInside: try await container.close(draining: .zero)
      case .withError: try await container.close(after: Failure(), draining: Self.patience)
      // Whoever holds the root owns it.
      case .claimingSuccess: try await container.close(after: nil, draining: Self.patience)
      }
    }
    while container.phase != .draining && container.phase != .closed { await Task.yield() }
    // A hook is part of a close that began earlier, with its own grace.
    if manner == .cuttingShort && (step.kind.isBuild || step.kind.isWrite) {
      await closed.waitUnlessCancelled()
    }
  }

  /// Returns a latch that opens when the work has ended.
  @discardableResult private func asStranger(_ work: @escaping @Sendable () async throws -> Void) -> Latch {
    let ended = Latch()
    strangers.update {
      $0.append(
        Task.detached {
          await self.hearing(work)
          ended.signal()
        })
    }
    return ended
  }
}

extension Latch {
  /// A cancellation opens the latch for everyone.
  fileprivate func waitUnlessCancelled() async {
    await withTaskCancellationHandler(operation: { await wait() }, onCancel: { signal() })
  }
}

extension Stage.Event: CustomStringConvertible {
  var description: String {
    switch self {
    case .began(let step): "\(step)"
    case .did(let step): "\(step) done"
    case .enteredWork(let level): "work \(level)"
    case .leftWork(let level): "work \(level) over"
    case .told(let level, let isSuccess): "owner \(level) told of \(isSuccess ? "success" : "failure")"
    case .dropped(let level): "dropped \(level)"
    case .cancelledIn(let step): "\(step) cancelled"
    }
  }
}
