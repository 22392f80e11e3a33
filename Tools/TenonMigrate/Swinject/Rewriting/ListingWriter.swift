import SwiftSyntax
import TenonSource

/// Turns functions that fill a container into builders, and their statements into a builder's lines.
struct ListingWriter {
  let wiring: SwinjectWiring
  let findings: Findings

  private var app: SwinjectApp { wiring.app }
  private var conversion: Conversion { findings.conversion }

  /// Drops what a container lists a second time, which Tenon would call a duplicate.
  func dropRepeats() {
    let listed: [(node: ExprSyntax, file: SourceFile, isRepeat: Bool)] = wiring.graphs.flatMap(\.listed)
    for (node, file, isRepeat) in listed where isRepeat && conversion.isWanted(file) {
      if listed.contains(where: { $0.node.id == node.id && !$0.isRepeat }) {
        findings.decide(
          at: node, in: file,
          "one container lists `\(node.excerpt)` twice, which Tenon refuses, and another needs it here",
          write: "it once, where each container is made")
      } else if node.parent?.is(ArrayElementSyntax.self) == true {
        conversion.edits(file).replace(node, with: "")
      } else {
        conversion.edits(file).remove(node)
      }
    }
  }

  func writeParts() {
    for part in app.parts where findings.concerns(part.function, in: part.declaration.file) { write(part) }
    for name in Set(app.parts.map(\.declaration.name)).sorted() {
      for (token, file) in app.index.search.mentions(of: name) { follow(token, in: file) }
    }
  }

  func write(_ part: Part) {
    write(part.listing)
    write(signatureOf: part)
  }

  /// Registrations are written apart from this. `moved` are statements that the caller takes out of the builder.
  func write(_ listing: Listing, moved: [CodeBlockItemSyntax] = []) {
    let edits: FileEdits = conversion.edits(listing.file)
    for step in listing.steps {
      switch step.kind {
      case .registration: break
      case .part(let call, let container, let candidates):
        write(call, without: container, candidates.first, in: edits)
      case .assemblies(let list, _):
        let indentation: String = edits.indentation(of: step.statement)
        edits.replace(
          step.statement.item, with: lines(of: list, in: edits).lines.joined(separator: "\n" + indentation))
      }
    }
    for carrier in listing.carriers {
      edits.replace(
        carrier.span
          .lowerBound..<(carrier.lastToken(viewMode: .sourceAccurate)?.next?.span.lowerBound
          ?? carrier.span.upperBound), with: "")
    }
    for aside in listing.asides
    where !aside.item.is(DeclSyntax.self) && !moved.contains(where: { $0.id == aside.id }) {
      let text: String = edits.text(of: aside.item)
      let run: String =
        aside.item.is(FunctionCallExprSyntax.self) ? "let _ = \(text)" : "let _ = { \(text) }()"
      edits.replace(aside.item, with: aside.isEmptyCase ? tenon("Registrations") + " {}" : run)
    }
    for obstacle in listing.obstacles {
      edits.leave(obstacle.item)
      findings.decide(
        at: obstacle, in: listing.file,
        "`\(obstacle.excerpt)` runs while the container is being filled, and an assembly only lists services",
        write:
          "a parameter on each closure that uses what it resolves; other work after the container is made; an `if` for an early exit"
      )
    }
  }

  /// An array of assemblies, one to a line, with its comments. The text starts in column one.
  func lines(of list: ExprSyntax, in edits: FileEdits) -> String {
    guard let array = list.as(ArrayExprSyntax.self) else { return edits.text(of: list) }
    let lines: [String] = array.elements.map { element in
      let after: [String] =
        element.expression.trailingTrivia.comments + (element.trailingComma?.trailingTrivia.comments ?? [])
      let text: String = edits.text(of: element.expression).outdented(
        by: edits.indentation(of: element).count)
      return element.preamble + ([text] + after).joined(separator: " ")
    }
    return
      (array.leftSquare.trailingTrivia.comments + lines.filter { !$0.isEmpty }
      + array.rightSquare.leadingTrivia.comments)
      .joined(separator: "\n")
  }

