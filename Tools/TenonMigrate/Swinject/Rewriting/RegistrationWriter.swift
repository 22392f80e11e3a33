import SwiftSyntax
import TenonSource

/// Writes each registration as one of Tenon's lines, where it stands.
struct RegistrationWriter {
  let wiring: SwinjectWiring
  let keys: KeyWriter
  let replacements: Replacements
  let findings: Findings

  private var conversion: Conversion { findings.conversion }
  private var index: SourceIndex { wiring.app.index }
  private var lines: LineWriter { LineWriter(conversion: conversion) }

  func maker(for definition: Definition) -> RecipeMaker {
    RecipeMaker(definition: definition, wiring: wiring, keys: keys, findings: findings)
  }

  /// Reports a registration that has to stay as it is.
  func canWrite(_ definition: Definition) -> Bool {
    guard let (reason, fix) = obstacle(to: definition) else { return true }
    findings.decide(definition.line, reason, write: fix)
    return false
  }

  private func obstacle(to definition: Definition) -> (reason: String, fix: String)? {
    let (line, name): (SwinjectRegistration, String) = (definition.line, "'\(definition.type.text)'")
    if let modifier = line.strangeModifier {
      return (
        "this use of `\(modifier.methodName ?? "")` is not understood",
        "the line by hand, with `.afterInit` for `initCompleted` and `.alias` for `implements`"
      )
    }
    if line.factory == nil, line.initializer == nil {
      return (
        "the function that makes \(name) is not written here",
        "`Transient(\(definition.type.metatype), function)`, if it takes only services or a `Resolver`"
      )
    }
    if line.name == nil,
      wiring.graphs(of: definition).contains(where: {
        $0.entry(of: definition)?.branches.contains(where: \.repeats) == true
      })
    {
      return (
        "\(name) is registered at each turn of a loop, and Swinject keeps the last", "one line, for that turn"
      )
    }
    if definition.type.isOptional {
      return (
        "\(name) is an optional, which cannot be a service",
        "the plain type under an `if`, and `.optional(T.self)` on what takes it"
      )
    }
    guard let arguments = definition.arguments else {
      return (
        "the types of the arguments of \(name) are not written",
        "them on the closure's parameters before `--write`, or the line by hand with `.taking(…)`"
      )
    }
    if !arguments.allSatisfy({ conversion.makeNameable($0.type, at: line.call, in: line.file) }) {
      return (
        "the type of an argument of \(name) cannot be named in this file",
        "`.taking(…)` by hand, with the import that it needs"
      )
    }
    if !arguments.isEmpty, wiring.lifetime(of: definition).isShared {
      return (
        "\(name) is shared and takes arguments, and Swinject keeps the first value whatever is passed later",
        "`.per(Argument.self)` for one value for each argument, or a `Scope` whose seed is the argument"
      )
    }
    if !arguments.isEmpty, !definition.aliases.isEmpty {
      return ("\(name) takes arguments, so it can have no alias", "a `Transient(…).taking(…)` for each type")
    }
    let passed: [CanonicalType] = definition.parameterTypes.map(\.type).filter { type in
      arguments.contains { $0.type.type == type }
    }
    if definition.initializer != nil, passed.count != arguments.count || Set(passed).count != passed.count {
      return (
        "autoregistration matches the arguments of \(name) by a cast",
        "a closure that passes each to its parameter, and `.taking(…)`"
      )
    }
    return nil
  }

  func write(_ definition: Definition) {
    let line: SwinjectRegistration = definition.line
    let edits: FileEdits = conversion.edits(line.file)
    let service: Service = Service(type: definition.type, key: keys.constant(for: definition.service))
    let (lifetime, isScoped): (Lifetime, Bool) = (
      wiring.lifetime(of: definition), wiring.graphs(of: definition).first?.isChild == true
    )
    let modifiers: [String] = modifiers(of: definition, isKeyed: service.key != nil)
    let text: String
    if let value = wiring.givenValue(of: definition) {
      let call: String = "\(tenon("Instance"))(\(service.type.metatype), uncheckedSendable: \(value))"
      text = lines.attach(
        lines.modifiers(of: service, .transient, taking: []) + modifiers, to: call, in: line.file)
    } else if let factory = line.factory {
      let recipe: Recipe = maker(for: definition).recipe(for: factory, parameters: definition.arguments ?? [])
      text = lines.text(
        of: RegistrationLine(
          lifetime: lifetime, service: service, recipe: recipe, modifiers: modifiers, isScoped: isScoped))
    } else if let closure = askingClosure(for: definition) {
      let own: [String] = lines.modifiers(
        of: service, lifetime, taking: definition.arguments?.map(\.type) ?? [])
      let call: String = "\(lines.kind(lifetime, isScoped: isScoped))(\(service.type.metatype)) \(closure)"
      text = lines.attach(own + modifiers, to: call, in: line.file)
    } else {
      let type: String = definition.built == service.type.type ? "" : service.type.metatype + ", "
      let call: String =
        "\(lines.kind(lifetime, isScoped: isScoped))(\(type)\(line.initializer.map(edits.text(of:)) ?? ""))"
      let own: [String] = lines.modifiers(
        of: service, lifetime, taking: definition.arguments?.map(\.type) ?? [])
      text = lines.attach(optionals(of: definition) + own + modifiers, to: call, in: line.file)
    }
    let scope: String = wiring.scope(of: definition)
    let note: String =
      wiring.permanentScope(named: scope) != nil && wiring.isReset(scope)
      ? "// Was reset with .\(scope).\n" : ""
    // A comment after the last line stays there by itself.
    let whole: String = lines.keepingComments(of: line.node.with(\.trailingTrivia, []), above: note + text)
    let indentation: String = edits.indentation(of: line.node)
    edits.replace(
      line.node.enclosing(CodeBlockItemSyntax.self)?.item.span ?? line.node.span,
      with: String(whole.indented(by: indentation).dropFirst(indentation.count)))
  }

