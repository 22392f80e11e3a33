// Stands in for Foundation: what UIKit, XCTest, the placeholders of mocks and their fixtures use of it.

@_exported import Dispatch
@_exported import ObjectiveC

open class NSCoder {}
open class Bundle {}
open class Thread { public class var isMainThread: Bool { true } }

public typealias TimeInterval = Double
public protocol LocalizedError: Error {}
public protocol StreamDelegate: NSObjectProtocol {}
public struct Data: Sendable {}
public struct Date: Sendable, Comparable, Codable {
  public init(timeIntervalSince1970: TimeInterval) {}
  public static func < (lhs: Date, rhs: Date) -> Bool { false }
}
public struct DateComponents { public init() {} }
public struct DateInterval { public init(start: Date, duration: TimeInterval) {} }
public struct UUID {
  public init(
    uuid: (
      UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8, UInt8,
      UInt8
    )
  ) {}
}
public struct URL: Sendable {
  public init?(string: String) {}
  public init(filePath: String) {}
  public var standardized: URL { self }
  public var path: String { "" }
  public var pathComponents: [String] { [] }
  public var lastPathComponent: String { "" }
  public func deletingLastPathComponent() -> URL { self }
}
open class FileManager {
  public enum Options { case skipsHiddenFiles }
  public static var `default`: FileManager { FileManager() }
  public func contentsOfDirectory(atPath: String) throws -> [String] { [] }
  public func enumerator(at: URL, includingPropertiesForKeys: [String]?, options: Options) -> [Any]? { nil }
}
public struct URLComponents { public init() {} }
public struct URLQueryItem { public init(name: String, value: String?) {} }
public struct Locale { public init(identifier: String) {} }
public struct TimeZone {
  @available(macOS 13, iOS 16, tvOS 16, watchOS 9, *) public static var gmt: TimeZone { TimeZone() }
}
public struct Calendar {
  public enum Identifier { case gregorian }
  public var timeZone: TimeZone = TimeZone()
  public init(identifier: Identifier) {}
}
@available(macOS 12, iOS 15, tvOS 15, watchOS 8, *) public struct AttributedString { public init() {} }
public struct PersonNameComponents { public init() {} }
public struct Notification {
  public struct Name { public init(_ rawValue: String) {} }
  public init(name: Name) {}
}
open class Unit {}
open class Dimension: Unit { open class func baseUnit() -> Self { fatalError() } }
open class UnitLength: Dimension {}
public struct Measurement<UnitType: Unit> { public init(value: Double, unit: UnitType) {} }
public struct CGPoint { public init() {} }
public struct CGSize { public init() {} }
public struct CGRect { public init() {} }
