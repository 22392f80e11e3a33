import SwiftSyntax
import TenonSource

/// A piece of code, and the `#if` branches that it must stay in.
struct ConditionalText {
  let text: String
  let branches: [ConditionalBranch]

  init(_ text: String, in branches: [ConditionalBranch] = []) {
    self.text = text
    self.branches = branches
  }
}

extension [ConditionalText] {
  /// The pieces, one below the other. Neighbours with the same conditions share an `#if`.
  var joinedLines: String {
    var lines: [String] = []
    var open: [ConditionalBranch] = []
    for piece in self + [ConditionalText("")] {
      var text: Substring = piece.text[...]
      if piece.branches.map(\.text) != open.map(\.text) {
        var kept: Int = zip(open, piece.branches).prefix { $0.text == $1.text }.count
        let (old, new): (ConditionalBranch?, ConditionalBranch?) = (
          open.dropFirst(kept).first, piece.branches.dropFirst(kept).first
        )
        let isElse: Bool =
          old?.earlierConditions.isEmpty == true && new?.earlierConditions.count == 1
          && new?.earlierConditions.first?.id == old?.condition?.id
        if isElse { kept += 1 }
        lines += open.dropFirst(kept).map { _ in "#endif" }
        if isElse { lines.append(new?.condition.map { "#elseif " + $0.trimmedDescription } ?? "#else") }
        if text.first == "\n" { lines.append("") }
        text = text.drop { $0 == "\n" }
        lines += piece.branches.dropFirst(kept).map { "#if " + $0.text }
        open = piece.branches
      }
      if !text.isEmpty { lines.append(String(text)) }
    }
    return String(lines.joined(separator: "\n").drop { $0 == "\n" })
  }
}

/// Writes the declarations that hold registrations. Each text starts in column one, and ends without a newline.
struct AssemblyWriter {
  let conversion: Conversion
  let file: SourceFile

  private var unit: String { conversion.edits(file).indentUnit }

  /// `word` takes the place of the one that the language mode needs.
  func assembly(named name: String, lines: String, isPublic: Bool, word: String? = nil) -> String {
    let access: String = isPublic ? "public " : ""
    let word: String = word ?? conversion.isolationWord(in: file)
    let head: String = word.hasPrefix("@") ? word + access : access + word
    let members: String = (isPublic ? "public init() {}\n\n" : "") + access + body(lines)
    return "\(head)struct \(name): \(tenon("Assembly")) {\n\(members.indented(by: unit))\n}"
  }

  /// `var body: Registrations { … }`.
  func body(_ lines: String) -> String {
    "var body: \(tenon("Registrations")) {\n\(lines.indented(by: unit))\n}"
  }

  /// The conformance that gives an app its container. `assembly` is an expression.
  func defaultContainer(of assembly: String) -> String {
    """
    extension \(tenon("Container")): @retroactive \(tenon("DefaultContainer")) {
    \(unit)public static func makeDefault() throws -> \(tenon("Container")) {
    \(unit)\(unit)try \(tenon("Container"))(\(assembly))
    \(unit)}
    }
    """
  }

  /// Adds declarations at the end of the file.
  func append(_ text: String) {
    let edits: FileEdits = conversion.edits(file)
    if let branch = file.wholeBranch {
      return edits.insert(
        "\n\n" + text.indented(by: branch.elements.map(edits.indentation(of:)) ?? ""),
        at: branch.fullSpan.upperBound)
    }
    edits.insert((edits.original.last == .newline ? "\n" : "\n\n") + text + "\n", at: edits.original.count)
  }
}

/// Keys to declare in one place.
struct KeyList {
  private struct Key {
    let name: String
    let type: TypeName
    let isPublic: Bool
  }

  private var keys: [Key] = []

  var isEmpty: Bool { keys.isEmpty }

  /// `.using(.name)` cannot tell two keys of one name apart, even of different types: keep names unique in the app.
  mutating func add(_ service: Service, isPublic: Bool) {
    guard let name = service.key, !keys.contains(where: { $0.name == name }) else { return }
    keys.append(Key(name: name, type: service.type, isPublic: isPublic))
  }

  /// One extension for each type.
  func text(in file: SourceFile, conversion: Conversion) -> String {
    var types: [String] = []
    for key in keys where !types.contains(key.type.text) { types.append(key.type.text) }
    let word: String = conversion.isMainActorByDefault(file) ? "nonisolated " : ""
    return types.map { type in
      let lines: [String] = keys.filter { $0.type.text == type }.map {
        "\($0.isPublic ? "public " : "")\(word)static let \($0.name.asIdentifier) = Self(\"\($0.name)\")"
      }
      let members: String = lines.joined(separator: "\n").indented(by: conversion.edits(file).indentUnit)
      return "extension \(tenon("ServiceKey")) where Value == \(type) {\n\(members)\n}"
    }.joined(separator: "\n\n")
  }
}
