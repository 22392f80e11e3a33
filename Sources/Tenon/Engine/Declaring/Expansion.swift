import TenonGraph

/// The body of an assembly, once it has been read. Sendable because the assembly's value is only ever compared.
final class Expansion: @unchecked Sendable {
  /// The bodies that this thread is reading, one inside another.
  private struct Nest: ThreadValue {
    var depth: Int = 0
    /// An assembly passed the limit, so the rest of the nest is not expanded.
    var isTooDeep: Bool = false
    /// By fingerprint. Layers of features that share fallbacks would otherwise be read exponentially often.
    var fallbacks: [Int: Expansion] = [:]
  }

  private static let nest: ThreadLocal<Nest> = ThreadLocal()

  let items: [ListedItem]
  /// Nil for one of Tenon's own types, which a picture of the graph does not show.
  let type: TypeID?
  private let assembly: Any?

  /// Reads a body, unless assemblies nest so deeply that one must be including itself.
  private init<Source>(_ assembly: Source, body: () -> [ListedItem]) {
    let nest: Local<Nest> = Self.nest.current
    if nest.value.isTooDeep {
      items = []
    } else if nest.value.depth == Limits.nesting {
      nest.value.isTooDeep = true
      items = [ListedItem(.tooDeep(assembly: TypeID(Source.self)))]
    } else {
      nest.value.depth += 1
      items = body()
      nest.value.depth -= 1
      if nest.value.depth == 0 { nest.value = Nest() }
    }
    // Tenon's other assemblies list one item. That is asked first, since a cast can search every conformance there is.
    let isTenons: Bool =
      Source.self == Registrations.self || (items.count == 1 && Source.self is any PartOfTenon.Type)
    type = isTenons ? nil : TypeID(Source.self)
    self.assembly = isTenons ? nil : assembly
  }

  static func items(of assembly: some Any, body: () -> [ListedItem]) -> [ListedItem] {
    let expansion: Expansion = Expansion(assembly, body: body)
    return expansion.type == nil ? expansion.items : [ListedItem(.assembly(expansion))]
  }

  /// Equal assemblies of one nest share their expansion.
  static func ofFallback<Source>(_ assembly: Source, body: () -> [ListedItem]) -> Expansion {
    let nest: Local<Nest> = nest.current
    guard nest.value.depth > 0, Source.self != Registrations.self, !(Source.self is any PartOfTenon.Type),
      let identity = Fingerprint(of: assembly).identity
    else { return Expansion(assembly, body: body) }
    let expansion: Expansion = nest.value.fallbacks[identity] ?? Expansion(assembly, body: body)
    nest.value.fallbacks[identity] = expansion
    return expansion
  }

  var fingerprint: Fingerprint? { assembly.map(Fingerprint.init) }
}
