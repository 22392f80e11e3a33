import SwiftSyntax
import TenonSource

/// Finds a placeholder for each type that the mocks of one file return, and for the types that those need.
final class PlaceholderPlanner {
  /// How to make one type that the run time cannot make by itself.
  struct Recipe: Comparable {
    let type: String
    let statement: String
    let condition: String?

    static func < (left: Recipe, right: Recipe) -> Bool {
      (left.type, left.condition ?? "") < (right.type, right.condition ?? "")
    }
  }

  private(set) var recipes: [Recipe] = []
  /// Private mocks of the protocols that are returned, and that nobody asked for.
  private(set) var extraMocks: [MockPlan] = []
  private(set) var imports: ImportList

  private let context: Context
  private let catalog: Catalog
  private let scope: TypeScope
  private let safety: InitializerSafety
  private var mocks: [ObjectIdentifier: MockPlan?] = [:]
  /// False while a type is being planned, so that a loop ends.
  private var certainties: [CanonicalType: Bool] = [:]
  private var depth: Int = 0
  /// How many more generic types may be written out for the result in hand. They can double at each level.
  private var budget: Int = 0

  init(mocks plans: [MockPlan], imports: ImportList, catalog: Catalog, context: Context) {
    (self.imports, self.catalog, self.context) = (imports, catalog, context)
    scope = TypeScope(context)
    safety = InitializerSafety(context)
    for plan in plans where mocks[ObjectIdentifier(plan.declaration)] == nil {
      mocks[ObjectIdentifier(plan.declaration)] = plan
    }
  }

  /// What a member carries on with. Nil if it can have nothing.
  func placeholder(forResultOf requirement: Requirement, in plan: MockPlan) -> Placeholder? {
    switch requirement.result.shape {
    case .optional, .array: return .lookedUp(isCertain: true)
    case .named(let name, nil) where SystemPlaceholders.literals[name] != nil:
      return .lookedUp(isCertain: true)
    default: break
    }
    guard let source = requirement.resultSource, !requirement.isStored,
      !(requirement.isStandard && plan.keepsTime)
    else { return .lookedUp(isCertain: true) }
    if requirement.result.text == plan.type {
      guard requirement.isStatic, plan.canBeMade(withArguments: 0) else {
        return .lookedUp(isCertain: !requirement.isStatic)
      }
      return Placeholder(code: "TenonMocks.relaxed(\(plan.type)())", isInline: true)
    }
    var type: CanonicalType = context.index.type(of: source, in: requirement.declaration.file)
    // One associated type may be pinned to another.
    for _ in plan.shape.typeArguments.keys where !type.isConcrete {
      type = type.substituting(plan.shape.typeArguments)
    }
    return placeholder(for: type)
  }

  /// Whether a member that has nothing to return has an error to throw.
  func canThrow(_ requirement: Requirement) -> Bool {
    guard case .typed = requirement.effects.throwing, let source = requirement.errorSource else {
      return requirement.effects.throwing == .untyped
    }
    return placeholder(for: context.index.type(of: source, in: requirement.declaration.file))?.isCertain
      == true
  }

  /// Plans for the types that a test gives a generic mock, as in `MockRepository<User>`.
  func include(genericArgumentsAt use: MockNames.Use) {
    let clause: GenericArgumentClauseSyntax? =
      use.token.parent?.as(IdentifierTypeSyntax.self)?.genericArgumentClause
      ?? use.token.parent?.parent?.as(GenericSpecializationExprSyntax.self)?.genericArgumentClause
    for case let type? in clause?.types ?? [] {
      _ = placeholder(for: context.index.type(of: type, in: use.file))
    }
  }

