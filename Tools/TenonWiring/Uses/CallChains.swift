import SwiftSyntax
import TenonSource

/// A node of some file.
typealias Spot = (node: Syntax, file: SourceFile)

/// Follows code back through its callers, to find whether, and under what conditions, it runs.
final class CallChains: EvaluatorPart {
  let evaluator: Evaluator
  private var reads: [ObjectIdentifier: [(spot: Spot, isSure: Bool)]] = [:]

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// The function or computed property whose code holds a spot.
  func member(around spot: Spot) -> Declaration? {
    spot.node.enclosingMember.flatMap { spot.file.declaration(for: $0) }
  }

  /// The places that run a member's code: its calls, or the reads of a property. A type stands for its implicit initialisers.
  func runners(of member: Declaration) -> [(spot: Spot, isSure: Bool)] {
    if member.kind == .variable { return reads(of: member) }
    guard member.signatureSyntax != nil || member.kind.isType else { return [] }
    let callers: Callers = evaluator.callers.callers(of: member)
    return callers.calls.map { ((Syntax($0.syntax), $0.file), $0.isSure) }
      + callers.references.map { ((Syntax($0.expression), $0.file), false) }
  }

  /// The places that run one spot of a member's code, and whether code that was not read may do so too. A default
  /// argument, or a property's first value, runs only where no other value is given.
  func runners(of spot: Spot, in member: Declaration) -> (spots: [Spot], isOpen: Bool) {
    let isFirst: Bool = isFirstValue(spot, of: member)
    let members: [Declaration] = isFirst ? member.parent.map(makers(of:)) ?? [] : [member]
    var spots: [Spot] = members.flatMap(runners(of:)).map(\.spot)
    if let parameter = spot.node.ancestors.first(where: { $0.kind == .functionParameter }) {
      spots = spots.filter { takesDefault(parameter, of: member, at: $0) }
    } else if isFirst, member.parent?.kind == .struct, !member.isConstant,
      member.parent?.members.contains(where: { $0.kind == .initializer }) == false
    {
      spots = spots.filter {
        $0.node.as(FunctionCallExprSyntax.self)?.arguments.contains { $0.label?.name == member.name } == false
      }
    }
    return (spots, members.contains(where: evaluator.callers.mayBeCalledUnseen))
  }

  /// Whether the spot is in the value that a stored property gets as its owner is made.
  func isFirstValue(_ spot: Spot, of member: Declaration) -> Bool {
    member.parent != nil && member.isInstanceProperty && !member.modifiers.contains("lazy")
      && !spot.node.ancestors.prefix { $0.kind != .memberBlock }.contains { $0.kind == .accessorBlock }
  }

  /// A type's initialisers, with the type itself for those that the compiler writes.
  func makers(of owner: Declaration) -> [Declaration] {
    [owner] + (index.nominal(of: owner).map { index.members(of: $0, named: "init") } ?? [])
  }

  /// A function that is passed as a value has no defaults.
  private func takesDefault(_ parameter: Syntax, of function: Declaration, at spot: Spot) -> Bool {
    guard let call = spot.node.as(FunctionCallExprSyntax.self) else { return false }
    let frame: Frame = values.rootFrame(of: spot.file)
    guard
      let signature = CallReader(evaluator).candidates(of: call, in: frame).first(where: {
        $0.declaration === function
      })
        ?? Signature(of: (function, [:]), receiver: nil, caller: frame, index: index, values: values)
    else { return false }
    return zip(signature.parameters, signature.arguments(of: call) ?? []).contains {
      $0.syntax?.id == parameter.id && $1.isEmpty
    }
  }

  /// The places that may read a property, itself or as `$name`.
  func reads(of property: Declaration) -> [(spot: Spot, isSure: Bool)] {
    if let known = reads[ObjectIdentifier(property)] { return known }
    let found: [(spot: Spot, isSure: Bool)] = [property.name, "$" + property.name].flatMap(
      index.search.mentions(of:)
    ).compactMap { token, file in
      guard let reference = token.reference, reference.assignedElements == nil, file.isActive(token) != .no,
        let isSure = names(property, reference, isProjection: token.text.hasPrefix("$"), in: file)
      else { return nil }
      return ((Syntax(reference), file), isSure)
    }
    reads[ObjectIdentifier(property)] = found
    return found
  }

