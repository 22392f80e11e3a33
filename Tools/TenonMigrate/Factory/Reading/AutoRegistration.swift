import SwiftSyntax
import TenonSource

/// What one `autoRegister()` does.
struct AutoRegistration {
  let function: Declaration
  let container: FactoryContainer
  /// The statements that do not set the default scope.
  let statements: [CodeBlockItemSyntax]
  let registers: [FactoryUse]
  private let uses: [FactoryUse]
  /// Whether those only register or set up factories, perhaps under conditions, and so do not depend on each other.
  let isList: Bool

  init?(_ function: Declaration, of container: FactoryContainer, found: FactoryUseFinder) {
    guard function.name == "autoRegister", let body = function.node.as(FunctionDeclSyntax.self)?.body else {
      return nil
    }
    (self.function, self.container) = (function, container)
    let own: [FactoryUse] = found.uses.filter { $0.file === function.file && $0.node.isInside(body) }
    uses = own
    let others: [ContainerUse] = found.containerUses.filter {
      $0.file === function.file && $0.node.isInside(body)
    }
    let scopes: [ContainerUse] = others.filter { if case .defaultScope = $0.kind { true } else { false } }
    statements = body.statements.filter { statement in !scopes.contains { $0.node.id == statement.item.id } }
    let registers: [FactoryUse] = own.filter(\.isRegister)
    self.registers = registers
    // Such as `store.onPreview { … }`, which keeps that factory in Factory.
    let settings: [CodeBlockItemSyntax] = own.compactMap { use in
      guard case .other = use.kind, let statement = use.node.enclosing(CodeBlockItemSyntax.self) else {
        return nil
      }
      return statement.position == use.node.position ? statement : nil
    }
    let listed: [CodeBlockItemSyntax] =
      settings + registers.compactMap { $0.node.parent?.as(CodeBlockItemSyntax.self) }
    func isListed(_ statement: CodeBlockItemSyntax) -> Bool {
      if listed.contains(where: { $0.id == statement.id }) { return true }
      let node: Syntax =
        statement.item.as(ExpressionStmtSyntax.self).map { Syntax($0.expression) } ?? Syntax(statement.item)
      return [.ifExpr, .ifConfigDecl].contains(node.kind)
        && node.descendants(CodeBlockItemSyntax.self).filter {
          $0.enclosing(CodeBlockItemSyntax.self)?.id == statement.id
        }
        .allSatisfy(isListed)
    }
    // A condition cannot ask the container that is being made.
    isList =
      statements.allSatisfy(isListed) && others.count == scopes.count
      && own.allSatisfy { use in listed.contains(where: use.node.isInside) }
  }

  /// The factories that one of its statements replaces or sets up.
  func subjects(of statement: CodeBlockItemSyntax) -> [FactoryUse] {
    uses.filter { !$0.isResolve && $0.node.isInside(statement) }
  }
}
