import SwiftSyntax
import TenonSource

/// The places that call a function or initialiser.
struct Callers {
  struct Call {
    let syntax: FunctionCallExprSyntax
    let file: SourceFile
    /// False if the type of its receiver is not known, so that it may be of another function with this name.
    let isSure: Bool
  }

  var calls: [Call] = []
  /// Where it is passed as a value.
  var references: [(expression: ExprSyntax, file: SourceFile)] = []
  /// Whether a framework, or a module that was not read, may call it too.
  var isOpen: Bool = false
}

/// Finds callers by searching the source for a name.
final class CallerFinder: EvaluatorPart {
  unowned let evaluator: Evaluator
  private var known: [ObjectIdentifier: Callers] = [:]
  private var searches: Int = 0
  /// What each call may construct. Any `.init(…)` may make any type, so every search asks about all of those.
  private var constructed: [SyntaxIdentifier: [Signature]] = [:]
  private lazy var unnamed: [Mention] = [".init(", "Self("].flatMap(index.search.mentions(startingWith:))
    .compactMap { token, file in
      (token.text == "." ? token.nextToken(viewMode: .sourceAccurate) : token).map { ($0, file) }
    }

  init(_ evaluator: Evaluator) { self.evaluator = evaluator }

  /// For the initialisers that the compiler writes, pass the type.
  func callers(of target: Declaration) -> Callers {
    if let found = known[ObjectIdentifier(target)] { return found }
    guard searches < CheckLimits.callDepth else { return Callers(isOpen: true) }
    known[ObjectIdentifier(target)] = Callers(isOpen: true)
    searches += 1
    defer { searches -= 1 }
    var found: Callers = evaluator.apart {
      target.kind == .function ? calls(of: target) : constructions(by: target)
    }
    found.isOpen = mayBeCalledUnseen(target)
    known[ObjectIdentifier(target)] = found
    return found
  }

  /// Whether every way in which the function runs is a call that is sure to be of it.
  func isComplete(_ function: Declaration) -> Bool {
    let found: Callers = callers(of: function)
    return !found.isOpen && found.references.isEmpty && found.calls.allSatisfy(\.isSure)
  }

  /// The function or initialiser whose body holds a node.
  func function(around node: some SyntaxProtocol, in file: SourceFile) -> Declaration? {
    node.enclosingMember.flatMap { file.declaration(for: $0) }.flatMap {
      $0.signatureSyntax == nil ? nil : $0
    }
  }

  /// The function's frame for one call, which may name it through a protocol or a superclass.
  func frame(of function: Declaration, calledBy call: FunctionCallExprSyntax, in caller: Frame) -> Frame? {
    let reader: CallReader = CallReader(evaluator)
    guard
      let signature = reader.candidates(of: call, in: caller).first(where: { $0.declaration === function })
        ?? Signature(of: (function, [:]), receiver: nil, caller: caller, index: index, values: values)
    else { return nil }
    let expected: CanonicalType? =
      signature.result == nil ? ExpectedType(evaluator).type(of: ExprSyntax(call), in: caller) : nil
    reader.bind(signature, to: call, in: caller, expecting: expected)
    return signature.frame
  }

  private func calls(of function: Declaration) -> Callers {
    var found: Callers = Callers()
    for (token, file) in index.search.mentions(of: function.name) {
      guard let reference = token.reference, function.isVisible(from: file) || function.parent != nil,
        file.isActive(token) != .no
      else { continue }
      let frame: Frame = values.rootFrame(of: file)
      let callee: Value = evaluator.value(of: reference, in: frame)
      let isKnown: Bool = if case .functions = callee.form { true } else { false }
      guard isKnown || mayBe(function, callee, written: reference) else { continue }
      guard let call = token.call else {
        if case .functions(let named, _) = callee.form, !named.contains(where: { leads($0, to: function) }) {
          continue
        }
        found.references.append((reference, file))
        continue
      }
      let candidates: [Signature] = CallReader(evaluator).candidates(of: call, in: frame)
      if candidates.contains(where: { leads($0, to: function) }) {
        found.calls.append(Callers.Call(syntax: call, file: file, isSure: candidates.count == 1))
      } else if !isKnown, fits(call, function, in: frame) {
        found.calls.append(Callers.Call(syntax: call, file: file, isSure: false))
      }
    }
    return found
  }

  /// Whether a name that was not resolved may be this method.
  private func mayBe(_ function: Declaration, _ callee: Value, written: ExprSyntax) -> Bool {
    guard function.parent != nil, let access = written.as(MemberAccessExprSyntax.self) else { return false }
    guard access.base != nil else { return function.isStatic }
    guard case .member(_, let base) = callee.origin else { return false }
    return (base.type ?? base.namedType)?.isConcrete != true
      && (base.provenance != .foreign || index.owner(of: function) == nil)
  }

