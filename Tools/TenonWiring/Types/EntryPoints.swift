import SwiftSyntax
import TenonSource

/// Which modules are parts of a program whose entry point was read.
///
/// Every caller of such a module's code is in reach, and so is every container that it can use.
final class EntryPoints {
  private let index: SourceIndex

  init(_ index: SourceIndex) { self.index = index }

  func isInApp(_ module: SourceModule) -> Bool { modulesOfApps.contains(module.name) }

  /// Whether source that was not read may name the declaration.
  func isOpenToOthers(_ declaration: Declaration) -> Bool {
    declaration.isExported && !isInApp(declaration.module)
  }

  /// Whether it is the `main()` that starts a program.
  func isMain(_ function: Declaration) -> Bool {
    function.name == "main" && function.isStatic && index.owner(of: function)?.hasAttribute("main") == true
  }

  /// Whether the system makes this type as the program starts, before any of its code has made a container current.
  func isMadeAtLaunch(_ type: Declaration) -> Bool {
    let roles: [String] = ["App", "UIApplicationDelegate", "NSApplicationDelegate", "WKApplicationDelegate"]
    return index.declaredType(of: type).map(index.supertypes(of:))?.contains {
      roles.contains($0.externalName ?? "")
    } == true
  }

  private lazy var modulesOfApps: Set<String> = {
    var found: Set<String> = []
    var pending: [SourceModule] = index.modules.filter { $0.files.contains(where: Self.hasEntryPoint) }
    while let module = pending.popLast() {
      guard found.insert(module.name).inserted else { continue }
      pending += Set(module.files.flatMap(\.imports).map(\.module)).compactMap(index.module(named:))
    }
    return found
  }()

  private static func hasEntryPoint(_ file: SourceFile) -> Bool {
    if file.hasTopLevelCode { return true }
    guard file.hasText("main") || file.hasText("ApplicationMain") else { return false }
    return file.declarations.contains {
      $0.kind.isType && $0.attributes.contains { $0.name == "main" || $0.name.hasSuffix("ApplicationMain") }
    }
  }
}

extension SourceFile {
  /// Whether a node runs as a line of a script, outside every function, closure, type and `async let`.
  func isTopLevelCode(_ node: some SyntaxProtocol) -> Bool {
    node.enclosingCode == nil && hasTopLevelCode
      && !node.ancestors.contains {
        $0.kind == .memberBlock || $0.as(VariableDeclSyntax.self)?.isAsyncLet == true
      }
  }

  /// Whether it is a `main.swift`, or a script.
  var hasTopLevelCode: Bool {
    path == "main.swift" || path.hasSuffix("/main.swift")
      || !isSimple
        && tree.statements.contains {
          $0.expression?.kind != .macroExpansionExpr && !$0.item.is(DeclSyntax.self) && !$0.hasError
        }
  }
}
