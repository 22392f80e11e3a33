import SwiftSyntax
import TenonGraph
import TenonSource

/// Finds the calls of `resolve`, `require`, `enter` and `withScope`, also through users' own generic wrappers.
struct RequestFinder: EvaluatorPart {
  private let accesses: AccessReader
  private let current: CurrentContainers
  private let catalog: SourceCatalog
  /// With two libraries in use, a value of type `Container` may be either's.
  private let hasAnotherInjector: Bool
  var evaluator: Evaluator { accesses.evaluator }

  init(accesses: AccessReader, current: CurrentContainers, catalog: SourceCatalog) {
    self.accesses = accesses
    self.current = current
    self.catalog = catalog
    hasAnotherInjector = accesses.index.files.contains(where: accesses.index.importsAnotherInjector)
  }

  /// What one call asks for.
  struct Asked {
    let type: CanonicalType
    var key: String? = nil
    var isInferred: Bool = false
  }

  /// The uses, and the calls whose type could not be read.
  func uses(wrappers: WrapperFinder) -> (uses: [UseSite], unread: [Diagnostic]) {
    var (found, unread): ([UseSite], [Diagnostic]) = ([], [])
    for (token, file) in ["resolve", "require", "enter", "withScope"].flatMap(index.search.mentions(of:)) {
      guard let call = token.call, file.isActive(call) != .no else { continue }
      let root: Frame = values.rootFrame(of: file)
      if asked(by: call, in: root) != nil {
        found += use(call, in: root).map { byCaller($0, call, in: root) } ?? []
        continue
      }
      guard accesses.containers.receiver(of: call, in: root)?.containerTypeName != nil else { continue }
      let (wrapped, open): ([UseSite], [Frame]) = uses(through: wrappers, around: call, in: file)
      found += wrapped
      let spots: [Spot] =
        open.compactMap(\.calls.last).map { ($0.call, $0.frame.file) }
        + (wrapped.isEmpty && open.isEmpty ? [(Syntax(call), file)] : [])
      unread += spots.filter { !hasAnotherInjector && !Surroundings(of: $0.node, in: $0.file).isForTesting }
        .map {
          Diagnostic(
            .unproven, "cannot tell what this asks for", at: Self.location(of: $0),
            fix: "write the type, as in resolve(Client.self) or enter(user, as: User.self)")
        }
    }
    return (found + index.search.mentions(of: "replace").compactMap(replacement), unread)
  }

  private func replacement(at token: TokenSyntax, in file: SourceFile) -> UseSite? {
    let frame: Frame = values.rootFrame(of: file)
    guard let call = token.call, call.arguments.first?.label?.name == "with", file.isActive(call) != .no,
      let seed = accesses.containers.receiver(of: call, in: frame)?.type?.unwrapped.arguments(
        ofExternal: "ScopeSlot")?.first,
      index.isComplete(seed), !Surroundings(of: call, in: file).isForTesting
    else { return nil }
    let location: Diagnostic.Location = file.place(ofCall: call).location
    let access: Access = accesses.access(call, in: frame, at: location, canThrow: true, canAwait: false)
    return UseSite(
      kind: .replacing, service: ServiceID(catalog.id(of: seed)), paths: [.anywhere], location: location,
      isInApp: evaluator.entryPoints.isInApp(file.module), accesses: Deferred { [access] },
      doubt: Deferred { access.doubt })
  }

  /// The uses that a generic wrapper's callers make, and the frames of those callers whose type was not read.
  private func uses(through wrappers: WrapperFinder, around call: FunctionCallExprSyntax, in file: SourceFile)
    -> (uses: [UseSite], open: [Frame])
  {
    let frames: [Frame] = Invocations(evaluator).frames(
      around: Syntax(call), in: file, depth: CheckLimits.callDepth
    ) {
      asked(by: call, in: $0) == nil
    }
    let properties: [UseSite] = wrappers.properties(around: call, in: file).compactMap { frame, property in
      use(call, in: frame).map { wrappers.use($0, through: property) }
    }
    return (
      frames.compactMap { use(call, in: $0) } + properties, frames.filter { asked(by: call, in: $0) == nil }
    )
  }

