/// An array or a dictionary type, and the members that can fill it.
struct MemberGroup {
  /// Nil for an array.
  let keyType: TypeID?
  /// What its members may be registered as: the element itself, and `T` if that is a `Lazy<T>` or a `Provider<T>`.
  let elements: [ServiceID]

  @inline(never) init?(_ service: ServiceID, in types: any TypeCatalog) {
    let element: TypeID
    switch types.shape(of: service.type) {
    case .array(let type): (keyType, element) = (nil, type)
    case .dictionary(let key, let type): (keyType, element) = (key, type)
    case .plain, .optional, .lazy, .provider, .scopeFactory, .resolver: return nil
    }
    switch types.shape(of: element) {
    case .lazy(let inner), .provider(let inner, _):
      elements = [element, inner].map { ServiceID($0, key: service.key) }
    case .plain, .optional, .array, .dictionary, .scopeFactory, .resolver:
      elements = [ServiceID(element, key: service.key)]
    }
  }

  func includes(_ member: Node) -> Bool {
    guard let keyType else { return member.has(.inCollection) }
    return member.modifiers.dictionaryKeys.contains { $0.type == keyType }
  }

  /// Whether the member is in this group, and in no other.
  func isOnlyHome(of member: Node) -> Bool {
    member.has(.inCollection) == (keyType == nil)
      && member.modifiers.dictionaryKeys.allSatisfy { $0.type == keyType }
  }
}
