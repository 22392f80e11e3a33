import SwiftSyntax
import TenonSource

/// Turns the closure of a factory, or of a `register` call, into a Tenon line.
struct FactoryLines {
  let plan: FactoryPlan
  let services: FactoryServices
  private let order: EffectOrder

  private var conversion: Conversion { plan.conversion }

  init(_ plan: FactoryPlan) {
    (self.plan, services) = (plan, FactoryServices(plan))
    order = EffectOrder { entry in
      guard plan.moves(entry), let closure = entry.closures.first else {
        return EffectOrder.Making(isShared: false, acts: true, needs: [])
      }
      let uses: [FactoryUse] = plan.uses(in: entry).filter(\.isResolve)
      return EffectOrder.Making(
        isShared: plan.lifetime(of: entry, try? entry.definitions[0].get(), making: closure)?.isShared
          == true,
        acts: InitializerMatch(index: plan.conversion.index).acts(
          closure, in: entry.file, besides: uses.map(\.node)),
        needs: uses.map(\.entry))
    }
  }

  /// Nil if the use stays with Factory.
  func request(for use: FactoryUse) -> Request? {
    guard use.isResolve, let service = services[use.entry], let node = use.node.as(ExprSyntax.self),
      let arguments = plan.arguments(of: use)
    else { return nil }
    for type in arguments.compactMap(\.cast) { _ = conversion.makeNameable(type, at: node, in: use.file) }
    return Request(node: node, service: service, name: use.entry.name, arguments: arguments)
  }

  /// `holder` is the factory's declaration, or nil for the closure of a `register` call.
  func line(
    for entry: FactoryEntry, closure: ClosureExprSyntax, in file: SourceFile, holder: Declaration?,
    isOnMainActor: Bool = false
  ) -> RegistrationLine? {
    let position: Int = entry.declarations.firstIndex { $0 === holder } ?? 0
    guard let service = services[entry],
      let lifetime = plan.lifetime(of: entry, try? entry.definitions[position].get(), making: closure)
    else { return nil }
    let uses: [FactoryUse] = plan.uses(in: closure, of: file)
    var recipe: Recipe = Recipe(closure: closure, file: file)
    recipe.parameters = parameters(of: closure, for: entry, in: file)
    recipe.requests = uses.compactMap(request(for:))
    if lifetime.isShared {
      recipe.parameterLimit = order.parameterCount(
        among: uses.filter { request(for: $0) != nil }.map(\.entry))
    }
    FactoryContainerValues(plan: plan, services: services).rewrite(in: closure, of: file)
    recipe.omitted = closure.statements.filter { isSpentAlias($0, in: file) }
    recipe.isOnMainActor =
      isOnMainActor || entry.declarations[position].saysMainActor
      || closure.saysMainActor
    let isInContainer: Bool = entry.container.parts.contains { closure.isInside($0.node) }
    // `X.init` would bring an actor that the old closure was allowed to ignore.
    recipe.mustStayClosure =
      !recipe.isOnMainActor && (isInContainer || !conversion.isMainActorByDefault(file))
      && makesOnMainActor(recipe)
    if isInContainer {
      dropCapturesOfSelf(in: closure, of: file)
      nameContainer(in: closure, of: file, besides: uses)
      recipe.keepsCaptures = false
    }
    return RegistrationLine(lifetime: lifetime, service: service, recipe: recipe)
  }

  /// The line that takes the place of a `register` call. It keeps the factory's lifetime.
  func text(ofRegister use: FactoryUse, modifiers: [String] = []) -> String? {
    guard case .register(let closure) = use.kind,
      var line = line(
        for: use.entry, closure: closure, in: use.file, holder: nil, isOnMainActor: use.node.isInPreview)
    else { return nil }
    line.modifiers = modifiers
    let writer: LineWriter = LineWriter(conversion: conversion)
    _ = conversion.makeNameable(use.entry.type, at: use.node, in: use.file)
    return writer.keepingComments(of: closure, above: writer.text(of: line))
  }

  private func makesOnMainActor(_ recipe: Recipe) -> Bool {
    let match: InitializerMatch = InitializerMatch(index: conversion.index)
    guard let type = recipe.onlyExpression.flatMap({ match.builtType(of: $0, in: recipe.file) }) else {
      return false
    }
    let actors: [InferredActor] = conversion.index.initializers(of: type).map {
      if let written = $0.declaration { return conversion.actors.ofMember(written) }
      let implicit: InferredActor = conversion.actors.ofImplicitInitializer(
        of: type, areParametersSendable: $0.arguments.isEmpty ? true : nil)
      return implicit.kind == .unknown ? conversion.actors.ofType(type) : implicit
    }
    return actors.contains { $0.kind == .mainActor }
  }

