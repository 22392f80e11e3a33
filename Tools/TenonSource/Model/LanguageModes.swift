/// The compiler settings of each module, as far as they can be known.
package final class LanguageModes {
  private var known: [ObjectIdentifier: LanguageSettings?] = [:]

  /// Nil if the module may have any. No rule about actors then fails where the settings would matter.
  package func of(_ module: SourceModule) -> LanguageSettings? {
    if let given = module.language { return given }
    if let found = known[ObjectIdentifier(module)] { return found }
    // Loose files have the compiler's defaults, as their flags do, unless they look like part of a project.
    let isPlain: Bool = module.conditions.areFlagsComplete && !Self.mayBeMainActorByDefault(module)
    let assumed: LanguageSettings? = isPlain ? LanguageSettings() : nil
    known[ObjectIdentifier(module)] = .some(assumed)
    return assumed
  }

  private static func mayBeMainActorByDefault(_ module: SourceModule) -> Bool {
    func types(inFilesWith word: String) -> [Declaration] {
      module.files.filter { $0.hasText(word) }.flatMap(\.declarations).filter(\.kind.isType)
    }
    if types(inFilesWith: "nonisolated").contains(where: { $0.modifiers.contains("nonisolated") }) {
      return true
    }
    return module.files.contains {
      $0.imports.contains { ["SwiftUI", "UIKit", "AppKit"].contains($0.module) }
    }
      && !types(inFilesWith: "MainActor").contains { $0.hasAttribute("MainActor") }
  }
}

extension LanguageSettings {
  /// Whether the compiler drops an actor that was only inferred, where it can.
  package var checksLittle: Bool { isSwift5 && !checksConcurrency }
}
