import SwiftSyntax
import TenonSource

/// A piece of code, and the `#if` branches that it must stay in.
struct ConditionalText {
  let text: String
  /// One condition for each `#if` around it.
  let conditions: [String]

  init(_ text: String, in branches: [ConditionalBranch] = []) {
    self.text = text
    conditions = branches.map(\.text)
  }
}

extension [ConditionalText] {
  /// The pieces, one below the other. Neighbours with the same conditions share an `#if`.
  var joinedLines: String {
    var lines: [String] = []
    var open: [String] = []
    for piece in self + [ConditionalText("")] {
      var text: Substring = piece.text[...]
      if piece.conditions != open {
        let kept: Int = zip(open, piece.conditions).prefix { $0 == $1 }.count
        lines += open.dropFirst(kept).map { _ in "#endif" }
        if text.first == "\n" { lines.append("") }
        text = text.drop { $0 == "\n" }
        lines += piece.conditions.dropFirst(kept).map { "#if " + $0 }
        open = piece.conditions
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
    \(unit)\(unit)// Any thread may have any service, as before. Drop this word once the shared ones are Sendable.
    \(unit)\(unit)try \(tenon("Container"))(\(assembly).uncheckedSendable())
    \(unit)}
    }
    """
  }

  /// Adds declarations at the end of the file.
  func append(_ text: String) {
    let edits: FileEdits = conversion.edits(file)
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
