import SwiftSyntax
import TenonSource

/// Writes the extension that keeps a moved assembly one of Swinject's too.
///
/// Each service keeps its lifetime on both sides. So things are built in the same order, and a later run can read it.
struct BridgeWriter {
  let assembly: BridgedAssembly
  let wiring: SwinjectWiring
  let findings: Findings

  private var conversion: Conversion { findings.conversion }
  private var file: SourceFile { assembly.assemble.declaration.file }

  func write() {
    guard let conformance = assembly.conformance, let owner = assembly.assemble.owner(wiring.app),
      let name = owner.nominal?.name
    else { return }
    let edits: FileEdits = conversion.edits(file)
    edits.replace(conformance, with: tenon("Assembly"))
    let borrowed: [String] = assembly.borrowed.compactMap(line(borrowing:from:))
    var body: [String] = borrowed.isEmpty ? [] : ["nonisolated(unsafe) unowned let old = container"]
    body.append("let new = try! \(tenon("Container"))(\(tenon("Registrations")) {")
    for entry in borrowed + ["self"] { body.append(edits.indentUnit + entry) }
    body.append("}.uncheckedSendable())")
    body += assembly.lent.map(line(lending:named:of:))
    let isOnMain: Bool = assembly.assemble.function.body.map { wiring.isOnMainActor($0, in: file) } == true
    let word: String =
      isOnMain && !conversion.isMainActorByDefault(file) ? "" : conversion.isolationWord(in: file)
    let access: String =
      wiring.app.index.declaration(of: owner).map { [.public, .open].contains($0.access) } == true
      ? "public " : ""
    let function: String = """
      \(word)\(access)func assemble(container: Swinject.Container) {
      \(body.joined(separator: "\n").indented(by: edits.indentUnit))
      }
      """
    let top: Syntax =
      assembly.assemble.function.ancestors.filter { $0.is(MemberBlockSyntax.self) }.last ?? Syntax(file.tree)
    edits.insertLine(
      "\n\(SwinjectNames.bridgeComment)\nextension \(name): Swinject.Assembly {\n\(function.indented(by: edits.indentUnit))\n}",
      below: top)
    reportDifferences(at: conformance)
  }

  /// Nil for an optional that nothing provides.
  private func line(borrowing need: Need, from providers: [Definition]) -> String? {
    guard let provider = providers.last,
      let type = ([provider.type] + provider.aliases).first(where: {
        ServiceName($0.type).type == need.service.type
      })
    else { return nil }
    let (parameters, values): ([String], [String]) = arguments(of: provider)
    _ = conversion.makeNameable(type, at: assembly.assemble.function, in: file)
    let passed: String =
      values.isEmpty
      ? "" : (values.count == 1 ? ", argument: " : ", arguments: ") + values.joined(separator: ", ")
    let request: String =
      "old.resolve(\(type.metatype)\(need.service.name.map { ", name: " + $0 } ?? "")\(passed))!"
    let isShared: Bool =
      values.isEmpty && wiring.app.calls(of: "resetObjectScope").isEmpty
      && providers.allSatisfy { wiring.scope(of: $0) == "container" }
    let modifiers: [String] =
      LineWriter(conversion: conversion).modifiers(
        of: Service(type: type), .transient, taking: provider.arguments?.map(\.type) ?? [])
      + (need.service.name.map { [".named(\(tenon("ServiceKey"))(\($0)))"] } ?? [])
    let head: String = parameters.isEmpty ? "" : "(\(parameters.joined(separator: ", "))) in "
    return "\(tenon(isShared ? "Singleton" : "Transient"))(\(type.metatype)) { \(head)\(request) }"
      + modifiers.joined()
  }

  private func line(lending type: TypeName, named name: String?, of definition: Definition) -> String {
    let (parameters, values): ([String], [String]) = arguments(of: definition)
    let head: String = parameters.isEmpty ? "_" : "(_, \(parameters.joined(separator: ", ")))"
    let selector: String = name.map { "\(tenon("ServiceKey"))<\(type.text)>(\($0))" } ?? type.metatype
    let passed: String = values.isEmpty ? "" : ", with: " + values.joined(separator: ", ")
    return "container.register(\(type.metatype)\(name.map { ", name: " + $0 } ?? "")) "
      + "{ \(head) in new.require(\(selector)\(passed)) }.inObjectScope(.\(wiring.scope(of: definition)))"
  }

  private func arguments(of definition: Definition) -> (parameters: [String], values: [String]) {
    let types: [TypeName] = definition.arguments?.map(\.type) ?? []
    for type in types { _ = conversion.makeNameable(type, at: assembly.assemble.function, in: file) }
    let names: [String] = types.indices.map { "argument\($0 + 1)" }
    return (zip(names, types).map { "\($0): \($1.text)" }, names)
  }

  private func reportDifferences(at place: TypeSyntax) {
    if case let unseen = assembly.unseenReplacements, !unseen.isEmpty {
      findings.decide(
        at: place, in: file,
        "another assembly or a child replaces \(unseen.named), and behind the bridge this one's services do not see that",
        write: "nothing if they need not, and otherwise move the modules together")
    }
    if case let split = assembly.splitServices, !split.isEmpty {
      findings.decide(
        at: place, in: file,
        "a resolve that crosses the bridge twice now gets two of \(split.named), where it got one",
        write: "nothing if they need not be one, and otherwise move the modules together")
    }
  }
}
