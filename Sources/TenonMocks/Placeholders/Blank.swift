/// The placeholder of an existential: the first of a few plain values, or of their types, that fits it.
enum Blank {
  private struct Value: Hashable, Comparable, Codable, Identifiable, Error, CustomStringConvertible,
    CustomDebugStringConvertible
  {
    var id: Int { 0 }
    var description: String { "" }
    var debugDescription: String { "" }

    static func < (_: Value, _: Value) -> Bool { false }
  }

  private actor Object {}

  static func fitting<Wanted>(_: Wanted.Type) -> Wanted? {
    let values: [Any] = [Value(), 0, 0.0, "", Object(), AsyncStream<Void> { $0.finish() }]
    return (values + values.map { type(of: $0) }).lazy.compactMap { $0 as? Wanted }.first
  }
}
