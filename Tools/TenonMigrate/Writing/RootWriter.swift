import Foundation
import SwiftSyntax
import TenonSource

/// A new assembly, which each program that has its file must list.
struct ListedAssembly {
  let name: String
  let file: SourceFile
  let branches: [ConditionalBranch]
  /// It replaces others' lines, and so comes last.
  var isOverriding: Bool = false
}

/// Gives each program an assembly that lists all the others, and a default container.
final class RootWriter {
  private struct Root {
    let program: Program
    let name: String
    let host: SourceFile
    /// The assembly of an earlier run.
    let existing: Declaration?
    var isDefault: Bool
  }

  private let assemblies: [ListedAssembly]
  private let programs: Programs
  private let conversion: Conversion
  private var roots: [Root] = []

  init(_ assemblies: [ListedAssembly], programs: Programs, conversion: Conversion) {
    (self.assemblies, self.programs, self.conversion) = (assemblies, programs, conversion)
    for app in programs.apps { addRoot(for: app, named: "AppAssembly", isDefault: true) }
    // A package's test targets are linked into one program, so the one that sees most speaks for all.
    let unhosted: [Program] = programs.tests.filter { test in !programs.apps.contains { sees($0, from: test) }
    }
    for test in programs.tests where !unhosted.contains(where: { $0.files[0] === test.files[0] }) {
      guard let own = listed(in: test).first(where: { $0.file.module === test.files[0].module }),
        let root = addRoot(for: test, named: Self.rootName(test), isDefault: false)
      else { continue }
      conversion.decide(
        at: own.file.tree, in: own.file,
        "a test that makes no container gets the app's, which lacks '\(own.name)'",
        write: "try Container(testing: \(root.name)()).installAsDefault() in its set-up")
    }
    for test in unhosted {
      let peers: [Program] = programs.tests.filter { Self.package(of: $0) == Self.package(of: test) }
      let widest: Program = peers.max { listed(in: $0).count < listed(in: $1).count } ?? test
      let isWidest: Bool = widest.files[0] === test.files[0]
      if isWidest || existingRoot(named: Self.rootName(test), in: test) != nil {
        addRoot(for: test, named: Self.rootName(test), isDefault: isWidest)
      }
      if !Set(listed(in: test).map(\.name)).isSubset(of: listed(in: widest).map(\.name)) {
        conversion.decide(
          at: test.files[0].tree, in: test.files[0],
          "the default container of this package's tests, in \(widest.files[0].module.name), lacks services of this target",
          write: "its assemblies in that list, and its modules among that target's dependencies")
      }
    }
  }

  /// The name of an assembly that has every service which a file's module can reach.
  func assembly(for file: SourceFile) -> String? {
    let test: Program? = programs.tests.first { $0.files.contains { $0 === file } }
    let own: Root? = roots.first { $0.program.files.contains { $0 === file } }
    let hosts: [Root] = roots.filter { root in
      root.name == "AppAssembly"
        && (test.map { sees(root.program, from: $0) } ?? (root.host.module === file.module))
    }
    // In loose folders, an app's module is likely to have the name of its folder.
    let hosting: Root? =
      hosts.first { root in file.imports.contains { "/\(root.host.path)".contains("/\($0.module)/") } }
      ?? hosts.first
    if let root = own ?? hosting {
      conversion.addImport(root.host.module.name, to: file, isTestable: true)
      return root.name
    }
    let program: Program = test ?? Program(files: file.module.files, index: conversion.index)
    return addRoot(for: program, named: Self.rootName(program), isDefault: false, host: file)?.name
  }

  func finish() {
    for root in roots { write(root) }
    reportPreviews()
    let reached: Set<String> = Set(roots.flatMap { listed(in: $0.program) }.map(\.name))
    for assembly in assemblies where !reached.contains(assembly.name) {
      conversion.decide(
        at: assembly.file.tree, in: assembly.file,
        "no app that was read has this file, so no container has '\(assembly.name)'",
        write: "\(assembly.name)().uncheckedSendable() among the assemblies of whatever uses it")
    }
  }

  private static func rootName(_ program: Program) -> String { program.files[0].module.name + "RootAssembly" }

  private static func package(of test: Program) -> String {
    test.files[0].path.hasPrefix("Tests/") ? "" : test.files[0].path.components(separatedBy: "/Tests/")[0]
  }

  private func sees(_ app: Program, from test: Program) -> Bool {
    test.modules.contains { $0 === app.files[0].module }
  }

  private func listed(in program: Program) -> [ListedAssembly] {
    let own: [ListedAssembly] = program.allFiles.flatMap { file in assemblies.filter { $0.file === file } }
    return own.filter { !$0.isOverriding } + own.filter(\.isOverriding)
  }

  private func existingRoot(named name: String, in program: Program) -> Declaration? {
    program.files.filter { $0.hasText(name) && $0.imports.contains { $0.module == "Tenon" } }.flatMap(
      \.declarations
    )
    .first { $0.name == name && $0.members.contains { $0.name == "body" } }
  }

