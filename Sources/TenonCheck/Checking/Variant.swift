import TenonGraph

/// A container under one combination of conditions, analysed by the same rules as at run time.
struct Variant {
  let combination: BranchPlan.Combination
  let analysis: Analysis
  /// Numbered as `Node.origin`.
  private(set) var declarations: [Declaration] = []
  private(set) var writtenIsolation: [Int: Isolation] = [:]

  init(_ site: ContainerSite, under combination: BranchPlan.Combination, types: any TypeCatalog) {
    var parent: Analysis?
    var declarations: [Declaration] = []
    var writtenIsolation: [Int: Isolation] = [:]
    for layer in site.layers {
      var graph: Graph = Graph(layer.isChild ? .child : .root, types: types, at: site.place.location)
      graph.isForTesting = site.kind == .testing
      func add(_ parts: [Wiring], to scope: Int, traits: Declaration.Traits) {
        for part in parts {
          switch part {
          case .registration(let registration):
            var declaration: Declaration = registration.declaration
            declaration.scope = scope
            declaration.traits.formUnion(traits)
            if registration.writtenIsolation != .unknown {
              writtenIsolation[declarations.count + graph.declarations.count] = registration.writtenIsolation
            }
            graph.declarations.append(declaration)
          case .scope(let seed, let inner, let location):
            add(inner, to: graph.scope(seed: seed, in: scope, at: location), traits: traits)
          case .branch(let condition, let first, let second):
            add(condition.holds(with: combination) == true ? first : second, to: scope, traits: traits)
          case .gap: break
          }
        }
      }
      add(layer.parts, to: 0, traits: [])
      add(layer.overrides, to: 0, traits: .inOverrides)
      declarations += graph.declarations
      parent = Analysis(graph, extending: parent.map { ($0, $0.firstScope) })
    }
    self.combination = combination
    self.analysis = parent ?? Analysis(Graph(types: types, at: site.place.location))
    self.declarations = declarations
    self.writtenIsolation = writtenIsolation
  }
}
