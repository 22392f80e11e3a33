import SwiftSyntax
import TenonGraph
import TenonSource

/// Finds each call of `child`, and the containers that it may be called on.
struct ChildFinder: EvaluatorPart {
  let siteReader: SiteReader
  let catalog: SourceCatalog
  var evaluator: Evaluator { siteReader.evaluator }

  private struct Child {
    let call: TenonCall
    let paths: [ContainerPath]
  }

  func sites(in files: [SourceFile], of roots: [ContainerSite]) -> [ContainerSite] {
    var pending: [Child] = files.flatMap { file in
      file.tokens(named: "child").compactMap { child(at: $0, in: file) }
    }
    var known: [ContainerSite] = roots.filter { !$0.isHypothetical }
    var found: [ContainerSite] = []
    while !pending.isEmpty {
      // A child of a child waits for its parent.
      let waiting: [SyntaxIdentifier] = pending.map(\.call.syntax.id)
      let next: Child = pending.remove(
        at: pending.firstIndex { child in
          !child.paths.contains {
            if case .made(let id, _) = $0.start { waiting.contains(id) } else { false }
          }
        } ?? 0)
      let sites: [ContainerSite] = sites(of: next, among: known)
      found += sites
      known += sites.filter { !$0.isHypothetical && !$0.isOpen }
    }
    return found
  }

  private func child(at token: TokenSyntax, in file: SourceFile) -> Child? {
    guard let syntax = token.call, syntax.allArguments.count == 1 else { return nil }
    let call: TenonCall = TenonCall(name: "child", syntax: syntax, frame: values.rootFrame(of: file))
    let flow: ContainerFlow = ContainerFlow(evaluator: evaluator, catalog: catalog)
    guard let parent = flow.receiver(of: syntax, in: call.frame),
      parent.type == nil || parent.containerTypeName != nil
    else { return nil }
    // On a value of unknown type, only what it declares shows that this is Tenon's `child`.
    guard parent.type != nil || !syntax.identifiers.isDisjoint(with: KnownNames.tenonInitializers) else {
      return nil
    }
    return Child(call: call, paths: flow.paths(of: parent))
  }

  private func sites(of child: Child, among known: [ContainerSite]) -> [ContainerSite] {
    var parents: [(site: ContainerSite, home: [TypeID]?)] = []
    let isForTesting: Bool = Surroundings(of: child.call.syntax, in: child.call.frame.file).isForTesting
    for path in child.paths {
      let seeds: [TypeID] = path.steps.compactMap(\.seed)
      if case .made = path.start {
        parents += known.filter { $0.isMade(at: path.start) }.map {
          ($0, seeds.count == path.steps.count ? seeds : nil)
        }
      } else if !isForTesting {
        parents += known.filter(\.isForApp).map { ($0, nil) }
      }
    }
    guard !parents.isEmpty, parents.count <= CheckLimits.callers else {
      return siteReader.sites(of: child.call, kind: .child, name: "child").map { site in
        var open: ContainerSite = site
        open.isOpen = true
        return open
      }
    }
    return parents.flatMap { parent, home in
      siteReader.sites(of: child.call, kind: .child, name: "child", parents: parent.layers).map { site in
        var placed: ContainerSite = site
        placed.layers[placed.layers.count - 1].home = home
        placed.surroundings = site.surroundings.reached(through: parent.surroundings)
        placed.hasGuessedParent = parents.count > 1 || home == nil
        return placed
      }
    }
  }
}
