/// What is known of the standard library and of Apple's frameworks, whose source is never read.
package enum SystemAPI {
  /// Protocols that add no initialiser, actor or `Sendable`, and that call no method of a type that adopts them.
  package static let plainProtocols: Set<String> = words(
    """
    AnyObject ObservableObject Observable Identifiable Equatable Hashable Comparable CustomStringConvertible
    CustomDebugStringConvertible Assembly Subcomponent CaseIterable Encodable RawRepresentable NSObjectProtocol
    """)

  /// Supertypes that leave a class without initialisers of its own with `init()`.
  package static let plainSupertypes: Set<String> = plainProtocols.union(
    words(
      """
      Sendable SendableMetatype Error LocalizedError CustomNSError NSObject Actor Decodable Cancellable Clock Sequence
      AsyncSequence IteratorProtocol AsyncIteratorProtocol Collection BidirectionalCollection RandomAccessCollection
      MutableCollection CustomReflectable TextOutputStream RandomNumberGenerator SerialExecutor
      """))

  /// Attributes that add no initialiser and wrap no property.
  package static let plainAttributes: Set<String> = [
    "MainActor", "Observable", "ObservationIgnored", "RegistrationBuilder", "Suite", "IBOutlet", "IBAction",
    "IBInspectable", "IBDesignable", "Sendable", "UIApplicationMain", "NSApplicationMain", "Test",
    "ViewBuilder", "ObservableState",
  ]

  /// Types whose `init`, passed as a value, is `init()`.
  package static let plainInitializers: Set<String> = words(
    """
    JSONDecoder JSONEncoder PropertyListDecoder PropertyListEncoder ContinuousClock SuspendingClock
    SystemRandomNumberGenerator DispatchGroup NSLock NSRecursiveLock NotificationCenter OperationQueue
    DateFormatter NumberFormatter ISO8601DateFormatter
    """)

  /// Whether `Type(label: …)` gives an optional. `label` is the first, and `_` stands for none.
  package static func isFailable(_ type: String, label: String) -> Bool {
    failable.contains("\(type).\(label)")
  }

  private static let failable: Set<String> = words(
    """
    URL.string URLComponents.string URLComponents.url UUID.uuidString UserDefaults.suiteName TimeZone.identifier
    TimeZone.abbreviation TimeZone.secondsFromGMT Bundle.identifier Bundle.path Bundle.url Data.base64Encoded
    Decimal.string String.data String.bytes FileHandle.forReadingAtPath FileHandle.forWritingAtPath
    InputStream.url UIImage.named UIImage.systemName NSManagedObjectModel.contentsOf Int.exactly
    """)

  /// The system's values, to which a program may well give another name.
  package static let valueTypes: Set<String> = parsedFromText.union(
    words("String Character Data Date Decimal Duration URL UUID Array Dictionary Set Result"))

  /// Types whose `init(_:)` gives an optional for a string, and not for a number.
  package static let parsedFromText: Set<String> = words(
    "Bool Int Int8 Int16 Int32 Int64 UInt UInt8 UInt16 UInt32 UInt64 Double Float")

  /// The type of `Type.name` or of `Type.name(…)`.
  package static func staticMember(_ name: String, of type: String, isCalled: Bool) -> CanonicalType? {
    if (isCalled ? factories : instances)[type]?.contains(name) == true { return .external(type) }
    if type == "CommandLine", name == "arguments" { return .external("Array", [.external("String")]) }
    return name == "shared" && !isCalled && hasApplePrefix(type) && !type.hasSuffix("Manager")
      ? .external(type) : nil
  }

  private static let instances: [String: Set<String>] = [
    "Bundle": "main module", "Calendar": "current autoupdatingCurrent",
    "Locale": "current autoupdatingCurrent",
    "TimeZone": "current autoupdatingCurrent gmt", "Date": "now distantPast distantFuture",
    "DispatchQueue": "main", "OperationQueue": "main", "RunLoop": "main current", "FileManager": "default",
    "NotificationCenter": "default", "ProcessInfo": "processInfo", "URLCache": "shared",
    "URLSession": "shared",
    "HTTPCookieStorage": "shared", "URLSessionConfiguration": "default ephemeral", "UserDefaults": "standard",
    "URL": "temporaryDirectory documentsDirectory cachesDirectory applicationSupportDirectory homeDirectory",
    "FileHandle": "standardInput standardOutput standardError", "Duration": "zero", "Int": "max min zero",
    "Double": "pi zero infinity", "UIDevice": "current", "UIPasteboard": "general",
    "NSUbiquitousKeyValueStore": "default",
  ].mapValues(words)

  private static let factories: [String: Set<String>] = [
    "Duration": "seconds milliseconds microseconds nanoseconds", "DispatchQueue": "global",
    "URLSessionConfiguration": "background", "UNUserNotificationCenter": "current", "Int": "random",
    "Double": "random", "Bool": "random", "CKContainer": "default", "AVAudioSession": "sharedInstance",
  ].mapValues(words)

  /// The type of `value.name` or of `value.name(…)`.
  package static func member(_ name: String, of type: CanonicalType) -> CanonicalType? {
    let string: CanonicalType = .external("String")
    switch (type.externalName, name) {
    case ("ProcessInfo", "environment"): return .external("Dictionary", [string, string])
    case ("ProcessInfo", "arguments"): return .external("Array", [string])
    case ("ProcessInfo", "activeProcessorCount"), ("ProcessInfo", "processorCount"): return .external("Int")
    case ("ProcessInfo", "hostName"), ("UUID", "uuidString"), ("URL", "path"), ("URL", "absoluteString"),
      ("String", "lowercased"), ("String", "uppercased"), ("String", "trimmingCharacters"),
      ("String", "replacingOccurrences"), ("URL", "lastPathComponent"), ("Locale", "identifier"):
      return string
    case ("Bundle", "bundleIdentifier"), ("UserDefaults", "string"): return .optional(string)
    case ("UserDefaults", "bool"), ("String", "isEmpty"), ("Array", "isEmpty"), ("String", "hasPrefix"),
      ("String", "contains"), ("Array", "contains"):
      return .external("Bool")
    case ("UserDefaults", "double"): return .external("Double")
    case ("String", "components"): return .external("Array", [string])
    case ("UserDefaults", "integer"), ("Array", "count"), ("String", "count"): return .external("Int")
    case ("FileManager", "temporaryDirectory"), ("Bundle", "bundleURL"), ("URL", "appending"),
      ("URL", "appendingPathComponent"), ("URL", "appendingPathExtension"):
      return .external("URL")
    case ("FileManager", "urls"): return .external("Array", [.external("URL")])
    case ("Array", "first"), ("Array", "last"): return type.parts.first.map(CanonicalType.optional)
    case ("NSPersistentContainer", "viewContext"), ("NSPersistentContainer", "newBackgroundContext"):
      return .external("NSManagedObjectContext")
    default: return nil
    }
  }

  /// Whether a name that the source does not declare is known to be the system's, and not that of generated code.
  package static func isSystemType(_ name: String) -> Bool {
    SystemTypes.isDistinctType(name) || instances[name] != nil || plainInitializers.contains(name)
      || name == "CommandLine" || name.hasPrefix("Dispatch") || hasApplePrefix(name)
  }

  /// Whether a name is known to be that of one type, and not an alias.
  package static func isDistinctType(_ name: String) -> Bool {
    let classSuffixes: [String] = [
      "Controller", "Store", "Manager", "Center", "Session", "Context", "Container", "Application", "Window",
    ]
    return SystemTypes.isDistinctType(name) || plainInitializers.contains(name)
      || (hasApplePrefix(name) && classSuffixes.contains(where: name.hasSuffix))
  }

  package static func mayBeProtocol(_ name: String) -> Bool {
    !isDistinctType(name) || ["AnyObject", "Clock", "Decodable", "Encodable", "Error"].contains(name)
  }

  private static func hasApplePrefix(_ name: String) -> Bool {
    ["NS", "UI", "UN", "CG", "CL", "CK", "CB", "AV", "HK", "MK", "SK", "WK", "WC", "NW"].contains {
      name.hasPrefix($0) && name.dropFirst(2).first?.isUppercase == true
    }
  }

  package static func words(_ text: String) -> Set<String> {
    Set(text.utf8.split { $0 == 0x20 || $0 == 0x0A }.map { String(decoding: $0, as: UTF8.self) })
  }
}
