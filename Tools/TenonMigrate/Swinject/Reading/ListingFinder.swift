import SwiftSyntax
import TenonSource

/// Finds the statements that fill each container: the app's parts, and the run of each root.
struct ListingFinder {
  let app: SwinjectApp

  func findAll() {
    addParts(among: functionsGivenAContainer())
    for root in app.roots { linkToItsContainer(root) }
    for root in app.roots where root.variable?.isStored == true { addParts(filling: root) }
    for root in app.roots where !root.isAbsorbed { read(root) }
    for root in app.roots where !root.isAbsorbed { readLaterRuns(of: root) }
    for line in app.listings.flatMap(\.registrations) { line.isListed = true }
  }

  /// Those with a parameter of type `Container`, and the methods of `Container` itself.
  private func functionsGivenAContainer() -> [Part] {
    var found: [Part] = []
    for (token, file) in app.index.search.mentions(of: "Container") where app.seesSwinject(file) {
      guard let parameter = token.parent?.parent?.as(FunctionParameterSyntax.self),
        SwinjectType(app.index.type(of: parameter.type, in: file)) == .container,
        let function = parameter.parent?.parent?.parent?.parent?.as(FunctionDeclSyntax.self),
        let declaration = file.declaration(for: function)
      else { continue }
      let isAssemble: Bool =
        function.name.text == "assemble" && function.signature.parameterClause.parameters.count == 1
        && parameter.firstName.text == "container" && !declaration.isStatic
        && app.types.enclosingTypes(of: function, in: file).prefix(1).flatMap(app.index.supertypes(of:))
          .contains {
            SwinjectType($0) == .assembly
          }
      found.append(
        Part(
          declaration, function: function, target: .variable(parameter.id), parameter: parameter,
          isAssemble: isAssemble))
    }
    for method in app.index.members(of: Nominal(name: "Container"))
    where !method.isStatic && app.seesSwinject(method.file) {
      guard let function = method.node.as(FunctionDeclSyntax.self) else { continue }
      found.append(Part(method, function: function, target: .this, parameter: nil))
    }
    return found.filter { $0.function.signature.returnClause == nil && $0.function.body != nil }
  }

  /// A function may fill a container only by calling another that does, so this goes on until none is added.
  private func addParts(among candidates: [Part]) {
    func read(_ part: Part) {
      let reader: ListingReader = ListingReader(app: app, file: part.declaration.file, targets: [part.target])
      part.listing = reader.listing(of: part.function.body?.statements ?? [])
    }
    var rest: [Part] = candidates
    while true {
      rest.forEach(read)
      let filling: [Part] = rest.filter { $0.isAssemble || !$0.listing.steps.isEmpty }
      guard !filling.isEmpty else { break }
      filling.forEach(app.add)
      rest.removeAll { part in filling.contains { $0 === part } }
    }
    app.parts.forEach(read)
  }

  /// Where several methods of a type register on one of its properties, those that another method calls are parts.
  private func addParts(filling root: Root) {
    guard let variable = root.variable, let owner = variable.file.declaration(for: variable.node)?.parent,
      let nominal = app.index.nominal(of: owner)
    else { return }
    let called: [Part] = app.index.members(of: nominal).compactMap { method in
      guard let function = method.node.as(FunctionDeclSyntax.self), function.signature.returnClause == nil,
        !root.call.isInside(function), case let calls = app.calls(of: method.name), calls.count == 1,
        calls[0].call.receiver.map({ $0.trimmedDescription == "self" }) ?? true
      else { return nil }
      return Part(method, function: function, target: .variable(variable.node.id), parameter: nil)
    }
    let reader: ListingReader = ListingReader(
      app: app, file: root.file, targets: [.variable(variable.node.id)])
    let fillers: Set<SyntaxIdentifier?> = Set(
      app.registrations.filter { $0.file === root.file && reader.isTarget($0.call.receiver) }.map(
        \.call.enclosingCode?.id))
    guard fillers.count > 1 || ExprSyntax(root.call).assignmentTarget != nil else { return }
    // The outermost of them is where the container is put together.
    let inner: [Part] = called.filter { fillers.contains($0.function.id) }
    addParts(among: inner)
  }

