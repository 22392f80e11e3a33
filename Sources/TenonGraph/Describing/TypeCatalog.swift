/// One type. Only the catalogue that issued the number can say what it stands for.
@usableFromInline package struct TypeID: Hashable, Sendable {
  @usableFromInline package let rawValue: UInt

  @inlinable package init(rawValue: UInt) { self.rawValue = rawValue }

  /// A cheap hash, whose low bits are as good as its high ones.
  @inlinable package func scattered(with salt: Int) -> Int {
    Int(truncatingIfNeeded: (UInt64(rawValue ^ UInt(bitPattern: salt)) &* 0x9E37_79B9_7F4A_7C15) >> 33)
  }
}

/// The identity of a service: its type, and its key if it has one.
package struct ServiceID: Hashable, Sendable {
  package var type: TypeID
  package var key: String?

  package init(_ type: TypeID, key: String? = nil) {
    self.type = type
    self.key = key
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(type.rawValue)
    if let key { hasher.combine(key) }
  }
}

/// The forms in which a parameter can ask for a service.
package enum TypeShape: Hashable, Sendable {
  case plain
  case optional(TypeID)
  case array(TypeID)
  case dictionary(key: TypeID, value: TypeID)
  case lazy(TypeID)
  case provider(TypeID, arguments: [TypeID])
  case scopeFactory(seed: TypeID, root: TypeID)
  case resolver

  /// The type that this form asks for.
  package var wrapped: TypeID? {
    switch self {
    case .plain, .resolver: nil
    case .optional(let type), .array(let type), .lazy(let type), .provider(let type, _): type
    case .dictionary(_, let type), .scopeFactory(_, let type): type
    }
  }
}

/// What the rules need to know of types. The container answers from metadata, the checker from source.
///
/// Answers may be slow: on a valid graph of plain parameters only `isOptional` is asked.
package protocol TypeCatalog: Sendable {
  func shape(of type: TypeID) -> TypeShape
  func isOptional(_ type: TypeID) -> Bool
  /// A plain type as a user writes it, without its module: `Store`, `any HTTPClient`.
  func name(of type: TypeID) -> String
  /// A plain type with its module: `Data.Store`, `any Network.HTTPClient`.
  func qualifiedName(of type: TypeID) -> String
  /// Whether `type` is known to conform to, or inherit from, `other`. Used only for hints.
  func conforms(_ type: TypeID, to other: TypeID) -> Bool
  /// Whether a value of this type is sure not to be a class instance.
  func isValueType(_ type: TypeID) -> Bool
}

extension TypeCatalog {
  package func isOptional(_ type: TypeID) -> Bool {
    if case .optional = shape(of: type) { true } else { false }
  }

  /// What an optional wraps, or else the type itself.
  func unwrapping(_ type: TypeID) -> TypeID { isOptional(type) ? shape(of: type).wrapped ?? type : type }

  /// The type and all that it wraps, outermost first: `Lazy<T?>`, `T?`, `T`.
  @inline(never) package func layers(of type: TypeID) -> [TypeID] {
    var layers: [TypeID] = [type]
    while let wrapped = shape(of: layers[layers.count - 1]).wrapped { layers.append(wrapped) }
    return layers
  }
}
