import SwiftSyntax
import TenonSource

/// Finds a type's initialisers: written, memberwise, implicit and inherited.
struct InitializerLookup: EvaluatorPart {
  let evaluator: Evaluator

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// The initialisers that code at `node` can name, as far as the source shows them.
  func initializers(of type: CanonicalType, at node: Syntax, in frame: Frame) -> [Signature] {
    var found: [Signature] =
      node.is(FunctionCallExprSyntax.self) ? [] : unreadInitializers(of: type, in: frame)
    var owner: CanonicalType? = type
    var seen: [Nominal] = []
    while let current = owner, let nominal = current.nominal, !seen.contains(nominal) {
      seen.append(nominal)
      let declarations: [Declaration] = index.declarations(of: nominal)
      guard !declarations.contains(where: \.node.hasError) else { return [] }
      found += writtenInitializers(of: current, making: type, at: node, in: frame)
      owner = nil
      for declaration in declarations where !hasOwnInitializer(declaration) {
        // A macro may write initialisers, and then the compiler writes none.
        if mayHaveMacroMembers(declaration) { return node.isCompoundName ? found : [] }
        if let superclass = index.superclass(of: current) {
          owner = superclass
        } else {
          let implicit: [Signature] = implicitInitializers(of: declaration, as: current, making: type)
          // One in an extension replaces the compiler's own.
          found += implicit.filter { new in
            !found.contains { $0.declaration?.isActive == .yes && $0.isLike(new) }
          }
        }
      }
    }
    // Without labels, one from a protocol extension would be ambiguous with the type's own.
    guard node.isCompoundName else { return found }
    let defaults: [Signature] = index.supertypes(of: type).filter(index.isExistential).flatMap {
      writtenInitializers(of: $0, making: type, at: node, in: frame)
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

  private func writtenInitializers(
    of owner: CanonicalType, making type: CanonicalType, at node: Syntax, in frame: Frame
  ) -> [Signature] {
    guard let nominal = owner.nominal else { return [] }
    var generics: [String: CanonicalType] = index.genericArguments(of: owner)
    generics["Self"] = type
    return index.members(of: nominal, named: "init").compactMap { member in
      guard member.kind == .initializer, member.parent?.kind != .protocol, member.isVisible(from: frame.file),
        member.access != .private || isInside(nominal, node, in: frame.file),
        !member.attributes.contains(where: { $0.compactText.hasPrefix("@available(*,unavailable") }),
        var signature = Signature(
          of: (member, generics), receiver: nil, caller: frame, index: index, values: values)
      else { return nil }
      let isFailable: Bool = member.node.as(InitializerDeclSyntax.self)?.optionalMark != nil
      signature.result = isFailable ? .optional(type) : type
      return signature
    }
  }

  /// Whether, in every build, the type has an initialiser that stops the compiler from supplying any.
  private func hasOwnInitializer(_ type: Declaration) -> Bool {
    let own: [Declaration] = type.members.filter {
      $0.kind == .initializer && $0.isActive != .no && !$0.modifiers.contains("convenience")
    }
    return own.contains { $0.isActive == .yes || $0.branches.count == type.branches.count } || own.count > 1
  }

  private func mayHaveMacroMembers(_ type: Declaration) -> Bool {
    type.members.contains { $0.kind == .macroExpansion }
      || type.customAttributes.contains {
        index.declaration(of: index.type(of: $0.attributeName, in: type.file)) == nil
      }
  }

  private func implicitInitializers(
    of declaration: Declaration, as owner: CanonicalType, making type: CanonicalType
  ) -> [Signature] {
    let frame: Frame = values.frame(in: declaration.file, receiver: nil)
    frame.generics = index.genericArguments(of: owner)
    let empty: Signature = Signature(result: type, frame: frame)
    guard declaration.kind == .struct else {
      return [.class, .actor].contains(declaration.kind) ? [empty] : []
    }
    let parameters: [Signature.Parameter] = declaration.members.compactMap {
      MemberwiseParameter(evaluator, of: $0, in: frame)?.parameter
    }
    let memberwise: Signature = Signature(parameters: parameters, result: type, frame: frame)
    return !parameters.isEmpty && parameters.allSatisfy(\.hasDefault) ? [empty, memberwise] : [memberwise]
  }

  private func isInside(_ nominal: Nominal, _ node: Syntax, in file: SourceFile) -> Bool {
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