  /// Finds the bare container that `Assembler(…, container:)` is given.
  private func linkToItsContainer(_ root: Root) {
    guard let given = root.argument("container") else { return }
    let variable: SyntaxIdentifier? = app.types.variable(given, in: root.file)?.node.id
    let made: [Root] = app.roots.filter {
      $0.call.id == given.id || variable != nil && $0.variable?.node.id == variable
    }
    guard made.count == 1, let container = made.first else { return }
    root.filled = container
    // Two properties that are made lazily have no order of statements, so the assembler's is the one that is kept.
    let areProperties: Bool = [root, container].allSatisfy {
      $0.variable?.isStored == true && $0.variable?.value?.id == $0.call.id
    }
    let isOnlyOne: Bool =
      app.roots.count { $0.argument("container")?.compactText == given.compactText && $0.file === root.file }
      == 1
    container.isAbsorbed =
      container.isBare
      && (container.call.id == given.id || areProperties && isOnlyOne && root.isLazy && container.isLazy)
  }

  private func read(_ root: Root) {
    if let closure = root.registeringClosure {
      let target: SyntaxIdentifier = closure.parameters.first?.name.id ?? closure.id
      root.closure = ListingReader(app: app, file: root.file, targets: [.variable(target)]).listing(
        of: closure.statements)
    }
    guard let creation = root.call.enclosing(CodeBlockItemSyntax.self),
      let block = creation.parent?.as(CodeBlockItemListSyntax.self), root.filled?.isAbsorbed != false,
      root.variable?.declaration?.parent?.is(MemberBlockItemSyntax.self) != true
        || root.variable?.value?.id != root.call.id
    else { return }
    let following: [CodeBlockItemSyntax] = Array(block.drop { $0.id != creation.id }.dropFirst())
    if root.call.receiver?.trimmedDescription == "self" {
      root.run = run(of: following, for: root, targets: [.this], creation: creation, name: "self")
    } else if let variable = root.variable, let name = variable.name {
      root.run = run(
        of: following, for: root, targets: [.variable(variable.node.id)], creation: creation, name: name)
      // An initialiser cannot capture `self` before the property has a value, so that still starts empty.
      if creation.enclosingCode?.kind == .initializerDecl, let run = root.run,
        let target = ExprSyntax(root.call).assignmentTarget, root.isBare, usesSelf(run, besides: name)
      {
        root.run = Root.Run(
          statements: run.statements, listing: run.listing, creation: nil, name: target.trimmedDescription)
      }
    }
  }

  private func usesSelf(_ run: Root.Run, besides property: String) -> Bool {
    run.statements.flatMap { $0.tokens(viewMode: .sourceAccurate) }.contains {
      $0.text == "self" && !$0.isAfterDot && $0.next?.next?.text != property
    }
  }

  /// A property that is made empty may be filled by one function, which then makes the container instead. So may each
  /// test, since each starts with a new one.
  private func readLaterRuns(of root: Root) {
    guard let variable = root.variable, variable.isStored,
      app.roots.count(where: { $0.variable?.node.id == variable.node.id }) == 1
    else { return }
    let isEmpty: Bool = root.isBare && root.run == nil
    let isOwnValue: Bool = variable.value?.id == root.call.id
    let runs: [(run: Root.Run, use: ExprSyntax)] = laterRuns(on: variable, besides: root)
    let isMadeForEachTest: Bool =
      (isOwnValue || root.call.enclosing(FunctionDeclSyntax.self)?.name.text.hasPrefix("setUp") == true)
      && variable.file.declaration(for: variable.node).map { $0.parent != nil && !$0.isStatic } == true
      && runs.allSatisfy {
        $0.run.listing.file.isTest && $0.use.enclosing(FunctionDeclSyntax.self)?.isTest == true
      }
    guard isEmpty && isOwnValue && runs.count == 1 && addsTheSameEachTime(runs[0].run) || isMadeForEachTest,
      runs.allSatisfy({ canAssign(variable, in: $0.run) })
    else { return }
    for (run, use) in runs {
      let own: Root = isEmpty && root.run == nil ? root : app.copy(root)
      own.run = run
      own.extended = isEmpty ? nil : use
      absorbAssemblers(of: run)
    }
  }