  @discardableResult
  private func addRoot(for program: Program, named wish: String, isDefault: Bool, host: SourceFile? = nil)
    -> Root?
  {
    let existing: Declaration? = existingRoot(named: wish, in: program)
    guard existing != nil || !listed(in: program).isEmpty else { return nil }
    // A file that two targets share can hold the list only if it is the same for both.
    let names: [String] = listed(in: program).map(\.name).sorted()
    if let shared = roots.first(where: { root in program.files.contains { $0 === root.host } }) {
      return shared
    }
    let others: [Program] =
      programs.apps.filter { listed(in: $0).map(\.name).sorted() != names } + roots.map(\.program)
    let foreign: Set<String> = Set(others.flatMap(\.files).map(\.path))
    let own: [SourceFile] = program.files.filter { !foreign.contains($0.path) }
    let withAssembly: SourceFile? = own.last { file in assemblies.contains { $0.file === file } }
    let withImport: SourceFile? = own.first { file in conversion.editedFiles.contains { $0.file === file } }
    guard
      let host = existing?.file ?? host ?? own.first(where: \.isEntry) ?? withAssembly ?? withImport
        ?? own.first
    else {
      conversion.decide(
        at: program.files[0].tree, in: program.files[0],
        "a target has no file of its own to hold its container",
        write: "a file with 'extension Container: DefaultContainer', which lists its assemblies")
      return nil
    }
    let isTaken: Bool =
      existing == nil && !conversion.index.topLevelDeclarations(named: wish, from: host).isEmpty
    let name: String = isTaken ? conversion.newTypeName(wish) : wish
    roots.append(Root(program: program, name: name, host: host, existing: existing, isDefault: isDefault))
    return roots.last
  }

  private func write(_ root: Root) {
    let listed: [ListedAssembly] = listed(in: root.program)
    guard !listed.isEmpty else { return }
    for assembly in listed {
      conversion.addImport(
        assembly.file.module.name, to: root.host, isTestable: !programs.isImported(assembly.file))
    }
    func lines(_ assemblies: [ListedAssembly]) -> String {
      assemblies.map { ConditionalText($0.name + "().uncheckedSendable()", in: $0.branches) }.joinedLines
    }
    if let body = root.existing?.members.first(where: { $0.name == "body" })?.getter, let first = body.first {
      let edits: FileEdits = conversion.edits(root.host)
      let indentation: String = edits.indentation(of: first)
      let (plain, overriding): (String, String) = (
        lines(listed.filter { !$0.isOverriding }), lines(listed.filter(\.isOverriding))
      )
      if !plain.isEmpty {
        edits.insert("\n" + plain.indented(by: indentation), at: first.fullSpan.lowerBound)
      }
      if !overriding.isEmpty {
        edits.insert("\n" + overriding.indented(by: indentation), at: body.fullSpan.upperBound)
      }
      return
    }
    let writer: AssemblyWriter = AssemblyWriter(conversion: conversion, file: root.host)
    var text: String =
      "/// As before, any thread may have any service. Drop `.uncheckedSendable()` once shared ones are Sendable.\n"
      + writer.assembly(named: root.name, lines: lines(listed), isPublic: false)
    let earlier: Mention? = conversion.index.search.mentions(of: "makeDefault").first { mention in
      mention.token.parent?.kind == .functionDecl && mention.file.imports.contains { $0.module == "Tenon" }
        && root.program.allFiles.contains { $0 === mention.file }
    }
    if root.isDefault, let earlier {
      conversion.decide(
        at: earlier.token, in: earlier.file, "this default container does not have the converted services",
        write: "\(root.name)() among its assemblies")
    } else if root.isDefault {
      text += "\n\n" + writer.defaultContainer(of: root.name + "()")
      prepareEntries(of: root.program)
    }
    writer.append(text)
  }

  /// The default container is made on the main queue, which a command-line program may block while another thread resolves.
  private func prepareEntries(of program: Program) {
    let entries: [SourceFile] = program.files.filter(\.isEntry)
    if entries.count > 1 {
      conversion.decide(
        at: entries[1].tree, in: entries[1],
        "this app and \(entries[0].path) were read as one, and got one container",
        write: "--module NAME before the paths of each")
    }
    guard let file = entries.first else { return }
    let main: FunctionDeclSyntax? = file.declarations.filter { $0.hasAttribute("main") }.flatMap(\.members)
      .first { $0.name == "main" && $0.isStatic }?.node.as(FunctionDeclSyntax.self)
    let statements: CodeBlockItemListSyntax? =
      file.name == "main.swift" ? file.tree.statements : main?.body?.statements
    let waits: Bool = [
      "wait", "concurrentPerform", "sync", "waitUntilAllOperationsAreFinished", "waitUntilFinished",
    ].contains {
      !conversion.index.search.mentions(of: $0).isEmpty
    }
    guard waits,
      let first = statements?.first(where: {
        !$0.item.is(DeclSyntax.self) || $0.item.is(VariableDeclSyntax.self)
      })
    else { return }
    let edits: FileEdits = conversion.edits(file)
    let separator: String =
      first.leadingTrivia.contains(where: \.isNewline) ? "\n" + edits.indentation(of: first) : "\n"
    edits.insert(
      "_ = \(tenon("Container")).current  // Makes it now: another thread would have to wait for this one."
        + separator,
      at: first.span.lowerBound)
  }

  /// Xcode runs a library's previews without the app, and so without its default container.
  private func reportPreviews() {
    for module in conversion.index.modules
    where !roots.contains(where: { $0.isDefault && $0.host.module === module }) {
      let own: Bool = !listed(in: Program(files: module.files, index: conversion.index)).isEmpty
      guard own,
        let file = module.files.first(where: { $0.hasText("#Preview") || $0.hasText("PreviewProvider") }),
        conversion.editedFiles.contains(where: { $0.file.module === module && !$0.isEmpty }),
        let token = (file.tokens(named: "Preview") + file.tokens(named: "PreviewProvider")).first
      else { continue }
      conversion.decide(
        at: token, in: file,
        "the previews of '\(module.name)' run without the app, so any that resolves has no container",
        write: "PreviewContainer(…) { … } around each of those")
    }
  }
}