  /// For an autoregistration whose needs cannot all be parameters: a closure that asks for them, as Swinject did.
  private func askingClosure(for definition: Definition) -> String? {
    let (line, needs): (SwinjectRegistration, [Need]) = (
      definition.line, definition.needs.filter { $0.lookup == nil }
    )
    guard let labels = definition.initializer?.arguments.map(\.label),
      labels.count == definition.parameterTypes.count,
      let made = line.initializer?.as(MemberAccessExprSyntax.self)?.base,
      !needs.allSatisfy({ wiring.canBeParameter($0, of: definition) })
        || BuildOrder.parameterCount(among: needs, of: definition, wiring: wiring) < needs.count
    else { return nil }
    let given: [TypeName] = definition.arguments?.map(\.type) ?? []
    let values: [String] = zip(labels, definition.parameterTypes).map { label, type in
      // An attribute or a `!` cannot stand before `.self`, and Swift can infer the type.
      let isSpelled: Bool =
        !type.text.hasPrefix("@") && !type.text.hasSuffix("!")
        && conversion.makeNameable(type, at: line.call, in: line.file)
      let value: String =
        given.firstIndex { $0.type == type.type }.map { "argument\($0 + 1)" }
        ?? "resolver.require(\(isSpelled ? type.metatype : ""))"
      return (label.map { $0 + ": " } ?? "") + value
    }
    let parameters: [String] =
      given.enumerated().map { "argument\($0 + 1): \($1.text)" } + ["resolver: \(tenon("Resolver"))"]
    let unit: String = conversion.edits(line.file).indentUnit
    let call: String = "\(made.trimmedDescription)(\n\(values.joined(separator: ",\n").indented(by: unit))\n)"
    return "{ (\(parameters.joined(separator: ", "))) in\n\(call.indented(by: unit))\n}"
  }

  /// Autoregistration gives nil to an optional parameter whose service is absent.
  private func optionals(of definition: Definition) -> [String] {
    if definition.initializer == nil {
      findings.decide(
        definition.line,
        "the parameters of `\(definition.line.initializer?.excerpt ?? "")` were not read, and Tenon requires an optional one too",
        write: "`.optional(T.self)` for each whose service may be absent")
    }
    return definition.parameterTypes.compactMap { type in
      guard let wrapped = type.type.arguments(ofExternal: "Optional")?.first,
        definition.arguments?.contains(where: { $0.type.type == type.type }) != true,
        !wiring.isSeenToBeProvided(ServiceName(wrapped), to: definition)
      else { return nil }
      _ = conversion.makeNameable(type, at: definition.line.call, in: definition.line.file)
      return
        ".optional(\("?!".contains(type.text.suffix(1)) ? String(type.text.dropLast()) : index.spelling(of: wrapped)).self)"
    }
  }

  private func modifiers(of definition: Definition, isKeyed: Bool) -> [String] {
    let line: SwinjectRegistration = definition.line
    let edits: FileEdits = conversion.edits(line.file)
    var all: [String] =
      isKeyed ? [] : line.name.map { [".named(\(tenon("ServiceKey"))(\(edits.text(of: $0))))"] } ?? []
    for closure in line.completions {
      let made: Recipe.Parameter = Recipe.Parameter(
        name: closure.parameters.last?.name.name ?? "made", type: definition.type)
      let writer: ClosureWriter = ClosureWriter(
        maker(for: definition).recipe(for: closure, parameters: [made]), conversion: conversion)
      all += [".afterInit " + writer.text(after: ".afterInit ".count)] + writer.modifiers
    }
    all += definition.aliases.map { alias in
      let isSure: Bool =
        alias.type == definition.type.type || index.supertypes(of: definition.type.type).contains(alias.type)
      let type: String =
        index.isExistential(alias.type) && !alias.text.hasPrefix("any ") ? "any " + alias.text : alias.text
      return ".alias { $0 as\(isSure ? "" : "!") \(type) }"
    }
    all += replacements.modifiers(of: definition)
    guard wiring.hasCustomScope(definition), wiring.permanentScope(named: wiring.scope(of: definition)) == nil
    else { return all }
    // It is left, so that the app does not build until someone has decided.
    return all + [
      ".inObjectScope(\(line.scope?.arguments.trimmedDescription ?? "." + wiring.scope(of: definition)))"
    ]
  }
}
