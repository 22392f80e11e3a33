/// A dictionary of a project file. A field that is absent, or of another type than is asked for, is empty.
struct Fields {
  let values: [String: Any]

  init(_ value: Any?) { values = value as? [String: Any] ?? [:] }

  func text(_ key: String) -> String? { values[key].flatMap(Self.text) }

  /// A field that holds one value or a list of them.
  func list(_ key: String) -> [Any] { values[key].map { $0 as? [Any] ?? [$0] } ?? [] }

  func texts(_ key: String) -> [String] { list(key).compactMap(Self.text) }

  func fields(_ key: String) -> Fields { Fields(values[key]) }

  /// A list of dictionaries, in which a string is short for one that has only the field `shorthand`.
  func records(_ key: String, shorthand: String = "") -> [Fields] {
    list(key).map { Fields($0 is String ? [shorthand: $0] : $0) }
  }

  /// Every field as a list of strings.
  var textLists: [String: [String]] {
    Dictionary(uniqueKeysWithValues: values.keys.map { ($0, texts($0)) })
  }

  /// Programs that write a project as JSON may give `SWIFT_VERSION` as a number.
  private static func text(_ value: Any) -> String? { value as? String ?? (value as? Double)?.description }
}
