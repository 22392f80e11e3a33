import SwiftSyntax
import TenonSource

/// Rewrites what is done with containers, resolvers and handles, other than registering and resolving.
struct ValueWriter {
  let app: SwinjectApp
  let findings: Findings
  /// The mentions of a container in the closures of its own registrations, which get a resolver in its place.
  let captured: Set<SyntaxIdentifier>

  private var conversion: Conversion { findings.conversion }

  /// Members that Tenon has nothing like: why, and what to write.
  private static let unmatched: [(name: String, reason: String, fix: String)] = [
    (
      "resetObjectScope", "a Tenon container is never reset",
      "`try await slot.close()`, on the `ScopeSlot` of a scope that holds those services"
    ),
    (
      "removeAll", "a Tenon container is never emptied",
      "a new container, or nothing if this one is about to be dropped"
    ),
    (
      "apply", "these assemblies are added to a container that is in use",
      "them where the container is made, or in a `child { … }`"
    ),
    ("addBehavior", "Tenon has no behaviours", "what it adds on each line, or a `ContainerObserver`"),
    (
      "forward", "the entry that this forwards to was not followed",
      "`.alias { $0 as any P }` on that service's line"
    ),
    (
      "hasAnyRegistration", "Tenon cannot be asked what it has",
      "`.fallback()` on the default, or `require(T?.self)`"
    ),
    ("withObjectGraph", "Tenon cannot join several resolves into one", "one service that takes them all"),
    (
      "storyboardInitCompleted", "Tenon does not fill what a storyboard makes",
      "`@Injected` properties in the controller"
    ),
    ("loggingFunction", "Tenon has no log of failed resolves", "a `ContainerObserver`, or nothing"),
  ]

  func writeAll() {
    for (use, file) in uses(of: "synchronize") {
      guard let call = use.call, SwinjectType(app.types.receiver(of: call, in: file)) == .container else {
        continue
      }
      dropSynchronize(call, in: file)
    }
    for (use, file) in uses(of: "resolver")
    where owner(of: use, in: file) == .assembler && app.types.variable(use, in: file) == nil {
      drop(lastMemberOf: use, whole: use, in: file)
    }
    for (use, file) in uses(of: "instance") where [.lazy, .provider].contains(owner(of: use, in: file)) {
      use.as(MemberAccessExprSyntax.self).map {
        conversion.edits(file).replace($0.declName, with: "require()")
      }
      conversion.addImport("Tenon", to: file)
    }
    for (name, reason, fix) in Self.unmatched {
      for (use, file) in uses(of: name)
      where owner(of: use, in: file)?.resolves == true || isSwinjectsByName(use, in: file) {
        report(use, in: file, reason, write: fix)
      }
    }
    for (token, file) in app.index.search.mentions(of: "Container") { reportCast(to: token, in: file) }
    convertContainersGivenAsResolvers()
  }

  private func uses(of name: String) -> [(ExprSyntax, SourceFile)] {
    app.index.search.mentions(of: name).compactMap { token, file in
      conversion.isWanted(file) ? token.reference.map { ($0, file) } : nil
    }
  }

  /// A container may come from a module that was not read, and these calls can be nothing else.
  private func isSwinjectsByName(_ use: ExprSyntax, in file: SourceFile) -> Bool {
    app.seesSwinject(file) && app.types.declarations(use, in: file).isEmpty
      && (use.lastName == "resetObjectScope"
        || use.call?.arguments.first?.label?.text.hasPrefix("assembl") == true)
  }

  /// What a member is a member of, written or implied.
  private func owner(of use: ExprSyntax, in file: SourceFile) -> SwinjectType? {
    guard let access = use.as(MemberAccessExprSyntax.self) else {
      return SwinjectType(app.types.enclosingTypes(of: use, in: file).first)
    }
    let base: CanonicalType? = access.base.flatMap { app.types.type(of: $0, in: file) }
    if case .metatype(let type) = base { return SwinjectType(type) }
    return SwinjectType(base)
  }

  private func report(_ use: ExprSyntax, in file: SourceFile, _ reason: String, write fix: String) {
    if use.call.map(app.isStep(call:)) == true { return }
    if let statement = use.enclosing(CodeBlockItemSyntax.self),
      statement.compactText == "Container.loggingFunction=nil",
      !app.listings.flatMap(\.asides).contains(where: { $0.id == statement.id })
    {
      return conversion.edits(file).removeLines(of: statement)
    }
    findings.decide(at: use, in: file, reason, write: fix)
  }

