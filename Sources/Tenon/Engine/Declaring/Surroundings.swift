import TenonGraph

/// What the assemblies and blocks around an item say about it, on the way down to its lines.
struct Surroundings {
  var scope: Int = 0
  var level: Int
  private var traits: Declaration.Traits
  private var blockTraits: Declaration.Traits = []
  private var assembly: TypeID? = nil
  private var inclusion: Int? = nil
  private var listing: Listing = Listing()

  init(level: Int, traits: Declaration.Traits = []) { (self.level, self.traits) = (level, traits) }

  mutating func enter(_ item: ListedItem) {
    traits.formUnion(item.traits)
    blockTraits = item.blockTraits ?? blockTraits
  }

  /// Returns false for a fallback that the scope has listed already, in the same way.
  mutating func enter(_ expansion: Expansion, isFallback: Bool) -> Bool {
    guard !isFallback || listing.isNewFallback(expansion, in: scope, traits: traits) else { return false }
    listing = Listing(of: expansion, in: listing)
    assembly = expansion.type ?? assembly
    if isFallback { inclusion = listing.number }
    return true
  }

  func declaration(of registration: ErasedRegistration) -> Declaration {
    var declaration: Declaration = registration.declaration
    // An async function moves to its own actor, and an `Instance` calls none.
    let mayHideActor: Bool =
      declaration.isolation == .nonisolated && declaration.kind != .instance
      && !declaration.traits.contains(.async)
    declaration.traits.formUnion(traits)
    declaration.traits.formUnion(mayHideActor ? blockTraits : blockTraits.subtracting(.hiddenIsolation))
    declaration.assembly = assembly
    if let inclusion { declaration.modifiers.inclusion = inclusion }
    if declaration.isCumulative || declaration.traits.contains(.fallback) {
      declaration.modifiers.listing = listing.mark(for: registration)
    }
    return declaration
  }
}
