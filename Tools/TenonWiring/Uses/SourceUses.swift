import SwiftSyntax
import TenonGraph
import TenonSource

/// Every use of a container in some source.
package final class SourceUses {
  /// An object whose `@Injected` property is resolved when it has no container, and there is no default one.
  package struct Orphan {
    package let property: UseSite
    package let creation: Diagnostic.Location
    /// False if other places create such objects too, so that this one's property may never be read.
    package let isOnlyCreation: Bool
  }

  package let all: [UseSite]
  /// The requests whose type could not be read.
  package let unread: [Diagnostic]
  package let starts: StartFinder
  package let handles: HandleFinder
  package let orphans: [Orphan]

  init(reader: WiringReader) {
    let catalog: SourceCatalog = reader.catalog
    let accesses: AccessReader = AccessReader(
      evaluator: reader.evaluator, catalog: catalog, actors: reader.isolation.actors)
    let current: CurrentContainers = CurrentContainers(accesses: accesses)
    let finder: PropertyFinder = PropertyFinder(accesses: accesses, current: current, catalog: catalog)
    let properties: [UseSite] = finder.uses(of: reader.properties.all)
    let requests: (uses: [UseSite], unread: [Diagnostic]) = RequestFinder(
      accesses: accesses, current: current, catalog: catalog
    ).uses(wrappers: WrapperFinder(properties: finder))
    handles = HandleFinder(accesses: accesses, reader: reader)
    (all, unread) = (
      properties + requests.uses + requests.uses.compactMap(handles.use(ofHandleFrom:)), requests.unread
    )
    starts = StartFinder(accesses: accesses)

    orphans = zip(reader.properties.all, properties).compactMap { property, use in
      guard use.kind == .injected, use.isChecked,
        let (spot, isOnlyOne) = current.orphan(with: property)
      else { return nil }
      return Orphan(
        property: use, creation: spot.file.place(of: spot.node).location, isOnlyCreation: isOnlyOne)
    }
  }
}
