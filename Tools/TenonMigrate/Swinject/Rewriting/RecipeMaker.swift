import SwiftSyntax
import TenonSource

/// Prepares the closures of one registration for ``ClosureWriter``.
struct RecipeMaker {
  let definition: Definition
  let wiring: SwinjectWiring
  let keys: KeyWriter
  let findings: Findings

  private var file: SourceFile { definition.line.file }
  private var edits: FileEdits { findings.conversion.edits(file) }
  private var app: SwinjectApp { wiring.app }

  /// `.afterInit` takes twelve services, and one of them may have to be the resolver.
  private static let mostAfterInit: Int = 11

  /// Gives `$0`, and the container that a closure captures, the names that they will have. This comes before any lookup is written.
  func renameResolvers() {
    for closure in definition.closures {
      let asked: Set<SyntaxIdentifier?> = Set(definition.lookups(in: closure).map(\.receiver?.unwrapped.id))
      for (use, isContainer) in definition.resolverUses(in: closure) {
        if !isContainer || asked.contains(use.id) || isGivenAsResolver(use) {
          edits.replace(use, with: resolverName(of: closure))
        } else if app.types.variable(use, in: file)?.isStored != true {
          replaceContainer(use, in: closure)
        }
      }
      for lookup in definition.lookups(in: closure) where lookup.receiver == nil {
        edits.insert(resolverName(of: closure) + ".", at: lookup.span.lowerBound)
      }
      for token in closure.anonymousParameters where token.text != "$0" {
        let isFactory: Bool = closure.id == definition.line.factory?.id
        edits.replace(token, with: isFactory ? "argument" + token.text.dropFirst() : "made")
      }
    }
  }

  func recipe(for closure: ClosureExprSyntax, parameters: [Recipe.Parameter]) -> Recipe {
    let isFactory: Bool = closure.id == definition.line.factory?.id
    var recipe: Recipe = Recipe(closure: closure, file: file, parameters: parameters)
    recipe.mustStayClosure = wiring.isInMainActorLoop(definition)
    recipe.isOnMainActor =
      closure.saysMainActor
      || (wiring.buildsLenientType(definition) || recipe.mustStayClosure)
        && !wiring.isOnMainActor(closure, in: file)
    if closure.statements.count == 1, let only = closure.statements.first?.item.as(ReturnStmtSyntax.self),
      let value = only.expression,
      only.trimmedDescription.lines.count == 1
    {
      edits.replace(only.span.lowerBound..<value.span.lowerBound, with: "")
    }
    recipe.harmless = isFactory ? [] : closure.statements.prefix(1).filter(castsToBuiltType)
    let chosen: [Request] = parameterRequests(of: recipe)
    recipe.requests = isFactory ? chosen : Array(chosen.prefix(Self.mostAfterInit))
    recipe.ignoresOrder = !wiring.loopServices(of: definition).isEmpty

    let lookups: [Lookup] = definition.lookups(in: closure)
    let left: [Lookup] = lookups.filter { lookup in
      !recipe.requests.contains { lookup.node.isInside($0.node) }
    }
    let passed: [(use: ExprSyntax, isContainer: Bool)] = definition.passedUses(in: closure)
    if !left.isEmpty || passed.contains(where: { !$0.isContainer || isGivenAsResolver($0.use) }) {
      recipe.resolverName = resolverName(of: closure)
    }
    reportHiddenLoops(left: left, isPassedOn: !isFactory && !passed.isEmpty)
    return isFactory && left.isEmpty ? takingResolverAsService(recipe, passed: passed.map(\.use)) : recipe
  }

  /// Those that can be made before the closure runs with no change of order, and those that close a loop, which Tenon
  /// must see.
  private func parameterRequests(of recipe: Recipe) -> [Request] {
    let possible: [(need: Need, request: Request)] = definition.needs.compactMap { need in
      need.lookup?.node.isInside(recipe.closure) == true ? request(for: need).map { (need, $0) } : nil
    }
    var all: Recipe = recipe
    all.requests = possible.map(\.request)
    let leading: [Need] = ClosureWriter(all, conversion: findings.conversion).parameters.compactMap { own in
      possible.first { $0.request.node.id == own.node.id }?.need
    }
    let kept: ArraySlice<Need> = leading.prefix(
      BuildOrder.parameterCount(among: leading, of: definition, wiring: wiring))
    let inLoop: Set<ServiceName> = wiring.loopServices(of: definition)
    all.requests = possible.filter { need, request in
      kept.contains { $0.lookup?.whole.id == request.node.id }
        || !need.isDeferred && inLoop.contains(need.service)
    }.map(\.request)
    all.ignoresOrder = true
    return ClosureWriter(all, conversion: findings.conversion).parameters
  }

