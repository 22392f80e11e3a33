import TenonGraph
import TenonWiring

/// A container under one combination of conditions, analysed by the same rules as at run time.
struct Variant {
  let combination: BranchPlan.Combination
  let analysis: Analysis
  /// Numbered as `Node.origin`.
  let declarations: [Declaration]
  /// By `Node.origin`, the registrations whose parameters say more than their types.
  let annotated: [Int: Registration]
  let gaps: [Gap]
  /// The scope of each of the site's layers.
  let layerScopes: [Int]

  /// The nodes that it declares itself, without a child's copies of its parent's.
  var ownNodes: [Node] { analysis.nodes.filter { !analysis.scope($0.scope).isInherited } }

  /// These nodes, and all that building them builds.
  func closure(of starts: [Int], alsoThrough requests: [Int: [Int]] = [:]) -> Set<Int> {
    var found: Set<Int> = Set(starts)
    var pending: [Int] = starts
    while let next = pending.popLast() {
      pending += (analysis.node(next).dependencies + requests[next, default: []]).filter {
        found.insert($0).inserted
      }
    }
    return found
  }
}

/// Makes variants, and keeps those of parents, since one may have many children.
final class VariantMaker {
  private struct Identity: Hashable {
    let layers: [Int]
    let combination: BranchPlan.Combination
  }

  private let types: any TypeCatalog
  private var parents: [Identity: Variant] = [:]

  init(types: any TypeCatalog) { self.types = types }

  func variant(of site: ContainerSite, under combination: BranchPlan.Combination) -> Variant {
    variant(of: site.layers[...], in: site, under: combination)
  }

  private func variant(
    of layers: ArraySlice<ContainerSite.Layer>, in site: ContainerSite,
    under combination: BranchPlan.Combination
  ) -> Variant {
    let layer: ContainerSite.Layer = layers[layers.count - 1]
    var parent: Variant?
    if case let outer = layers.dropLast(), !outer.isEmpty {
      let identity: Identity = Identity(layers: outer.map(\.number), combination: combination)
      parent = parents[identity] ?? variant(of: outer, in: site, under: combination)
      if parents.count < CheckLimits.nesting { parents[identity] = parent }
    }
    var builder: GraphBuilder = GraphBuilder(
      graph: Graph(layer.isChild ? .child : .root, types: types, at: site.place.location),
      combination: combination,
      firstOrigin: parent?.declarations.count ?? 0)
    builder.graph.isForTesting = site.kind == .testing
    builder.add(layer.parts, in: GraphBuilder.Context())
    builder.add(layer.overrides, in: GraphBuilder.Context(traits: .inOverrides))
    // Of the scopes that a child may be made in, take the one that suits it best.
    let analysis: Analysis =
      parent.flatMap { outer in
        Self.scopes(at: layer.home, in: outer.analysis).map {
          Analysis(builder.graph, extending: (outer.analysis, $0))
        }
        .min { $0.findings.count < $1.findings.count }
      } ?? Analysis(builder.graph)
    return Variant(
      combination: combination, analysis: analysis,
      declarations: (parent?.declarations ?? []) + builder.graph.declarations,
      annotated: builder.annotated, gaps: (parent?.gaps ?? []) + builder.gaps,
      layerScopes: (parent?.layerScopes ?? []) + [analysis.firstScope])
  }

  private static func scopes(at seeds: [TypeID]?, in analysis: Analysis) -> [Int] {
    let home: Int? = seeds?.reduce(analysis.firstScope) { scope, seed in
      scope.flatMap { analysis.scope($0).children[seed] }
    }
    return home.map { [$0] } ?? analysis.scopes.map(\.index)
  }
}

/// Lays out one layer's wiring as the container's builder would, taking the branches of one combination.
private struct GraphBuilder {
  /// What the code around a registration gives it.
  struct Context {
    var scope: Int = 0
    var traits: Declaration.Traits = []
    var assembly: TypeID? = nil
    var inclusion: Int? = nil
    var listing: Modifiers.Listing? = nil
  }

  var graph: Graph
  let combination: BranchPlan.Combination
  let firstOrigin: Int
  var annotated: [Int: Registration] = [:]
  var gaps: [Gap] = []
  var inclusionCount: Int = 0

  mutating func add(_ parts: [Wiring], in context: Context) {
    for part in parts {
      var inner: Context = context
      switch part {
      case .registration(let registration): add(registration, in: context)
      case .scope(let block, let contents):
        inner.scope = graph.scope(seed: block.seed, in: context.scope, at: block.location)
        if block.isConfinedToTask { graph.confineToTask(inner.scope) }
        add(contents, in: inner)
      case .assembly(let inclusion, let contents):
        inner.traits.formUnion(inclusion.traits)
        inner.assembly = inclusion.type ?? context.assembly
        inclusionCount += 1
        if inclusion.traits.contains(.fallback) { inner.inclusion = inclusionCount }
        if inclusion.type != nil {
          inner.listing = inclusion.fingerprint.map {
            Modifiers.Listing(identity: $0, number: inclusionCount, variant: $0)
          }
        }
        add(contents, in: inner)
      case .branch(let condition, let first, let second):
        add(condition.holds(with: combination) == true ? first : second, in: context)
      case .gap(var gap):
        gap.isOverride = context.traits.contains(.inOverrides)
        gaps.append(gap)
      case .trap: break
      }
    }
  }

  private mutating func add(_ registration: Registration, in context: Context) {
    var declaration: Declaration = registration.declaration
    declaration.scope = context.scope
    declaration.assembly = context.assembly
    if context.traits.rawValue != 0 { declaration.traits.formUnion(context.traits) }
    if let listing = context.listing, declaration.isCumulative || declaration.traits.contains(.fallback) {
      declaration.modifiers.listing = listing
    }
    if let inclusion = context.inclusion { declaration.modifiers.inclusion = inclusion }
    if !registration.sendingParameters.isEmpty || !registration.markedParameters.isEmpty
      || !registration.lostDefaults.isEmpty
    {
      annotated[firstOrigin + graph.declarations.count] = registration
    }
    graph.declarations.append(declaration)
    for alias in registration.aliases {
      graph.declarations.append(
        declaration.alias(
          as: alias.view, isolation: alias.isolation, isSendable: alias.isSendable, at: alias.location))
    }
  }
}
