import SwiftSyntax

// The parts that many kinds of declaration have. A cast to a protocol is slow, so the common kinds come first.

extension DeclSyntax {
  /// The declaration, if it has members.
  var group: (any DeclGroupSyntax)? {
    switch kind {
    case .classDecl: ClassDeclSyntax(self)
    case .structDecl: StructDeclSyntax(self)
    case .protocolDecl: ProtocolDeclSyntax(self)
    default: asProtocol((any DeclGroupSyntax).self)
    }
  }

  var modifierList: DeclModifierListSyntax? {
    switch kind {
    case .classDecl: ClassDeclSyntax(self)?.modifiers
    case .structDecl: StructDeclSyntax(self)?.modifiers
    case .protocolDecl: ProtocolDeclSyntax(self)?.modifiers
    case .initializerDecl: InitializerDeclSyntax(self)?.modifiers
    default: asProtocol((any WithModifiersSyntax).self)?.modifiers
    }
  }

  var attributeList: AttributeListSyntax? {
    switch kind {
    case .classDecl: ClassDeclSyntax(self)?.attributes
    case .structDecl: StructDeclSyntax(self)?.attributes
    case .protocolDecl: ProtocolDeclSyntax(self)?.attributes
    case .initializerDecl: InitializerDeclSyntax(self)?.attributes
    default: asProtocol((any WithAttributesSyntax).self)?.attributes
    }
  }
}

extension Syntax {
  var genericParameterClause: GenericParameterClauseSyntax? {
    switch kind {
    case .codeBlockItemList, .protocolDecl, .extensionDecl, .variableDecl: nil
    case .classDecl: ClassDeclSyntax(self)?.genericParameterClause
    case .structDecl: StructDeclSyntax(self)?.genericParameterClause
    case .initializerDecl: InitializerDeclSyntax(self)?.genericParameterClause
    default: asProtocol((any WithGenericParametersSyntax).self)?.genericParameterClause
    }
  }
}
