import SwiftSyntax
import TenonSource

/// Turns a container that is passed around, as in `init(container: Container)`, into Tenon's.
///
/// The app has no second instance of a container whose factories move, so each such value is the shared one.
struct FactoryContainerValues {
  let plan: FactoryPlan
  let services: FactoryServices

  /// Rewrites those of every file.
  func rewrite() {
    for file in plan.conversion.index.files where plan.conversion.isWanted(file) {
      rewrite(in: file.tree, of: file)
    }
  }

  private func isInFactoryThatStays(_ use: ContainerUse) -> Bool {
    use.container.entries.contains {
      !plan.moves($0) && $0.declarations.contains { use.node.isInside($0.node) }
    }
  }

  func rewrite(in node: some SyntaxProtocol, of file: SourceFile) {
    func replace(_ old: some SyntaxProtocol, of container: FactoryContainer, with text: String) {
      guard old.isInside(node), container.entries.contains(where: plan.moves),
        !plan.conversion.edits(file).isReplaced(old)
      else { return }
      plan.conversion.edits(file).replace(old, with: text)
    }
    // What Factory keeps can no longer be reached through the variable.
    for use in plan.usesByFile[ObjectIdentifier(file)] ?? []
    where !use.isResolve || services[use.entry] == nil {
      if let variable = use.variable {
        replace(variable, of: use.entry.container, with: use.entry.container.name + ".shared")
      }
    }
    for use in plan.found.containerUses where use.file === file {
      switch use.kind {
      case .type: replace(use.node, of: use.container, with: tenon("Container"))
      case .value where use.node.compactText == "self" && isInFactoryThatStays(use): continue
      case .value: replace(use.node, of: use.container, with: currentContainer)
      default:
        if let variable = use.variable {
          replace(variable, of: use.container, with: use.container.name + ".shared")
        }
      }
    }
  }
}
