import Builtin

extension String {
  /// Refers to the static string's own bytes, as a string literal does, instead of copying them.
  init(sharing text: StaticString) {
    guard text.hasPointerRepresentation else {
      self = text.description
      return
    }
    self.init(
      _builtinStringLiteral: text.utf8Start._rawValue,
      utf8CodeUnitCount: text.utf8CodeUnitCount._builtinWordValue,
      isASCII: Builtin.trunc_Word_Int1((text.isASCII ? 1 : 0 as Int)._builtinWordValue))
  }
}