  /// A Tenon container is always safe among threads, so a branch for the synchronised one goes.
  private func dropSynchronize(_ call: FunctionCallExprSyntax, in file: SourceFile) {
    let edits: FileEdits = conversion.edits(file)
    if call.parent?.parent?.is(OptionalBindingConditionSyntax.self) == true,
      let choice = call.enclosing(IfExprSyntax.self),
      choice.conditions.count == 1, call.isInside(choice.conditions), call.receiver?.unwrapped.cast != nil,
      let name = call.parent?.parent?.as(OptionalBindingConditionSyntax.self)?.pattern.boundNames.first,
      let plain = choice.elseBody?.as(CodeBlockSyntax.self)?.statements,
      let resolver = call.receiver?.unwrapped.cast?.value,
      choice.body.statements.compactText.replacing(name, with: resolver.compactText) == plain.compactText,
      plain.count == 1
    {
      edits.replace(choice.span.lowerBound..<plain.span.lowerBound, with: "")
      return edits.replace(plain.span.upperBound..<choice.span.upperBound, with: "")
    }
    drop(lastMemberOf: call.calledExpression, whole: ExprSyntax(call), in: file)
  }

  /// `assembler.resolver` and `container.synchronize()` are the container itself, except where a `Resolver` is wanted.
  private func drop(lastMemberOf use: ExprSyntax, whole: ExprSyntax, in file: SourceFile) {
    let edits: FileEdits = conversion.edits(file)
    let cast: ExprSyntax? = whole.parent?.parent?.as(ExprSyntax.self).flatMap {
      $0.cast?.value.id == whole.id ? $0 : nil
    }
    let isContainer: Bool = cast.map { app.kind(of: $0, in: file) == .container } ?? false
    let isAsked: Bool = whole.access != nil || app.lookups.contains { $0.receiver?.id == whole.id }
    let suffix: String = isContainer || isAsked ? "" : Self.asResolver
    if let base = use.as(MemberAccessExprSyntax.self)?.base {
      let isChained: Bool = base.is(OptionalChainingExprSyntax.self) && suffix.isEmpty
      edits.replace((base.span.upperBound - (isChained ? 1 : 0))..<whole.span.upperBound, with: suffix)
      if isChained, whole.access?.base?.id == whole.id {
        edits.replace((base.span.upperBound - 1)..<whole.span.upperBound, with: "?")
      }
    } else {
      edits.replace(whole, with: "self" + suffix)
    }
    if let cast, isContainer, cast.cast?.mark == "!" {
      edits.replace(whole.span.upperBound..<cast.span.upperBound, with: "")
    }
  }

  private static let asResolver: String = ".require(\(tenon("Resolver")).self)"

  /// Swinject's container is a `Resolver`, and Tenon's is not.
  private func convertContainersGivenAsResolvers() {
    let names: Set<String> = Set(
      app.index.search.mentions(of: "Container").compactMap { token, _ in
        token.enclosing(FunctionParameterSyntax.self).map { ($0.secondName ?? $0.firstName).name }
          ?? token.enclosing(ReturnClauseSyntax.self)?.parent?.parent?.as(FunctionDeclSyntax.self)?.name.name
          ?? token.enclosing(PatternBindingSyntax.self)?.pattern.boundNames.first
      } + app.roots.compactMap { $0.variable?.name } + ["container", "shared"])
    let selves: [(ExprSyntax, SourceFile)] = app.index.extensions(of: Nominal(name: "Container")).flatMap {
      owner in
      owner.node.descendants(DeclReferenceExprSyntax.self).filter { $0.baseName.text == "self" }.compactMap(
        \.baseName.reference
      )
      .map { ($0, owner.file) }
    }
    let values: [(ExprSyntax, SourceFile)] =
      names.sorted().flatMap(uses(of:)).map { ($0.call.map(ExprSyntax.init) ?? $0, $1) } + selves
      + app.roots.map { (ExprSyntax($0.call), $0.file) }
    for (use, file) in values
    where use.access == nil && !captured.contains(use.id) && conversion.isWanted(file) {
      guard app.kind(of: use, in: file) == .container,
        SwinjectType(app.types.destination(of: use, in: file)) == .resolver
      else { continue }
      conversion.edits(file).insert(Self.asResolver, at: use.span.upperBound)
    }
  }

  private func reportCast(to token: TokenSyntax, in file: SourceFile) {
    guard app.seesSwinject(file), let whole = token.parent?.parent?.parent?.parent?.as(ExprSyntax.self),
      let value = whole.cast?.value,
      app.kind(of: value, in: file) == .resolver, app.types.variable(value, in: file) != nil
    else { return }
    findings.decide(
      at: whole, in: file, "Tenon's `Resolver` is never a `Container`",
      write: "the resolver as it is, or `Container.current` while a service is built")
  }
}
