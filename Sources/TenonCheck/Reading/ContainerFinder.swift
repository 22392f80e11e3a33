import SwiftSyntax
import TenonGraph
import TenonSource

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
      let named: [TokenSyntax] = Set(["Container"] + aliases).flatMap(file.tokens(named:))
      // Found by their text, so that the many initialisers which are passed as values are passed over.
      let unnamed: [TokenSyntax] = ["init(", "init {", "Self(", "Self {"].flatMap(file.tokens(startingWith:))
        .filter {
          ["Self", ".init", "self.init", "Self.init"].contains($0.call?.calledExpression.compactText)
        }
      return (named + unnamed).sorted { $0.position < $1.position }.compactMap { root(at: $0, in: file) }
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
    guard let syntax = token.call else { return nil }
    let frame: Frame = evaluator.rootFrame(of: file)
    let callee: String = syntax.calledExpression.compactText
    let expected: CanonicalType? = callee == ".init" ? evaluator.typeExpected(of: syntax, in: frame) : nil
    let made: Value = evaluator.value(of: syntax.calledExpression, in: frame, expecting: expected)
    guard made.madeType?.externalName == "Container",
      case .tenon(let call, _) = evaluator.value(of: syntax, in: frame, expecting: expected).form
    else { return nil }
    let isAlias: Bool = !["Container", "init", "Self"].contains(token.name)
    let surroundings: Surroundings = Surroundings(of: syntax, in: file)
    guard isAlias || callee.hasPrefix("Tenon.") || !evaluator.index.importsAnotherInjector(file),
      surroundings.isActive != .no,
      case let hurdles = evaluator.hurdles(before: syntax, in: frame),
      !hurdles.contains(where: { $0.condition?.constantValue == false })
    else { return nil }
    let first: (label: String?, expression: ExprSyntax)? = call.wiringArguments.first
    let assembly: ExprSyntax? = first.map {
      $0.expression.as(FunctionCallExprSyntax.self)?.calledExpression ?? $0.expression
    }
    var site: ContainerSite = ContainerSite(
      id: syntax.id, kind: first?.label == "testing" ? .testing : .root,
      name: assembly.flatMap { $0.is(ClosureExprSyntax.self) ? nil : $0.excerpt } ?? "Container",
      place: call.place, surroundings: surroundings, layers: [layer(of: call)])
    site.restrict(to: hurdles, call: syntax)
    return site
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
