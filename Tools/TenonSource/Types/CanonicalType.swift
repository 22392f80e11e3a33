/// A type with its names looked up and its sugar and aliases removed: two spellings of one type are equal.
///
/// `any P` is `P`. `T?` and `T!` are `Optional<T>`, `[T]` is `Array<T>` and `[K: V]` is `Dictionary<K, V>`.
package indirect enum CanonicalType: Sendable, Hashable, CustomStringConvertible {
  /// The arguments of enclosing types come first. They are empty where a generic type is named without them.
  case nominal(Nominal, arguments: [CanonicalType])
  /// Two or more members in a fixed order, or none for `Any`. Members that others imply are dropped, and so is
  /// `Sendable`, which does not exist at run time.
  case composition([CanonicalType])
  /// `Void` has no elements.
  case tuple([CanonicalType], labels: [String?])
  /// `traits` are sorted, and hold such words as `async`, `throws` and `@Sendable`, but not `@escaping`.
  case function(parameters: [CanonicalType], traits: [String], result: CanonicalType)
  case metatype(CanonicalType)
  /// A generic parameter, an associated type, or a protocol's `Self`.
  case parameter(String)
  /// What source alone does not settle, such as `some P`, `T.Element` or an ambiguous name.
  case unknown(String)

  package static let void: CanonicalType = .tuple([], labels: [])

  /// A type from a module that was not read.
  package static func external(_ name: String, _ arguments: [CanonicalType] = []) -> CanonicalType {
    .nominal(Nominal(name: name), arguments: arguments)
  }

  package static func optional(_ type: CanonicalType) -> CanonicalType { .external("Optional", [type]) }

  package var nominal: Nominal? {
    if case .nominal(let nominal, _) = self { nominal } else { nil }
  }

  /// The name, if this is a type from a module that was not read, as Tenon's own are.
  package var externalName: String? {
    if case .nominal(let nominal, _) = self, nominal.module == nil { nominal.name } else { nil }
  }

  /// The generic arguments, if this is the type `name` from a module that was not read.
  package func arguments(ofExternal name: String) -> [CanonicalType]? {
    guard case .nominal(let nominal, let arguments) = self, nominal.module == nil, nominal.name == name else {
      return nil
    }
    return arguments
  }

  // The synthesised hash is slow in a build without optimisation.
  package func hash(into hasher: inout Hasher) {
    guard case .nominal(let nominal, let arguments) = self else { return hasher.combine(parts) }
    nominal.hash(into: &hasher)
    if !arguments.isEmpty { hasher.combine(arguments) }
  }

  /// The types that this one is directly made of.
  package var parts: [CanonicalType] {
    switch self {
    case .nominal(_, let parts), .composition(let parts), .tuple(let parts, _): parts
    case .function(let parameters, _, let result): parameters + [result]
    case .metatype(let base): [base]
    case .parameter, .unknown: []
    }
  }

  /// Whether this type, or any type inside it, passes the test.
  package func contains(where test: (CanonicalType) -> Bool) -> Bool {
    test(self) || parts.contains { $0.contains(where: test) }
  }

  /// Whether it has no generic parameter and no unknown part.
  package var isConcrete: Bool {
    switch self {
    case .parameter, .unknown: false
    case .nominal(_, let arguments) where arguments.isEmpty: true
    default: parts.allSatisfy(\.isConcrete)
    }
  }

  /// Replaces generic parameters by name.
  package func substituting(_ arguments: [String: CanonicalType]) -> CanonicalType {
    if case .nominal(_, let own) = self, own.isEmpty { return self }
    return arguments.isEmpty ? self : replacingOpenParts { arguments[$0] }
  }

  /// Replaces each generic parameter, and each part that is unknown, for whose text `replacement` gives a type.
  func replacingOpenParts(_ replacement: (String) -> CanonicalType?) -> CanonicalType {
    let parts: [CanonicalType] = self.parts.map { $0.replacingOpenParts(replacement) }
    switch self {
    case .nominal(let nominal, _): return .nominal(nominal, arguments: parts)
    case .composition: return .composition(parts)
    case .tuple(_, let labels): return .tuple(parts, labels: labels)
    case .function(_, let traits, _):
      return .function(parameters: parts.dropLast(), traits: traits, result: parts[parts.count - 1])
    case .metatype: return .metatype(parts[0])
    case .parameter(let text), .unknown(let text): return replacement(text) ?? self
    }
  }

  /// The type with module names, for tests and sorting. ``SourceIndex/spelling(of:)`` is for people.
  package var description: String { spelled(name: \.qualifiedName, isProtocol: { _ in false }) }

  /// The type in Swift's syntax, with `any` before what `isProtocol` picks out.
  package func spelled(name: (Nominal) -> String, isProtocol: (Nominal) -> Bool) -> String {
    let parts: [String] = self.parts.map { $0.spelled(name: name, isProtocol: isProtocol) }
    func tight(_ text: String) -> String { text.contains(" ") && text.last != "]" ? "(\(text))" : text }
    switch self {
    case .nominal(let nominal, _):
      switch (nominal.module, nominal.name, parts.count) {
      case (nil, "Optional", 1): return tight(parts[0]) + "?"
      case (nil, "Array", 1): return "[\(parts[0])]"
      case (nil, "Dictionary", 2): return "[\(parts[0]): \(parts[1])]"
      default:
        let arguments: String = parts.isEmpty ? "" : "<\(parts.joined(separator: ", "))>"
        return (isProtocol(nominal) ? "any " : "") + name(nominal) + arguments
      }
    case .composition:
      let members: [String] = parts.map { $0.hasPrefix("any ") ? String($0.dropFirst(4)) : $0 }
      return members.isEmpty ? "Any" : "any " + members.joined(separator: " & ")
    case .tuple(_, let labels):
      return "(" + zip(labels, parts).map { ($0.map { "\($0): " } ?? "") + $1 }.joined(separator: ", ") + ")"
    case .function(_, let traits, _):
      let inputs: String = "(" + parts.dropLast().joined(separator: ", ") + ")"
      let words: [String] = traits.filter { $0.first == "@" } + [inputs] + traits.filter { $0.first != "@" }
      return (words + ["->", parts[parts.count - 1]]).joined(separator: " ")
    case .metatype: return tight(parts[0]) + ".Type"
    case .parameter(let text), .unknown(let text): return text
    }
  }
}
