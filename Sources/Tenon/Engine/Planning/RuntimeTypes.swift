import TenonGraph

/// Answers the rules' questions from type metadata. All but `isOptional` are slow.
struct RuntimeTypes: TypeCatalog {
  func shape(of type: TypeID) -> TypeShape {
    (ValueType(type).type as? any ParameterForm.Type)?.shape ?? .plain
  }

  func isOptional(_ type: TypeID) -> Bool { ValueType(type).isOptional }

  func name(of type: TypeID) -> String { spell(type, keepingModules: false) }

  func qualifiedName(of type: TypeID) -> String { spell(type, keepingModules: true) }

  func isValueType(_ type: TypeID) -> Bool { !(ValueType(type).type is AnyClass) && !isExistential(type) }

  /// `X.self is T.Type` is false for every protocol `T`, so this looks up `any P.Type` by its mangled name.
  /// That fails for private protocols, and the hint then falls back on names.
  func conforms(_ type: TypeID, to other: TypeID) -> Bool {
    let candidate: Any.Type = ValueType(type).type
    func isInstance<Metatype>(of _: Metatype.Type) -> Bool { candidate is Metatype }
    func isSubclass<Base>(of _: Base.Type) -> Bool { candidate is Base.Type }
    guard type != other else { return false }
    if ValueType(other).type is AnyClass { return _openExistential(ValueType(other).type, do: isSubclass) }
    guard let mangled = _mangledTypeName(ValueType(other).type), isExistential(other),
      !["yp", "yXl"].contains(mangled),
      let metatype = _typeByName(mangled + "Xp")
    else { return false }
    return _openExistential(metatype, do: isInstance)
  }

  private func isExistential(_ type: TypeID) -> Bool { ValueType(type).isExistential }

  /// The unqualified name from the runtime drops enclosing types too, so this trims the qualified one.
  private func spell(_ type: TypeID, keepingModules: Bool) -> String {
    var rest: Substring = _typeName(ValueType(type).type, qualified: true)[...]
    var name: String = ""
    var isAtStartOfPath: Bool = true
    while let first = rest.first {
      if rest.hasPrefix("(unknown context at ") || rest.hasPrefix("(extension in ") {
        rest = rest.drop { $0 != ")" }.dropFirst(2)
        continue
      }
      let word: Substring = rest.prefix { $0 == "_" || $0.isLetter || $0.isNumber || !$0.isASCII }
      rest = rest.dropFirst(max(word.count, 1))
      if !keepingModules && isAtStartOfPath && !word.isEmpty && rest.hasPrefix(".") && !rest.hasPrefix("..") {
        rest = rest.dropFirst()
        isAtStartOfPath = false
      } else {
        name += word.isEmpty ? String(first) : String(word)
        isAtStartOfPath = word.isEmpty && first != "."
      }
    }
    let isBare: Bool = name.hasPrefix("any ") || ["Any", "AnyObject", "Swift.AnyObject"].contains(name)
    return isExistential(type) && !isBare ? "any \(name)" : name
  }
}
