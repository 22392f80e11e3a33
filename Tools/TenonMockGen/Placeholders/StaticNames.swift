import SwiftSyntax
import TenonSource

/// What the names of types and static members may mean in the code of one declaration.
struct StaticNames {
  let safety: InitializerSafety
  let place: Declaration

  /// What `Type.name` or `.name` may mean. Where the type is not known, that is every static member of that name.
  func staticMembers(_ access: MemberAccessExprSyntax, as type: TypeSyntax?) -> [Declaration] {
    let all: [Declaration] = (safety.membersByName[access.declName.baseName.name] ?? []).filter(\.isStatic)
    guard let name = access.base.map(Self.typeName) ?? Self.typeName(type) else { return all }
    let index: SourceIndex = safety.context.index
    let declared: [Nominal] = types(named: name).compactMap(index.nominal(of:))
    let own: [Declaration] = all.filter { member in
      guard let nominal = member.parent.flatMap(index.nominal(of:)) else { return false }
      return declared.isEmpty ? nominal.name == name.last : declared.contains(nominal)
    }
    // A type that was read may have the member from a protocol or a superclass.
    return own.isEmpty && !declared.isEmpty ? all.filter(isInheritable) : own
  }

  func types(named name: [String]) -> [Declaration] {
    let context: Context = safety.context
    if name == ["Self"] {
      return place.parent.flatMap(context.index.nominal(of:)).map(context.index.declarations(of:)) ?? []
    }
    return name.dropFirst().reduce(context.declarations(named: name[0], around: place.parent, in: place.file))
    {
      (outer: [Declaration], part: String) in
      outer.compactMap(context.index.nominal(of:)).flatMap { context.index.members(of: $0, named: part) }
        .filter(\.kind.isType)
    }
  }

  /// The parts of `Outer.Inner<T>`, if the expression looks like the name of a type.
  static func typeName(_ expression: ExprSyntax) -> [String]? {
    if let generic = expression.as(GenericSpecializationExprSyntax.self) {
      return typeName(generic.expression)
    }
    let access: MemberAccessExprSyntax? = expression.as(MemberAccessExprSyntax.self)
    guard let name = (access?.declName ?? expression.as(DeclReferenceExprSyntax.self))?.baseName.name,
      name.first?.isUppercase == true
    else { return nil }
    return access == nil ? [name] : access?.base.flatMap(typeName).map { $0 + [name] }
  }

  static func typeName(_ type: TypeSyntax?) -> [String]? {
    switch type?.as(TypeSyntaxEnum.self) {
    case .identifierType(let simple): [simple.name.name]
    case .memberType(let member): typeName(member.baseType).map { $0 + [member.name.name] }
    case .optionalType(let optional): typeName(optional.wrappedType)
    case .arrayType: ["Array"]
    case .dictionaryType: ["Dictionary"]
    default: nil
    }
  }

  private func isInheritable(_ member: Declaration) -> Bool {
    let index: SourceIndex = safety.context.index
    let owner: Declaration? = member.parent.flatMap(index.nominal(of:)).flatMap {
      index.declarations(of: $0).first
    }
    return owner?.kind != .struct && owner?.kind != .enum
  }
}
