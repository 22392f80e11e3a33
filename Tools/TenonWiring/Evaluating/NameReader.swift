import SwiftSyntax
import TenonSource

/// Reads unqualified names, by Swift's lexical scoping.
final class NameReader: EvaluatorPart {
  unowned let evaluator: Evaluator
  private let guards: Landmarks = Landmarks { $0.item.is(GuardStmtSyntax.self) }

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  func value(of reference: DeclReferenceExprSyntax, in frame: Frame) -> Value {
    let name: String = reference.baseName.name
    if reference.baseName.text == "self" { return selfValue(at: reference, in: frame) }
    // A capital nearly always starts a type, and that lookup is the cheaper.
    let isCapitalised: Bool = name.first { $0 != "_" }?.isLowercase == false && name.first != "$"
    var type: Value? = isCapitalised ? typeValue(spelledBy: ExprSyntax(reference), in: frame) : nil
    if let type, type.namedType?.externalName.map(KnownNames.tenonInitializers.contains) ?? true {
      return type
    }
    if let found = lookUp(Reference(reference), in: frame) { return found }
    if !isCapitalised, let lowercase = typeValue(spelledBy: ExprSyntax(reference), in: frame),
      lowercase.namedType?.externalName != name
    {
      type = lowercase
    }
    return type ?? values.derived(name, from: [])
  }

  /// The type that an expression spells.
  func typeValue(spelledBy expression: ExprSyntax, in frame: Frame) -> Value? {
    guard
      let type = index.type(spelledBy: expression, in: frame.file).map({
        index.type($0, in: frame.file, with: frame.generics)
      })
    else {
      return nil
    }
    var value: Value = values.typeName(type)
    if let name = type.externalName, !KnownNames.tenonInitializers.contains(name), !type.hasOwnPart {
      let isForeign: Bool = SystemAPI.isSystemType(name) || index.importsUnreadModule(frame.file)
      value.provenance = isForeign ? .foreign : .unresolved
    }
    return value
  }

  func lookUp(_ reference: Reference, in frame: Frame) -> Value? {
    let bindings: BindingReader = BindingReader(evaluator, name: reference.name, in: frame)
    var previous: Syntax = reference.node
    while let scope = previous.parent {
      defer { previous = scope }
      if let block = scope.as(CodeBlockItemListSyntax.self) {
        if let local = local(reference, in: block, frame: frame) { return local }
      } else if scope.is(MemberBlockSyntax.self) {
        guard let owner = scope.parent.flatMap({ frame.file.declaration(for: $0) }) else { continue }
        let receiver: Value = selfValue(at: previous, in: frame)
        if let member = evaluator.members.member(reference, of: receiver, in: frame) { return member }
        if reference.name == "rawValue", let type = receiver.type.flatMap(EnumCases(evaluator).rawType(of:)) {
          return EnumCases(evaluator).rawValue(of: receiver)
            ?? values.derived(".rawValue", from: [receiver], type: type)
        }
        if let type = receiver.namedType ?? index.declaredType(of: owner)?.substituting(frame.generics),
          let member = evaluator.members.member(reference, of: values.typeName(type), in: frame)
        {
          return member
        }
      } else if let bound = bindings.value(boundBy: scope, reachedFrom: previous) {
        return bound
      }
    }
    let globals: [Declaration] = index.topLevelDeclarations(named: reference.name, from: frame.file) {
      $0.kind == .variable || $0.kind == .function
    }
    return evaluator.members.value(
      of: globals.map { ($0, [:]) }, reference: reference, receiver: nil, in: frame)
  }

  private func local(_ reference: Reference, in block: CodeBlockItemListSyntax, frame: Frame) -> Value? {
    let declared: [Declaration] =
      block.opensLocalScope ? frame.file.locals(in: block)[reference.name] ?? [] : []
    let locals: [Declaration] = declared.filter {
      $0.kind == .function || $0.binding.map { $0.endPosition <= reference.node.position } == true
    }
    let bindings: BindingReader = BindingReader(evaluator, name: reference.name, in: frame)
    for item in guards.before(reference.node, in: block).reversed() {
      guard let statement = item.item.as(GuardStmtSyntax.self) else { continue }
      if locals.contains(where: { $0.node.position > statement.position }) { break }
      if let bound = bindings.value(among: Array(statement.conditions)) { return bound }
    }
    return evaluator.members.value(
      of: locals.map { ($0, frame.generics) }, reference: reference, receiver: nil, in: frame)
  }

  func selfValue(at node: some SyntaxProtocol, in frame: Frame) -> Value {
    if var receiver = frame.receiver {
      receiver.superclass = nil
      return receiver
    }
    guard let owner = frame.file.type(around: node) else { return values.unknown(node, in: frame) }
    return values.unknown(
      owner.node, in: frame, type: index.declaredType(of: owner)?.substituting(frame.generics))
  }

  func superValue(at node: some SyntaxProtocol, in frame: Frame) -> Value {
    let own: CanonicalType? = frame.file.type(around: node).flatMap(index.declaredType(of:))
    guard let superclass = own.flatMap(index.superclass(of:))?.substituting(frame.generics) else {
      return values.unfollowed(node, in: frame)
    }
    var value: Value = selfValue(at: node, in: frame)
    value.superclass = superclass
    return value
  }
}
