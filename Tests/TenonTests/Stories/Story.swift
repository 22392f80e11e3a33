/// A program for the fault tests: scopes inside one another, each opened in its own way, and what goes wrong in them.
///
/// The root is level 0, and `levels[0]` describes level 1.
struct Story: Sendable {
  enum Opening: CaseIterable {
    case withScope, factoryWithScope, withConfinedScope, inParts
    case enter, factoryCall, child
    case slot, replacedSlot

    var isBody: Bool { [.withScope, .factoryWithScope, .withConfinedScope, .inParts].contains(self) }
    var isByHand: Bool { [.enter, .factoryCall, .child].contains(self) }
    var isSlot: Bool { self == .slot || self == .replacedSlot }
  }

  enum StoreHook: CaseIterable { case transaction, onClose }
  enum Listener: CaseIterable { case cancelled, stopped }

  /// One scope. It has a link, and a store and an outbox that use the link.
  struct Level {
    var opening: Opening
    var storeHook: StoreHook? = .transaction
    var sendsAfterCommit = true
    /// Its link has an `.onRun`, which ends in this way.
    var listener: Listener?
    /// Its link has an `.onStart`.
    var isStarted = true
    /// Its work goes on when the scope inside it has failed.
    var forgivesInner = false

    /// A scope that is replaced cannot have hooks.
    static let replaced = Level(
      opening: .replacedSlot, storeHook: nil, sendsAfterCommit: false, isStarted: false)
  }

  /// A place where the user's code runs.
  struct Step: Hashable {
    enum Kind: CaseIterable {
      case makeLink, startLink, makeStore
      case firstWrite, secondWrite
      case stop
      case commit, rollBack, send, closeLink

      var isBuild: Bool { [.makeLink, .startLink, .makeStore].contains(self) }
      var isWrite: Bool { self == .firstWrite || self == .secondWrite }
      var isCloseHook: Bool { [.commit, .rollBack, .send, .closeLink].contains(self) }
    }

    let kind: Kind
    let level: Int

    init(_ kind: Kind, _ level: Int) { (self.kind, self.level) = (kind, level) }
  }

  enum Fault: Hashable {
    enum Manner: CaseIterable {
      /// With a grace that never runs out.
      case patiently
      /// With no grace, while the step carries on.
      case racing
      /// With no grace, while the step waits to be cut short.
      case cuttingShort
      case withError, claimingSuccess
      /// From the step's own task.
      case fromInside
    }

    case fail
    /// The task that runs the whole story is cancelled.
    case cancel
    /// The owner lets go of the scope, and carries on as if all were well.
    case drop
    /// Someone other than its owner closes a level, and so the levels inside it.
    case close(level: Int, Manner)
    case emptySlot(level: Int)
    case failListener(level: Int)
  }

  var levels: [Level]
  /// Whether initialisers, start hooks and writes throw when their task has been cancelled.
  var heedsCancellation = true
  /// An observer takes the engine off some of its shorter paths.
  var isObserved = false
  /// A step that throws, whatever else happens.
  var failingStep: Step?
  var strike: (step: Step, fault: Fault)?

  subscript(level: Int) -> Level { levels[level - 1] }

  var depths: ClosedRange<Int> { 1...levels.count }

  /// The story once for each fault at each of these steps.
  func variants(at steps: [Step]) -> [Story] {
    steps.flatMap { step in
      faults(at: step).map { fault in
        var story = self
        story.strike = (step, fault)
        return story
      }
    }
  }

  private func faults(at step: Step) -> [Fault] {
    var faults: [Fault] = [.fail, .cancel]
    if step.kind.isWrite && self[step.level].opening.isByHand { faults.append(.drop) }
    for level in 0...levels.count { faults += Fault.Manner.allCases.map { .close(level: level, $0) } }
    faults += depths.filter { self[$0].opening.isSlot }.map { .emptySlot(level: $0) }
    return faults + depths.filter { self[$0].listener != nil }.map { .failListener(level: $0) }
  }
}

extension Story {
  /// Up to three levels, with no fault yet. In half of all stories, some step throws.
  init(using random: inout Seeded) {
    func pick<Value>(_ values: [Value]) -> Value { values[Int.random(in: values.indices, using: &random)] }
    levels = (0..<pick([1, 2, 2, 3, 3])).map { _ in
      let opening = pick(Opening.allCases)
      return opening == .replacedSlot
        ? .replaced
        : Level(
          opening: opening, storeHook: pick([.transaction, .transaction, .onClose, nil]),
          sendsAfterCommit: pick([true, false]), listener: pick([nil, nil, .cancelled, .stopped]),
          isStarted: pick([true, false]), forgivesInner: pick([true, false]))
    }
    (heedsCancellation, isObserved) = (pick([true, false]), pick([true, false]))
    failingStep = pick([nil, Step(pick(Step.Kind.allCases), pick(Array(depths)))])
  }
}

extension Story: CustomStringConvertible {
  var description: String {
    let scopes = levels.map { level in
      [
        "\(level.opening)", level.storeHook.map { "\($0)" }, level.sendsAfterCommit ? "afterCommit" : nil,
        level.listener.map { "\($0) listener" }, level.isStarted ? "onStart" : nil,
        level.forgivesInner ? "forgiving" : nil,
      ].compactMap { $0 }.joined(separator: " ")
    }
    return "[\(scopes.joined(separator: " > "))]" + (heedsCancellation ? "" : ", deaf")
      + (isObserved ? ", observed" : "")
      + (failingStep.map { ", \($0) throws" } ?? "") + (strike.map { ", \($0.fault) at \($0.step)" } ?? "")
  }
}

extension Story.Step: CustomStringConvertible {
  var description: String { "\(kind) \(level)" }
}
