import SwiftSyntax
import TenonSource

/// The function that a registration or a modifier is given, as far as its source shows it.
struct Factory {
  /// Nil if not even their number is known.
  var parameters: [CanonicalType?]?
  var result: CanonicalType?
  /// Set when a declared function or initialiser is passed by name.
  var signature: Signature?
  /// Set when a closure is passed.
  var closure: (syntax: ClosureExprSyntax, frame: Frame)?
  /// The overloads among which the source does not show the compiler's choice.
  var overloads: [Signature] = []
  /// The type whose initialiser is named.
  var made: CanonicalType?
  /// Whether a closure calls that initialiser itself.
  var createsResult: Bool = false
  var provenance: Value.Provenance = .own
  /// How to make the parameters readable.
  var fix: String = "pass an initialiser, or a closure with typed parameters"
}

/// Reads the function that is passed to a registration, and with it the type of the service.
struct FactoryReader: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// The service of a registration, such as the receiver of a modifier.
  func service(of registration: Value) -> CanonicalType? {
    guard case .tenon(let call, let modifiers) = registration.form,
      KnownNames.registrations.contains(call.name)
    else {
      return nil
    }
    return evaluator.step { read(call, modifiers: modifiers)?.service }
  }

  /// What a registration provides, and how. Nil if its arguments are not those of one.
  func read(_ call: TenonCall, modifiers: [TenonCall]) -> (
    service: CanonicalType?, key: String?, factory: Factory
  )? {
    let arguments: [(label: String?, expression: ExprSyntax)] = call.arguments
    guard let source = arguments.last, arguments.count <= 2 else { return nil }
    let isWritten: Bool = arguments.count == 2 || !call.genericArguments.isEmpty
    let written: CanonicalType? =
      arguments.count == 2
      ? evaluator.value(of: arguments[0].expression, in: call.frame).namedType : call.genericArguments.first
    var factory: Factory = Factory(parameters: [])
    if call.name == "Instance" {
      let value: Value = evaluator.value(of: source.expression, in: call.frame, expecting: written)
      (factory.result, factory.made, factory.provenance) = (value.type, value.actualType, value.provenance)
    } else {
      factory = self.factory(
        source.expression, in: call.frame, isAsync: source.label == "async", service: written)
    }
    var service: CanonicalType? = isWritten ? written : factory.result
    guard let named = modifiers.last(where: { $0.name == "named" }),
      let key = evaluator.members.serviceKey(named.arguments.first?.expression, in: named.frame, for: service)
    else { return (service, nil, factory) }
    // The compiler infers the service from the key, and converts the initialiser's result to it.
    if !isWritten { service = key.type }
    return (service, key.name, factory)
  }

  /// `service` is the registration's written type, which may give a generic initialiser its arguments.
  func factory(
    _ expression: ExprSyntax, in frame: Frame, isAsync: Bool = false, service: CanonicalType? = nil
  ) -> Factory {
    if let path = expression.as(KeyPathExprSyntax.self) { return factory(path, root: nil, in: frame) }
    var value: Value = evaluator.value(of: expression, in: frame, expecting: service)
    if case .functions(_, let made?) = value.form, let service, made.parts.isEmpty, !index.isComplete(made),
      let name = expression.as(MemberAccessExprSyntax.self)?.declName,
      let whole = completed(made, as: service)
    {
      value = evaluator.members.member(Reference(name), of: values.typeName(whole), in: frame) ?? value
    }
    var factory: Factory = Factory(provenance: value.provenance)
    switch value.form {
    case .closure(let closure, let home): factory = self.factory(closure, in: home)
    case .functions(let signatures, let made):
      factory = self.factory(
        among: preferred(signatures.filter { isAsync || !$0.isAsync }, making: made, as: service),
        making: made)
      factory.provenance = value.provenance
    default:
      if let constructor = EnumCases(evaluator).constructor(value) {
        return Factory(parameters: constructor.parameters.map(\.type), result: constructor.result)
      }
    }
    if case .function(let parameters, _, let result) = value.type {
      // The function's own type has been converted to this one.
      return Factory(parameters: parameters, result: result, made: factory.made ?? factory.result)
    }
    return factory
  }

  /// A key path as a function. `root` is the type that `\.name` starts from.
  func factory(_ path: KeyPathExprSyntax, root: CanonicalType?, in frame: Frame) -> Factory {
    let start: CanonicalType? = path.root.map { frame.type(of: $0, index) } ?? root
    var type: CanonicalType? = start
    var isChained: Bool = false
    for component in path.components {
      if let mark = component.component.as(KeyPathOptionalComponentSyntax.self) {
        (type, isChained) = (type?.unwrapped, isChained || mark.questionOrExclamationMark.text == "?")
        continue
      }
      guard let name = component.component.as(KeyPathPropertyComponentSyntax.self)?.declName, let owner = type
      else {
        return Factory(parameters: [start])
      }
      let base: Value = values.unknown(component, in: frame, type: owner)
      type =
        evaluator.members.member(Reference(name), of: base, in: frame)?.type
        ?? UnreadAPI(evaluator).property(name.baseName.name, of: base)
    }
    return Factory(parameters: [start], result: isChained ? type.map { .optional($0.unwrapped) } : type)
  }

  /// A generic type with the arguments that make it the service: `Store<User>` for `Store` and `any Keeping<User>`.
  private func completed(_ generic: CanonicalType, as service: CanonicalType) -> CanonicalType? {
    if generic.nominal == service.nominal { return service }
    guard let open = index.declaration(of: generic).flatMap(index.declaredType(of:)),
      let base = index.supertypes(of: open).first(where: { $0.nominal == service.nominal })
    else { return nil }
    var generics: [String: CanonicalType] = [:]
    base.infer(from: service, into: &generics)
    return open.concrete(with: generics)
  }

  /// Of `init()` and one other initialiser, Tenon's overloads choose the other, unless the service is a class.
  private func preferred(_ all: [Signature], making made: CanonicalType?, as service: CanonicalType?)
    -> [Signature]
  {
    guard let made, all.count == 2, case let others = all.filter({ !$0.parameters.isEmpty }),
      others.count == 1,
      others[0].result == made || service == nil, let kind = index.declaration(of: service ?? made)?.kind,
      kind != .class, kind != .actor
    else { return all }
    return others
  }

  private func factory(among all: [Signature], making made: CanonicalType?) -> Factory {
    var signatures: [Signature] = all
    // The compiler prefers an initialiser that cannot fail, as beside `init?(coder:)`.
    if made != nil, case let sure = all.filter({ $0.result == made }), !sure.isEmpty { signatures = sure }
    guard let first = signatures.first else {
      let fix: String =
        made.flatMap(index.declaration(of:)) == nil
        ? "give the check the source of that type, or call the initialiser in a closure with typed parameters"
        : "write the initialiser out in the type, or call it in a closure with typed parameters"
      return Factory(result: made, made: made, fix: fix)
    }
    let result: CanonicalType? = signatures.allSatisfy { $0.result == first.result } ? first.result : nil
    guard signatures.dropFirst().allSatisfy(first.isLike) else {
      return Factory(
        result: result, overloads: signatures, made: made,
        fix: "name one by its labels, as in Client.init(session:), or call it in a closure")
    }
    var parameters: [CanonicalType?] = first.parameters.map { $0.type }
    // A lone variadic parameter is filled as an array is.
    if parameters.count == 1, let lone = first.parameters[0].syntax, lone.ellipsis != nil {
      parameters = [first.frame.type(of: lone.type, index).map { .external("Array", [$0]) }]
    }
    return Factory(
      parameters: parameters, result: result, signature: first, made: made,
      fix: "give each parameter a concrete type, or call it in a closure with typed parameters")
  }

  private func factory(_ closure: ClosureExprSyntax, in frame: Frame) -> Factory {
    var factory: Factory = Factory(
      closure: (closure, frame), fix: "write the parameters' types, as in { (client: any HTTPClient) in … }")
    factory.parameters = ClosureParameters(evaluator).types(of: closure, in: frame)
    let returned: [ExprSyntax?] =
      closure.statements.count == 1 && closure.statements.first?.expression != nil
      ? [closure.statements.first?.expression]
      : closure.ownTokens { $0 == "return" }.compactMap { $0.parent?.as(ReturnStmtSyntax.self) }.map(
        \.expression)
    let results: [Value] = returned.compactMap { $0.map { evaluator.value(of: $0, in: frame) } }
    // A closure of several statements takes its type from its `return` statements, which must agree.
    if Set(results.map(\.actualType)).count == 1 { factory.made = results[0].actualType }
    if Set(results.map(\.type)).count == 1 { factory.result = results[0].type }
    factory.createsResult = results.allSatisfy { result in
      if case .object = result.form {
        result.variable?.isLocal != false
          && result.variable?.node.enclosingCode?.id ?? closure.id == closure.id
      } else {
        false
      }
    }
    factory.provenance = results.map(\.provenance).max() ?? .own
    if let written = closure.signature?.returnClause {
      (factory.result, factory.provenance) = (frame.type(of: written.type, index), .own)
    }
    return factory
  }
}
