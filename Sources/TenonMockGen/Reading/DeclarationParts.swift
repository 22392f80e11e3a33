import SwiftSyntax
import TenonSource

extension Declaration {
  var primaryAssociatedTypes: [String] {
    node.as(ProtocolDeclSyntax.self)?.primaryAssociatedTypeClause?.primaryAssociatedTypes.map(\.name.name)
      ?? []
  }

  /// The written result of a function or a subscript, or the type of a property.
  var resultType: TypeSyntax? {
    binding?.typeAnnotation?.type ?? node.as(FunctionDeclSyntax.self)?.signature.returnClause?.type
      ?? node.as(SubscriptDeclSyntax.self)?.returnClause.type
  }

  /// The parameters of a function, an initialiser or a subscript.
  var parameterList: FunctionParameterListSyntax? {
    node.as(FunctionDeclSyntax.self)?.signature.parameterClause.parameters
      ?? node.as(InitializerDeclSyntax.self)?.signature.parameterClause.parameters
      ?? node.as(SubscriptDeclSyntax.self)?.parameterClause.parameters
  }
}
