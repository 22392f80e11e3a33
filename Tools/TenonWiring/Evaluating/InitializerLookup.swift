import SwiftSyntax
import TenonSource

/// Gives the signatures of those of a type's initialisers that some code can name.
struct InitializerLookup: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// The initialisers that code at `node` can name, as far as the source shows them.
  func initializers(of type: CanonicalType, at node: Syntax, in frame: Frame) -> [Signature] {
    var found: [Signature] =
      node.is(FunctionCallExprSyntax.self) ? [] : unreadInitializers(of: type, in: frame)
    let all: [Initializer] = index.initializers(of: type)
    let owners: [Declaration] = ([type] + all.map(\.owner)).compactMap(\.nominal).flatMap(
      index.declarations(of:))
    // A macro may write initialisers, and then the compiler writes none.
    guard !owners.contains(where: \.node.hasError), node.isCompoundName || all.allSatisfy(\.isCertain) else {
      return []
    }
    found += all.compactMap { signature(ofWritten: $0, making: type, at: node, in: frame) }
    // One in an extension replaces the compiler's own.
    found += all.filter { $0.declaration == nil && $0.isCertain }.compactMap {
      signature(ofAdded: $0, making: type, at: node, in: frame)
    }.filter { new in
      !found.contains { $0.declaration?.isActive == .yes && $0.isLike(new) }
    }
    // Without labels, one from a protocol extension would be ambiguous with the type's own.
    guard node.isCompoundName else { return found }
    let defaults: [Signature] = index.supertypes(of: type).filter(index.isExistential).flatMap(
      index.writtenInitializers(of:)
    ).compactMap {
      signature(ofWritten: $0, making: type, at: node, in: frame)
    }
    return found + defaults.filter { new in !found.contains { $0.isLike(new) } }
  }

  private func unreadInitializers(of type: CanonicalType, in caller: Frame) -> [Signature] {
    guard let name = type.externalName, name == "ScopeSlot" || SystemAPI.plainInitializers.contains(name)
    else {
      return []
    }
    let parameters: [Signature.Parameter] =
      name == "ScopeSlot"
      ? [Signature.Parameter(label: "_", declared: .external("ScopeFactory", type.parts))] : []
    return [
      Signature(parameters: parameters, result: type, frame: values.frame(in: caller.file, receiver: nil))
    ]
  }

  private func signature(
    ofWritten initializer: Initializer, making type: CanonicalType, at node: Syntax, in frame: Frame
  ) -> Signature? {
    var generics: [String: CanonicalType] = index.genericArguments(of: initializer.owner)
    generics["Self"] = type
    guard let member = initializer.declaration, member.parent?.kind != .protocol, !member.isUnavailable,
      canName(member, of: initializer, at: node, in: frame),
      var signature = Signature(
        of: (member, generics), receiver: nil, caller: frame, index: index, values: values)
    else { return nil }
    signature.result = initializer.syntax?.optionalMark == nil ? type : .optional(type)
    return signature
  }

  private func signature(
    ofAdded initializer: Initializer, making type: CanonicalType, at node: Syntax, in caller: Frame
  ) -> Signature? {
    guard let file = initializer.addedTo?.file else { return nil }
    let frame: Frame = values.frame(in: file, receiver: nil)
    frame.generics = index.genericArguments(of: initializer.owner)
    // Where the memberwise initialiser is out of reach, there is still `init()` if every property has a value.
    let isHidden: Bool = !initializer.arguments.allSatisfy {
      canName($0.owner, of: initializer, at: node, in: caller)
    }
    guard !isHidden || initializer.required.isEmpty else { return nil }
    return Signature(
      parameters: (isHidden ? [] : initializer.arguments).map {
        MemberwiseParameter(evaluator, of: $0, in: frame).parameter
      }, result: type, frame: frame)
  }

  private func canName(_ member: Declaration, of initializer: Initializer, at node: Syntax, in frame: Frame)
    -> Bool
  {
    member.isVisible(from: frame.file)
      && (member.access != .private || isInside(initializer.owner.nominal, node, in: frame.file))
  }

  private func isInside(_ nominal: Nominal?, _ node: Syntax, in file: SourceFile) -> Bool {
    node.ancestors.contains { scope in
      scope.is(MemberBlockSyntax.self)
        && scope.parent.flatMap { file.declaration(for: $0) }.flatMap(index.nominal(of:)) == nominal
    }
  }
}

extension Syntax {
  /// Whether this names one initialiser among several: `init(label:)`, or a call.
  fileprivate var isCompoundName: Bool {
    self.as(DeclReferenceExprSyntax.self)?.argumentNames != nil || self.is(FunctionCallExprSyntax.self)
  }
}