  private func fits(_ call: FunctionCallExprSyntax, _ function: Declaration, in frame: Frame) -> Bool {
    Signature(of: (function, [:]), receiver: nil, caller: frame, index: index, values: values)?.arguments(
      of: call) != nil
  }

  /// Whether calling `signature` may run `function`, which may be its witness or its override.
  private func leads(_ signature: Signature, to function: Declaration) -> Bool {
    guard let called = signature.declaration else { return false }
    guard called !== function else { return true }
    guard called.parameterLabels == function.parameterLabels,
      let base = called.parent.flatMap(index.nominal(of:)),
      let own = function.parent.flatMap(index.declaredType(of:))
    else { return false }
    let isDefault: Bool = own.nominal == base && called.parent?.kind == .protocol
    return isDefault || index.supertypes(of: own).contains { $0.nominal == base }
  }

  private func constructions(by target: Declaration) -> Callers {
    guard let owner = target.kind == .initializer ? target.parent : target,
      let nominal = index.nominal(of: owner),
      let name = nominal.name.split(separator: ".").last.map(String.init)
    else { return Callers() }
    func isTarget(_ signature: Signature) -> Bool {
      target.kind == .initializer
        ? signature.declaration === target
        : signature.declaration == nil && signature.result?.nominal == nominal
    }
    var found: Callers = Callers()
    var seen: Set<SyntaxIdentifier> = []
    for (token, file) in index.search.mentions(of: name) + unnamed where file.isActive(token) != .no {
      let frame: Frame = values.rootFrame(of: file)
      if let call = token.call {
        guard seen.insert(call.id).inserted, target.kind != .initializer || fits(call, target, in: frame),
          case let candidates = initializers(calledBy: call, in: frame), candidates.contains(where: isTarget)
        else { continue }
        found.calls.append(Callers.Call(syntax: call, file: file, isSure: candidates.allSatisfy(isTarget)))
      } else if var reference = token.reference {
        if let generic = reference.continuation, generic.kind == .genericSpecializationExpr {
          reference = generic
        }
        guard let access = reference.continuation,
          access.as(MemberAccessExprSyntax.self)?.declName.baseName.text == "init",
          case .functions(let named, _) = evaluator.value(of: access, in: frame).form,
          named.contains(where: isTarget)
        else { continue }
        found.references.append((access, file))
      }
    }
    return found
  }

  private func initializers(calledBy call: FunctionCallExprSyntax, in frame: Frame) -> [Signature] {
    if let found = constructed[call.id] { return found }
    let found: [Signature] = CallReader(evaluator).candidates(of: call, in: frame)
    // A search inside another may have been cut short.
    if searches == 1 { constructed[call.id] = found }
    return found
  }

  /// Whether code that was not read may call a function, or read or set a property.
  func mayBeCalledUnseen(_ member: Declaration) -> Bool {
    if evaluator.entryPoints.isOpenToOthers(member) || evaluator.entryPoints.isMain(member) { return true }
    if member.name == "callAsFunction" || member.name.first.map({ $0.isLetter || $0 == "_" }) == false {
      return true
    }
    if member.attributes.contains(where: {
      ["objc", "IBAction", "IBSegueAction", "IBOutlet", "Test"].contains($0.name)
    }) {
      return true
    }
    guard member.access != .private, member.access != .fileprivate, !member.isInstanceProperty,
      let owner = (member.kind.isType ? member : member.parent).flatMap(index.declaredType(of:))
    else { return false }
    if member.kind == .initializer || member.kind.isType {
      if isRequiredByProtocol(member, of: owner) { return true }
      // A subclass inherits initialisers, and calls them by its own name.
      let own: Declaration? = index.declaration(of: owner)
      if own?.kind == .class, own?.modifiers.contains("final") == false, hasSubclass(owner) { return true }
      guard
        member.modifiers.contains("override") || member.modifiers.contains("required")
          || member.parameterLabels == []
      else { return false }
    }
    return ["body", "wrappedValue", "description"].contains(member.name)
      || index.supertypes(of: owner).contains {
        $0.externalName.map { $0 != "Sendable" && !SystemAPI.plainProtocols.contains($0) } ?? false
      }
  }

  /// Generic code calls such an initialiser without naming the type.
  private func isRequiredByProtocol(_ initializer: Declaration, of owner: CanonicalType) -> Bool {
    index.supertypes(of: owner).compactMap(index.declaration(of:)).contains { supertype in
      supertype.kind == .protocol
        && supertype.members.contains {
          $0.kind == .initializer && $0.parameterLabels == initializer.parameterLabels
        }
    }
  }

  private func hasSubclass(_ type: CanonicalType) -> Bool {
    let name: String? = type.nominal?.name.split(separator: ".").last.map(String.init)
    return name.map(index.search.mentions(of:))?.contains { $0.token.parent?.parent?.kind == .inheritedType }
      ?? false
  }
}
