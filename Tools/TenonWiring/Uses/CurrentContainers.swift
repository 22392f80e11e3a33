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

    var isPlain: Bool { if case .plain = self { true } else { false } }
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

  /// The containers that `Container.current` may be at a spot. Nil if there is sure to be none.
  func paths(currentAt spot: Spot) -> [ContainerPath]? {
    guard evaluator.entryPoints.isInApp(spot.file.module),
      !index.files.contains(where: index.importsUnreadModule)
    else { return [.anywhere] }
    switch creation(at: spot, depth: 0) {
    case .bound(let paths): return paths
    case .plain: return installations.isEmpty && defaultMakers.isEmpty ? nil : defaultPaths
    case .unknown: return [.anywhere]
    }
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
    guard let owner = property.parent, case let makers = accesses.chains.makers(of: owner),
      !makers.contains(where: evaluator.callers.mayBeCalledUnseen),
      !evaluator.entryPoints.isMadeAtLaunch(owner)
    else { return nil }
    return makers.flatMap(accesses.chains.runners(of:)).map(\.spot).filter {
      !Surroundings(of: $0.node, in: $0.file).isForTesting
    }
  }

  /// The static or global variable that holds a property's owner, itself or inside another object, or that is the property.
  func keeper(ofOwnerOf property: TenonSource.Declaration, depth: Int = 0) -> Diagnostic.Location? {
    guard let owner = property.parent, !property.isStatic else {
      return accesses.chains.reads(of: property).isEmpty ? nil : property.place.location
    }
    guard depth < CheckLimits.callDepth / 2, evaluator.spend() else { return nil }
    return accesses.chains.makers(of: owner).flatMap(accesses.chains.runners(of:)).filter(\.isSure).lazy
      .compactMap { spot, _ -> Diagnostic.Location? in
        guard let variable = spot.node.boundVariable(in: spot.file), !variable.isLocal,
          !spot.file.isTopLevelCode(spot.node),
          !variable.modifiers.contains("lazy"), !Surroundings(of: spot.node, in: spot.file).isForTesting
        else { return nil }
        return self.keeper(ofOwnerOf: variable, depth: depth + 1)
      }.first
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

  private func creations(of owner: TenonSource.Declaration, depth: Int = 0) -> [Creation] {
    if evaluator.entryPoints.isMadeAtLaunch(owner) { return [.plain((Syntax(owner.node), owner.file))] }
    let makers: [TenonSource.Declaration] = accesses.chains.makers(of: owner)
    // A framework may create it, as a storyboard does; and a subclass calls its initialisers by another name.
    guard !makers.contains(where: evaluator.callers.mayBeCalledUnseen),
      index.declaredType(of: owner).flatMap(index.superclass(of:)) == nil
    else { return [.unknown] }
    return makers.map(evaluator.callers.callers(of:)).flatMap { callers -> [Creation] in
      callers.references.map { .bound([accesses.containers.declaring($0.expression, in: $0.file)]) }
        + callers.calls.filter { !Surroundings(of: $0.syntax, in: $0.file).isForTesting }.map {
          creation(at: (Syntax($0.syntax), $0.file), depth: depth)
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
    guard let function = spot.file.declaration(for: code) else { return .unknown }
    // What an object makes as it is made itself has the same container.
    if accesses.chains.isFirstValue(spot, of: function), let owner = function.parent,
      depth < CheckLimits.callDepth / 2, evaluator.spend()
    {
      let outer: [Creation] = creations(of: owner, depth: depth + 1)
      return !outer.isEmpty && outer.allSatisfy(\.isPlain) ? .plain(spot) : .unknown
    }
    guard function.kind == .function else { return .unknown }
    if evaluator.entryPoints.isMain(function) { return .plain(spot) }
    guard depth < CheckLimits.callDepth, evaluator.spend(), evaluator.callers.isComplete(function),
      case let runners = accesses.chains.runners(of: function), !runners.isEmpty,
      runners.count < CheckLimits.overloads,
      runners.allSatisfy({ creation(at: $0.spot, depth: depth + 1).isPlain })
    else { return .unknown }
    return .plain(spot)
  }
}