  /// Whether any code gives the property a value.
  func isAssigned(_ property: Declaration) -> Bool {
    index.search.mentions(of: property.name).contains { token, file in
      guard let reference = token.reference, reference.assignedElements != nil, file.isActive(token) != .no,
        !Surroundings(of: token, in: file).isForTesting
      else { return false }
      return names(property, reference, isProjection: false, in: file) == true
    }
  }

  /// Nil if the reference is not to the property; false if it only may be.
  private func names(
    _ property: Declaration, _ reference: ExprSyntax, isProjection: Bool, in file: SourceFile
  ) -> Bool? {
    guard file === property.file || property.access != .private else { return nil }
    if reference.parent?.kind == .keyPathPropertyComponent { return false }
    let value: Value = evaluator.value(of: reference, in: values.rootFrame(of: file))
    if let named = value.variable {
      return named === property ? true : named.parent?.kind == .protocol ? false : nil
    }
    if isProjection {
      return file.type(around: reference).flatMap(index.nominal(of:))
        == property.parent.flatMap(index.nominal(of:))
    }
    if case .member(_, let base) = value.origin {
      return base.type == nil && base.namedType == nil ? false : nil
    }
    return value.type != nil && reference.kind == .memberAccessExpr && value.origin == nil
      && value.constant == nil ? false : nil
  }

  /// Whether the source rules out that a spot runs, within its own function.
  func isRuledOut(_ node: Syntax, in frame: Frame) -> Bool {
    evaluator.reachability.requirements(before: node, in: frame).contains {
      $0.condition?.constantValue == false
    }
  }

  /// Whether no value that the source passes or assigns leads to it.
  func isBypassed(_ node: Syntax, in frame: Frame) -> Bool {
    evaluator.reachability.requirements(before: node, in: frame).contains { $0.condition?.outcome == false }
  }

  /// Whether it runs only if an optional request for the type that it names has found that.
  func followsProbe(_ call: FunctionCallExprSyntax, in frame: Frame) -> Bool {
    guard let asked = call.arguments.first?.expression, asked.kind == .memberAccessExpr else { return false }
    let names: Set<String> = asked.identifiers.subtracting(["self"])
    return evaluator.reachability.requirements(before: call, in: frame).contains { requirement in
      guard let condition = requirement.condition, !names.isEmpty, requirement.names.isSuperset(of: names),
        case let tests = condition.tests, tests.allSatisfy({ $0.option == "nil" })
      else { return false }
      return condition.holds(with: Dictionary(tests.map { ($0.subject.key, "nil") }) { $1 }) == false
    }
  }

  /// Whether it runs whenever its function does.
  func isUnconditional(_ node: Syntax, in frame: Frame) -> Bool {
    frame.file.isActive(node) == .yes
      && evaluator.reachability.requirements(before: node, in: frame).allSatisfy {
        $0.condition?.constantValue ?? $0.isExpected
      }
      && !node.ancestors.contains { $0.kind == .catchClause }
  }

  /// Whether it is the argument, or the default, of an `@autoclosure` parameter, and so may run later or never.
  func isAutoclosure(_ node: Syntax, in frame: Frame) -> Bool {
    guard
      let holder = node.ancestors.first(where: {
        [.labeledExpr, .functionParameter, .codeBlockItem].contains($0.kind)
      })
    else { return false }
    if let parameter = holder.as(FunctionParameterSyntax.self) {
      return parameter.type.hasToken(among: ["autoclosure"])
    }
    guard let argument = holder.as(LabeledExprSyntax.self)?.expression, let call = argument.receivingCall
    else { return false }
    return CallReader(evaluator).candidates(of: call, in: frame).contains { signature in
      signature.parameter(taking: argument, in: call)?.syntax?.type.hasToken(among: ["autoclosure"]) == true
    }
  }

