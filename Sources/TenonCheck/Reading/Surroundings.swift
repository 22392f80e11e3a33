import SwiftSyntax
import TenonSource

/// What the code around a use of Tenon says about it.
struct Surroundings {
  /// Whether the `#if` branches around it are compiled.
  let isActive: Truth
  /// It is in a test file or a preview, where a container may be partial on purpose.
  let isForTesting: Bool
  /// A test expects it to fail.
  let isMeantToFail: Bool

  init(of node: some SyntaxProtocol, in file: SourceFile) {
    let isTest: Bool = file.imports.contains {
      ["Testing", "XCTest", "TenonTesting", "Quick"].contains($0.module)
    }
    isActive = file.module.conditions.evaluate(ConditionalBranch.enclosing(node))
    isForTesting = isTest || node.ancestors.contains { $0.macroName == "Preview" }
    isMeantToFail =
      isTest
      && node.ancestors.contains { outer in
        if let macro = outer.asProtocol((any FreestandingMacroExpansionSyntax).self) {
          return ["throws", "processExitsWith"].contains(macro.arguments.first?.label?.text)
            || macro.additionalTrailingClosures.first?.label.text == "throws"
        }
        let function: String? = outer.as(FunctionCallExprSyntax.self)?.calledExpression.as(
          DeclReferenceExprSyntax.self)?.baseName.text
        return ["XCTAssertThrowsError", "XCTExpectFailure", "withKnownIssue", "Result"].contains(function)
          || outer.as(DoStmtSyntax.self)?.catchClauses.isEmpty == false || outer.isOptionalTry
      }
  }
}

extension Syntax {
  var isOptionalTry: Bool { self.as(TryExprSyntax.self)?.questionOrExclamationMark?.text == "?" }

  fileprivate var macroName: String? {
    asProtocol((any FreestandingMacroExpansionSyntax).self)?.macroName.text
  }
}

extension SourceFile {
  func tokens(named name: String) -> [TokenSyntax] { tokens(startingWith: name).filter { $0.name == name } }
}

extension TokenSyntax {
  /// The call that this name is the callee of: `Name(…)`, `base.Name(…)`, `Name<T>(…)` or `Name.init(…)`.
  var call: FunctionCallExprSyntax? {
    guard var callee = parent, callee.is(DeclReferenceExprSyntax.self) else { return nil }
    while let outer = callee.parent {
      if let call = outer.as(FunctionCallExprSyntax.self) {
        return call.calledExpression.id == callee.id ? call : nil
      }
      let member: DeclReferenceExprSyntax? = outer.as(MemberAccessExprSyntax.self)?.declName
      guard
        member?.id == callee.id || member?.baseName.text == "init"
          || outer.is(GenericSpecializationExprSyntax.self)
      else { return nil }
      callee = outer
    }
    return nil
  }
}

extension SourceIndex {
  /// The files in which Tenon's names are visible.
  var filesImportingTenon: [SourceFile] {
    let reexporters: [SourceModule] = modules.filter { module in
      module.files.contains { $0.imports.contains { $0.isReexported && $0.isOfTenon } }
    }
    return files.filter { file in
      file.imports.contains(where: \.isOfTenon)
        || reexporters.contains {
          $0 === file.module || visibleModules(from: file).map(\.name).contains($0.name)
        }
    }
  }

  /// Whether `Container` and `Injected` in a file may be those of another library, whose source was not read.
  func importsAnotherInjector(_ file: SourceFile) -> Bool {
    file.imports.contains { KnownNames.otherInjectors.contains($0.module) && module(named: $0.module) == nil }
  }
}

extension Import {
  var isOfTenon: Bool { isActive != .no && KnownNames.tenonModules.contains(module) }
}
