import SwiftSyntax
import TenonSource

/// One place that runs a function, an initialiser, a subscript or a property's code.
struct Invocation {
  let node: Syntax
  let file: SourceFile
  /// The frame in which that code then runs, given the frame of this place.
  let frame: (_ caller: Frame) -> Frame?
}

/// Reads a member's code once for each place that is sure to run it, with the types and values that it gets there.
struct Invocations: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// The frames in which the member around a node runs.
  ///
  /// Where `isWanted` says that a frame still leaves something open, the callers of the caller are followed too, up
  /// to `depth` times.
  func frames(
    around node: Syntax, in file: SourceFile, depth: Int = CheckLimits.callDepth / 2,
    followingWhile isWanted: (Frame) -> Bool
  )
    -> [Frame]
  {
    invocations(around: node, in: file).flatMap { invocation -> [Frame] in
      guard evaluator.spend(), let plain = invocation.frame(values.rootFrame(of: invocation.file)) else {
        return []
      }
      guard depth > 0, isWanted(plain),
        invocation.node.enclosingMember?.id != node.enclosingMember?.id
      else { return [plain] }
      let deeper: [Frame] = withoutActuallyEscaping(isWanted) { isWanted in
        frames(around: invocation.node, in: invocation.file, depth: depth - 1) {
          invocation.frame($0).map(isWanted) ?? false
        }.compactMap(invocation.frame)
      }
      let isComplete: Bool? = invocation.node.enclosingMember.flatMap { invocation.file.declaration(for: $0) }
        .map {
          $0.signatureSyntax == nil
            ? !evaluator.callers.mayBeCalledUnseen($0) : evaluator.callers.isComplete($0)
        }
      return deeper.isEmpty || isComplete != true ? deeper + [plain] : deeper
    }
  }

  private func invocations(around node: Syntax, in file: SourceFile) -> [Invocation] {
    guard let member = node.enclosingMember.flatMap({ file.declaration(for: $0) }) else { return [] }
    switch member.kind {
    case .function, .initializer:
      return evaluator.callers.callers(of: member).calls.filter(\.isSure).map { call in
        Invocation(node: Syntax(call.syntax), file: call.file) {
          evaluator.callers.frame(of: member, calledBy: call.syntax, in: $0)
        }
      }
    case .subscript: return uses(ofSubscript: member)
    case .variable where member.getter != nil || member.modifiers.contains("lazy"): return reads(of: member)
    default: return []
    }
  }

  private func reads(of property: Declaration) -> [Invocation] {
    // The system calls a view's body, and Tenon an assembly's.
    guard property.parent != nil, property.name != "body" else { return [] }
    return index.search.mentions(of: property.name).compactMap { token, file in
      guard let reference = token.reference, reference.assignedElements == nil, file.isActive(token) != .no,
        evaluator.value(of: reference, in: values.rootFrame(of: file)).variable === property
      else { return nil }
      return Invocation(node: Syntax(reference), file: file) { caller in
        let base: Value =
          reference.operand.map { evaluator.value(of: $0, in: caller) }
          ?? evaluator.names.selfValue(at: reference, in: caller)
        return frame(of: property, on: base, at: Syntax(reference), in: caller)
      }
    }
  }

  /// Each `value[Service.self]`. A subscript has no name to search for, so others are not found.
  private func uses(ofSubscript member: Declaration) -> [Invocation] {
    guard let parameters = member.node.as(SubscriptDeclSyntax.self)?.parameterClause.parameters,
      parameters.count == 1, let parameter = parameters.first
    else { return [] }
    return index.search.mentions(startingWith: "self]").compactMap { token, file in
      guard let argument = token.reference,
        let use = argument.parent?.parent?.parent?.as(SubscriptCallExprSyntax.self),
        use.arguments.count == 1, ExprSyntax(use).assignedElements == nil, file.isActive(use) != .no
      else { return nil }
      return Invocation(node: Syntax(use), file: file) { caller in
        let value: Value = evaluator.value(of: argument, in: caller)
        let base: Value = evaluator.value(of: use.calledExpression, in: caller)
        guard let type = value.namedType, let frame = frame(of: member, on: base, at: Syntax(use), in: caller)
        else { return nil }
        frame.arguments[parameter.id] = value
        index.type(of: parameter.type, in: member.file).infer(from: .metatype(type), into: &frame.generics)
        return frame
      }
    }
  }

  /// Nil unless the value has that member.
  private func frame(of member: Declaration, on base: Value, at node: Syntax, in caller: Frame) -> Frame? {
    guard let type = base.namedType ?? base.actualType?.unwrapped,
      let bound = evaluator.members.members(
        named: member.name, of: type, from: caller.file, where: { $0 === member }
      )
      .first
    else { return nil }
    let frame: Frame = values.frame(in: member.file, receiver: base)
    (frame.member, frame.caller, frame.generics) = (member, (node, caller), bound.generics)
    return frame
  }
}
