import SwiftSyntax
import TenonGraph
import TenonSource

/// Finds which container is current where an object with an `@Injected` property is created.
final class CurrentContainers: EvaluatorPart {
  private let accesses: AccessReader
  private var known: [ObjectIdentifier: [ContainerPath]] = [:]
  var evaluator: Evaluator { accesses.evaluator }

  /// One place that creates an object.
  private enum Creation {
    /// Inside `withCurrent`, or by a registration.
    case bound([ContainerPath])
    /// By code that surely runs under neither, and so gets the default container.
    case plain(Spot)
    case unknown
  }

  init(accesses: AccessReader) { self.accesses = accesses }

  func paths(bindingTo property: TenonSource.Declaration) -> [ContainerPath] {
    guard let owner = property.parent, property.isStoredProperty,
      evaluator.entryPoints.isInApp(property.module),
      mayHaveScopes
    else { return [.anywhere] }
    if let found = known[ObjectIdentifier(owner)] { return found }
    let all: [ContainerPath] = creations(of: owner).flatMap { creation -> [ContainerPath] in
      switch creation {
      case .bound(let paths): paths
      case .plain: installations.isEmpty ? [.anywhere] : installations.flatMap { paths(of: $0) }
      case .unknown: [.anywhere]
      }
    }
    let found: [ContainerPath] = all.isEmpty || all.contains(.anywhere) ? [.anywhere] : all
    known[ObjectIdentifier(owner)] = found
    return found
  }

  /// A place that creates the property's owner when no container can be current, and whether no other place does.
  func orphan(with property: TenonSource.Declaration) -> (spot: Spot, isOnlyOne: Bool)? {
    guard let owner = property.parent, property.isStoredProperty,
      evaluator.entryPoints.isInApp(property.module),
      installations.count <= 1, installations.allSatisfy({ $0.node.enclosingCode?.kind != .closureExpr })
    else { return nil }
    // The one installation matters here only if its own function creates an owner before it.
    if let only = installations.first,
      !(only.node.enclosingMember ?? only.node.root).hasToken(among: [owner.name])
    {
      return nil
    }
    let all: [Creation] = creations(of: owner)
    let orphans: [Spot] = all.compactMap { creation in
      guard case .plain(let spot) = creation, installations.allSatisfy({ spot.node.precedes($0.node) }) else {
        return nil
      }
      return spot
    }
    return orphans.first.map { ($0, orphans.count == all.count) }
  }

  /// Without a scope, a child or a second container, there is only one answer.
  private lazy var mayHaveScopes: Bool = index.filesImportingTenon.contains { file in
    ["Scope", "child"].contains { file.tokens(named: $0).contains { $0.call != nil } }
  }

  private lazy var installations: [Spot] = index.search.mentions(of: "installAsDefault").compactMap {
    token, file in
    file.isActive(token) == .no ? nil : token.call.map { (Syntax($0), file) }
  }

  private func paths(of call: Spot) -> [ContainerPath] {
    call.node.as(FunctionCallExprSyntax.self).flatMap {
      accesses.containers.receiver(of: $0, in: values.rootFrame(of: call.file))
    }
    .map { accesses.containers.paths(of: $0) } ?? [.anywhere]
  }

  private func creations(of owner: TenonSource.Declaration) -> [Creation] {
    let makers: [TenonSource.Declaration] =
      [owner] + (index.nominal(of: owner).map { index.members(of: $0, named: "init") } ?? [])
    // A framework may create it, as a storyboard does; and a subclass calls its initialisers by another name.
    guard !makers.contains(where: evaluator.callers.mayBeCalledUnseen),
      index.declaredType(of: owner).flatMap(index.superclass(of:)) == nil
    else { return [.unknown] }
    return makers.map(evaluator.callers.callers(of:)).flatMap { callers -> [Creation] in
      callers.references.map { .bound([accesses.containers.declaring($0.expression, in: $0.file)]) }
        + callers.calls.filter { !Surroundings(of: $0.syntax, in: $0.file).isForTesting }.map {
          creation(at: (Syntax($0.syntax), $0.file), depth: 0)
        }
    }
  }

  private func creation(at spot: Spot, depth: Int) -> Creation {
    guard let code = spot.node.enclosingCode else {
      return spot.file.hasTopLevelCode ? .plain(spot) : .unknown
    }
    if let closure = code.as(ExprSyntax.self) {
      guard let call = closure.receivingCall, call.methodName == "withCurrent" else {
        return .bound([accesses.containers.declaring(closure, in: spot.file)])
      }
      return .bound(paths(of: (Syntax(call), spot.file)))
    }
    guard let function = spot.file.declaration(for: code), function.kind == .function else { return .unknown }
    if evaluator.entryPoints.isMain(function) { return .plain(spot) }
    guard depth < CheckLimits.callDepth, evaluator.callers.isComplete(function),
      case let runners = accesses.chains.runners(of: function), !runners.isEmpty,
      runners.count < CheckLimits.overloads,
      runners.allSatisfy({ if case .plain = creation(at: $0.spot, depth: depth + 1) { true } else { false } })
    else { return .unknown }
    return .plain(spot)
  }
}

extension Syntax {
  /// Whether it stands earlier in the same function or closure, with no loop around it.
  func precedes(_ other: Syntax) -> Bool {
    let code: Syntax? = enclosingCode
    return root.id == other.root.id && code?.id == other.enclosingCode?.id && endPosition <= other.position
      && !ancestors.prefix { $0.id != code?.id }.contains {
        [.forStmt, .whileStmt, .repeatStmt].contains($0.kind)
      }
  }
}
