import SwiftSyntax
import TenonSource

/// Finds every use of the catalog's containers, by starting from each way to name one.
struct FactoryUseFinder {
  private(set) var uses: [FactoryUse] = []
  private(set) var containerUses: [ContainerUse] = []

  private let catalog: FactoryCatalog
  private let types: ValueTypes
  /// The parameters and properties that hold the container which is being followed, with their names.
  private var variables: [SyntaxIdentifier: String] = [:]
  /// The names of the app's functions and types that take a key path to a factory.
  private var ownWrappers: Set<String> = []
  private var index: SourceIndex { catalog.words.index }

  /// An expression whose value is a container.
  private struct Source {
    let container: FactoryContainer
    let file: SourceFile
    var alias: CodeBlockItemSyntax?
    var variable: ExprSyntax?
  }

  init(_ catalog: FactoryCatalog) {
    (self.catalog, types) = (catalog, ValueTypes(index: catalog.words.index))
    for container in catalog.containers {
      followConformances(of: container)
      for (token, file) in mentions(of: container) {
        followName(token, Source(container: container, file: file))
      }
      for member in container.members where !member.kind.isType { followSelf(in: member, of: container) }
      followVariables(of: container)
    }
    for name in FactoryWords.wrappers + FactoryWords.functions {
      for (token, file) in catalog.words.mentions(of: name) {
        if token.enclosing(TypeAliasDeclSyntax.self) != nil {
          add(
            .escape("another name for @\(name)"), at: token, Source(container: catalog.standard, file: file))
        }
        let list: LabeledExprListSyntax? =
          token.parent?.parent?.as(AttributeSyntax.self)?.arguments?.as(LabeledExprListSyntax.self)
          ?? token.parent?.as(ExprSyntax.self)?.call?.arguments
        guard let path = list?.first?.expression.as(KeyPathExprSyntax.self), path.root == nil else {
          continue
        }
        follow(path, Source(container: catalog.standard, file: file))
      }
    }
    for (token, file) in ownWrappers.sorted().flatMap(index.search.mentions(of:)) {
      let callee: Syntax? = token.isAfterDot ? token.parent?.parent : token.parent
      let list: LabeledExprListSyntax? =
        callee?.parent?.as(AttributeSyntax.self)?.arguments?.as(LabeledExprListSyntax.self)
        ?? callee?.as(ExprSyntax.self)?.call?.arguments
      for path in list?.compactMap({ $0.expression.as(KeyPathExprSyntax.self) }) ?? [] {
        let name: String = path.components.first?.component.compactText ?? ""
        guard let entry = catalog.standard.entry(named: name, from: file) else { continue }
        uses.removeAll { $0.node.id == path.id }
        add(.keyPath, of: entry, at: path, Source(container: catalog.standard, file: file))
      }
    }
    for file in index.files {
      for closure in file.containerTraits.compactMap({ $0.call?.lastClosure }) {
        follow(parameterOf: closure, Source(container: catalog.standard, file: file))
      }
    }
    for (token, file) in catalog.words.mentions(of: "InjectedContainer") {
      add(.escape("@InjectedContainer"), at: token, Source(container: catalog.standard, file: file))
    }
    for (token, file) in catalog.words.mentions(of: "Scope") {
      guard let scope = token.parent?.as(ExprSyntax.self)?.accessed, let reset = scope.node.accessed,
        reset.name == "reset", let call = reset.node.call
      else { continue }
      for container in catalog.containers {
        add(.reset(scopes: [scope.name]), at: call, Source(container: container, file: file))
      }
    }
    readHelpers()
  }

  private func mentions(of container: FactoryContainer) -> [Mention] {
    guard let type = container.declaration else { return catalog.words.mentions(of: container.name) }
    return index.search.mentions(of: container.name).filter { token, file in
      guard [.identifierType, .memberType, .declReferenceExpr].contains(token.parent?.kind) else {
        return false
      }
      if token.isAfterDot { return token.previous?.previous?.text == type.module.name }
      let found: [Declaration] = index.topLevelDeclarations(named: type.name, from: file)
      return found.isEmpty || found.contains { $0 === type }
    }
  }

  private mutating func add(_ kind: ContainerUse.Kind, at node: some SyntaxProtocol, _ source: Source) {
    containerUses.append(
      ContainerUse(
        kind: kind, container: source.container, node: Syntax(node), file: source.file, alias: source.alias,
        variable: source.variable))
  }

  private mutating func add(
    _ kind: FactoryUse.Kind, of entry: FactoryEntry, at node: some SyntaxProtocol, _ source: Source
  ) {
    uses.append(
      FactoryUse(
        kind: kind, entry: entry, node: Syntax(node), file: source.file, alias: source.alias,
        variable: source.variable))
  }

