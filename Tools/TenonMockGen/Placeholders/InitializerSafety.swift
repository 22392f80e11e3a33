import SwiftSyntax
import TenonSource

/// Decides whether a placeholder may run an initialiser: only if source shows that it does no more than store values.
///
/// Anything else might touch the world, or trap on zeros and empty arrays.
final class InitializerSafety {
  let context: Context
  private(set) lazy var membersByName: [String: [Declaration]] = Dictionary(
    grouping: context.index.files.flatMap(\.declarations).flatMap(Self.nestedMembers), by: \.name)
  /// False while a declaration is being judged, so that a loop ends.
  private var verdicts: [ObjectIdentifier: Bool] = [:]
  private var depth: Int = 0

  init(_ context: Context) { self.context = context }

  func isHarmless(_ initializer: Initializer, of type: Declaration) -> Bool {
    guard hasHarmlessStorage(type) else { return false }
    guard let declaration = initializer.declaration else { return true }
    return verdict(on: declaration) {
      var code: InertCode = InertCode(safety: self, owner: type, place: declaration)
      let hasInertDefaults: Bool = (declaration.parameterList ?? []).allSatisfy { parameter in
        parameter.defaultValue.map { code.isInert($0.value, as: parameter.type) } ?? true
      }
      code.locals = Set(initializer.arguments.map(\.name))
      code.dictionaries = Set(
        initializer.arguments.filter { $0.type?.is(DictionaryTypeSyntax.self) == true }.map(\.name))
      guard hasInertDefaults, let body = initializer.syntax?.body, code.onlyStores(body.statements) else {
        return false
      }
      // A subclass that calls no other initialiser calls `super.init()`.
      return type.kind != .class
        || body.tokens(viewMode: .sourceAccurate).contains { $0.text == "init" && $0.isDelegation }
        || canInitializeSuperclass(of: type, labels: [])
    }
  }

  /// Whether a call with these labels finds an initialiser, and every one that it may find is harmless.
  func canInitialize(_ type: Declaration, labels: [String?]) -> Bool {
    guard [.struct, .class, .enum, .actor].contains(type.kind) else { return false }
    let fitting: [Initializer] = Initializer.all(of: type, in: context).filter { $0.accepts(labels) }
    if fitting.isEmpty { return type.kind == .enum && labels == ["rawValue"] }
    return fitting.allSatisfy { isHarmless($0, of: type) }
  }

  func canInitializeSuperclass(of type: Declaration, labels: [String?]) -> Bool {
    guard context.index.declaredType(of: type).flatMap(context.index.superclass(of:)) != nil else {
      return labels.isEmpty
    }
    let parent: Declaration? = type.inheritedTypes.first.flatMap {
      context.declarations(for: $0, around: type.parent, in: type.file).first
    }
    return parent.map { canInitialize($0, labels: labels) } ?? false
  }

  /// Whether a stored property gets its first value without running anything.
  func hasInertValue(_ property: Declaration) -> Bool {
    verdict(on: property) {
      let code: InertCode = InertCode(safety: self, owner: nil, place: property)
      return property.isStoredProperty
        && property.binding?.initializer.map { code.isInert($0.value, as: property.resultType) } != false
        && property.customAttributes.allSatisfy { isHarmlessWrapper($0, in: code) }
    }
  }

  /// Whether a computed property only reads its type's other values.
  func hasInertGetter(_ property: Declaration) -> Bool {
    guard case .getter(let body) = property.binding?.accessorBlock?.accessors else { return false }
    return verdict(on: property) {
      InertCode(safety: self, owner: property.parent, place: property).onlyStores(body)
    }
  }

  /// Every initialiser runs the defaults of the stored properties, and every value is destroyed in the end.
  private func hasHarmlessStorage(_ type: Declaration) -> Bool {
    verdict(on: type) {
      let items: MemberBlockItemListSyntax =
        type.node.asProtocol((any DeclGroupSyntax).self)?.memberBlock.members ?? []
      let cleansUp: Bool = items.tokens(viewMode: .sourceAccurate).contains {
        $0.parent?.as(DeinitializerDeclSyntax.self)?.body?.statements.isEmpty == false
      }
      return !cleansUp
        && type.members.allSatisfy {
          !$0.isStoredProperty || $0.isStatic || $0.isActive == .no || $0.modifiers.contains("lazy")
            || hasInertValue($0)
        }
    }
  }

  private func isHarmlessWrapper(_ attribute: AttributeSyntax, in code: InertCode) -> Bool {
    let arguments: LabeledExprListSyntax = attribute.arguments?.as(LabeledExprListSyntax.self) ?? []
    guard arguments.allSatisfy({ code.isInert($0.expression) }) else { return false }
    guard let wrapper = code.declaration(of: attribute.attributeName) else {
      return HarmlessSystemCode.attributes.contains(attribute.attributeName.lastName?.name ?? "")
    }
    return wrapper.hasAttribute("globalActor")
      || Initializer.all(of: wrapper, in: context).allSatisfy {
        $0.arguments.first?.label == "from" || isHarmless($0, of: wrapper)
      }
  }

  private func verdict(on declaration: Declaration, _ judge: () -> Bool) -> Bool {
    let key: ObjectIdentifier = ObjectIdentifier(declaration)
    if let known = verdicts[key] { return known }
    guard depth < 64 else { return false }
    verdicts[key] = false
    depth += 1
    defer { depth -= 1 }
    let isHarmless: Bool = judge()
    verdicts[key] = isHarmless
    return isHarmless
  }

  private static func nestedMembers(of declaration: Declaration) -> [Declaration] {
    declaration.members + declaration.members.flatMap(nestedMembers)
  }
}

extension TokenSyntax {
  /// Whether it is the `init` of `self.init` or `super.init`.
  fileprivate var isDelegation: Bool {
    ["self", "super"].contains(parent?.parent?.as(MemberAccessExprSyntax.self)?.base?.compactText)
  }
}