  /// Nil for a type that has no values, or that may not be the value of a generic function.
  func placeholder(for type: CanonicalType) -> Placeholder? {
    // Only a type that holds ever longer forms of itself is this deep.
    if depth == 0 { budget = 500 }
    if !type.parts.isEmpty, type.nominal?.module != nil { budget -= 1 }
    guard depth < 24, budget > 0 else { return nil }
    depth += 1
    defer { depth -= 1 }
    switch type {
    case .nominal(let nominal, let arguments):
      if nominal.module == nil { return system(nominal.name, arguments) }
      return declared(type, by: context.index.declarations(of: nominal))
    case .tuple(let elements, _):
      guard !elements.isEmpty else { return Placeholder(code: "()") }
      let parts: [Placeholder] = elements.compactMap(placeholder(for:))
      return parts.count == elements.count ? inline(.call("", parts.map { (nil, $0) }), for: type) : nil
    case .function(let parameters, let traits, let result):
      // The compiler cannot infer a closure that stands in a tuple that a closure returns.
      let isTooNested: Bool =
        result.parts.contains { $0.contains { if case .function = $0 { true } else { false } } }
        && result.nominal == nil
      guard !isTooNested, !traits.contains(where: { $0.hasPrefix("@convention") }),
        let value = placeholder(for: result)
      else { return nil }
      return inline(
        .closure(parameterCount: parameters.count, returning: result == .void ? nil : value), for: type)
    case .composition(let members):
      return .lookedUp(isCertain: members.allSatisfy(SystemPlaceholders.isBlank))
    case .metatype(let base): return metatype(of: base)
    case .parameter: return .lookedUp(isCertain: false)
    case .unknown: return nil
    }
  }

  /// A concrete type stands for itself, and a protocol for the type of its placeholder.
  private func metatype(of base: CanonicalType) -> Placeholder {
    let declaration: Declaration? = base.nominal.flatMap { context.index.declarations(of: $0).first }
    if declaration?.kind == .protocol, let value = placeholder(for: base), let spelling = spelling(of: base) {
      return Placeholder(
        code: "maker.metatype(of: maker.make() as \(spelling))", isThrowing: true, isCertain: value.isCertain,
        isInline: true)
    }
    let isConcrete: Bool =
      declaration.map { $0.kind != .protocol }
      ?? (SystemPlaceholders.literals[base.nominal?.name ?? ""] != nil)
    if isConcrete, base.isConcrete, placeholder(for: base) != nil {
      return Placeholder(code: "maker.metatype()", isInline: true)
    }
    return .lookedUp(isCertain: SystemPlaceholders.isBlank(base))
  }

  /// A recipe belongs to the main actor, so it may not use the generic parameters of its mock.
  private func inline(_ placeholder: Placeholder, for type: CanonicalType) -> Placeholder? {
    type.isConcrete && placeholder.code.utf8.count < 10_000 ? placeholder : nil
  }

  private func system(_ name: String, _ arguments: [CanonicalType]) -> Placeholder? {
    if let literal = SystemPlaceholders.literals[name] { return Placeholder(code: literal) }
    if name == "Never" || !scope.isStorable(WrittenType(text: name, shape: .named(name, nil))) { return nil }
    if SystemPlaceholders.wrappers.contains(name), let content = arguments.first {
      let inner: Placeholder? = placeholder(for: content)
      if let inner, inner.isInline, let head = ["Result": ".success", "CurrentValueSubject": ".init"][name] {
        return inline(.call(head, [(nil, inner)]), for: .tuple(arguments, labels: []))
      }
      let hasError: Bool = name == "Result" && arguments.last.flatMap(placeholder(for:))?.isCertain == true
      return .lookedUp(isCertain: hasError || inner?.isCertain == true && inner?.isInline == false)
    }
    if let empty = SystemPlaceholders.emptySequence(name, arguments) {
      return inline(Placeholder(code: empty, isInline: true), for: .tuple(arguments, labels: []))
    }
    let values: [SystemPlaceholders.FrameworkValue] =
      SystemPlaceholders.frameworkValues[name]?.filter { imports.offers($0.module) } ?? []
    if !values.isEmpty, certainties.updateValue(true, forKey: .external(name)) == nil {
      for value in values {
        imports.add(framework: value.module)
        recipes.append(Recipe(type: value.spelling, statement: value.value, condition: value.condition))
      }
    }
    return .lookedUp(
      isCertain: !values.isEmpty || SystemPlaceholders.always.contains(name)
        || SystemPlaceholders.isBlank(.external(name)))
  }

