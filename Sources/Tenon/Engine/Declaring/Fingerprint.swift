/// What can be seen of an assembly's stored values, to tell whether two listings of it mean the same.
struct Fingerprint {
  /// A hash of the values, or zero if it has none. Assemblies that differ in it are different.
  let values: Int
  /// Assemblies that agree in it are equal. Nil if one holds something that cannot be compared, such as a closure.
  let identity: Int?

  init(of assembly: Any) {
    var (hasher, isExact): (Hasher, Bool) = (Hasher(), !(type(of: assembly) is AnyClass))
    var pending: [Any] = Mirror(reflecting: assembly).children.map(\.value)
    let isEmpty: Bool = pending.isEmpty
    while let value = pending.popLast() {
      hasher.combine(ObjectIdentifier(type(of: value)))
      if type(of: value) is AnyClass {
        hasher.combine(ObjectIdentifier(value as AnyObject))
      } else if let hashable = value as? any Hashable {
        hasher.combine(hashable)
      } else {
        let mirror: Mirror = Mirror(reflecting: value)
        hasher.combine(mirror.children.map(\.label))
        pending += mirror.children.map(\.value)
        // A function shows nothing, nor does a case with no payload, and a type's own mirror may leave things out.
        let showsAll: Bool =
          value is any CustomReflectable
          ? [.optional, .collection].contains(mirror.displayStyle)
          : mirror.displayStyle == .struct || !mirror.children.isEmpty
        if !showsAll { isExact = false }
      }
    }
    values = isEmpty ? 0 : hasher.finalize()
    identity = isExact ? values ^ ObjectIdentifier(type(of: assembly)).hashValue : nil
  }
}
