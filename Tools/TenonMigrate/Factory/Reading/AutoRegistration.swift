import SwiftSyntax
import TenonSource

/// What one `autoRegister()` does.
struct AutoRegistration {
  let function: Declaration
  let container: FactoryContainer
  /// The statements that do not set the default scope.
  let statements: [CodeBlockItemSyntax]
  let registers: [FactoryUse]
  /// Whether those only register, perhaps under conditions, as an assembly's lines could.
  let isList: Bool

  init?(_ function: Declaration, of container: FactoryContainer, found: FactoryUseFinder) {
    guard function.name == "autoRegister", let body = function.node.as(FunctionDeclSyntax.self)?.body else {
      return nil
    }
    (self.function, self.container) = (function, container)
    let own: [FactoryUse] = found.uses.filter { $0.file === function.file && $0.node.isInside(body) }
    let others: [ContainerUse] = found.containerUses.filter {
      $0.file === function.file && $0.node.isInside(body)
    }
    let scopes: [ContainerUse] = others.filter { if case .defaultScope = $0.kind { true } else { false } }
    statements = body.statements.filter { statement in !scopes.contains { $0.node.id == statement.item.id } }
    let registers: [FactoryUse] = own.filter { if case .register = $0.kind { true } else { false } }
    self.registers = registers
    func isListed(_ statement: CodeBlockItemSyntax) -> Bool {
      if registers.contains(where: { $0.node.id == statement.item.id }) { return true }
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
      && own.allSatisfy { use in registers.contains { use.node.isInside($0.node) } }
  }
}
