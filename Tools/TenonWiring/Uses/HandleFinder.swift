import SwiftSyntax
import TenonGraph
import TenonSource

/// Finds where a service calls the `Lazy`, `Provider` or `ScopeFactory` that it was given.
package final class HandleFinder {
  private let accesses: AccessReader
  private let catalog: SourceCatalog
  private var known: [[TypeID]: [Access]] = [:]
  private var index: SourceIndex { accesses.index }

  init(accesses: AccessReader, catalog: SourceCatalog) {
    self.accesses = accesses
    self.catalog = catalog
  }

  /// The calls of `owner`'s property, or of its initialiser's parameter, that has the type `handle`.
  package func calls(of handle: TypeID, in owner: TypeID) -> [Access] {
    if let found = known[[handle, owner]] { return found }
    let type: CanonicalType = catalog.type(handle)
    index.declaration(of: catalog.type(owner)).map(index.search.require(wholeOf:))
    let members: [TenonSource.Declaration] = catalog.type(owner).nominal.map(index.members(of:)) ?? []
    let properties: [TenonSource.Declaration] = members.filter { member in
      member.isInstanceProperty && member.annotation.map { index.type(of: $0, in: member.file) } == type
    }
    let reads: [Spot] = properties.flatMap(accesses.chains.reads(of:)).filter(\.isSure).map(\.spot)
    let found: [Access] = (reads + members.flatMap { parameterUses(ofType: type, in: $0) }).compactMap(access)
    known[[handle, owner]] = found
    return found
  }

  private func parameterUses(ofType type: CanonicalType, in member: TenonSource.Declaration) -> [Spot] {
    guard let initializer = member.node.as(InitializerDeclSyntax.self), let body = initializer.body else {
      return []
    }
    let names: [String] = initializer.signature.parameterClause.parameters.filter {
      index.type(of: $0.type, in: member.file) == type
    }
    .map { ($0.secondName ?? $0.firstName).name }
    return body.tokens(viewMode: .sourceAccurate).filter { names.contains($0.name) }.compactMap(\.reference)
      .filter { $0.kind == .declReferenceExpr }.map { (Syntax($0), member.file) }
  }

  private func access(at spot: Spot) -> Access? {
    guard let next = spot.node.as(ExprSyntax.self)?.continuation,
      let call = next.as(FunctionCallExprSyntax.self) ?? next.continuation?.as(FunctionCallExprSyntax.self),
      call.id == next.id
        || ["get", "require", "callAsFunction", "withScope", "withConfinedScope"].contains(call.methodName),

      !Surroundings(of: call, in: spot.file).isForTesting
    else { return nil }
    let isRequired: Bool = call.id != next.id && call.methodName == "require"
    return accesses.access(
      call, in: accesses.values.rootFrame(of: spot.file), at: spot.file.place(of: call).location,
      canThrow: !isRequired, canAwait: !isRequired)
  }
}
