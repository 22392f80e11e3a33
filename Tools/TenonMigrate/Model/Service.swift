import SwiftSyntax
import TenonSource

/// A type as the source spells it, and what that means.
struct TypeName {
  let text: String
  let type: CanonicalType
  /// The file in which `text` has that meaning.
  let file: SourceFile
  /// The names that must be looked up: `Outer` and `Int` in `Outer.Inner<Int>`.
  let names: [String]
  /// The text, in parentheses if a suffix would otherwise bind to a part of it.
  private let tight: String

  init(_ syntax: TypeSyntax, in file: SourceFile, index: SourceIndex) {
    self.init(Syntax(syntax), index.type(of: syntax, in: file), in: file)
  }

  /// From `Store.self`. Nil if the expression is anything else.
  init?(metatype expression: ExprSyntax, in file: SourceFile, index: SourceIndex) {
    guard let access = expression.as(MemberAccessExprSyntax.self), access.declName.baseName.text == "self",
      let base = access.base?.withoutParentheses, let type = index.type(spelledBy: base, in: file)
    else { return nil }
    self.init(Syntax(base), type, in: file)
  }

  private init(_ node: Syntax, _ type: CanonicalType, in file: SourceFile) {
    text = node.trimmedDescription.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    (self.type, self.file) = (type, file)
    let loose: [SyntaxKind] = [
      .attributedType, .compositionType, .functionType, .someOrAnyType, .sequenceExpr,
    ]
    tight = loose.contains(node.as(TypeExprSyntax.self)?.type.kind ?? node.kind) ? "(\(text))" : text
    names = node.tokens(viewMode: .sourceAccurate).filter {
      [.identifierType, .declReferenceExpr].contains($0.parent?.kind)
        && $0.previousToken(viewMode: .sourceAccurate)?.tokenKind != .period
    }.map(\.name)
  }

  /// `Store.self` or `(any Store).self`.
  var metatype: String { tight + ".self" }

  /// `Store?` or `(any Store)?`.
  var optional: String { tight + "?" }

  /// One of the system's values, such as a number, a string or an array.
  var isPlainValue: Bool {
    type.externalName.map { SystemAPI.valueTypes.contains($0) || ["TimeInterval", "CGFloat"].contains($0) }
      == true
  }

  var isOptional: Bool { type.arguments(ofExternal: "Optional") != nil }
}

/// What Tenon knows a service by.
struct Service {
  let type: TypeName
  /// The name of its `ServiceKey` constant, which ``KeyList`` declares.
  var key: String?

  /// `Store.self` or `.cache`, as `require` takes it.
  var selector: String { key.map { ".\($0)" } ?? type.metatype }

  /// Among operators a key says its type, since the compiler gives up on three that it has to infer.
  func selector(for request: ExprSyntax) -> String {
    let operators: Int =
      request.parent?.as(ExprListSyntax.self)?.count { $0.is(BinaryOperatorExprSyntax.self) } ?? 0
    return key != nil && operators > 1 && type.isPlainValue
      ? "\(tenon("ServiceKey"))<\(type.text)>\(selector)" : selector
  }
}
