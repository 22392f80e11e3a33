import SwiftSyntax
import TenonGraph
import TenonSource

/// Finds every container in the source, and every assembly that none of them uses.
struct ContainerFinder: EvaluatorPart {
  private let reader: WiringReader
  private let siteReader: SiteReader
  private let files: [SourceFile]
  var evaluator: Evaluator { reader.evaluator }

  init(reader: WiringReader, files: [SourceFile]) {
    (self.reader, self.siteReader, self.files) = (reader, SiteReader(reader), files)
  }

  func containers() -> [ContainerSite] {
    let aliases: [String] = files.flatMap { file in
      file.tokens(named: "Container").compactMap {
        $0.parent?.parent?.parent?.as(TypeAliasDeclSyntax.self)?.name.name
      }
    }
    let unnamed: [Mention] = KnownNames.implicitContainers.flatMap(index.search.mentions(startingWith:))
      .compactMap { token, file in
        sequence(first: token) { $0.nextToken(viewMode: .sourceAccurate) }.first { $0.text == "init" }.map {
          ($0, file)
        }
      }
    let mentions: [ObjectIdentifier: [Mention]] = Dictionary(
      grouping: Set(["Container"] + aliases).flatMap(index.search.mentions(of:)) + unnamed
    ) {
      ObjectIdentifier($0.file)
    }
    let roots: [ContainerSite] = files.flatMap { file in
      let tokens: [TokenSyntax] =
        mentions[ObjectIdentifier(file), default: []].map(\.token) + delegations(in: file)
      return tokens.sorted { $0.position < $1.position }.flatMap { self.roots(at: $0, in: file) }
    }
    let children: [ContainerSite] = ChildFinder(siteReader: siteReader, catalog: reader.catalog).sites(
      in: files, of: roots)
    return roots + children
  }

  /// The calls such as `self.init(…)` and `Self(…)` in extensions of `Container`.
  private func delegations(in file: SourceFile) -> [TokenSyntax] {
    file.extensions.filter { index.nominal(of: $0) == Nominal(name: "Container") }
      .flatMap { $0.node.tokens(viewMode: .sourceAccurate) }.filter { token in
        let callee: ExprSyntax? =
          token.text == "init" || token.text == "Self" ? token.call?.calledExpression : nil
        return callee?.lastToken(viewMode: .sourceAccurate) == token
          && ["Self", "self.init", "Self.init"].contains(callee?.compactText)
      }
  }

  private func roots(at token: TokenSyntax, in file: SourceFile) -> [ContainerSite] {
    guard let syntax = token.call else { return [] }
    let frame: Frame = values.rootFrame(of: file)
    let callee: String = syntax.calledExpression.compactText
    let expected: CanonicalType? =
      callee == ".init" ? ExpectedType(evaluator).type(of: ExprSyntax(syntax), in: frame)?.unwrapped : nil
    let isAlias: Bool = !["Container", "init", "Self"].contains(token.name)
    guard
      evaluator.value(of: syntax.calledExpression, in: frame, expecting: expected).madeType?.externalName
        == "Container",
      case .tenon(let call, _) = evaluator.value(of: ExprSyntax(syntax), in: frame, expecting: expected).form,
      isAlias || callee.hasPrefix("Tenon.") || !index.importsAnotherInjector(file),
      let first = call.arguments.first
    else { return [] }
    let assembly: ExprSyntax =
      first.expression.as(FunctionCallExprSyntax.self)?.calledExpression ?? first.expression
    return siteReader.sites(
      of: call, kind: first.label == "testing" ? .testing : .root,
      name: assembly.is(ClosureExprSyntax.self) ? "Container" : assembly.assemblyName)
  }

  /// Assemblies that nothing in reach includes, such as a feature module's.
  func assemblies() -> [ContainerSite] {
    var found: [(type: Nominal, site: ContainerSite)] = []
    for file in files {
      for token in file.tokens(named: "Registrations") {
        guard let binding = token.parent?.parent?.parent?.as(PatternBindingSyntax.self),
          binding.pattern.boundNames == ["body"], let body = file.declaration(for: binding),
          body.isActive != .no,
          let getter = body.getter, let type = body.parent.flatMap(index.nominal(of:)),
          !reader.includedAssemblies.contains(type), index.declarations(of: type).first?.kind != .protocol
        else { continue }
        let frame: Frame = values.rootFrame(of: file)
        let parts: [Wiring] = reader.readWhole(at: body.place) {
          reader.read(body: getter, in: frame, key: values.key(of: getter, in: frame))
        }
        let inclusion: Inclusion = Inclusion(type: reader.catalog.id(of: .nominal(type, arguments: [])))
        var site: ContainerSite = ContainerSite(
          call: Syntax(binding), kind: .assembly, name: type.name, place: body.place,
          surroundings: Surroundings(of: binding, in: file),
          layers: [siteReader.layer(of: [.assembly(inclusion, parts)], at: binding.id)],
          isInApp: evaluator.entryPoints.isInApp(file.module), isOpen: true)
        site.restrict(to: [], mentioning: [])
        found.append((type, site))
      }
    }
    return found.filter { !reader.includedAssemblies.contains($0.type) }.map(\.site)
  }
}

extension ExprSyntax {
  /// `Shop` for `Shop().eager`.
  fileprivate var assemblyName: String {
    guard let modifier = self.as(MemberAccessExprSyntax.self),
      KnownNames.assemblyModifiers.contains(modifier.declName.baseName.name),
      let base = modifier.base
    else { return excerpt }
    return (base.as(FunctionCallExprSyntax.self)?.calledExpression ?? base).assemblyName
  }
}
