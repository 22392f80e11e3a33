import SwiftSyntax
import TenonSource

extension Initializer {
  /// Those that generated code can call with plain arguments and no `await`, shortest first.
  ///
  /// One is left out if source leaves any doubt that the call would compile.
  static func callable(of type: Declaration, in context: Context) -> [Initializer] {
    let all: [Initializer] = Self.all(of: type, in: context)
    return all.filter { candidate in
      let labels: [String?] = candidate.required.map(\.label)
      return candidate.isPlain(in: type) && all.count { $0.accepts(labels) } == 1
    }
    .sorted { ($0.required.count, $0.labelText) < ($1.required.count, $1.labelText) }
  }

  /// Those that a type declares, and one that Swift adds if source shows what that takes.
  static func all(of type: Declaration, in context: Context) -> [Initializer] {
    let own: CanonicalType? = context.index.declaredType(of: type)
    return (own.map(context.index.initializers(of:)) ?? []).filter {
      $0.owner == own && ($0.declaration != nil || ($0.addedTo === type && showsStorage(type)))
    }
  }

  private static func showsStorage(_ type: Declaration) -> Bool {
    let members: [Declaration] = type.members.filter { $0.isActive != .no }
    guard !members.contains(where: { $0.kind == .initializer || $0.kind == .macroExpansion }) else {
      return false
    }
    return members.filter(\.isInstanceProperty).allSatisfy { property in
      guard property.condition(after: type.branches) == nil else { return false }
      guard type.kind == .struct else { return true }
      // A wrapper decides for itself what the initialiser takes.
      return property.initialValue != nil && (!property.isPrivate || property.unknownAttributes.isEmpty)
        || property.annotation != nil
          && property.customAttributes.allSatisfy { $0.name == "DependencyEndpoint" }
    }
  }

  private var labelText: String { arguments.map { $0.label ?? "_" }.joined(separator: ":") }

  private func isPlain(in type: Declaration) -> Bool {
    guard access != .private, access != .fileprivate else { return false }
    guard let declaration, let syntax else { return true }
    // An unlabelled argument would go to an unlabelled default before it.
    let hasUnlabelledDefault: Bool = arguments.contains { $0.hasDefault && $0.label == nil }
    return declaration.module === type.module && declaration.condition(after: type.branches) == nil
      && !declaration.levels.contains {
        $0.hasAttribute("available") && $0 !== type || $0.hasAttribute("_spi")
      }
      && declaration.parent?.node.as(ExtensionDeclSyntax.self)?.genericWhereClause == nil
      && syntax.optionalMark == nil && syntax.genericParameterClause == nil
      && syntax.genericWhereClause == nil
      && syntax.signature.effectSpecifiers?.asyncSpecifier == nil
      && !(hasUnlabelledDefault && required.contains { $0.label == nil })
      && syntax.signature.parameterClause.parameters.allSatisfy(Self.takesPlainValue)
  }

  private static func takesPlainValue(_ parameter: FunctionParameterSyntax) -> Bool {
    let marked: AttributedTypeSyntax? = parameter.type.as(AttributedTypeSyntax.self)
    return parameter.attributes.isEmpty && marked?.specifiers.isEmpty != false
      && marked?.attributes.compactText.contains("@autoclosure") != true && !parameter.type.isOpaque
  }
}