  private static func location(of spot: Spot) -> Diagnostic.Location {
    (spot.node.as(FunctionCallExprSyntax.self).map(spot.file.place(ofCall:)) ?? spot.file.place(of: spot.node))
      .location
  }

  /// A function that always asks the container which it, or its owner, is passed must be passed a fit one by each of its callers.
  private func byCaller(_ use: UseSite, _ call: FunctionCallExprSyntax, in root: Frame) -> [UseSite] {
    guard use.paths.count > 1, accesses.containers.receiver(of: call, in: root)?.comesFromCaller == true,
      let function = evaluator.callers.function(around: call, in: root.file), function.kind == .function,
      evaluator.callers.isComplete(function), call.enclosingCode?.id == function.node.id,
      accesses.chains.isUnconditional(Syntax(call), in: root),
      case let frames = Invocations(evaluator).frames(
        around: Syntax(call), in: root.file, followingWhile: { _ in false }),
      frames.count <= CheckLimits.callers
    else { return [use] }
    return frames.compactMap { self.use(call, in: $0) }
  }

  private func asked(by call: FunctionCallExprSyntax, in frame: Frame) -> Asked? {
    let found: Asked?
    if call.methodName == "enter" || call.methodName == "withScope" {
      found =
        call.hasOnlyLabels(KnownNames.enterLabels)
        ? accesses.containers.seed(of: call, in: frame).map { Asked(type: catalog.type($0)) } : nil
    } else if let first = call.arguments.first, first.label == nil {
      // A wrapper's `_ type: T.Type = T.self` is known only once its result is.
      let value: Value = evaluator.value(of: first.expression, in: frame)
      if let named = value.namedType?.substituting(frame.generics) {
        found = Asked(type: named)
      } else if case .metatype(let type) = value.type {
        found = index.mayBeOpened(.metatype(type)) ? nil : Asked(type: type)
      } else {
        found =
          evaluator.members.serviceKey(first.expression, in: frame, for: nil).map {
            Asked(type: $0.type, key: $0.name)
          }
          ?? ExpectedType(evaluator).type(of: ExprSyntax(call), in: frame).flatMap { expected in
            evaluator.members.serviceKey(first.expression, in: frame, for: expected).map {
              Asked(type: $0.type, key: $0.name)
            }
          }
      }
    } else {
      found = ExpectedType(evaluator).type(of: ExprSyntax(call), in: frame).map {
        Asked(type: $0, isInferred: true)
      }
    }
    return found.flatMap { index.isComplete($0.type) ? $0 : nil }
  }

