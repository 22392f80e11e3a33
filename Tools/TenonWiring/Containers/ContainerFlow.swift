import SwiftSyntax
import TenonGraph
import TenonSource

/// Finds which containers a value may be, through constants, properties, parameters and the opening of scopes.
struct ContainerFlow: EvaluatorPart {
  let evaluator: Evaluator
  let catalog: SourceCatalog

  /// Never empty.
  func paths(of value: Value, depth: Int = 0) -> [ContainerPath] {
    guard depth < CheckLimits.callDepth, evaluator.spend() else { return [.anywhere] }
    var found: [ContainerPath] = []
    for source in evaluator.flow.sources(of: value) {
      let own: [ContainerPath] =
        switch source {
        case .value(let one): paths(ofSource: one, depth: depth + 1)
        case .passed(let function, let file): [declaring(function, in: file)]
        case .unseen: [.anywhere]
        }
      found += own.filter { !found.contains($0) }
    }
    return found.isEmpty || found.count > CheckLimits.callers ? [.anywhere] : found
  }

  /// What a method that the source does not declare is called on.
  func receiver(of call: FunctionCallExprSyntax, in frame: Frame) -> Value? {
    UnreadAPI(evaluator).receiver(
      of: call, callee: evaluator.value(of: call.calledExpression, in: frame), in: frame)
  }

  /// The type of the scope that `enter` or `withScope` opens.
  func seed(of call: FunctionCallExprSyntax, in frame: Frame) -> TypeID? {
    let type: CanonicalType?
    if let written = call.arguments.first(where: { $0.label?.name == "as" }) {
      type = evaluator.value(of: written.expression, in: frame).namedType
    } else {
      // The compiler may open an existential, and pass the type inside.
      type = call.arguments.first.flatMap { evaluator.value(of: $0.expression, in: frame).type }
        .flatMap { index.isExistential($0) ? nil : $0 }
    }
    return type.flatMap { index.isComplete($0) ? catalog.id(of: $0) : nil }
  }

  private func paths(ofSource value: Value, depth: Int) -> [ContainerPath] {
    if value.constant == "nil" { return [] }
    if case .tenon(let call, _) = value.form { return [made(by: call.syntax, in: call.frame)] }
    switch value.origin {
    case .call(let call, let frame) where call.methodName == "child": return [made(by: call, in: frame)]
    case .call(let call, let frame) where call.methodName == "enter":
      return opened(by: call, in: frame, isStarted: false, depth: depth)
    case .closureParameter(let closure, let position, let frame):
      if let given = arguments(position, givenTo: ExprSyntax(closure), in: frame) {
        return given.flatMap { paths(of: $0, depth: depth) }
      }
      guard let call = ExprSyntax(closure).receivingCall, call.methodName == "withScope" else {
        return [declaring(ExprSyntax(closure), in: frame.file)]
      }
      return opened(by: call, in: frame, isStarted: true, depth: depth)
    case .member("container", let holder): return paths(heldBy: holder)
    default: return [.anywhere]
    }
  }

  /// What a function of the source passes to a closure that it is given. Nil if it does anything else with that.
  private func arguments(_ position: Int, givenTo closure: ExprSyntax, in frame: Frame) -> [Value]? {
    guard let lent = ClosureCalls(evaluator, of: closure, in: frame), let calls = lent.calls else {
      return nil
    }
    let given: [Value] = calls.compactMap { $0.arguments.dropFirst(position).first }.map {
      evaluator.value(of: $0.expression, in: lent.frame)
    }
    return given.count < calls.count ? nil : given
  }

  private func made(by call: FunctionCallExprSyntax, in frame: Frame) -> ContainerPath {
    ContainerPath(start: .made(call.id, caller: frame.caller?.call.id))
  }

  private func opened(by call: FunctionCallExprSyntax, in frame: Frame, isStarted: Bool, depth: Int)
    -> [ContainerPath]
  {
    guard let outer = receiver(of: call, in: frame), outer.containerTypeName != nil else {
      return [.anywhere]
    }
    let step: ContainerPath.Step = ContainerPath.Step(seed: seed(of: call, in: frame), isStarted: isStarted)
    return paths(of: outer, depth: depth).map { $0.opening(step) }
  }

  /// The container of an `OpenScope` or of a `ScopeSlot`.
  private func paths(heldBy holder: Value) -> [ContainerPath] {
    func scope(_ seed: CanonicalType?) -> ContainerPath {
      guard let seed, index.isComplete(seed) else { return .anywhere }
      return ContainerPath.anywhere.opening(ContainerPath.Step(seed: catalog.id(of: seed), isStarted: true))
    }
    guard holder.type?.unwrapped.externalName == "OpenScope" else {
      return [scope(holder.type?.unwrapped.arguments(ofExternal: "ScopeSlot")?.first)]
    }
    return evaluator.flow.sources(of: holder).compactMap { source in
      guard case .value(let opened) = source else { return .anywhere }
      guard case .call(let call, let frame) = opened.origin else {
        return opened.constant == "nil" ? nil : .anywhere
      }
      return scope(
        evaluator.value(of: call.calledExpression, in: frame).type?.arguments(ofExternal: "ScopeFactory")?
          .first)
    }
  }

  /// The scope that supplies a function's parameters, if it is passed to a registration or to its `.afterInit`.
  func declaring(_ function: ExprSyntax, in file: SourceFile) -> ContainerPath {
    guard let call = function.receivingCall,
      case .tenon(let registration, _) = evaluator.value(of: ExprSyntax(call), in: values.rootFrame(of: file))
        .form,
      KnownNames.registrations.contains(registration.name)
    else { return .anywhere }
    return ContainerPath(start: .declaring(registration.place.location))
  }
}