  private func write(
    _ call: FunctionCallExprSyntax, without container: LabeledExprSyntax?, _ part: Part?, in edits: FileEdits
  ) {
    guard let container else {
      // The functions of `extension Container` have become static.
      guard part?.target == .this, let name = call.methodName else { return }
      return edits.replace(call.calledExpression, with: "\(tenon("Container")).\(name)")
    }
    guard part?.isAssemble ?? true else { return edits.remove(element: container, of: call.arguments) }
    let receiver: String = call.receiver.map(edits.text(of:)) ?? "self"
    edits.replace(call, with: ["self", "super"].contains(receiver) ? receiver + ".body" : receiver)
  }

  private func write(signatureOf part: Part) {
    let (function, file): (FunctionDeclSyntax, SourceFile) = (part.function, part.declaration.file)
    let edits: FileEdits = conversion.edits(file)
    let statesIsolation: Bool =
      function.modifiers.hasToken(among: ["nonisolated"])
      || !part.declaration.attributes.isEmpty && function.attributes.hasToken(among: ["MainActor"])
      || !conversion.isMainActorByDefault(file)
        && function.body.map { wiring.isOnMainActor($0, in: file) } == true
    let word: String = statesIsolation ? "" : conversion.isolationWord(in: file)
    // The compiler infers the builder only where the conformance is declared.
    let isInferred: Bool =
      part.isAssemble
      && part.declaration.parent?.inheritedTypes.contains {
        SwinjectType(app.index.type(of: $0, in: file)) == .assembly
      } == true
    let attributes: String =
      (isInferred ? "" : "@\(tenon("RegistrationBuilder")) ") + (word.first == "@" ? word : "")
    let modifiers: String = (word.first == "@" ? "" : word) + (part.target == .this ? "static " : "")
    edits.insert(
      attributes,
      at: (function.modifiers.first.map(Syntax.init) ?? Syntax(function.funcKeyword)).span.lowerBound)
    guard !part.isAssemble else {
      return edits.replace(
        function.funcKeyword.span.lowerBound..<function.signature.span.upperBound,
        with: "\(modifiers)var body: \(tenon("Registrations"))")
    }
    edits.insert(modifiers, at: function.funcKeyword.span.lowerBound)
    returnRegistrations(from: function, without: part.parameter, in: edits)
  }

  private func returnRegistrations(
    from function: FunctionDeclSyntax, without parameter: FunctionParameterSyntax?, in edits: FileEdits
  ) {
    if let parameter { edits.remove(element: parameter, of: function.signature.parameterClause.parameters) }
    edits.insert(" -> \(tenon("Registrations"))", at: function.signature.span.upperBound)
  }

  /// Brings a protocol's requirement into line with its parts, and reports a call that no listing holds.
  private func follow(_ token: TokenSyntax, in file: SourceFile) {
    if let function = token.parent?.as(FunctionDeclSyntax.self), function.body == nil,
      conversion.isWanted(file),
      let parameter = function.signature.parameterClause.parameters.first(where: {
        SwinjectType(app.index.type(of: $0.type, in: file)) == .container
      })
    {
      return returnRegistrations(from: function, without: parameter, in: conversion.edits(file))
    }
    guard let call = token.reference?.call, !app.isStep(call: call),
      case let called = app.parts(calledBy: call, in: file),
      called.contains(where: {
        $0.parameter == nil || call.arguments.contains { app.kind(of: $0.expression, in: file) == .container }
      })
    else { return }
    findings.decide(
      at: call, in: file,
      "`\(call.excerpt)` registers on a container that is made elsewhere, or is in use already",
      write: "this call among the lines where the container is made, or in a `child { … }`")
  }
}
