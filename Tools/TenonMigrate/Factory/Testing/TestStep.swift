import SwiftSyntax
import TenonSource

/// A `register` or a `reset`, in a test or a preview, that concerns a service of Tenon's.
struct TestStep {
  let node: Syntax
  /// Nil for a reset.
  var register: FactoryUse?
  /// It must still reach Factory too.
  var isKept: Bool = false

  var statement: CodeBlockItemSyntax? { node.as(ExprSyntax.self)?.wholeStatement }
  var block: CodeBlockItemListSyntax? { statement?.parent?.as(CodeBlockItemListSyntax.self) }
  var function: FunctionDeclSyntax? { block?.parent?.parent?.as(FunctionDeclSyntax.self) }

  /// A reset that ends a test.
  var isCleanUp: Bool {
    guard register == nil, let block, let statement else { return false }
    let rest: [CodeBlockItemSyntax] = block.filter { $0.position > statement.position }
    return block.parent?.parent?.kind == .deferStmt || function?.name.text.hasPrefix("tearDown") == true
      || function?.name.text.hasPrefix("setUp") == false && rest.isEmpty
  }
}

extension [TestStep] {
  /// Those of each block, which become one container. A reset that ends a test stands apart.
  var runs: [[TestStep]] {
    reduce(into: []) { runs, step in
      let own: Int? = runs.firstIndex {
        step.block != nil && $0[0].block?.id == step.block?.id && $0[0].isCleanUp == step.isCleanUp
      }
      if let own { runs[own].append(step) } else { runs.append([step]) }
    }
  }
}

extension Declaration {
  var isTestCase: Bool { node.as(FunctionDeclSyntax.self)?.isTest == true }
  var isSetUp: Bool { kind == .initializer || kind == .function && name.hasPrefix("setUp") }
}