  private mutating func followName(_ token: TokenSyntax, _ source: Source) {
    guard
      let name = token.isAfterDot && token.parent?.kind == .declReferenceExpr
        ? token.parent?.parent : token.parent,
      name.parent?.kind != .extensionDecl
    else { return }
    if let path = name.parent?.as(KeyPathExprSyntax.self) { return follow(path, source) }
    if let access = name.as(ExprSyntax.self)?.accessed {
      if access.name == "shared" { return follow(access.node, source) }
      if source.container.members.contains(where: { $0.name == access.name && $0.isStatic }) {
        return add(.member(name: access.name, nil), at: access.node, source)
      }
    }
    if source.container === catalog.standard, followKeyPathType(around: name, source) { return }
    let isOwnInstance: Bool = source.container.members.contains {
      $0.name == "shared" && token.isInside($0.node)
    }
    let isReplacement: Bool = token.previous?.text == "=" && token.previous?.previous?.text == "shared"
    guard !isOwnInstance, !isReplacement else { return }
    let parameter: FunctionParameterSyntax? = name.parent?.as(FunctionParameterSyntax.self)
    let variable: (id: SyntaxIdentifier, name: String)? =
      parameter.map { ($0.id, ($0.secondName ?? $0.firstName).name) }
      ?? name.parent?.parent?.as(PatternBindingSyntax.self).map { ($0.id, $0.pattern.compactText) }
    guard let variable, name.is(TypeSyntax.self) else {
      return add(
        .escape(name.is(ExprSyntax.self) ? "a second instance" : "this use of its type"), at: name, source)
    }
    variables[variable.id] = variable.name
    add(.type, at: name, source)
  }

  /// False unless the name is the root of `KeyPath<Container, Factory<T>>`, as a parameter's or a property's type.
  private mutating func followKeyPathType(around name: Syntax, _ source: Source) -> Bool {
    guard let type = name.enclosing(IdentifierTypeSyntax.self), type.name.text == "KeyPath",
      let factory = type.genericArgumentClause?.types.last??.as(IdentifierTypeSyntax.self),
      factory.name.text == "Factory", let service = factory.genericArgumentClause?.types.first ?? nil,
      let holder = type.enclosing(DeclSyntax.self), holder.descendants(KeyPathExprSyntax.self).isEmpty
    else { return false }
    if type.parent?.kind == .functionParameter, let function = source.file.declaration(for: holder),
      let wrapper = function.kind == .function
        ? function : function.kind == .initializer ? function.parent : nil
    {
      ownWrappers.insert(wrapper.name)
    } else if type.parent?.kind != .typeAnnotation {
      return false
    }
    add(.keyPathType(service), at: type, source)
    return true
  }

  /// A variable that holds the container is known by its name, and by the member that follows it.
  private mutating func followVariables(of container: FactoryContainer) {
    let members: Set<String> = Set(container.members.map(\.name) + ["manager", "reset"])
    for (token, file) in Set(variables.values).sorted().flatMap(index.search.mentions(of:)) {
      guard token.parent?.kind == .declReferenceExpr,
        let variable = (token.isAfterDot ? token.parent?.parent : token.parent)?.as(ExprSyntax.self),
        let access = variable.accessed, members.contains(access.name), mayHold(container, variable, in: file),
        !uses.contains(where: {
          $0.alias != nil && $0.node.firstToken(viewMode: .sourceAccurate)?.id == token.id
        })
      else { continue }
      follow(member: access.name, access.node, Source(container: container, file: file, variable: variable))
    }
    variables = [:]
  }

  /// False if the name is that of another variable, as `container` so often is.
  private func mayHold(_ container: FactoryContainer, _ name: ExprSyntax, in file: SourceFile) -> Bool {
    guard let variable = types.variable(name, in: file), variables[variable.node.id] == nil else {
      return true
    }
    if let type = types.type(of: variable) {
      return type.nominal?.name.split(separator: ".").last == container.name[...]
    }
    return variable.value.map { variables.values.contains($0.unwrapped.lastName ?? "") } ?? true
  }

  /// Through a protocol of the app's own, a container can go anywhere.
  private mutating func followConformances(of container: FactoryContainer) {
    for part in container.parts {
      for type in part.inheritedTypes where !type.hasToken(among: FactoryWords.containerProtocols) {
        add(
          .escape("its conformance to \(type.trimmed)"), at: type,
          Source(container: container, file: part.file))
      }
    }
  }

