import SwiftSyntax
import TenonSource

/// Rewrites the names of Swinject's types, and the app's extensions of them.
struct TypeWriter {
  let app: SwinjectApp
  let findings: Findings

  private var conversion: Conversion { findings.conversion }

  func writeAll() {
    for kind in SwinjectType.allCases {
      for (token, file) in mentions(of: kind.rawValue) { rename(token, kind, in: file) }
    }
    rewriteAssemblerExtensions()
    for (token, file) in SwinjectNames.withoutCounterpart.flatMap(mentions(of:)) {
      // A scope, and a helper that registers, are reported for what they do.
      let isOfScope: Bool =
        token.enclosing(ExtensionDeclSyntax.self)?.extendedType.lastToken(viewMode: .sourceAccurate)?.text
        == "ObjectScope"
        || token.reference?.access.flatMap { ExprSyntax($0).receivingCall } != nil
          && token.text == "ObjectScope"
      guard !isOfScope,
        token.enclosing(FunctionDeclSyntax.self).map({ helper in
          app.registrations.contains { !$0.isListed && $0.file === file && $0.call.isInside(helper) }
        }) != true
      else { continue }
      findings.decide(
        at: token, in: file, "Tenon has nothing like Swinject's `\(token.text)`",
        write: "this without it, or delete it once nothing uses it")
    }
  }

  /// The app's own resolvers stay as they are.
  func leaveResolvers() {
    for (token, file) in mentions(of: "Resolver") {
      guard let owner = token.parent?.parent?.as(InheritedTypeSyntax.self)?.parent?.parent?.parent else {
        continue
      }
      conversion.edits(file).leave(owner)
      findings.decide(
        at: token, in: file,
        "this type conforms to Swinject's `Resolver`, and Tenon's is a struct, which is safe among threads",
        write:
          "`container.require(Resolver.self)` in place of this type, or a `Decorator` for what it changes")
    }
  }

  /// The places where a name means Swinject's type.
  private func mentions(of name: String) -> [Mention] {
    app.index.search.mentions(of: name).filter { token, file in
      guard findings.concerns(token, in: file), app.seesSwinject(file) else { return false }
      if token.isAfterDot {
        return token.qualifier?.text == "Swinject"
      }
      return [.identifierType, .declReferenceExpr].contains(token.parent?.kind)
        && app.index.type(named: name, at: token, in: file).swinjectName == name
    }
  }

  private func rename(_ token: TokenSyntax, _ kind: SwinjectType, in file: SourceFile) {
    let whole: Syntax = token.parent?.parent?.as(SomeOrAnyTypeSyntax.self).map(Syntax.init) ?? Syntax(token)
    var span: Range<Int> = (token.qualifier ?? token).span.lowerBound..<token.span.upperBound
    var name: String = kind == .assembler ? "Container" : kind.rawValue
    if kind == .resolver {
      if token.parent?.parent?.is(ExtensionDeclSyntax.self) == true { name = "Resolving" }
      span = min(span.lowerBound, whole.span.lowerBound)..<span.upperBound
    }
    // The app's static members keep the name that their callers use.
    if kind == .assembler, let member = token.reference?.access?.declName.baseName.text,
      !["init", "self"].contains(member)
    {
      return
    }
    conversion.edits(file).replace(span, with: tenon(name))
  }

  private func rewriteAssemblerExtensions() {
    var named: [SourceFile] = []
    for owner in app.index.extensions(of: Nominal(name: "Assembler"))
    where conversion.isWanted(owner.file) && app.seesSwinject(owner.file) {
      guard let syntax = owner.node.as(ExtensionDeclSyntax.self) else { continue }
      let edits: FileEdits = conversion.edits(owner.file)
      let relays: [Declaration] = owner.members.filter { member in app.relays.contains { $0 === member } }
      if relays.count == owner.members.count {
        edits.removeWholeLines(of: syntax)
        continue
      }
      for relay in relays { edits.remove(relay.node) }
      guard owner.members.contains(where: \.isStatic) else { continue }
      let isDeclared: Bool = named.contains { isInOneTarget($0, owner.file) }
      named.append(owner.file)
      if owner.members.allSatisfy(\.isStatic) {
        edits.replace(
          syntax.extensionKeyword.span.lowerBound..<syntax.extendedType.span.upperBound,
          with: isDeclared ? "extension Assembler" : "enum Assembler")
        // An enum does not pass its access on to its members.
        for member in owner.members
        where !isDeclared && owner.access == .public && !member.modifiers.contains("public")
          && member.access == .public
        {
          member.node.asProtocol((any WithModifiersSyntax).self).map {
            edits.insert("public ", at: $0.modifiers.span.lowerBound)
          }
        }
      } else if !isDeclared {
        edits.insert(
          "\(owner.members.contains { $0.access == .public } ? "public " : "")typealias Assembler = \(tenon("Container"))\n\n",
          at: syntax.span.lowerBound)
      }
    }
  }

  private func isInOneTarget(_ first: SourceFile, _ second: SourceFile) -> Bool {
    guard !conversion.targets.isEmpty else { return first.module === second.module }
    return conversion.targets.contains { files in
      files.contains { $0 === first } && files.contains { $0 === second }
    }
  }
}

extension TokenSyntax {
  /// `Module` in `Module.name`.
  fileprivate var qualifier: TokenSyntax? {
    guard let period = previous, period.tokenKind == .period else {
      return nil
    }
    return period.previous
  }
}
