import TenonSource

/// The placeholders of types whose source is never read.
enum SystemPlaceholders {
  /// A type of a framework that TenonMocks does not link, so that generated code must make it.
  struct FrameworkValue: Hashable {
    let module: String
    let type: String
    let value: String

    /// The type, qualified.
    var spelling: String {
      type.hasPrefix("any ") ? "any \(module).\(type.dropFirst(4))" : "\(module).\(type)"
    }

    /// Where the module has it.
    var condition: String {
      if module == "Foundation", type.contains("URL") { return "canImport(Darwin)" }
      return "canImport(\(module))" + (type.hasPrefix("UIView") ? " && !os(watchOS)" : "")
    }
  }

  static let literals: [String: String] = [
    "Array": "[]", "Bool": "false", "Dictionary": "[:]", "Double": "0.0", "Int": "0", "Optional": "nil",
    "String": "\"\"",
  ]

  /// Those that TenonMocks makes at run time, whatever their generic arguments.
  static let always: Set<String> = names(
    """
    AnyCancellable AnyHashable AnyIterator AnyObject AnyPublisher AnySequence ArraySlice AsyncStream
    AsyncThrowingStream AsyncThrowingStream.Iterator AttributedString Calendar CGFloat CGPoint CGRect CGSize
    Character CharacterSet ContiguousArray ContinuousClock.Instant Data Date DateComponents DateInterval Decimal
    Duration Error Float Future IndexPath IndexSet Int8 Int16 Int32 Int64 Locale Measurement Notification
    ObservableObjectPublisher PassthroughSubject PersonNameComponents Sendable Set Substring TimeZone UInt UInt8
    UInt16 UInt32 UInt64 URL URLComponents URLQueryItem UUID
    """)

  /// The protocols that TenonMocks has one value for, in any combination.
  private static let blankProtocols: Set<String> = names(
    """
    Codable Comparable CustomDebugStringConvertible CustomStringConvertible Decodable Encodable Equatable Error
    Hashable Identifiable Sendable
    """)

  static func isBlank(_ type: CanonicalType) -> Bool {
    if case .composition(let members) = type { return members.allSatisfy(isBlank) }
    return type.nominal.map { $0.module == nil && blankProtocols.contains($0.name) } == true
      && type.parts.isEmpty
  }

  /// For `any Collection<Int>` and the like, whose element the compiler infers.
  static func emptySequence(_ name: String, _ arguments: [CanonicalType]) -> String? {
    switch (name, arguments.count) {
    case ("Sequence", 1), ("Collection", 1), ("BidirectionalCollection", 1), ("RandomAccessCollection", 1):
      "Swift.Array()"
    case ("AsyncSequence", 2) where arguments[1] == .external("Never"):
      "_Concurrency.AsyncStream { $0.finish() }"
    case ("AsyncSequence", 2) where arguments[1] == .external("Error"):
      "_Concurrency.AsyncThrowingStream { $0.finish() }"
    default: nil
    }
  }

  /// Those that it makes from a placeholder of their first generic argument.
  static let wrappers: Set<String> = names(
    "ClosedRange CurrentValueSubject Just Published.Publisher Range Result Task")

  /// By the name that source gives the type. URL loading is in a module of its own on Linux.
  static let frameworkValues: [String: [FrameworkValue]] = Dictionary(
    grouping: [
      ("Combine", "any Cancellable", "Combine.AnyCancellable { @Sendable in }"),
      ("CoreData", "NSManagedObjectID", "CoreData.NSManagedObjectID()"),
      ("Foundation", "any NSObjectProtocol", "Foundation.NSObject()"),
      ("Foundation", "NSObject", "Foundation.NSObject()"),
      ("SwiftUI", "any View", "SwiftUI.EmptyView()"),
      ("SwiftUI", "AnyView", "SwiftUI.AnyView(SwiftUI.EmptyView())"),
      ("SwiftUI", "Color", "SwiftUI.Color.clear"),
      ("SwiftUI", "EmptyView", "SwiftUI.EmptyView()"),
      ("SwiftUI", "Image", "SwiftUI.Image(systemName: \"questionmark\")"),
      ("SwiftUI", "Text", "SwiftUI.Text(verbatim: \"\")"),
      ("UIKit", "UIColor", "UIKit.UIColor.clear"),
      ("UIKit", "UIImage", "UIKit.UIImage()"),
      ("UIKit", "UIView", "UIKit.UIView()"),
      ("UIKit", "UIViewController", "UIKit.UIViewController()"),
    ].map(FrameworkValue.init) + ["Foundation", "FoundationNetworking"].flatMap(urlLoading(in:)),
    by: { String($0.type.split(separator: " ").last ?? "") })

  private static func urlLoading(in module: String) -> [FrameworkValue] {
    let response: String =
      "try maker.unwrap(\(module).HTTPURLResponse(url: maker.make(), statusCode: 200, httpVersion: nil, headerFields: nil))"
    return [
      ("URLRequest", "try \(module).URLRequest(url: maker.make())"), ("URLResponse", response),
      ("HTTPURLResponse", response),
    ]
    .map { FrameworkValue(module: module, type: $0, value: $1) }
  }

  private static func names(_ text: String) -> Set<String> {
    Set(text.split(whereSeparator: \.isWhitespace).map(String.init))
  }
}