  private func use(_ call: FunctionCallExprSyntax, in frame: Frame) -> UseSite? {
    let isOpening: Bool = call.methodName == "enter" || call.methodName == "withScope"
    guard let asked = asked(by: call, in: frame),
      let receiver = accesses.containers.receiver(of: call, in: frame),
      receiver.containerTypeName != nil || (receiver.type == nil && !isOpening),
      CallReader(evaluator).candidates(of: call, in: frame).allSatisfy({
        $0.declaration === evaluator.callers.function(around: call, in: frame.file)
      })
    else { return nil }
    let steps: [(call: Syntax, frame: Frame)] = [(Syntax(call), frame)] + frame.calls
    let (outer, home): (Syntax, Frame) = steps[steps.count - 1]
    let location: Diagnostic.Location = Self.location(of: (outer, home.file))
    let isRequired: Bool = call.methodName == "require"
    let access: Deferred<[Access]> = Deferred {
      [accesses.access(call, in: frame, at: location, canThrow: !isRequired, canAwait: !isRequired)]
    }
    let builders: Deferred<[Diagnostic.Location]> = Deferred {
      guard !isOpening, steps.dropLast().allSatisfy({ $0.call.enclosingCode?.kind != .closureExpr }),
        case let places = Builders(accesses: accesses).places(running: (outer, home.file)).places,
        !places.isEmpty
      else { return [] }
      let isAlwaysRun: Bool = steps.allSatisfy {
        accesses.chains.isUnconditional($0.call, in: $0.frame)
          && !accesses.chains.isAutoclosure($0.call, in: $0.frame)
      }
      return isAlwaysRun ? places : []
    }
    var paths: [ContainerPath] = accesses.containers.paths(of: receiver)
    var hasNoContainer: Bool = false
    if case .member(let name, let owner) = receiver.origin, name == "current" || name == "shared",
      owner.namedType?.externalName == "Container"
    {
      // While a service is built, the current container is the scope that declares it.
      if case let found = Builders(accesses: accesses).places(running: (outer, home.file)), found.isAll,
        !builders.value.isEmpty
      {
        paths = found.places.map { ContainerPath(start: .declaring($0)) }
      } else if receiver.variable == nil, call.receiver?.hasToken(among: [name]) == true,
        steps.dropLast().allSatisfy({ $0.call.enclosingCode?.kind != .closureExpr })
      {
        let found: [ContainerPath]? = current.paths(currentAt: (outer, home.file))
        (paths, hasNoContainer) = (
          found ?? paths, found == nil && call.receiver?.kind != .optionalChainingExpr
        )
      }
    }
    var use: UseSite = UseSite(
      kind: isOpening ? .opening : .call, service: ServiceID(catalog.id(of: asked.type), key: asked.key),
      paths: paths,
      location: location, isInApp: evaluator.entryPoints.isInApp(home.file.module), accesses: access,
      doubt: Deferred { access.value[0].doubt })
    use.arguments = isOpening ? [] : arguments(of: call, in: frame)
    use.allowsNil = !asked.isInferred && call.parent?.kind != .forceUnwrapExpr
    use.hasNoContainer = hasNoContainer
    use.builders = builders
    let surroundings: Surroundings = steps.dropFirst().reduce(Surroundings(of: call, in: frame.file)) {
      $0.reached(through: Surroundings(of: $1.call, in: $1.frame.file))
    }
    // A test's container may be made with mocks, out of sight. `try?` may be there to ask whether a service exists.
    let isGuess: Bool = paths.contains { $0.start == .anywhere }
    use.isChecked =
      !surroundings.isMeantToFail
      && !(isGuess && (surroundings.isForTesting || hasAnotherInjector || receiver.type == nil))
      && !steps.contains { $0.call.isUnderOptionalTry(exits: evaluator.exits) && !isRequired }
      && call.hasOnlyLabels(isOpening ? KnownNames.enterLabels : KnownNames.resolveLabels)
    return use
  }

  /// The types of what follows `with:`.
  func arguments(of call: FunctionCallExprSyntax, in frame: Frame) -> [TypeID]? {
    let written: [LabeledExprSyntax] = Array(
      call.arguments.drop { $0.label?.name != "with" }.filter { [nil, "with"].contains($0.label?.name) })
    let types: [CanonicalType] = written.compactMap { evaluator.value(of: $0.expression, in: frame).type }
    // A closure's type has attributes that its context decides.
    guard types.count == written.count, types.allSatisfy({ index.isComplete($0) && !$0.isFunction }) else {
      return nil
    }
    return types.map(catalog.id)
  }
}

extension Syntax {
  fileprivate func isUnderOptionalTry(exits: Exits) -> Bool {
    let attempt: Syntax? = ancestors.prefix { $0.kind != .codeBlockItem }.first { $0.kind == .tryExpr }
    return attempt?.as(TryExprSyntax.self)?.trapsOnNil(exits: exits) == false
      && attempt?.isOptionalTry == true
  }
}

extension Value {
  /// Whether it is a parameter, or a constant property of the object that a method is called on.
  fileprivate var comesFromCaller: Bool {
    switch origin {
    case .parameter: true
    case .variable(let property): property.isInstanceProperty && property.isConstant
    default: false
    }
  }
}
