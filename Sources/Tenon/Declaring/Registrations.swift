/// The body of an assembly. It holds no services, and can be given to any number of containers.
public struct Registrations: Assembly, Sendable {
  enum Item: Sendable {
    case registration(Blueprint)
    case scope(seed: TypeID, location: Diagnostic.Location, items: [Item])
    /// Stands where an assembly of this type was not expanded.
    case tooDeep(assembly: TypeID)
  }

  let items: [Item]

  /// Lists registrations without declaring an assembly type.
  public init(@RegistrationBuilder _ content: () throws -> Registrations) rethrows { self = try content() }

  init(items: [Item]) { self.items = items }

  /// Reads an assembly's body, unless assemblies nest so deeply that one must be including itself.
  init<Source: Assembly>(expanding assembly: Source) {
    let thread: UnsafeMutablePointer<ThreadState> = ThreadStorage.current
    guard !thread.pointee.isAssemblyTooDeep else {
      items = []
      return
    }
    guard thread.pointee.assemblyDepth < Limits.nesting else {
      thread.pointee.isAssemblyTooDeep = true
      items = [.tooDeep(assembly: TypeID(Source.self))]
      return
    }
    thread.pointee.assemblyDepth += 1
    items = assembly.body.items
    thread.pointee.assemblyDepth -= 1
    if thread.pointee.assemblyDepth == 0 { thread.pointee.isAssemblyTooDeep = false }
  }

  init(joining parts: [Registrations]) { items = parts.count == 1 ? parts[0].items : parts.flatMap(\.items) }

  /// The registrations themselves.
  public var body: Registrations { return self }

  func unchecked() -> Registrations {
    func mark(_ item: Item) -> Item {
      switch item {
      case .registration(let blueprint): .registration(blueprint.adding(.uncheckedSendable))
      case .scope(let seed, let location, let items):
        .scope(seed: seed, location: location, items: items.map(mark))
      case .tooDeep: item
      }
    }
    return Registrations(items: items.map(mark))
  }
}
