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
    guard let owner = property.parent, property.isInstanceProperty,
      evaluator.entryPoints.isInApp(property.module),
      mayHaveScopes || !defaultMakers.isEmpty
    else { return [.anywhere] }
    if let found = known[ObjectIdentifier(owner)] { return found }
    let all: [ContainerPath] = creations(of: owner).flatMap { creation -> [ContainerPath] in
      switch creation {
      case .bound(let paths): paths
      case .plain: defaultPaths
      case .unknown: [.anywhere]
      }
    }
    let found: [ContainerPath] = all.isEmpty || all.contains(.anywhere) ? [.anywhere] : all
    known[ObjectIdentifier(owner)] = found
    return found
  }

  /// A place that creates the property's owner when no container can be current and none is the default in time, and
  /// whether no other place does.
  func orphan(with property: InjectedProperty) -> (spot: Spot, isOnlyOne: Bool)? {
    guard let owner = property.declaration.parent, property.declaration.isInstanceProperty,
      evaluator.entryPoints.isInApp(owner.module), defaultMakers.isEmpty, installations.count <= 1
    else { return nil }
    let installation: Syntax? = installations.first?.node
    // A property that was made with no container takes the default one at its first read.
    if let installation {
      guard
        (installation.enclosingMember ?? installation.root).hasToken(among: [owner.name]) || property.isEager,
        property.isEager
          || accesses.chains.reads(of: property.declaration).contains(where: {
            $0.isSure && $0.spot.node.precedes(installation)
          })
      else { return nil }
    }
    let all: [Creation] = creations(of: owner)
    let orphans: [Spot] = all.compactMap { creation in
      guard case .plain(let spot) = creation else { return nil }
      let isAtLaunch: Bool =
        spot.node.id == owner.node.id && installation?.ancestors.contains(spot.node) == true
      return installation.map(spot.node.precedes) ?? true || isAtLaunch ? spot : nil
    }
    return orphans.first.map { ($0, orphans.count == all.count) }
  }

  /// The places that create a property's owner; nil if code that is out of sight may do so.
  func places(creatingOwnerOf property: TenonSource.Declaration) -> [Spot]? {
    guard let owner = property.parent, case let makers = makers(of: owner),
      !makers.contains(where: evaluator.callers.mayBeCalledUnseen),
      !evaluator.entryPoints.isMadeAtLaunch(owner)
    else { return nil }
    return makers.flatMap(accesses.chains.runners(of:)).map(\.spot).filter {
      !Surroundings(of: $0.node, in: $0.file).isForTesting
    }
  }

  /// The registrations that create a property's owner.
  func builders(of property: TenonSource.Declaration) -> [Diagnostic.Location] {
    (property.parent.map(makers(of:)) ?? []).flatMap(accesses.chains.runners(of:)).compactMap {
      registration(running: $0.spot)
    }
  }

  /// The registrations whose build runs a spot, and whether nothing else runs it. It may stand in the registration's
  /// closure, in an initialiser, in a default argument of one, or in the first value of a property.
  func builders(running spot: Spot) -> (places: [Diagnostic.Location], isAll: Bool) {
    if let own = registration(running: spot) { return ([own], true) }
    guard let member = spot.node.enclosingCode.flatMap({ spot.file.declaration(for: $0) }),
      let owner = member.parent,
      member.kind == .initializer
        || (member.isInstanceProperty && !member.modifiers.contains("lazy") && spot.node.isInInitialValue)
    else { return ([], false) }
    let makers: [TenonSource.Declaration] = member.kind == .initializer ? [member] : makers(of: owner)
    var runners: [Spot] = makers.flatMap(accesses.chains.runners(of:)).map(\.spot)
    if let parameter = spot.node.ancestors.first(where: { $0.kind == .functionParameter }) {
      runners = runners.filter { leavesOut(parameter, of: member, at: $0) }
    } else if owner.kind == .struct, member.kind == .variable, !member.isConstant {
      // The memberwise initialiser may be given another value.
      runners = runners.filter {
        $0.node.as(FunctionCallExprSyntax.self)?.arguments.contains { $0.label?.name == member.name } == false
      }
    }
    let places: [Diagnostic.Location] = runners.compactMap(registration(running:))
    return (
      places, places.count == runners.count && !makers.contains(where: evaluator.callers.mayBeCalledUnseen)
    )
  }

  /// Whether a call takes a parameter's default. An initialiser that is passed as a value has none.
  private func leavesOut(_ parameter: Syntax, of initializer: TenonSource.Declaration, at spot: Spot) -> Bool
  {
    guard let call = spot.node.as(FunctionCallExprSyntax.self),
      let signature = CallReader(evaluator).candidates(of: call, in: values.rootFrame(of: spot.file)).first(
        where: { $0.declaration === initializer })
    else { return false }
    return zip(signature.parameters, signature.arguments(of: call) ?? []).contains {
      $0.syntax?.id == parameter.id && $1.isEmpty
    }
  }

  /// The registration whose function the spot is, or whose closure always runs it.
  private func registration(running spot: Spot) -> Diagnostic.Location? {
    let isCall: Bool = spot.node.kind != .memberAccessExpr
    guard let function = (isCall ? spot.node.enclosingCode : spot.node)?.as(ExprSyntax.self),
      function.receivingCall?.functionName.map(KnownNames.registrations.contains) == true,
      !isCall || !spot.node.isInBranch(of: Syntax(function)),
      case .declaring(let place) = accesses.containers.declaring(function, in: spot.file).start
    else { return nil }
    return place
  }

  /// The containers that serve an object which is made when none is current.
  private lazy var defaultPaths: [ContainerPath] = {
    let made: [ContainerPath] = defaultMakers.flatMap { function, body in
      accesses.containers.paths(
        of: BodyReader(evaluator).result(
          of: body, in: values.rootFrame(of: function.file), expecting: .external("Container")))
    }
    let all: [ContainerPath] = installations.flatMap { paths(of: $0) } + made
    return all.isEmpty ? [.anywhere] : all
  }()

  /// The `makeDefault` of `extension Container: DefaultContainer`.
  private lazy var defaultMakers: [(function: TenonSource.Declaration, body: CodeBlockItemListSyntax)] =
    index.supertypes(of: .external("Container")).contains(.external("DefaultContainer"))
    ? index.members(of: Nominal(name: "Container"), named: "makeDefault").compactMap { function in
      function.node.as(FunctionDeclSyntax.self)?.body.map { (function, $0.statements) }
    } : []

  /// Without a scope, a child or a default container, there is only one answer.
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

  /// A type's initialisers, with the type itself for those that the compiler writes.
  private func makers(of owner: TenonSource.Declaration) -> [TenonSource.Declaration] {
    [owner] + (index.nominal(of: owner).map { index.members(of: $0, named: "init") } ?? [])
  }

  private func creations(of owner: TenonSource.Declaration) -> [Creation] {
    if evaluator.entryPoints.isMadeAtLaunch(owner) { return [.plain((Syntax(owner.node), owner.file))] }
    let makers: [TenonSource.Declaration] = makers(of: owner)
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
    guard depth < CheckLimits.callDepth, evaluator.spend(), evaluator.callers.isComplete(function),
      case let runners = accesses.chains.runners(of: function), !runners.isEmpty,
      runners.count < CheckLimits.overloads,
      runners.allSatisfy({ if case .plain = creation(at: $0.spot, depth: depth + 1) { true } else { false } })
    else { return .unknown }
    return .plain(spot)
  }
}

extension Syntax {
  fileprivate var isInInitialValue: Bool {
    !ancestors.prefix { $0.kind != .memberBlock }.contains { $0.kind == .accessorBlock }
  }

  /// Whether it stands earlier in the same function or closure, with no loop around it.
  func precedes(_ other: Syntax) -> Bool {
    let code: Syntax? = enclosingCode
    return root.id == other.root.id && code?.id == other.enclosingCode?.id && endPosition <= other.position
      && !ancestors.prefix { $0.id != code?.id }.contains {
        [.forStmt, .whileStmt, .repeatStmt].contains($0.kind)
      }
  }
}
