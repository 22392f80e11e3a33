import SwiftSyntax
import TenonGraph
import TenonSource

/// The actors of closures, which depend on what is known of the functions that they are passed to.
extension ActorReader {
  /// The actor that a closure takes from the code around it, unless it names its own.
  func ofCode(at node: some SyntaxProtocol, in file: SourceFile) -> InferredActor {
    var code: Syntax? = node.is(ClosureExprSyntax.self) ? Syntax(node) : node.enclosingCode
    while let closure = code?.as(ClosureExprSyntax.self) {
      if let written = written(on: closure, in: file) { return written }
      guard closure.id == node.id || closure.inheritsActor else { return .unknown }
      code = closure.enclosingCode
    }
    guard let code else {
      return file.hasTopLevelCode && modes.of(file.module)?.checksLittle == false
        ? InferredActor(.mainActor) : .unknown
    }
    guard let member = file.declaration(for: code), member.kind != .variable || member.getter != nil else {
      return .unknown
    }
    if member.name == "main", member.isStatic, index.owner(of: member)?.hasAttribute("main") == true {
      return InferredActor(.mainActor)
    }
    let found: InferredActor = ofMember(member)
    // A closure in an actor stays on it only if it captures `self`.
    return index.owner(of: member)?.kind == .actor && found.isolation == .otherActor ? .unknown : found
  }

  /// Whether the code around a node says which actor it is on, or is `async`. Swift 5 then checks it strictly.
  func hasAdoptedConcurrency(at node: some SyntaxProtocol, in file: SourceFile) -> Bool {
    node.ancestors.contains { outer in
      if let closure = outer.as(ClosureExprSyntax.self) {
        // Any other closure may be `@Sendable`, by the type that it is given.
        return !closure.inheritsActor || closure.signature?.effectSpecifiers?.asyncSpecifier != nil
          || !closure.ownTokens { $0 == "await" }.isEmpty
      }
      if let accessor = outer.as(AccessorDeclSyntax.self) {
        return accessor.effectSpecifiers?.asyncSpecifier != nil
      }
      guard outer.is(DeclSyntax.self) || outer.kind == .patternBinding,
        let declaration = file.declaration(for: outer)
      else {
        return false
      }
      let extended: TenonSource.Declaration? =
        declaration.kind == .extension
        ? index.declaredType(of: declaration).flatMap(index.declaration(of:)) : nil
      return [declaration, extended].contains { $0.flatMap { written(on: $0) } != nil || $0?.kind == .actor }
        || declaration.hasAttribute("Sendable")
        || declaration.signatureSyntax?.effectSpecifiers?.asyncSpecifier != nil
    }
  }

  func written(on closure: ClosureExprSyntax, in file: SourceFile) -> InferredActor? {
    closure.signature.flatMap { written($0.attributes.compactMap { $0.as(AttributeSyntax.self) }, in: file) }
  }
}

extension InferredActor {
  /// As the rules name it.
  var isolation: Isolation {
    switch kind {
    case .nonisolated: .nonisolated
    case .mainActor: .mainActor
    case .otherActor: .otherActor
    case .unknown: .unknown
    }
  }
}

extension ClosureExprSyntax {
  /// Whether it is known to run on the actor of the code around it: it is called at once, or is a builder's.
  var inheritsActor: Bool {
    guard signature?.attributes.isEmpty != false else { return false }
    guard let call = ExprSyntax(self).receivingCall else { return ExprSyntax(self).continuation != nil }
    return call.methodName.map {
      KnownNames.tenonInitializers.contains($0) || KnownNames.callingAtOnce.contains($0) || $0 == "Task"
    } ?? false
  }

}