  /// Whether some chain of calls leads to a spot, from the entry point or from code that was not read.
  func isReached(_ spot: Spot) -> Bool {
    hasChain(to: spot, orElse: true) { !self.isBypassed($0.node, in: self.values.rootFrame(of: $0.file)) }
  }

  /// Whether such a chain has no condition on it, and does not start in a framework.
  func isAlwaysReached(_ spot: Spot) -> Bool {
    hasChain(to: spot, orElse: false) {
      self.isUnconditional($0.node, in: self.values.rootFrame(of: $0.file))
    }
  }

  /// What must hold on each chain of calls that leads to a spot, from the entry point or from the function around
  /// `start`. A chain that cannot be followed is left out.
  func ways(to node: Syntax, in frame: Frame, from start: Syntax, depth: Int = 0) -> [[Requirement]] {
    guard frame.file.isActive(node) == .yes, depth < CheckLimits.callDepth, evaluator.spend(),
      !node.isInOptionalClosure, !node.ancestors.contains(where: { $0.kind == .catchClause })
    else { return [] }
    let own: [Requirement] = evaluator.reachability.requirements(before: node, in: frame, throughCalls: true)
    if let (call, caller) = frame.caller {
      return ways(to: call, in: caller, from: start, depth: depth + 1).map { own + $0 }
    }
    guard node.enclosingMember?.id != start.enclosingMember?.id, node.enclosingMember != nil else {
      return [own]
    }
    guard let member = member(around: (node, frame.file)), member.kind != .variable || member.getter != nil
    else { return [] }
    if evaluator.entryPoints.isMain(member) { return [own] }
    let outer: [[Requirement]] = runners(of: member).filter(\.isSure).prefix(CheckLimits.callers >> depth)
      .flatMap {
        ways(to: $0.spot.node, in: values.rootFrame(of: $0.spot.file), from: start, depth: depth + 1)
      }
    return outer.prefix(CheckLimits.callers).map { own + $0 }
  }

  /// Whether a type is named only by code that this build does not compile.
  private func isLeftOutOfBuild(_ type: Declaration) -> Bool {
    let uses: [Mention] = index.search.mentions(of: type.name).filter { $0.token.reference != nil }
    return !uses.isEmpty && uses.allSatisfy { $0.file.isActive($0.token) == .no }
  }

  /// Whether nothing names a type but its own declaration and extensions, so that there is no value of it.
  private func isNeverMade(_ type: Declaration) -> Bool {
    type.kind != .protocol && !evaluator.entryPoints.isOpenToOthers(type) && type.attributes.isEmpty
      && index.search.mentions(of: type.name).allSatisfy {
        $0.token.parent?.id == type.node.id || $0.token.parent?.parent?.kind == .extensionDecl
      }
  }

  /// `orElse` is the answer for a chain that leaves what was read, or is too long to follow.
  private func hasChain(to end: Spot, orElse: Bool, through isPassable: (Spot) -> Bool) -> Bool {
    var pending: [Spot] = [end]
    var seen: Set<SyntaxIdentifier> = []
    while let spot = pending.popLast() {
      guard isPassable(spot) else { continue }
      guard let member = member(around: spot) else {
        if orElse || spot.node.enclosingMember == nil { return true }
        continue
      }
      if evaluator.entryPoints.isMain(member) { return true }
      // Other places may run a default argument than run its function's body.
      let part: Syntax? = spot.node.ancestors.first { $0.kind == .functionParameter }
      guard seen.insert(part?.id ?? member.binding?.id ?? member.node.id).inserted else { continue }
      let isObserver: Bool =
        member.isStoredProperty && spot.node.ancestors.contains { $0.kind == .accessorBlock }
      let isFollowed: Bool =
        seen.count <= CheckLimits.callers && member.kind != .subscript && !isObserver
        && !evaluator.callers.mayBeCalledUnseen(member)
      let found: (spots: [Spot], isOpen: Bool) = isFollowed ? runners(of: spot, in: member) : ([], true)
      if found.isOpen, orElse, index.owner(of: member).map(isLeftOutOfBuild) != true { return true }
      if member.isStatic || index.owner(of: member).map(isNeverMade) != true { pending += found.spots }
    }
    return false
  }
}
