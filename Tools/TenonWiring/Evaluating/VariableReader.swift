import SwiftSyntax
import TenonSource

/// Reads the value of a constant, a variable or a property.
final class VariableReader: EvaluatorPart {
  unowned let evaluator: Evaluator
  private var known: [Use: Value] = [:]
  /// By the frame and the offset at which each is read.
  private var edited: [[Int]: Value] = [:]

  /// A variable, and what it was reached through.
  private struct Use: Hashable {
    let declaration: ObjectIdentifier
    let context: Int
  }

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// `node` is where it is read, which matters for a local that is edited.
  func value(of bound: BoundDeclaration, receiver: Value?, at node: Syntax, in caller: Frame) -> Value {
    let plain: Value = value(of: bound, receiver: receiver, in: caller)
    guard bound.declaration.isLocal,
      !bound.declaration.isConstant || bound.declaration.binding?.initializer == nil
    else { return plain }
    let read: [Int] = [caller.id, node.position.utf8Offset]
    if let known = edited[read] { return known }
    edited[read] = plain
    var result: Value =
      evaluator.step { EditReader(evaluator).value(ofLocal: bound.declaration, at: node, in: caller) }
      ?? plain
    (result.type, result.variable) = (plain.type ?? result.type, plain.variable)
    edited[read] = result
    return result
  }

  private func value(of bound: BoundDeclaration, receiver: Value?, in caller: Frame) -> Value {
    let variable: Declaration = bound.declaration
    let use: Use = Use(
      declaration: ObjectIdentifier(variable), context: variable.isLocal ? -caller.id : receiver?.key ?? 0)
    if let value = known[use] { return value }
    let frame: Frame = variable.isLocal ? caller : values.frame(in: variable.file, receiver: receiver)
    if !variable.isLocal { (frame.member, frame.generics) = (variable, bound.generics) }
    let written: CanonicalType? = variable.annotation.flatMap { frame.type(of: $0, index) }
    let opaque: Value = Value(
      type: written, key: values.key("variable \(use.declaration) \(use.context)"),
      origin: .variable(variable),
      variable: variable)
    // Stands in while the variable is followed, so that one defined by itself ends.
    known[use] = opaque
    var result: Value = follow(variable, as: opaque, receiver: receiver, in: frame)
    // What set it was seen but not followed.
    if result.key == opaque.key {
      result.isFixed =
        receiver?.isFixed == true || variable.isSetNearby || variable.isVetted(by: evaluator.exits)
    }
    if variable.annotation != nil { result.type = written }
    if variable.node.hasError { result = Value(key: opaque.key) }
    if case .serviceKey = result.form {
      result.type = ServiceKeys(index: index).type(of: variable, written: written ?? result.type)
    }
    result.variable = variable
    known[use] = result
    return result
  }

  private func follow(_ variable: Declaration, as opaque: Value, receiver: Value?, in frame: Frame) -> Value {
    if case .object(_, let properties) = receiver?.form, let stored = properties[variable.name] {
      return stored
    }
    var result: Value = opaque
    if let getter = variable.getter {
      guard evaluator.members.isFinal(variable, on: receiver) else { return opaque }
      return BodyReader(evaluator).result(of: getter, in: frame, expecting: opaque.type)
    }
    if variable.isConstant, let pattern = variable.binding?.pattern.as(TuplePatternSyntax.self),
      let tuple = variable.binding?.initializer?.value,
      let position = Array(pattern.elements).firstIndex(where: {
        $0.label == nil && $0.pattern.compactText == variable.name
      })
    {
      let whole: Value = evaluator.value(of: tuple, in: frame)
      result.type = whole.type?.element(named: String(position))
      return whole.element(named: String(position)) ?? result
    }
    guard let initial = variable.initialValue else {
      let wrapper: AttributeSyntax? = variable.attributes.first { $0.name == "Environment" }
      if wrapper?.firstArgument?.expression.compactText == "\\.container" {
        result.type = .optional(.external("Container"))
      }
      return result
    }
    guard variable.isConstant || variable.annotation == nil else { return opaque }
    let start: Value = evaluator.value(of: initial, in: frame, expecting: opaque.type)
    if variable.isConstant { return start }
    result.type = start.type
    return result
  }
}

extension Declaration {
  /// Whether an initialiser of its type may refuse some of its values.
  fileprivate func isVetted(by exits: Exits) -> Bool {
    let bodies: [CodeBlockSyntax] =
      parent?.members.compactMap { $0.node.as(InitializerDeclSyntax.self)?.body } ?? []
    return bodies.flatMap(\.statements).contains {
      (exits.mayStop($0) || $0.hasToken(among: ["return"])) && $0.hasToken(among: [name])
    }
  }

  /// Whether the code around a variable gives it its values: it is local, or starts as an object to be edited.
  fileprivate var isSetNearby: Bool {
    isLocal || (parent == nil && initialValue?.is(FunctionCallExprSyntax.self) == true)
  }
}