  /// The first run on a property in each function that has one, with the expression that led there.
  private func laterRuns(on variable: Variable, besides root: Root) -> [(run: Root.Run, use: ExprSyntax)] {
    guard let name = variable.name else { return [] }
    let target: Target = .variable(variable.node.id)
    let partNames: [String] = app.parts.filter { $0.target == target }.map(\.declaration.name)
    var seen: Set<SyntaxIdentifier?> = Set(
      app.parts.map(\.function.body?.statements.id) + [root.run?.creation?.parent?.id])
    return ([name] + partNames).flatMap(app.index.search.mentions(of:)).compactMap { token, file in
      let reader: ListingReader = ListingReader(app: app, file: file, targets: [target])
      let code: Syntax? = token.enclosingCode
      let body: CodeBlockSyntax? =
        code?.as(FunctionDeclSyntax.self)?.body ?? code?.as(InitializerDeclSyntax.self)?.body
      guard let use = token.reference, token.name != name || reader.isTarget(use),
        let block = code == nil ? file.tree.statements : body?.statements, seen.insert(block.id).inserted,
        // A use before the first registration ends the run, but a `guard` does not.
        case let statements = Array(
          block.drop { !reader.mentionsTarget(Syntax($0)) && reader.listing(of: $0).steps.isEmpty })
      else { return nil }
      let spelled: String = token.name == name ? use.trimmedDescription : name
      return run(of: statements, in: file, targets: [target], creation: nil, name: spelled).map { ($0, use) }
    }
  }

  /// A function that makes the container anew drops what an earlier call of it added, so that must be the same services.
  private func addsTheSameEachTime(_ run: Root.Run) -> Bool {
    guard let function = run.statements.first?.enclosingCode?.as(FunctionDeclSyntax.self) else { return true }
    let parameters: Set<String> = Set(
      function.signature.parameterClause.parameters.map { ($0.secondName ?? $0.firstName).name })
    let varies: Bool = run.listing.steps.contains { step in
      switch step.kind {
      case .registration(let line) where line.name?.hasToken(among: parameters) == true: true
      case .assemblies(let list, _) where list.hasToken(among: parameters): true
      default: !step.branches.isEmpty
      }
    }
    let calls: [(call: FunctionCallExprSyntax, file: SourceFile)] = app.calls(of: function.name.name)
    let isCalledOnce: Bool =
      calls.count { !$0.file.isTest } <= 1
      && !calls.contains {
        $0.call.enclosing(ForStmtSyntax.self) != nil
          || $0.call.enclosingCode?.is(ClosureExprSyntax.self) == true
      }
    return !varies || isCalledOnce
  }

  private func canAssign(_ variable: Variable, in run: Root.Run) -> Bool {
    guard let property = variable.file.declaration(for: variable.node), !property.isStatic,
      app.index.owner(of: property)?.kind == .struct
    else { return true }
    let code: Syntax? = run.statements.first?.enclosingCode
    return code?.is(InitializerDeclSyntax.self) == true
      || code?.as(FunctionDeclSyntax.self)?.modifiers.hasToken(among: ["mutating"]) == true
  }

  private func run(
    of statements: [CodeBlockItemSyntax], for root: Root, targets: Set<Target>, creation: CodeBlockItemSyntax,
    name: String
  ) -> Root.Run? {
    let found: Root.Run? = run(
      of: statements, in: root.file, targets: targets, creation: creation, name: name)
    found.map(absorbAssemblers)
    return found
  }

  /// It ends with the last step before the container is first used.
  private func run(
    of statements: [CodeBlockItemSyntax], in file: SourceFile, targets: Set<Target>,
    creation: CodeBlockItemSyntax?,
    name: String
  ) -> Root.Run? {
    var reader: ListingReader = ListingReader(app: app, file: file, targets: targets)
    var read: [(statement: CodeBlockItemSyntax, listing: Listing)] = []
    for statement in statements {
      let listing: Listing = reader.listing(of: statement)
      guard listing.obstacles.isEmpty else { break }
      for step in listing.steps {
        guard case .assemblies(_, let call) = step.kind, let assembler = app.root(madeBy: call)?.variable
        else { continue }
        reader.targets.insert(.variable(assembler.node.id))
      }
      if !listing.steps.isEmpty || !read.isEmpty { read.append((statement, listing)) }
    }
    while read.last?.listing.steps.isEmpty == true { read.removeLast() }
    guard !read.isEmpty else { return nil }
    let all: Listing = read.reduce(into: Listing(file: file)) { $0.append($1.listing) }
    return Root.Run(statements: read.map(\.statement), listing: all, creation: creation, name: name)
  }

  private func absorbAssemblers(of run: Root.Run) {
    for step in run.listing.steps {
      if case .assemblies(_, let call) = step.kind { app.root(madeBy: call)?.isAbsorbed = true }
    }
  }
}

extension Variable {
  var name: String? { node.as(PatternBindingSyntax.self)?.pattern.boundNames.first }
}

extension Root {
  /// Whether its variable is made at the first read, and so may refer to another.
  fileprivate var isLazy: Bool {
    variable?.declaration?.modifiers.hasToken(among: ["static"]) == true
      || variable?.declaration?.parent?.is(CodeBlockItemSyntax.self) == true && file.name != "main.swift"
  }
}
