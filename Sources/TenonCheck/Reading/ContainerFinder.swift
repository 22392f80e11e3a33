import SwiftSyntax
import TenonGraph
import TenonSource

/// A place where a graph is made, with its wiring.
struct ContainerSite {
  /// The call that makes it, by which uses of the container are matched to it.
  let id: SyntaxIdentifier
  let kind: CheckedContainer.Kind
  let name: String
  let place: SourcePlace
  let surroundings: Surroundings
  /// The root's wiring, then that of each `child` down to this one.
  var layers: [Layer]
  /// Whether it is completed by wiring that is out of sight, so that nothing is missing from it.
  var isOpen: Bool = false

  struct Layer {
    var parts: [Wiring]
    var overrides: [Wiring] = []
    var isChild: Bool = false
  }
}

/// Finds every container in the source, and every assembly that none of them uses.
struct ContainerFinder {
  let reader: WiringReader
  let files: [SourceFile]
  private var evaluator: Evaluator { reader.evaluator }

  func sites() -> [ContainerSite] {
    let aliases: [String] = files.flatMap { file in
      file.tokens(named: "Container").compactMap {
        $0.parent?.parent?.parent?.as(TypeAliasDeclSyntax.self)?.name.name
      }
    }
    let containers: [ContainerSite] = files.flatMap { file in
      Set(["Container"] + aliases).flatMap(file.tokens(named:)).sorted { $0.position < $1.position }
        .compactMap { root(at: $0, in: file) }
        + file.tokens(named: "child").compactMap { child(at: $0, in: file) }
    }
    return containers + assemblies()
  }

  /// Where each registration that may be compiled stands.
  func registrationPlaces() -> Set<Diagnostic.Location> {
    var places: Set<Diagnostic.Location> = []
    for file in files {
      for token in KnownNames.registrations.flatMap(file.tokens(named:)) {
        guard let call = token.call,
          file.module.conditions.evaluate(ConditionalBranch.enclosing(call)) != .no,
          call.calledExpression.as(MemberAccessExprSyntax.self)?.base.map({
            ["Tenon", token.name].contains($0.compactText)
          }) ?? true,
          evaluator.index.type(named: token.name, at: token, in: file).externalName != nil
        else { continue }
        places.insert(file.place(of: call).location)
      }
    }
    return places
  }

  private func root(at token: TokenSyntax, in file: SourceFile) -> ContainerSite? {
    let frame: Frame = evaluator.rootFrame(of: file)
    let value: Value? =
      token.call.map { evaluator.value(of: ExprSyntax($0), in: frame) }
      ?? inferredCall(after: token, in: frame)
    guard case .tenon(let call, _) = value?.form, call.name == "Container", call.frame === frame,
      token.call?.id == call.syntax.id || call.syntax.calledExpression.compactText == ".init"
    else { return nil }
    let callee: String = call.syntax.calledExpression.compactText
    let isTenons: Bool =
      callee.hasPrefix("Tenon.") || !evaluator.index.importsAnotherInjector(file) || token.name != "Container"
    let surroundings: Surroundings = Surroundings(of: call.syntax, in: file)
    guard isTenons, surroundings.isActive != .no else { return nil }
    let first: (label: String?, expression: ExprSyntax)? = call.wiringArguments.first
    let assembly: ExprSyntax? = first.map {
      $0.expression.as(FunctionCallExprSyntax.self)?.calledExpression ?? $0.expression
    }
    return ContainerSite(
      id: call.syntax.id, kind: first?.label == "testing" ? .testing : .root,
      name: assembly.flatMap { $0.is(ClosureExprSyntax.self) ? nil : $0.excerpt } ?? "Container",
      place: call.place,
      surroundings: surroundings, layers: [layer(of: call)])
  }

  /// The `.init(…)` of `let container: Container = try .init(…)`, or of a function that returns `Container`.
  private func inferredCall(after token: TokenSyntax, in frame: Frame) -> Value? {
    guard let type = token.parent?.as(TypeSyntax.self), let expected = evaluator.type(of: type, in: frame)
    else { return nil }
    let owner: Syntax? = type.parent?.parent
    if let initial = owner?.as(PatternBindingSyntax.self)?.initializer {
      return evaluator.value(of: initial.value, in: frame, expecting: expected)
    }
    let body: CodeBlockItemListSyntax? =
      owner?.parent?.as(FunctionDeclSyntax.self)?.body?.statements
      ?? owner?.as(PatternBindingSyntax.self).flatMap { frame.file.declaration(for: $0)?.getter }
    return body.map { evaluator.result(of: $0, in: frame, expecting: expected) }
  }

  private func child(at token: TokenSyntax, in file: SourceFile) -> ContainerSite? {
    guard let syntax = token.call, syntax.calledExpression.is(MemberAccessExprSyntax.self),
      case let surroundings = Surroundings(of: syntax, in: file), surroundings.isActive != .no
    else { return nil }
    let call: TenonCall = TenonCall(
      name: "child", genericArguments: [], syntax: syntax, frame: evaluator.rootFrame(of: file))
    var site: ContainerSite = ContainerSite(
      id: syntax.id, kind: .child, name: "child", place: call.place, surroundings: surroundings, layers: [])
    if case .tenon(let root, let children) = evaluator.value(of: ExprSyntax(syntax), in: call.frame).form,
      root.name == "Container"
    {
      site.layers = ([root] + children).map(layer)
      return site
    }
    // The parent is not known, and so neither is whether this is Tenon's `child`, but for what it declares.
    site.layers = [layer(of: call)]
    site.isOpen = true
    var declares: Bool = false
    Wiring.walk(site.layers[0].parts) { part, _ in if case .registration = part { declares = true } }
    return declares ? site : nil
  }

  private func layer(of call: TenonCall) -> ContainerSite.Layer {
    let lists: [[Wiring]] = call.wiringArguments.map { argument in
      reader.readWhole(at: call.place) { reader.read(argument.expression, in: call.frame) }
    }
    return ContainerSite.Layer(
      parts: lists.first ?? [], overrides: Array(lists.dropFirst().joined()), isChild: call.name == "child")
  }

  /// Assemblies that nothing in reach includes, such as a feature module's.
  private func assemblies() -> [ContainerSite] {
    var found: [(type: Nominal, site: ContainerSite)] = []
    for file in files {
      for token in file.tokens(named: "Registrations") {
        guard let binding = token.parent?.parent?.parent?.as(PatternBindingSyntax.self),
          binding.pattern.boundNames == ["body"],
          let body = file.declaration(for: binding), body.isActive != .no, let getter = body.getter,
          let owner = body.parent,
          let type = evaluator.index.nominal(of: owner), !reader.includedAssemblies.contains(type),
          evaluator.index.declarations(of: type).first?.kind != .protocol
        else { continue }
        let parts: [Wiring] = reader.readWhole(at: body.place) {
          reader.read(statements: Array(getter)[...], in: evaluator.rootFrame(of: file))
        }
        let site: ContainerSite = ContainerSite(
          id: binding.id, kind: .assembly, name: type.name, place: body.place,
          surroundings: Surroundings(of: binding, in: file),
          layers: [ContainerSite.Layer(parts: parts)], isOpen: true)
        found.append((type, site))
      }
    }
    return found.filter { !reader.includedAssemblies.contains($0.type) }.map(\.site)
  }
}

extension TenonCall {
  /// The assembly or builder, then the overrides.
  fileprivate var wiringArguments: [(label: String?, expression: ExprSyntax)] {
    arguments.filter { [nil, "testing", "overrides"].contains($0.label) }
  }
}