  /// `X(resolver: r)` can be `X.init`, since a `Resolver` is a parameter like any other.
  private func takingResolverAsService(_ recipe: Recipe, passed: [ExprSyntax]) -> Recipe {
    guard passed.count == 1, recipe.resolverName != nil,
      let argument = passed[0].parent?.as(LabeledExprSyntax.self),
      let call = passed[0].receivingCall, let taken = app.types.parameter(for: argument, of: call, in: file),
      case let type = TypeName(taken.type, in: taken.file, index: app.index),
      SwinjectType(type.type) == .resolver
    else { return recipe }
    var direct: Recipe = recipe
    direct.resolverName = nil
    direct.requests.append(Request(node: passed[0], service: Service(type: type), name: "resolver"))
    let isMatch: Bool =
      !recipe.mustStayClosure
      && ClosureWriter(direct, conversion: findings.conversion, spellsTypes: false).parameters.count
        == direct.requests.count
      && InitializerMatch(index: app.index).reference(
        for: direct, requests: direct.requests, service: definition.type) != nil
    return isMatch ? direct : recipe
  }

  /// Nil for what must stay a call.
  private func request(for need: Need) -> Request? {
    guard let lookup = need.lookup, lookup.arguments.isEmpty, lookup.span == lookup.whole.span,
      let type = app.type(askedBy: lookup), type.type.isConcrete, !type.isOptional,
      lookup.name == nil || keys.constant(for: need.service) != nil && !need.isDeferred,
      wiring.canBeParameter(need, of: definition)
    else { return nil }
    // Where the value is assigned, Swift makes it an optional again.
    let isSure: Bool =
      lookup.whole.assignmentTarget != nil && wiring.isSeenToBeProvided(need.service, to: definition)
    let label: String? =
      lookup.whole.parent?.as(LabeledExprSyntax.self)?.label?.name ?? lookup.whole.assignmentTarget?.lastName
    return Request(
      node: lookup.whole, service: Service(type: type, key: keys.constant(for: need.service)),
      name: label ?? KeyWriter.identifier(for: need.service.type), isOptional: need.isOptional && !isSure)
  }

  private func resolverName(of closure: ClosureExprSyntax) -> String {
    if let own = closure.parameters.first?.name.name, own != "_" { return own }
    return "resolver".numbered { name in
      !closure.statements.descendants(DeclReferenceExprSyntax.self).contains {
        $0.baseName.reference?.trimmedDescription == name
      }
    }
  }

  private func isGivenAsResolver(_ use: ExprSyntax) -> Bool {
    SwinjectType(app.types.destination(of: use, in: file)) == .resolver
  }

  private func replaceContainer(_ use: ExprSyntax, in closure: ClosureExprSyntax) {
    guard use.enclosingCode?.id == closure.id else {
      return findings.decide(
        definition.line, "a closure in here uses the container later, and an assembly has none",
        write: "`let container = Container.current!` before that closure")
    }
    edits.replace(use, with: tenon("Container") + ".current!")
  }

  /// Whether it is `guard let x = made as? T else { … }`, for the type that the factory makes.
  private func castsToBuiltType(_ statement: CodeBlockItemSyntax) -> Bool {
    guard let conditions = statement.item.as(GuardStmtSyntax.self)?.conditions, conditions.count == 1,
      let cast = conditions.first?.condition.as(OptionalBindingConditionSyntax.self)?.initializer?.value.cast
    else { return false }
    return cast.value.is(DeclReferenceExprSyntax.self)
      && app.index.type(of: cast.type, in: file) == definition.built
  }

  /// Swinject stores a value before `initCompleted`. Tenon hands it out early only along parameters that it can see.
  private func reportHiddenLoops(left: [Lookup], isPassedOn: Bool) {
    let inLoop: Set<ServiceName> = wiring.loopServices(of: definition)
    let closesLoop: Bool = definition.needs.contains { need in
      !need.isDeferred && inLoop.contains(need.service)
        && left.contains { $0.node.id == need.lookup?.node.id }
    }
    guard closesLoop || isPassedOn && wiring.lifetime(of: definition) != .transient else { return }
    findings.decide(
      definition.line,
      closesLoop
        ? "'\(definition.type.text)' closes a loop through its resolver, where Tenon throws `cycle`"
        : "`initCompleted` passes the container on, and Tenon throws `cycle` if what is then asked for needs '\(definition.type.text)'",
      write: "each of those services as a parameter of the closure")
  }
}