  private func declared(_ type: CanonicalType, by declarations: [Declaration]) -> Placeholder? {
    guard let first = declarations.first else { return .lookedUp(isCertain: false) }
    let written: WrittenType = WrittenType(text: first.name, shape: .named(first.name, first))
    guard scope.isStorable(written), scope.inhabitance(of: written) == .always else { return nil }
    let conformances: [String] = context.index.supertypes(of: type).compactMap(\.nominal).map(\.name)
    let hasOwn: Bool =
      first.kind != .protocol && conformances.contains { ["MockPlaceholder", "OptionSet"].contains($0) }
    if let known = certainties[type] { return .lookedUp(isCertain: known || hasOwn) }
    certainties[type] = false
    if !type.parts.isEmpty, first.kind != .protocol {
      // Its generic arguments are left to inference, since the generated file may not be able to spell them.
      defer { certainties[type] = nil }
      let made: Placeholder? =
        declarations.count == 1 && first.isActive == .yes && !hasOwn
        ? value(of: type, declaredBy: first) : nil
      return made.flatMap { inline($0, for: type) } ?? .lookedUp(isCertain: hasOwn)
    }
    var isCertain: Bool = true
    for declaration in declarations {
      guard let made = value(of: type, declaredBy: declaration), let spelling = spelling(of: type) else {
        isCertain = false
        continue
      }
      recipes.append(
        Recipe(type: spelling, statement: made.statement, condition: declaration.condition(after: [])))
      isCertain = isCertain && made.isCertain
    }
    certainties[type] = isCertain
    return .lookedUp(isCertain: isCertain || hasOwn)
  }

  private func value(of type: CanonicalType, declaredBy declaration: Declaration) -> Placeholder? {
    guard imports.canName(declaration),
      type.parts.count == declaration.genericParameters.count || declaration.kind == .protocol
    else {
      return nil
    }
    let made: Placeholder? =
      declaration.kind == .protocol
      ? relaxedMock(of: declaration, arguments: type.parts)
      : ValueBuilder(
        type: type, declaration: declaration, scope: scope,
        seesInternals: imports.seesInternals(of: declaration.module), safety: safety
      )
      .build(part: placeholder(for:))
    if made != nil { imports.add(moduleOf: declaration) }
    return made
  }

  private func relaxedMock(of declaration: Declaration, arguments: [CanonicalType]) -> Placeholder? {
    let key: ObjectIdentifier = ObjectIdentifier(declaration)
    if mocks[key] == nil {
      let wanted: WantedMock = WantedMock(
        name: "_" + catalog.longName(of: declaration), declaration: declaration, access: .private)
      let plan: MockPlan? = (try? MockPlan(wanted, context)).flatMap {
        $0.canBeMade(withArguments: arguments.count) ? $0 : nil
      }
      mocks[key] = .some(plan)
      if let plan {
        extraMocks.append(plan)
        imports.add(plan)
      }
    }
    let spelled: [String] = arguments.compactMap(spelling(of:))
    guard case let plan?? = mocks[key], plan.canBeMade(withArguments: arguments.count),
      spelled.count == arguments.count
    else { return nil }
    for argument in arguments { _ = placeholder(for: argument) }
    let clause: String = spelled.isEmpty ? "" : "<\(spelled.joined(separator: ", "))>"
    return Placeholder(code: "TenonMocks.relaxed(\(Identifier.escaped(plan.name))\(clause)())")
  }

  /// Nil if the generated file may not be able to name all of it.
  private func spelling(of type: CanonicalType) -> String? {
    let index: SourceIndex = context.index
    let isUnspellable: Bool = type.contains { part in
      guard let nominal = part.nominal else { return part != .void }
      guard let declaration = index.declarations(of: nominal).first else {
        return SystemPlaceholders.literals[nominal.name] == nil
      }
      guard imports.canName(declaration) else { return true }
      imports.add(moduleOf: declaration)
      return false
    }
    guard !isUnspellable else { return nil }
    return type.spelled { nominal in
      index.declarations(of: nominal).first.map(context.qualifiedName(of:))
        ?? context.systemName(nominal.name)
    } isProtocol: {
      index.declarations(of: $0).first?.kind == .protocol
    }
  }
}
