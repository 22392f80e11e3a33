import SwiftSyntax
import TenonSource

/// The compiler settings that change what a module's protocols mean, though its source does not show them.
package struct ModuleSettings: Equatable {
  package var isMainActorByDefault: Bool
  /// The upcoming feature `NonisolatedNonsendingByDefault`.
  package var isNonsendingByDefault: Bool
  /// Every word of its settings, if they define availability macros. Manifests often assemble those from parts.
  private(set) var availabilityMacroWords: Set<String> = []

  package init(isMainActorByDefault: Bool = false, isNonsendingByDefault: Bool = false) {
    self.isMainActorByDefault = isMainActorByDefault
    self.isNonsendingByDefault = isNonsendingByDefault
  }

  /// Reads each target's settings from the text of a `Package.swift`, since plugins are not told them.
  ///
  /// It follows a target's `swiftSettings:` through the manifest's own variables and functions. Settings
  /// that a loop over the targets adds are taken to apply to all of them.
  package static func read(manifest text: String) -> [String: ModuleSettings] {
    let index: SourceIndex = SourceIndex(sources: [("Manifest", "Package.swift", text)])
    guard let file = index.files.first else { return [:] }
    var definitions: [String: [Syntax]] = [:]
    for declaration in file.declarations.flatMap({ [$0] + $0.members }) where !declaration.name.isEmpty {
      definitions[declaration.name, default: []].append(
        declaration.binding.map(Syntax.init) ?? Syntax(declaration.node))
    }
    definitions["package"] = nil
    let loops: [Syntax] = file.tokens(startingWith: "swiftSettings").compactMap { token in
      token.parent?.is(LabeledExprSyntax.self) == true
        ? nil : token.ancestors.first { $0.is(ForStmtSyntax.self) || $0.is(ClosureExprSyntax.self) }
    }
    var settings: [String: ModuleSettings] = [:]
    for kind in ["target", "executableTarget", "testTarget"] {
      for token in file.tokens(startingWith: kind) where token.text == kind {
        guard let call = token.parent?.parent?.parent?.as(FunctionCallExprSyntax.self),
          let name = call.arguments.first?.expression.as(StringLiteralExprSyntax.self)?.segments.description,
          call.parent?.parent?.parent?.parent?.as(LabeledExprSyntax.self)?.label?.text != "dependencies"
        else { continue }
        let own: [Syntax] = Array(call.arguments).filter { $0.label?.text == "swiftSettings" }.map(
          Syntax.init)
        let module: String = String(name.map { $0.isLetter || $0.isNumber ? $0 : "_" })
        settings[module] = ModuleSettings(reading: own + loops, definitions: definitions)
      }
    }
    return withExtendedLifetime(index) { settings }
  }

  private init(reading roots: [Syntax], definitions: [String: [Syntax]]) {
    var words: Set<String> = []
    var pending: [Syntax] = roots
    while let node = pending.popLast() {
      for token in node.tokens(viewMode: .sourceAccurate) where words.insert(token.text).inserted {
        pending += definitions[token.text] ?? []
      }
    }
    self.init(
      isMainActorByDefault: words.contains("defaultIsolation") && words.contains("MainActor"),
      isNonsendingByDefault: words.contains("NonisolatedNonsendingByDefault"))
    let parts: Set<String> = Set(
      words.flatMap { $0.split { !$0.isLetter && !$0.isNumber && $0 != "_" } }.map(String.init))
    if parts.contains("AvailabilityMacro") { availabilityMacroWords = parts }
  }
}
