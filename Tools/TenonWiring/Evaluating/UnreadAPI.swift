import SwiftSyntax
import TenonSource

/// The types of the properties and methods of Tenon and of the system, whose source is not read.
struct UnreadAPI: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  private static let container: CanonicalType = .external("Container")

  func property(_ name: String, of base: Value) -> CanonicalType? {
    if let owner = base.namedType?.externalName {
      guard owner == "Container" else { return SystemAPI.staticMember(name, of: owner, isCalled: false) }
      return ["current": .optional(Self.container), "shared": Self.container][name]
    }
    guard let type = base.type?.unwrapped else { return nil }
    if let element = type.element(named: name) { return element }
    switch (type.externalName, name) {
    case (nil, "rawValue"): return EnumCases(evaluator).rawType(of: type)
    case ("Container", "phase"): return .external("Container.Phase")
    case ("OpenScope", "container"): return Self.container
    case ("OpenScope", "root"): return type.parts.first
    case ("ScopeSlot", "container"): return .optional(Self.container)
    case ("ScopeSlot", "seed"): return type.parts.first.map(CanonicalType.optional)
    case ("ScopeSlot", "root"): return type.parts.last.map(CanonicalType.optional)
    default: return SystemAPI.member(name, of: type)
    }
  }

  func result(of call: FunctionCallExprSyntax, callee: Value, arguments: [Value], in frame: Frame)
    -> CanonicalType?
  {
    if let called = result(ofCalling: callee.type?.unwrapped) { return called }
    guard let name = call.methodName, let base = receiver(of: call, callee: callee, in: frame) else {
      return nil
    }
    if let owner = base.namedType, let ownerName = owner.externalName {
      guard ownerName == "AsyncStream", name == "makeStream",
        let element = owner.parts.first ?? arguments.first?.namedType
      else {
        return SystemAPI.staticMember(name, of: ownerName, isCalled: true)
      }
      return .tuple(
        [.external(ownerName, [element]), .external(ownerName + ".Continuation", [element])],
        labels: ["stream", "continuation"])
    }
    if let known = base.type.flatMap({ evaluator.collections.result(of: call, on: $0, in: frame) }) {
      return known
    }
    guard let type = base.type?.unwrapped else { return nil }
    switch (type.externalName, name) {
    case ("Lazy", "get"), ("Lazy", "require"), ("Provider", "require"): return type.parts.first
    case (_, "callAsFunction"): return result(ofCalling: type)
    case ("Container", "child"), ("Container", "enter"), ("Resolver", "enter"): return Self.container
    case ("Container", "resolve"), ("Container", "require"), ("Resolver", "resolve"), ("Resolver", "require"):
      guard call.hasOnlyLabels(KnownNames.resolveLabels), !index.importsAnotherInjector(frame.file) else {
        return nil
      }
      return arguments.first?.namedType
        ?? evaluator.members.serviceKey(call.arguments.first?.expression, in: frame, for: nil)?.type
    case ("JSONDecoder", "decode"), ("PropertyListDecoder", "decode"): return arguments.first?.namedType
    case ("Container", "withCurrent"):
      return call.allArguments.last.flatMap {
        FactoryReader(evaluator).factory($0.expression, in: frame).result
      }
    default: return SystemAPI.member(name, of: type)
    }
  }

  /// What a method that the source does not declare is called on. Without a written receiver, that is `self`.
  func receiver(of call: FunctionCallExprSyntax, callee: Value, in frame: Frame) -> Value? {
    if case .member(_, let base) = callee.origin { return base }
    if let written = call.receiver { return evaluator.value(of: written, in: frame) }
    guard call.functionName != nil, callee.variable == nil, callee.origin == nil,
      case let own = evaluator.names.selfValue(at: call, in: frame), own.type?.externalName != nil
    else { return nil }
    return own
  }

  private func result(ofCalling type: CanonicalType?) -> CanonicalType? {
    switch type?.externalName {
    case "Provider": type?.parts.first
    case "ScopeFactory": type?.parts.last.map { .external("OpenScope", [$0]) }
    default: nil
    }
  }

  /// The type of a parameter of a closure that is passed to one of those methods.
  func parameter(_ position: Int, ofClosureIn call: FunctionCallExprSyntax, in frame: Frame) -> CanonicalType?
  {
    guard position == 0, let name = call.methodName else { return nil }
    if let element = evaluator.collections.element(givenBy: call, in: frame) { return element }
    if KnownNames.modifiers[name] != nil, name != "using", let written = call.receiver {
      return FactoryReader(evaluator).service(of: evaluator.value(of: written, in: frame))
    }
    guard name == "withScope" || name == "withConfinedScope",
      let base = receiver(of: call, callee: evaluator.value(of: call.calledExpression, in: frame), in: frame)?
        .type?.unwrapped
    else { return nil }
    return base.externalName == "Container"
      ? Self.container : base.arguments(ofExternal: "ScopeFactory")?.last
  }
}
