import SwiftSyntax
import TenonGraph
import TenonSource

/// Finds where a service calls the `Lazy`, `Provider` or `ScopeFactory` that it was given.
package final class HandleFinder {
  private let accesses: AccessReader
  private let reader: WiringReader
  private var catalog: SourceCatalog { reader.catalog }
  private var known: [[TypeID]: [Access]] = [:]
  private var index: SourceIndex { accesses.index }

  init(accesses: AccessReader, reader: WiringReader) {
    self.accesses = accesses
    self.reader = reader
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
    let found: [Access] = reads.compactMap(access) + members.flatMap { calls(ofParameter: type, in: $0) }
    known[[handle, owner]] = found
    return found
  }

  /// The calls of a registration's closure's parameter that has that type.
  package func calls(of handle: TypeID, inClosureAt place: Diagnostic.Location) -> [Access] {
    guard let (closure, frame) = reader.closures[place],
      case .parameterClause(let clause) = closure.signature?.parameterClause
    else { return [] }
    let names: [String] = clause.parameters.filter {
      $0.type.flatMap { frame.type(of: $0, index) } == catalog.type(handle)
    }
    .map { ($0.secondName ?? $0.firstName).name }
    return calls(ofNames: names, in: Syntax(closure.statements), file: frame.file)
  }

  /// If a request is for a `Lazy` or a `Provider`, the use of its service that the calls of that handle make.
  func use(ofHandleFrom request: UseSite) -> UseSite? {
    let type: CanonicalType = catalog.type(request.service.type)
    guard request.kind == .call, request.isChecked, ["Lazy", "Provider"].contains(type.externalName),
      let service = type.parts.first,
      case let found = request.accesses.value.flatMap({ calls(ofResultOf: $0.spot) }),
      !found.isEmpty
    else { return nil }
    var use: UseSite = UseSite(
      kind: .handle, service: ServiceID(catalog.id(of: service), key: request.service.key),
      paths: request.paths,
      location: request.location, isInApp: request.isInApp, accesses: Deferred { found }, doubt: request.doubt
    )
    (use.arguments, use.isKept) = (nil, type.externalName == "Lazy")
    return use
  }

  /// The calls of the local constant that a request's result is bound to.
  private func calls(ofResultOf spot: Spot) -> [Access] {
    guard let constant = spot.node.boundVariable(in: spot.file), constant.isLocal, constant.isConstant,
      let block = constant.node.parent?.parent
    else { return [] }
    return calls(ofNames: [constant.name], in: block, file: spot.file) { $0.variable === constant }
  }

  private func calls(
    ofNames names: [String], in code: Syntax, file: SourceFile,
    where isWanted: (Value) -> Bool = { $0.variable == nil }
  ) -> [Access] {
    code.tokens(viewMode: .sourceAccurate).filter { names.contains($0.name) }.compactMap(\.reference).filter {
      $0.kind == .declReferenceExpr
        && isWanted(accesses.evaluator.value(of: $0, in: accesses.values.rootFrame(of: file)))
    }.compactMap { access(at: (Syntax($0), file)) }
  }

  private func calls(ofParameter type: CanonicalType, in member: TenonSource.Declaration) -> [Access] {
    guard let initializer = member.node.as(InitializerDeclSyntax.self), let body = initializer.body else {
      return []
    }
    let names: [String] = initializer.signature.parameterClause.parameters.filter {
      index.type(of: $0.type, in: member.file) == type
    }
    .map { ($0.secondName ?? $0.firstName).name }
    return calls(ofNames: names, in: Syntax(body), file: member.file)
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
