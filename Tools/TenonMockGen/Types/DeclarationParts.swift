import SwiftSyntax
import TenonSource

extension Declaration {
  /// Whether it is one of ``StandardProtocols``, or a member of one.
  var isStandard: Bool { module.name == StandardProtocols.module }

  var isPrivate: Bool { access == .private || access == .fileprivate }

  /// It and the types and extensions around it, innermost first.
  var levels: [Declaration] { Array(sequence(first: self, next: \.parent)) }

  /// Every name that its source uses.
  var usedNames: Set<String> { node.identifiers }

  /// As in `static fetch(id:)`.
  var nameWithLabels: String {
    let labels: [String]? = parameterList?.map {
      kind == .subscript && $0.secondName == nil ? "_:" : $0.firstName.name + ":"
    }
    return (isStatic ? "static " : "") + name + (labels.map { "(\($0.joined()))" } ?? "")
  }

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

extension Declaration.Access {
  var isPublic: Bool { self == .public || self == .open }

  /// What goes before a member of a type that has this access.
  var memberPrefix: String { self == .public || self == .package ? rawValue + " " : "" }
}
