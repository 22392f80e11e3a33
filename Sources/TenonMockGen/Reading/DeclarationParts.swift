import SwiftSyntax
import TenonSource

extension Declaration {
  var primaryAssociatedTypes: [String] {
    node.as(ProtocolDeclSyntax.self)?.primaryAssociatedTypeClause?.primaryAssociatedTypes.map(\.name.name)
      ?? []
  }

  /// The parameters of a function, an initialiser or a subscript.
  var parameterList: FunctionParameterListSyntax? {
    node.as(FunctionDeclSyntax.self)?.signature.parameterClause.parameters
      ?? node.as(InitializerDeclSyntax.self)?.signature.parameterClause.parameters
      ?? node.as(SubscriptDeclSyntax.self)?.parameterClause.parameters
  }
}
