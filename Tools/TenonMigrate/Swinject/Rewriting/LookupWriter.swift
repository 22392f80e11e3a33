import SwiftSyntax
import TenonSource

/// Turns each `resolve` into a `require`, where it stands.
struct LookupWriter {
  let app: SwinjectApp
  let keys: KeyWriter
  let findings: Findings

  func write(_ lookups: [Lookup]) {
    // One lookup may be an argument of another.
    lookups.sorted { $0.span.count < $1.span.count }.forEach(write)
  }

  func reportDoubts() {
    for lookup in app.doubtfulLookups {
      findings.decide(
        at: lookup.node, in: lookup.file,
        "the source does not show whether `\(lookup.node.excerpt)` asks Swinject or the app's own wrapper",
        write:
          "`require(T.self)` for `resolve(T.self)!` and `require(T?.self)` without the `!`, if it is Swinject"
      )
    }
  }

  private func write(_ lookup: Lookup) {
    let edits: FileEdits = findings.conversion.edits(lookup.file)
    if lookup.name != nil || !lookup.arguments.isEmpty, let form = app.type(askedBy: lookup),
      form.isOptional || [.lazy, .provider].contains(SwinjectType(form.type))
    {
      return findings.decide(
        at: lookup.node, in: lookup.file, "Tenon gives no '\(form.text)' for a name or for arguments",
        write:
          "a parameter with `.using(key)`, or a `Provider<T, Argument>` that is called with the arguments")
    }
    findings.conversion.addImport("Tenon", to: lookup.file)
    let receiver: String =
      lookup.receiver.map { edits.text(of: $0) + gap(before: lookup, in: edits) + "." } ?? ""
    let values: String =
      lookup.arguments.isEmpty
      ? "" : ", with: " + lookup.arguments.map(edits.text(of:)).joined(separator: ", ")
    let metatype: String = lookup.metatype.map(edits.text(of:)) ?? ""
    // The receiver is left out of the edit where it can be, since it may make a container that is written later.
    func replace(with text: String) {
      guard let kept = lookup.receiver, case let old = edits.text(of: kept), text.hasPrefix(receiver) else {
        return edits.replace(lookup.span, with: text)
      }
      edits.replace(kept.span.upperBound..<lookup.span.upperBound, with: String(text.dropFirst(old.count)))
    }
    if rewroteInPlace(lookup, in: edits) { return }
    guard lookup.isOptional || lookup.name != nil else {
      let isInferredOptional: Bool = lookup.metatype == nil && app.type(askedBy: lookup)?.isOptional == true
      let selector: String = isInferredOptional ? app.type(askedBy: lookup)?.metatype ?? "" : metatype
      return replace(with: "\(receiver)require(\(selector)\(values))")
    }
    guard let type = app.type(askedBy: lookup) else {
      return findings.decide(
        at: lookup.node, in: lookup.file, "the type that `\(metatype)` holds is not written here",
        write: "`require(T?.self)`, or `require(ServiceKey<T>(name))`, with the type spelled out")
    }
    let unnamed: String =
      "\(receiver)require(\(lookup.isOptional ? type.optional + ".self" : metatype)\(values))"
    guard let name = lookup.name else { return replace(with: unnamed) }
    func named(_ name: String) -> String {
      let arguments: String = keys.key(of: lookup, type: type, name: name) + values
      return lookup.isOptional
        ? "try? \(lookup.node.isInAsyncCode ? "await " : "")\(receiver)resolve(\(arguments))"
        : "\(receiver)require(\(arguments))"
    }
    let mayBeNil: Bool =
      app.types.variable(name, in: lookup.file)?.annotation?.is(OptionalTypeSyntax.self) == true
      && name.unwrapped.id == name.id
    let text: String =
      mayBeNil ? "\(edits.text(of: name)).map { \(named("$0")) } ?? \(unnamed)" : named(edits.text(of: name))
    let standsAlone: Bool = [.codeBlockItem, .returnStmt, .initializerClause, .labeledExpr].contains(
      lookup.whole.parent?.kind)
    replace(with: standsAlone || !mayBeNil && !lookup.isOptional ? text : "(\(text))")
  }

  /// Edits a call with no name word by word, so that its line breaks and comments stay. False for any other lookup.
  private func rewroteInPlace(_ lookup: Lookup, in edits: FileEdits) -> Bool {
    guard let call = lookup.node.as(FunctionCallExprSyntax.self), call.argument("name") == nil,
      let word = call.calledExpression.lastToken(viewMode: .sourceAccurate), let metatype = lookup.metatype
    else { return false }
    if lookup.isOptional {
      guard let type = app.type(askedBy: lookup) else { return false }
      edits.replace(metatype, with: type.optional + ".self")
    } else {
      edits.replace(call.span.upperBound..<lookup.span.upperBound, with: "")
    }
    edits.replace(word, with: "require")
    for label in call.arguments.compactMap(\.label) { edits.replace(label, with: "with") }
    return true
  }

  /// The line break, if any, between a receiver and its call.
  private func gap(before lookup: Lookup, in edits: FileEdits) -> String {
    guard
      let access = lookup.node.as(FunctionCallExprSyntax.self)?.calledExpression.as(
        MemberAccessExprSyntax.self),
      let base = access.base, base.span.upperBound < access.period.span.lowerBound
    else { return "" }
    return edits.text(in: base.span.upperBound..<access.period.span.lowerBound)
  }
}

extension SyntaxProtocol {
  /// There the compiler picks Tenon's async `resolve`.
  fileprivate var isInAsyncCode: Bool {
    guard let code = enclosingCode else { return false }
    if code.is(ClosureExprSyntax.self) {
      return code.hasToken(among: ["await"])
        || code.as(ExprSyntax.self)?.receivingCall?.calledExpression.hasToken(among: ["Task", "task"]) == true
    }
    return (code.as(FunctionDeclSyntax.self)?.signature ?? code.as(InitializerDeclSyntax.self)?.signature)?
      .effectSpecifiers?.asyncSpecifier != nil
  }
}
