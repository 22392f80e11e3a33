/// What is known of the standard library and Foundation, whose source is never read.
package enum SystemTypes {
  static let aliases: [String: CanonicalType] = [
    "Void": .void, "Any": .composition([]), "TimeInterval": .external("Double"),
    "Float64": .external("Double"),
    "Float32": .external("Float"), "CInt": .external("Int32"), "AnyClass": .metatype(.external("AnyObject")),
    "Codable": .composition([.external("Decodable"), .external("Encodable")]),
  ]

  private static let names: Set<String> = [
    "AnyHashable", "AnyObject", "Array", "AsyncStream", "AsyncStream.Continuation", "AsyncThrowingStream",
    "Bool", "Bundle", "Calendar",
    "Character", "Clock", "ClosedRange", "ContinuousClock", "Data", "Date", "DateFormatter", "Decimal",
    "Decodable", "Dictionary", "DispatchQueue", "Double", "Duration", "Encodable", "Error", "FileManager",
    "Float", "Int", "Int8", "Int16", "Int32", "Int64", "JSONDecoder", "JSONEncoder", "Locale", "Never",
    "NotificationCenter", "NumberFormatter", "OperationQueue", "Optional", "ProcessInfo", "Range", "Result",
    "Set", "String", "SuspendingClock", "TimeZone", "UInt", "UInt8", "UInt16", "UInt32", "UInt64", "URL",
    "URLCache", "URLSession", "URLSessionConfiguration", "UUID", "UserDefaults",
  ]

  /// Whether `name` is a generic parameter, inside an extension of a type that was not read.
  static func isParameter(_ name: String, of type: String) -> Bool {
    switch type {
    case "Registration": name == "Service" || name == "Kind"
    case "Singleton", "Scoped", "Transient", "Instance", "Alias", "Decorator", "Lazy", "Provider", "Injected":
      name == "Service"
    case "Array", "Set", "Sequence", "Collection": name == "Element"
    case "Optional": name == "Wrapped"
    default: false
    }
  }

  /// Whether a name that was not read is known to be a type of its own. Any other may be an alias.
  package static func isDistinctType(_ name: String) -> Bool { names.contains(name) }
}
