import Synchronization

/// A node of the graph, laid out for building. Sendable because only its plan's initialiser writes to it.
final class Step: @unchecked Sendable {
  /// The members of an `.afterInit` loop, in the order of their initialisers.
  final class Group {
    let members: [Ref<Step>]
    /// What the members need from outside the loop.
    let prerequisites: [Ref<Step>]

    init(members: [Ref<Step>], prerequisites: [Ref<Step>]) {
      self.members = members
      self.prerequisites = prerequisites
    }
  }

  let node: Node
  let type: ValueType
  let lifetime: Node.Lifetime
  let needs: Needs
  /// How many scopes lie around its own.
  let level: Int
  /// Where its claim and its value are in its scope's storage, unless it is transient.
  let claimOffset: Int
  let valueOffset: Int
  let blueprint: Ref<Blueprint>
  /// One for each parameter: the initialiser's, then those of each `.afterInit`.
  let links: UnsafeMutableBufferPointer<Link>
  /// It is a `.live()` service in a test container.
  let isRefused: Bool
  /// Building it is one call of its initialiser.
  let isPlain: Bool
  let takesNoArguments: Bool
  /// What `Access` has found out, for good, about resolving it without `await`.
  let clearance: Atomic<UInt8> = Atomic(0)
  /// What must be built, or be buildable, before it is claimed.
  @exclusivity(unchecked) var prerequisites: [Ref<Step>] = []
  @exclusivity(unchecked) var group: Group? = nil

  init(_ node: Node, blueprint: Blueprint, level: Int, isRefused: Bool, layout: inout Storage.Layout) {
    self.node = node
    self.blueprint = Ref(blueprint)
    self.level = level
    self.isRefused = isRefused
    type = ValueType(node.service.type)
    lifetime = node.lifetime
    needs = node.needs
    takesNoArguments = node.arguments.isEmpty
    isPlain = !isRefused && node.declaration.injections.isEmpty && node.declaration.closeHooks.isEmpty
    links = .allocate(capacity: node.injectionBindings.reduce(node.bindings.count) { $0 + $1.count })
    (claimOffset, valueOffset) =
      lifetime == .transient ? (0, 0) : layout.reserve(lifetime == .weak ? ValueType(WeakCell.self) : type)
  }

  deinit { links.deinitialize().deallocate() }

  /// The type of what its scope stores for it.
  var storedType: ValueType { lifetime == .weak ? ValueType(WeakCell.self) : type }

  /// It only passes on a value that exists, so a closing scope still provides it.
  var isView: Bool { [.alias, .instance].contains(node.declaration.kind) }

  /// The links of the initialiser (part 0), or of the `.afterInit` calls (from 1).
  func links(ofPart part: Int) -> UnsafeMutableBufferPointer<Link> {
    let counts: [Int] = [node.bindings.count] + node.injectionBindings.map(\.count)
    let start: Int = counts[..<part].reduce(0, +)
    return UnsafeMutableBufferPointer(rebasing: links[start..<start + counts[part]])
  }
}