  /// Whether a statement only names a container for uses that all go to Tenon.
  func isSpentAlias(_ statement: CodeBlockItemSyntax, in file: SourceFile) -> Bool {
    let uses: [FactoryUse] = (plan.usesByFile[ObjectIdentifier(file)] ?? []).filter {
      $0.alias?.id == statement.id
    }
    return !uses.isEmpty && uses.allSatisfy { $0.isResolve && services[$0.entry] != nil }
      && !plan.found.containerUses.contains { $0.alias?.id == statement.id }
  }

  /// `Transient(Store.self) { Container.shared.store() }`. Factory goes on deciding how long the service lives.
  func borrowingLine(for entry: FactoryEntry, in file: SourceFile) -> String {
    open(entry.declaration)
    let actor: String = entry.declaration.saysMainActor ? "@MainActor in " : ""
    let key: String = services[entry]?.key.map { ".named(.\($0))" } ?? ""
    return "\(borrowingComment)\n\(tenon("Transient"))(\(entry.type.metatype)) "
      + "{ \(actor)\(entry.container.name).shared.\(entry.name.asIdentifier)() }\(key)"
  }

  /// The closure leaves its container, so what it still has from `self` must come from `shared`.
  private func nameContainer(in closure: ClosureExprSyntax, of file: SourceFile, besides uses: [FactoryUse]) {
    var members: [(node: Syntax, container: FactoryContainer, declaration: Declaration?)] = []
    for use in uses where use.variable == nil && request(for: use) == nil {
      members.append((use.node, use.entry.container, use.helper ?? use.entry.declaration))
    }
    for use in plan.found.containerUses
    where use.file === file && use.variable == nil && use.node.isInside(closure) {
      if case .member(_, let declaration) = use.kind {
        members.append((use.node, use.container, declaration))
      }
    }
    for (node, container, declaration) in members {
      guard let first = node.firstToken(viewMode: .sourceAccurate) else { continue }
      if let declaration { open(declaration) }
      if first.text == "self" || first.name == declaration?.name {
        let member: String = first.text == "self" ? "" : "." + first.text
        conversion.edits(file).replace(first, with: container.name + ".shared" + member)
      }
    }
  }

  private func dropCapturesOfSelf(in closure: ClosureExprSyntax, of file: SourceFile) {
    for signature in closure.statements.descendants(ClosureSignatureSyntax.self) {
      guard let list = signature.capture, list.items.allSatisfy(\.isOfSelf) else { continue }
      let dropped: Syntax =
        signature.compactText == list.compactText + "in" ? Syntax(signature) : Syntax(list)
      conversion.edits(file).replace(dropped.span.lowerBound..<dropped.fullSpan.upperBound, with: "")
    }
  }

  /// Lets an assembly in the same file use a private member.
  private func open(_ member: Declaration) {
    let modifiers: DeclModifierListSyntax? = member.node.asProtocol((any WithModifiersSyntax).self)?.modifiers
    guard let word = modifiers?.first(where: { $0.compactText == "private" }) else { return }
    conversion.edits(member.file).replace(word, with: "fileprivate")
  }

  private func parameters(of closure: ClosureExprSyntax, for entry: FactoryEntry, in file: SourceFile)
    -> [Recipe.Parameter]
  {
    var taken: Set<String> = closure.statements.identifiers
    return entry.parameterTypes.enumerated().map { position, written in
      let type: TypeName = TypeName(written, in: entry.file, index: conversion.index)
      _ = conversion.makeNameable(type, at: closure, in: file)
      if position < closure.parameterNames.count {
        return Recipe.Parameter(name: closure.parameterNames[position], type: type)
      }
      let tokens: [TokenSyntax] = closure.anonymousParameters.filter { $0.text == "$\(position)" }
      let label: String? = tokens.first?.parent?.parent?.as(LabeledExprSyntax.self)?.label?.name
      let name: String = (label ?? "argument").numbered { !taken.contains($0) }
      taken.insert(name)
      for token in tokens { conversion.edits(file).replace(token, with: name.asIdentifier) }
      return Recipe.Parameter(name: tokens.isEmpty ? "_" : name, type: type)
    }
  }
}

extension Declaration {
  var saysMainActor: Bool {
    hasAttribute("MainActor")
      || !modifiers.contains("nonisolated") && parent?.hasAttribute("MainActor") == true
  }
}
