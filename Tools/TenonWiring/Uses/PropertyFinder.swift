import SwiftSyntax
import TenonGraph
import TenonSource

/// Turns each `@Injected` and `@Resolved` property into a use, whose accesses are the reads of the property.
struct PropertyFinder: EvaluatorPart {
  let accesses: AccessReader
  let current: CurrentContainers
  let catalog: SourceCatalog
  var evaluator: Evaluator { accesses.evaluator }

  func uses(of properties: [InjectedProperty]) -> [UseSite] {
    properties.map { property in
      let paths: [ContainerPath] =
        property.isResolved ? [.anywhere] : current.paths(bindingTo: property.declaration)
      var use: UseSite = use(
        property.isResolved ? .resolved : .injected, of: property.service, by: property.declaration,
        at: property.attribute,
        paths: paths, isEager: property.isEager)
      if property.isResolved { use.arguments = arguments(of: property) }
      if !property.isResolved { use.keeper = Deferred { current.keeper(ofOwnerOf: property.declaration) } }
      if property.isEager {
        use.builders = Deferred { Builders(accesses: accesses).places(creatingOwnerOf: property.declaration) }
      }
      return use
    }
  }

  func use(
    _ kind: UseSite.Kind, of service: ServiceID, by property: TenonSource.Declaration,
    at node: some SyntaxProtocol,
    paths: [ContainerPath], isEager: Bool = false
  ) -> UseSite {
    let reads: Deferred<[Access]> = Deferred {
      isEager ? creations(of: property, at: node) : self.reads(of: property)
    }
    var use: UseSite = UseSite(
      kind: kind, service: service, paths: paths, location: property.file.place(of: node).location,
      isInApp: evaluator.entryPoints.isInApp(property.module), accesses: reads,
      doubt: Deferred { doubt(about: property, reads: reads.value, isEager: isEager) })
    use.isKept = !isEager
    use.name = (property.parent.flatMap(index.nominal(of:)).map { $0.name + "." } ?? "") + property.name
    use.isChecked = !Surroundings(of: node, in: property.file).isForTesting
    return use
  }

  private func reads(of property: TenonSource.Declaration) -> [Access] {
    accesses.chains.reads(of: property).compactMap { spot, isSure in
      let frame: Frame = values.rootFrame(of: spot.file)
      guard isSure,
        !Surroundings(of: spot.node, in: spot.file).isForTesting
      else { return nil }
      // Only `$name.get()` can throw, or wait.
      let get: FunctionCallExprSyntax? = spot.node.as(ExprSyntax.self)?.continuation?.continuation?.as(
        FunctionCallExprSyntax.self)
      let isGet: Bool =
        get?.methodName == "get"
        && spot.node.lastToken(viewMode: .sourceAccurate)?.text.hasPrefix("$") == true
      return accesses.access(
        spot.node, in: frame, at: spot.file.place(of: spot.node).location, canThrow: isGet, canAwait: isGet)
    }
  }

  /// An eager property is asked for wherever its owner is made. `node` stands for the places that are out of sight.
  private func creations(of property: TenonSource.Declaration, at node: some SyntaxProtocol) -> [Access] {
    let place: Diagnostic.Location = property.file.place(of: node).location
    return (current.places(creatingOwnerOf: property) ?? [(Syntax(node), property.file)]).map {
      accesses.access($0.node, in: values.rootFrame(of: $0.file), at: place, canThrow: false, canAwait: false)
    }
  }

  private func doubt(about property: TenonSource.Declaration, reads: [Access], isEager: Bool) -> String? {
    if property.isActive != .yes { return "this line is under an #if that was not decided" }
    if isEager {
      return reads.contains { $0.doubt == nil } ? nil : "nothing in reach is sure to make its owner"
    }
    if accesses.chains.isAssigned(property) {
      return "the property is also assigned, which needs no container"
    }
    guard let first = reads.first else { return "nothing in reach is sure to read the property" }
    return reads.contains { $0.doubt == nil } ? nil : first.doubt.map { "where the property is read, \($0)" }
  }

  /// A view gives a `@Resolved` property its arguments in its initialiser: `_model = Resolved(with: id)`.
  private func arguments(of property: InjectedProperty) -> [TypeID]? {
    let file: SourceFile = property.declaration.file
    let assigned: [[ExprSyntax]] = file.tokens(named: "_" + property.declaration.name).compactMap { token in
      file.type(around: token) === property.declaration.parent ? token.reference?.assignedElements : nil
    }
    guard property.attribute.argument(labelled: "with") == nil else { return nil }
    guard let first = assigned.first else { return [] }
    guard assigned.count == 1, let call = first[0].as(FunctionCallExprSyntax.self),
      call.arguments.first?.label?.name == "with"
    else { return nil }
    return RequestFinder(accesses: accesses, current: current, catalog: catalog).arguments(
      of: call, in: values.rootFrame(of: file))
  }
}