  /// Inside a container, `self` and the bare names of members.
  private mutating func followSelf(in member: Declaration, of container: FactoryContainer) {
    let source: Source = Source(container: container, file: member.file)
    let names: Set<String> = Set(container.members.filter { !$0.isStatic }.map(\.name) + ["manager"])
    let body: Syntax = member.binding?.accessorBlock.map(Syntax.init) ?? Syntax(member.node)
    for reference in body.descendants(DeclReferenceExprSyntax.self) where !reference.baseName.isAfterDot {
      let (name, node): (String, ExprSyntax) = (reference.baseName.name, ExprSyntax(reference))
      if name == "Self", let access = node.accessed, access.name == "shared" {
        follow(access.node, source)
      } else if name == "Self"
        || container.members.contains(where: { $0.isStatic && $0.name == name && name != "shared" })
      {
        add(.ownStatic, at: node, source)
      } else if member.isStatic {
        if name == "shared" { follow(node, source) }
      } else if name == "self" {
        // `self { … }`, `Factory(self)` and `[unowned self]` only make the factory.
        let makesFactory: Bool =
          node.call != nil || node.enclosing(ClosureExprSyntax.self) == nil && node.accessed == nil
          || node.enclosing(ClosureCaptureSyntax.self) != nil
        if !makesFactory { follow(node, source) }
      } else if names.contains(name), !body.binds(name) {
        follow(member: name, node, source)
      }
    }
  }

  private mutating func follow(_ container: ExprSyntax, _ source: Source) {
    if let access = container.accessed { return follow(member: access.name, access.node, source) }
    // `self?.store()` gives an optional, which `require` does not.
    if let access = container.access,
      let entry = source.container.entry(named: access.declName.baseName.name, from: source.file)
    {
      return add(.other, of: entry, at: access, source)
    }
    if container.assigned?.compactText.hasSuffix("()") == true, let whole = container.parent?.parent {
      return add(.reset(scopes: ["cached", "shared"]), at: whole, source)
    }
    if let binding = container.parent?.parent?.as(PatternBindingSyntax.self),
      let statement = binding.parent?.parent?.parent?.as(CodeBlockItemSyntax.self),
      let block = statement.parent?.as(CodeBlockItemListSyntax.self), block.opensLocalScope,
      binding.parent?.as(PatternBindingListSyntax.self)?.count == 1, source.alias == nil
    {
      let name: String = binding.pattern.compactText
      for reference in block.descendants(DeclReferenceExprSyntax.self)
      where reference.baseName.name == name && !reference.baseName.isAfterDot
        && types.variable(ExprSyntax(reference), in: source.file)?.node.id == binding.id
      {
        follow(
          ExprSyntax(reference), Source(container: source.container, file: source.file, alias: statement))
      }
      return
    }
    if let call = container.call, let closure = call.lastClosure {
      return follow(parameterOf: closure, source)
    }
    if let binding = container.parent?.parent?.as(PatternBindingSyntax.self) {
      variables[binding.id] = binding.pattern.compactText
    }
    if let access = container.parent?.as(SubscriptCallExprSyntax.self), source.container === catalog.standard
    {
      let method: (name: String, node: ExprSyntax)? = ExprSyntax(access).accessed
      if let call = (method?.name == "resolve" ? method?.node : ExprSyntax(access))?.call,
        call.arguments.isEmpty,
        call.trailingClosure == nil, access.calledExpression.id == container.id
      {
        return add(.keyPathRequest(access), at: call, source)
      }
    }
    let taker: Syntax? = container.parent?.parent?.parent
    let takerName: String = taker?.firstToken(viewMode: .sourceAccurate)?.text ?? ""
    if taker?.kind == .attribute || FactoryWords.factoryTypes.contains(takerName) {
      return add(.member(name: "manager", nil), at: container, source)
    }
    add(container.parent?.kind == .subscriptCallExpr ? .escape("a key path") : .value, at: container, source)
  }

  /// `Container.shared.with { $0.store.register { … } }`, and its other spellings.
  private mutating func follow(parameterOf closure: ClosureExprSyntax, _ source: Source) {
    for reference in closure.statements.descendants(DeclReferenceExprSyntax.self)
    where !reference.baseName.isAfterDot
      && (closure.parameterNames + ["$0"]).contains(reference.baseName.name)
      && types.variable(ExprSyntax(reference), in: source.file)?.parameter?.closure.id == closure.id
    {
      follow(ExprSyntax(reference), source)
    }
    add(.member(name: "with", nil), at: closure, source)
  }

  private mutating func follow(member name: String, _ node: ExprSyntax, _ source: Source) {
    if let entry = source.container.entry(named: name, from: source.file) {
      return follow(entry, node, source)
    }
    let own: Declaration? = source.container.members.first { $0.name == name && !$0.isStatic }
    if name == "manager", let access = node.accessed {
      if access.name == "defaultScope", let whole = access.node.parent?.parent,
        let value = access.node.assigned
      {
        return add(.defaultScope(FactoryWords.scope(spelledBy: value)), at: whole, source)
      }
      if ["reset", "push", "pop"].contains(access.name), let call = access.node.call {
        return reset(call, source)
      }
    } else if name == "manager" {
      return add(.escape("its manager as a value"), at: node, source)
    } else if name == "reset", own == nil, let call = node.call {
      return reset(call, source)
    } else if name == "decorator", own == nil {
      return add(.escape("a decorator of every factory"), at: node, source)
    } else if ["with", "preview"].contains(name), own == nil, let closure = node.call?.lastClosure {
      return follow(parameterOf: closure, source)
    }
    add(.member(name: name, own), at: node, source)
  }

