import TenonGraph

/// An assembly that is one of Tenon's own types, and not one that the user wrote.
protocol PartOfTenon {}

/// The body of an assembly, once it has been read.
final class Expansion: Sendable {
  /// The bodies that this thread is reading, one inside another.
  private struct Nest: Blank {
    var depth: Int = 0
    /// An assembly passed the limit, so the rest of the nest is not expanded.
    var isTooDeep: Bool = false
    /// By fingerprint. Layers of features that share fallbacks would otherwise be read exponentially often.
    var fallbacks: [Int: Expansion] = [:]
  }

  private static let nest: ThreadLocal<Nest> = ThreadLocal()

  /// Nil if it was not read.
  let body: ListedItem?
  /// Nil for one of Tenon's own types, which a picture of the graph does not show.
  let type: TypeID?
  private let assembly: Box?

  init(body: ListedItem) { (self.body, type, assembly) = (body, nil, nil) }

  /// Reads a body, unless assemblies nest so deeply that one must be including itself.
  init<Source>(_ assembly: Source, body: () -> ListedItem) {
    let nest: Local<Nest> = Self.nest.current
    if nest.value.isTooDeep || nest.value.depth == Limits.nesting {
      (self.body, nest.value.isTooDeep) = (nil, true)
    } else {
      nest.value.depth += 1
      self.body = body()
      nest.value.depth -= 1
      if nest.value.depth == 0 { nest.value = Nest() }
    }
    // Only a user's assembly gives a list. That is asked first, since a cast can search every conformance there is.
    let isList: Bool = if case .list = self.body?.content { true } else { false }
    type = !isList && Source.self is any PartOfTenon.Type ? nil : TypeID(Source.self)
    self.assembly = type == nil ? nil : Box(assembly as Any)
  }

  /// Equal assemblies of one nest share their expansion.
  static func ofFallback(_ assembly: some Any, body: () -> ListedItem) -> Expansion {
    let nest: Local<Nest> = nest.current
    guard nest.value.depth > 0, let identity = Fingerprint(of: assembly).identity else {
      return Expansion(assembly, body: body)
    }
    let expansion: Expansion = nest.value.fallbacks[identity] ?? Expansion(assembly, body: body)
    nest.value.fallbacks[identity] = expansion
    return expansion
  }

  /// One of Tenon's own types stands for its body.
  var asItem: ListedItem { (type == nil ? body : nil) ?? ListedItem(.assembly(self)) }

  var fingerprint: Fingerprint? { assembly.map { Fingerprint(of: $0.value(as: Any.self)) } }
}
