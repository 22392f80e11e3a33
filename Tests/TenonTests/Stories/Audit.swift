import Tenon

/// Holds the record of a story to the promises that Tenon makes.
struct Audit {
  let story: Story
  let record: Stage.Record

  /// The promises that were broken.
  var breaches: [String] {
    let perLevel: [String] = story.depths.flatMap { level -> [String] in
      let checks = [outcome(at: level), announcement(at: level), closing(at: level), timing(at: level)]
      return checks.joined().filter { !$0.isKept }.map { "level \(level): \($0.promise)" }
    }
    return perLevel + wholeStory.filter { !$0.isKept }.map(\.promise)
  }

  /// The errors that reached no caller, and so have to be printed.
  ///
  /// A build whose callers have all been cancelled fails for nobody, which only an observer is told.
  var unheard: [Failure] {
    let all = missing(from: record.heard)
    guard let step = story.failingStep, step.kind.isBuild, let fault = story.strike?.fault, fault != .fail
    else { return all }
    return all.filter { !$0.name.hasSuffix("<\(step)>") }
  }

  private typealias Check = (promise: String, isKept: Bool)

  private func outcome(at level: Int) -> [Check] {
    guard story[level].storeHook != nil, !story[level].opening.isSlot else { return [] }
    return [
      ("it commits exactly when its owner is told of success", did(.commit, level) == succeeded(level)),
      ("only whole work is committed", !began(.commit, level) || did(.secondWrite, level)),
    ]
  }

  private func announcement(at level: Int) -> [Check] {
    guard story[level].sendsAfterCommit else { return [] }
    // It waits for the scopes around it, as far as the first slot.
    let deciding = [level] + (1..<level).reversed().prefix { !story[$0].opening.isSlot }
    guard let sent = position(.began(Story.Step(.send, level))) else {
      return [("what is stored is announced", story[level].opening.isSlot || !deciding.allSatisfy(succeeded))]
    }
    return [
      (
        "nothing is announced until all is committed",
        deciding.filter { story[$0].storeHook != nil }.allSatisfy {
          position(.did(Story.Step(.commit, $0))) ?? .max < sent
        }
      ),
      ("only whole work is announced", story[level].opening.isSlot || did(.secondWrite, level)),
    ]
  }

  private func closing(at level: Int) -> [Check] {
    let isStoreOwed = story[level].storeHook != nil && did(.makeStore, level)
    let rollsBack =
      isStoreOwed && !(story[level].storeHook == .transaction ? did(.commit, level) : began(.commit, level))
    let closed = position(.began(Story.Step(.closeLink, level))) ?? .max
    let dependants = events[min(closed, events.count)...].dropFirst().contains {
      if case .began(let step) = $0 { step.kind.isCloseHook && step.level >= level } else { false }
    }
    return [
      (
        "no step is taken twice", Story.Step.Kind.allCases.allSatisfy { count(.began(.init($0, level))) <= 1 }
      ),
      ("a link is closed exactly if it was built", began(.closeLink, level) == did(.makeLink, level)),
      ("a store that has not committed is rolled back", began(.rollBack, level) == rollsBack),
      ("a link is closed after all that uses it", !dependants || story[level].opening == .replacedSlot),
    ]
  }

  private func timing(at level: Int) -> [Check] {
    var isWorking = false
    var isHookUnderBody = false
    for event in events {
      switch event {
      case .enteredWork(level): isWorking = true
      case .leftWork(level): isWorking = false
      case .began(let step) where step.kind.isCloseHook && step.level <= level && isWorking:
        isHookUnderBody = true
      default: break
      }
    }
    return [
      ("no close hook runs under a body", !isHookUnderBody || !story[level].opening.isBody),
      (
        "cancellation never reaches a close hook",
        Story.Step.Kind.allCases.allSatisfy { count(.cancelledIn(Story.Step($0, level))) == 0 }
      ),
    ]
  }

  private var wholeStory: [Check] {
    let errors = record.heard + record.observed
    let codes = errors.compactMap { $0 as? WiringError }.flatMap(\.diagnostics).map(\.code)
    return [
      ("Tenon's own errors are closed or timeout", codes.allSatisfy { $0 == .closed || $0 == .timeout }),
      ("an observer gets each error that no caller does", !story.isObserved || missing(from: errors).isEmpty),
      ("work that nothing disturbs succeeds", !isUndisturbed || story.depths.allSatisfy(succeeded)),
    ]
  }

  /// Nothing failed, and at most the root began to close patiently, round bodies that were all running.
  private var isUndisturbed: Bool {
    guard record.raised.isEmpty else { return false }
    guard let (step, fault) = story.strike else { return true }
    return fault == .close(level: 0, .patiently) && step.kind.isWrite
      && story.levels.allSatisfy(\.opening.isBody)
  }

  private func missing(from errors: [any Error]) -> [Failure] {
    let causes = errors.flatMap { ($0 as? CloseError)?.failures.map(\.error) ?? [$0] }
    return record.raised.filter { failure in !causes.contains { $0 as? Failure == failure } }
  }

  private var events: [Stage.Event] { record.events }

  private func position(_ event: Stage.Event) -> Int? { events.firstIndex(of: event) }

  private func count(_ event: Stage.Event) -> Int { events.count { $0 == event } }

  private func began(_ kind: Story.Step.Kind, _ level: Int) -> Bool {
    events.contains(.began(Story.Step(kind, level)))
  }

  private func did(_ kind: Story.Step.Kind, _ level: Int) -> Bool {
    events.contains(.did(Story.Step(kind, level)))
  }

  private func succeeded(_ level: Int) -> Bool { events.contains(.told(level, isSuccess: true)) }
}
