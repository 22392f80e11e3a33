import SwiftSyntax
import TenonSource

/// Writes registrations as Tenon's lines. Each text starts in column one; indent it with `indented(by:)`.
struct LineWriter {
  let conversion: Conversion

  /// `Singleton((any Store).self, DiskStore.init).using(.cache)`, or the same with a closure.
  func text(of line: RegistrationLine) -> String {
    let kind: String = kind(line.lifetime, isScoped: line.isScoped)
    let bare: ClosureWriter = ClosureWriter(line.recipe, conversion: conversion, spellsTypes: false)
    let short: String? = shortCall(kind, of: line, requests: bare.parameters)
    let closure: ClosureWriter = short == nil ? ClosureWriter(line.recipe, conversion: conversion) : bare
    let modifiers: [String] = modifiers(
      of: line.service, line.lifetime, taking: line.recipe.parameters.map(\.type))
    return attach(
      closure.modifiers + modifiers + line.modifiers,
      to: short ?? call(kind, of: line, closure: closure), in: line.recipe.file
    )
  }

  /// The word that starts a line.
  func kind(_ lifetime: Lifetime, isScoped: Bool) -> String {
    tenon(!lifetime.isShared ? "Transient" : isScoped ? "Scoped" : "Singleton")
  }

  /// What a service's arguments, lifetime and key add to its line.
  func modifiers(of service: Service, _ lifetime: Lifetime, taking arguments: [TypeName]) -> [String] {
    let taking: String = arguments.map(\.metatype).joined(separator: ", ")
    let modifiers: [String?] = [
      taking.isEmpty ? nil : lifetime.isShared ? ".per(\(taking))" : ".taking(\(taking))",
      lifetime == .weak ? ".weak()" : lifetime == .perResolve ? ".perResolve()" : nil,
      service.key.map { ".named(.\($0))" },
    ]
    return modifiers.compactMap { $0 }
  }

  /// Puts above `text` each comment of the old code that it has lost.
  func keepingComments(of old: some SyntaxProtocol, above text: String) -> String {
    (old.innerComments.filter { !text.contains($0.lines[0]) } + [text]).joined(separator: "\n")
  }

  /// An `Instance`, or a line with `X.init`; nil if it takes a closure.
  private func shortCall(_ kind: String, of line: RegistrationLine, requests: [Request]) -> String? {
    let (recipe, service): (Recipe, TypeName) = (line.recipe, line.service.type)
    let match: InitializerMatch = InitializerMatch(index: conversion.index)
    if let value = recipe.onlyExpression, value.isPlainLiteral, recipe.parameters.isEmpty,
      line.lifetime == .transient || line.lifetime == .singleton, service.isPlainValue
    {
      return "\(tenon("Instance"))(\(service.metatype), \(value.trimmedDescription))"
    }
    if requests.count == recipe.requests.count, recipe.resolverName == nil, !recipe.mustStayClosure,
      let (reference, built) = match.reference(for: recipe, requests: requests, service: service)
    {
      return built == service.type ? "\(kind)(\(reference))" : "\(kind)(\(service.metatype), \(reference))"
    }
    return nil
  }

  private func call(_ kind: String, of line: RegistrationLine, closure: ClosureWriter) -> String {
    let (recipe, service): (Recipe, TypeName) = (line.recipe, line.service.type)
    let match: InitializerMatch = InitializerMatch(index: conversion.index)
    let isEvident: Bool =
      recipe.onlyExpression.flatMap { match.builtType(of: $0, in: recipe.file) } == service.type
      && service.type.parts.isEmpty
    let head: String = isEvident ? "\(kind) " : "\(kind)(\(service.metatype)) "
    return head + closure.text(after: head.count)
  }

  /// Puts modifiers after a call, or below it if they do not fit.
  func attach(_ modifiers: [String], to call: String, in file: SourceFile) -> String {
    let joined: String = modifiers.joined()
    if modifiers.isEmpty
      || joined.lines.count == 1 && (call.lines.last ?? "").count + joined.count <= ClosureWriter.width
    {
      return call + joined
    }
    let indentation: String = call.lines.count == 1 ? conversion.edits(file).indentUnit : ""
    return call + "\n" + modifiers.joined(separator: "\n").indented(by: indentation)
  }
}
