import Synchronization

/// A node of the graph, laid out for building. Sendable because only its plan's initialiser writes to it.
final class Step: @unchecked Sendable {
  /// The members of an `.afterInit` loop, in the order of their initialisers.
  final class Group {
    let members: [Ref<Step>]

    init(members: [Ref<Step>]) { self.members = members }
  }

  /// `Node.Lifetime`, in a form that this module can compare without a call.
  enum Lifetime { case shared, weak, transient }

  let node: Node
  let type: ValueType
  /// The type of what its scope stores for it.
  let storedType: ValueType
  let lifetime: Lifetime
  let needs: Needs
  /// How many scopes lie around its own.
  let level: Int
  /// Where its claim and its value are in its scope's storage, unless it is transient.
  let claimOffset: Int
  let valueOffset: Int
  let blueprint: Ref<Blueprint>
  /// It is a `.live()` service in a test container.
  let isRefused: Bool
  /// Building it is one call of its initialiser.
  let isPlain: Bool
  let takesNoArguments: Bool
  /// What `Access` has found out, for good, about resolving it without `await`.
  let clearance: Atomic<UInt8> = Atomic(0)
  @exclusivity(unchecked) var initialiser: Call = Call()
  /// One for each `.afterInit`.
  @exclusivity(unchecked) var injections: [Call] = []
  /// What must be built, or be buildable, before it is claimed. Unlike an array, reading it counts no reference.
  @exclusivity(unchecked) private(set) var prerequisites: UnsafeMutableBufferPointer<Ref<Step>> = .init(
    start: nil, count: 0)
  @exclusivity(unchecked) var group: Group? = nil

  init(_ node: Node, blueprint: Blueprint, level: Int, isRefused: Bool, layout: inout Storage.Layout) {
    self.node = node
    self.blueprint = Ref(blueprint)
    self.level = level
    self.isRefused = isRefused
    type = ValueType(node.service.type)
    lifetime =
      switch node.lifetime {
      case .shared: .shared
      case .weak, .weakPerArgument, .perArgument: .weak
      case .transient, .perResolve: .transient
      }
    needs = node.needs
    takesNoArguments = node.arguments.isEmpty
    isPlain =
      !isRefused && node.declaration.modifiers.injections.isEmpty
      && node.declaration.modifiers.closeHooks.isEmpty
    storedType = lifetime == .weak ? ValueType(WeakCell.self) : type
    (claimOffset, valueOffset) = lifetime == .transient ? (0, 0) : layout.reserve(storedType)
  }

  deinit {
    prerequisites.deallocate()
    initialiser.deallocate()
    for call in injections { call.deallocate() }
  }

  /// Called at most once.
  func setPrerequisites(_ nodes: [Int], in plan: Plan) {
    guard !nodes.isEmpty else { return }
    prerequisites = .allocate(capacity: nodes.count)
    for index in nodes.indices {
      prerequisites.initializeElement(at: index, to: Ref(plan.step(nodes[index])))
    }
  }

  /// It only passes on a value that exists, so a closing scope still provides it.
  var isView: Bool { [.alias, .instance].contains(node.declaration.kind) }
}
