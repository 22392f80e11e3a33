import SwiftSyntax
import TenonSource

/// What the code around a use of Tenon says about it.
package struct Surroundings {
  /// Whether the `#if` branches around it are compiled.
  package private(set) var isActive: Truth
  /// It is in a test file or a preview, where a container may be partial on purpose.
  package private(set) var isForTesting: Bool
  /// A test expects it to fail.
  package private(set) var isMeantToFail: Bool

  init(of node: some SyntaxProtocol, in file: SourceFile) {
    let isTest: Bool = file.imports.contains {
      ["Testing", "XCTest", "TenonTesting", "Quick"].contains($0.module)
    }
    isActive = file.isActive(node)
    isForTesting = isTest || node.ancestors.contains(where: \.isPreview)
    isMeantToFail = isTest && node.ancestors.contains(where: \.expectsFailure)
  }

  /// The surroundings of code that is reached through `caller`.
  func reached(through caller: Surroundings) -> Surroundings {
    var both: Surroundings = self
    both.isActive = isActive.and(caller.isActive)
    both.isForTesting = isForTesting || caller.isForTesting
    both.isMeantToFail = isMeantToFail || caller.isMeantToFail
    return both
  }
}

extension Syntax {
  var isOptionalTry: Bool { self.as(TryExprSyntax.self)?.questionOrExclamationMark?.text == "?" }

  private var macro: (any FreestandingMacroExpansionSyntax)? {
    kind == .macroExpansionExpr || kind == .macroExpansionDecl
      ? asProtocol((any FreestandingMacroExpansionSyntax).self) : nil
  }

  fileprivate var isPreview: Bool {
    macro?.macroName.text == "Preview"
      || ["PreviewContainer", "MockGraph"].contains(self.as(FunctionCallExprSyntax.self)?.functionName)
      || self.as(StructDeclSyntax.self)?.inheritanceClause?.hasToken(among: ["PreviewProvider"]) == true
  }

  fileprivate var expectsFailure: Bool {
    if let macro {
      return ["throws", "processExitsWith"].contains(macro.arguments.first?.label?.text)
        || macro.additionalTrailingClosures.first?.label.text == "throws"
    }
    let function: String? = self.as(FunctionCallExprSyntax.self)?.functionName
    return ["XCTAssertThrowsError", "XCTExpectFailure", "withKnownIssue", "Result"].contains(function)
      || self.as(DoStmtSyntax.self)?.catchClauses.isEmpty == false || isOptionalTry
  }
}