  private mutating func reset(_ call: FunctionCallExprSyntax, _ source: Source) {
    let scope: String? = call.arguments.first { $0.label?.text == "scope" }.flatMap {
      FactoryWords.scope(spelledBy: $0.expression)
    }
    add(.reset(scopes: scope.map { [$0] } ?? ["cached", "shared"]), at: call, source)
  }

  private mutating func follow(_ entry: FactoryEntry, _ factory: ExprSyntax, _ source: Source) {
    let method: String? = factory.accessed?.name
    guard let call = (factory.accessed?.node ?? factory).call else {
      return add(.other, of: entry, at: factory, source)
    }
    switch method {
    case "register", "preview",
      nil where call.trailingClosure != nil && entry.parameter == nil:
      let isPlain: Bool =
        ExprSyntax(call).accessed == nil && call.arguments.allSatisfy { $0.label?.text == "factory" }
      add(call.lastClosure.flatMap { isPlain ? .register($0) : nil } ?? .other, of: entry, at: call, source)
    case nil, "resolve", "callAsFunction", "resolveOnMainActor":
      guard call.trailingClosure == nil, call.arguments.count == (entry.parameter == nil ? 0 : 1) else {
        return add(.other, of: entry, at: call, source)
      }
      if let line = borrowingLine(around: call, in: source.file) {
        return add(.borrow, of: entry, at: line, source)
      }
      add(.resolve(argument: call.arguments.first?.expression), of: entry, at: call, source)
    case "reset": add(.reset, of: entry, at: call, source)
    default: add(.other, of: entry, at: call, source)
    }
  }

  private func borrowingLine(around call: FunctionCallExprSyntax, in file: SourceFile) -> CodeBlockItemSyntax?
  {
    guard file.imports.contains(where: { $0.module == "Tenon" }),
      let closure = call.enclosing(ClosureExprSyntax.self),
      closure.statements.onlyExpression?.id == call.id,
      let line = closure.enclosing(CodeBlockItemSyntax.self),
      line.leadingTrivia.comments.contains(borrowingComment)
    else { return nil }
    return line
  }

  private mutating func follow(_ path: KeyPathExprSyntax, _ source: Source) {
    let name: String = path.components.first?.component.compactText ?? ""
    guard let entry = source.container.entry(named: name, from: source.file) else {
      return add(.member(name: name, nil), at: path, source)
    }
    let holder: Syntax? = path.components.count == 1 ? path.parent?.parent?.parent : nil
    if let call = holder?.as(FunctionCallExprSyntax.self),
      FactoryWords.functions.contains(call.calledExpression.compactText)
    {
      return add(
        .resolve(argument: call.arguments.dropFirst().first?.expression), of: entry, at: call, source)
    }
    guard let attribute = holder?.as(AttributeSyntax.self), FactoryWords.wrappers.contains(attribute.name),
      let binding = attribute.enclosing(VariableDeclSyntax.self)?.bindings.first
    else { return add(.other, of: entry, at: path, source) }
    // `$store` and `_store` are the wrapper itself, whose methods Tenon's does not have.
    let own: String = binding.pattern.compactText
    let isOpened: Bool = ["_", "$"].contains { prefix in
      (prefix == "_" || !attribute.name.hasPrefix("InjectedO"))
        && !source.file.tokens(named: prefix + own).isEmpty
    }
    add(isOpened ? .other : .property(wrapper: attribute.name, binding), of: entry, at: attribute, source)
  }

  /// A use of `var store: Store { other.store() }` is a use of that factory.
  private mutating func readHelpers() {
    var didChange: Bool = true
    while didChange {
      didChange = false
      for (position, use) in containerUses.enumerated().reversed() {
        guard case .member(_, let helper?) = use.kind, let value = helper.getter?.onlyExpression,
          let target = uses.first(where: { $0.node.id == value.id }), case .resolve(nil) = target.kind,
          let written = helper.annotation,
          use.node.parent?.kind == .labeledExpr
            || index.type(of: written, in: helper.file) == target.entry.type.type
        else { continue }
        uses.append(
          FactoryUse(
            kind: target.kind, entry: target.entry, node: use.node, file: use.file, helper: helper,
            alias: use.alias, variable: use.variable))
        containerUses.remove(at: position)
        didChange = true
      }
    }
  }
}
