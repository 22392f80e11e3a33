import SwiftSyntax
import TenonSource

/// Swinject, with its autoregistration.
struct SwinjectLibrary: Library {
  let name: String = "Swinject"
  let modules: [String] = SwinjectNames.modules
  let sharedNames: [String: String] = [
    "Assembly": "protocol", "Container": "class", "Lazy": "class", "Provider": "class",
    "Resolver": "protocol",
  ]
  private let move: ModuleMove

  init(_ conversion: Conversion) { move = ModuleMove(conversion) }

  func convert(_ conversion: Conversion) {
    let converter: SwinjectConverter = SwinjectConverter(conversion, move: move)
    if move.holders.isEmpty { converter.convertAll() } else { converter.convertAssemblies() }
  }

  func isNeeded(by tree: SourceFileSyntax) -> Bool {
    !move.holders.isEmpty || tree.hasToken(among: Set(SwinjectNames.withoutCounterpart))
  }
}
