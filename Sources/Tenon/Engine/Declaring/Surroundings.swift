import TenonGraph

/// What the assemblies and blocks around an item say about it, on the way down to its lines.
struct Surroundings {
  var scope: Int = 0
  var level: Int
  var traits: Declaration.Traits = .plain
  /// See `ErasedRegistration.waitingForMainActor()`.
  var waitsForMainActor: Bool = false
  var blockTraits: Declaration.Traits = .plain
  var assembly: TypeID? = nil
  var inclusion: Int? = nil
  var listing: Listing = Listing()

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
    declaration.traits = declaration.traits.union(traits).union(blockTraits)
    // An async function moves to its own actor, and an `Instance` calls none.
    if blockTraits.contains(.hiddenIsolation),
      declaration.isolation != .nonisolated || declaration.kind == .instance
        || declaration.traits.contains(.async)
    {
      declaration.traits.subtract(.hiddenIsolation)
    }
    (declaration.scope, declaration.assembly) = (scope, assembly)
    if let inclusion { declaration.modifiers.inclusion = inclusion }
    if declaration.isUnusual, declaration.isCumulative || declaration.traits.contains(.fallback) {
      declaration.modifiers.listing = listing.mark(for: registration)
    }
    return declaration
  }
}
