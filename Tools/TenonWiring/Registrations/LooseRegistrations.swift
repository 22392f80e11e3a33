import SwiftSyntax
import TenonGraph
import TenonSource

/// Reads every registration where it is written, whether or not a container uses it.
struct LooseRegistrations: EvaluatorPart {
  let reader: WiringReader
  let files: [SourceFile]
  var evaluator: Evaluator { reader.evaluator }

  /// Every call of `Singleton` and its like that may be compiled, and that passes the test.
  func calls(where isWanted: (FunctionCallExprSyntax, SourceFile) -> Bool = { _, _ in true }) -> [(
    call: FunctionCallExprSyntax, file: SourceFile
  )] {
    files.flatMap { file in
      KnownNames.registrations.sorted().flatMap(file.tokens(named:)).compactMap { token in
        guard let call = token.call, isWanted(call, file),
          call.receiver.map({ ["Tenon", token.name].contains($0.compactText) }) ?? true,
          index.type(named: token.name, at: token, in: file).externalName != nil, file.isActive(call) != .no
        else { return nil }
        return (call, file)
      }
    }
  }

  /// Each registration and scope, with the modifiers that follow it. One in a generic helper is read for each caller.
  func parts() -> [Wiring] {
    // A modifier may also be called on a constant, or on what a helper returns.
    let others: [(call: FunctionCallExprSyntax, file: SourceFile)] = files.flatMap { file in
      ["Scope", "live", "alias", "named"].flatMap(file.tokens(named:)).compactMap {
        $0.call.map { ($0, file) }
      }
    }
    var seen: Set<SyntaxIdentifier> = []
    return (calls() + others).flatMap { call, file -> [Wiring] in
      let chain: ExprSyntax =
        Array(sequence(first: ExprSyntax(call), next: \.continuation)).last ?? ExprSyntax(call)
      guard seen.insert(chain.id).inserted else { return [] }
      let plain: [Wiring] = parts(of: chain, in: values.rootFrame(of: file))
      let isModifier: Bool = call.receiver != nil || call.functionName?.first?.isLowercase == true
      guard plain.contains(where: \.isUnread) || (plain.isEmpty && isModifier),
        let function = evaluator.callers.function(around: chain, in: file)
      else { return plain }
      let frames: [Frame] = Invocations(evaluator).frames(around: Syntax(chain), in: file) {
        parts(of: chain, in: $0).contains(where: \.isUnread)
      }
      return frames.flatMap { parts(of: chain, in: $0) }
        + (evaluator.callers.isComplete(function) ? [] : plain)
    }
  }

  /// Whether registrations are made in a way that ``parts()`` does not find, as by `.init(…)` or through an alias.
  var mayMissSome: Bool {
    files.contains { file in
      (KnownNames.registrations.union(["Registration"])).flatMap(file.tokens(named:)).contains { token in
        token.parent?.kind == .identifierType && token.parent?.parent?.kind != .extensionDecl
          && index.type(named: token.name, at: token, in: file).externalName != nil
          && token.ancestors.first { $0.is(DeclSyntax.self) }.map {
            $0.kind == .typeAliasDecl || $0.description.contains(".init(")
          } == true
      }
    }
  }

  private func parts(of chain: ExprSyntax, in frame: Frame) -> [Wiring] {
    var found: [Wiring] = []
    Wiring.walk(reader.readWhole(at: frame.file.place(of: chain)) { reader.read(chain, in: frame) }) {
      part, _ in
      switch part {
      case .registration: found.append(part)
      case .scope(let block, _): found.append(.scope(block, []))
      case .gap(let gap): if gap.identity != nil { found.append(part) }
      case .assembly, .branch, .trap: break
      }
    }
    return found
  }
}

extension Wiring {
  /// Whether this part itself, or one of its parameters, could not be read.
  var isUnread: Bool {
    switch self {
    case .gap: true
    case .registration(let registration): registration.declaration.traits.contains(.unreadParameters)
    case .scope, .assembly, .branch, .trap: false
    }
  }
}
