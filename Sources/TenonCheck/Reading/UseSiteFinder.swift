import SwiftSyntax
import TenonGraph
import TenonSource

/// An `@Injected` or `@Resolved` property, or a call of `resolve` or `require`, whose service could be read.
struct UseSite {
  enum Target: Hashable {
    /// The container that this call makes.
    case container(SyntaxIdentifier)
    /// Whichever container or scope is at hand when it runs.
    case anyContainer
    /// Something that may not be Tenon's, or a use that may fail. It only shows that a service is used.
    case unchecked
  }

  struct Request: Hashable {
    let service: ServiceID
    /// The types of the arguments are left to the run-time check.
    let hasArguments: Bool
    let target: Target
  }

  let request: Request
  let location: Diagnostic.Location
  let module: SourceModule
  /// It is under an undecided `#if`.
  let isDoubtful: Bool
}

struct UseSiteFinder {
  private let evaluator: Evaluator
  private let catalog: SourceCatalog
  /// With two libraries in use, a value of type `Container` may be either's.
  private let hasAnotherInjector: Bool

  init(evaluator: Evaluator, catalog: SourceCatalog) {
    self.evaluator = evaluator
    self.catalog = catalog
    hasAnotherInjector = evaluator.index.files.contains(where: evaluator.index.importsAnotherInjector)
  }

  func sites(in file: SourceFile) -> [UseSite] {
    let frame: Frame = evaluator.rootFrame(of: file)
    return ["Injected", "Resolved"].flatMap(file.tokens(named:)).compactMap { injected(at: $0, in: frame) }
      + ["resolve", "require"].flatMap(file.tokens(named:)).compactMap { call(at: $0, in: frame) }
  }

  private func injected(at token: TokenSyntax, in frame: Frame) -> UseSite? {
    guard let attribute = token.parent?.parent?.as(AttributeSyntax.self),
      let binding = attribute.parent?.parent?.as(VariableDeclSyntax.self)?.bindings.first,
      case let wrapper = evaluator.index.type(of: attribute.attributeName, in: frame.file),
      wrapper.externalName == token.name,
      !evaluator.index.importsAnotherInjector(frame.file)
    else { return nil }
    let written: CanonicalType? =
      binding.typeAnnotation.flatMap { evaluator.type(of: $0.type, in: frame) } ?? wrapper.parts.first
    let argument: ExprSyntax? = attribute.arguments?.as(LabeledExprListSyntax.self)?.first?.expression
    let service: ServiceID?
    if let path = argument?.as(KeyPathExprSyntax.self) {
      service = id(of: path.root.flatMap { evaluator.type(of: $0, in: frame) })
    } else {
      service = argument == nil ? id(of: written) : id(ofKey: argument, for: written, in: frame)
    }
    // A view can give a `@Resolved` property its arguments in its initialiser.
    return service.flatMap {
      site(
        $0, hasArguments: token.name == "Resolved", target: .anyContainer, at: Syntax(attribute), in: frame)
    }
  }

  private func call(at token: TokenSyntax, in frame: Frame) -> UseSite? {
    guard let call = token.call, let base = call.calledExpression.as(MemberAccessExprSyntax.self)?.base else {
      return nil
    }
    let wrappers: [Syntax] = Array(
      call.ancestors.prefix { $0.is(TryExprSyntax.self) || $0.is(AwaitExprSyntax.self) })
    let service: ServiceID?
    if let first = call.arguments.first {
      let named: CanonicalType? = evaluator.value(of: first.expression, in: frame).namedType
      service = first.label != nil ? nil : id(of: named) ?? id(ofKey: first.expression, for: nil, in: frame)
    } else {
      let binding: PatternBindingSyntax? = (wrappers.last ?? Syntax(call)).parent?.parent?.as(
        PatternBindingSyntax.self)
      service = id(of: binding?.typeAnnotation.flatMap { evaluator.type(of: $0.type, in: frame) })
    }
    guard let service else { return nil }
    let receiver: Value = evaluator.value(of: base, in: frame)
    var target: UseSite.Target = .unchecked
    if case .tenon(let root, let children) = receiver.form {
      target = .container((children.last ?? root).syntax.id)
    } else if receiver.type?.unwrapped.externalName == "Container", !hasAnotherInjector {
      target = .anyContainer
    }
    // `try?` may be there to ask whether the service exists.
    if wrappers.contains(where: \.isOptionalTry) || !call.hasOnlyLabels(KnownNames.resolveLabels) {
      target = .unchecked
    }
    let hasArguments: Bool = call.arguments.contains { $0.label?.text == "with" }
    return site(service, hasArguments: hasArguments, target: target, at: Syntax(token), in: frame)
  }

  private func site(
    _ service: ServiceID, hasArguments: Bool, target: UseSite.Target, at node: Syntax, in frame: Frame
  ) -> UseSite? {
    let surroundings: Surroundings = Surroundings(of: node, in: frame.file)
    guard surroundings.isActive != .no else { return nil }
    // A test's container may be made with mocks, out of sight.
    let isUnchecked: Bool =
      surroundings.isMeantToFail || (surroundings.isForTesting && target == .anyContainer)
    return UseSite(
      request: UseSite.Request(
        service: service, hasArguments: hasArguments, target: isUnchecked ? .unchecked : target),
      location: frame.file.place(of: node).location, module: frame.file.module,
      isDoubtful: surroundings.isActive != .yes)
  }

  private func id(of type: CanonicalType?) -> ServiceID? {
    type.flatMap { evaluator.isComplete($0) ? ServiceID(catalog.id(of: $0)) : nil }
  }

  private func id(ofKey expression: ExprSyntax?, for type: CanonicalType?, in frame: Frame) -> ServiceID? {
    evaluator.serviceKey(expression, in: frame, for: type).map {
      ServiceID(catalog.id(of: $0.type), key: $0.name)
    }
  }
}
