// Stands in for swift-log 1.14.0.

public struct Logger: Sendable {
  public struct Message: ExpressibleByStringInterpolation { public init(stringLiteral: String) {} }

  public enum Level { case debug, info, error }

  public func log(level: Level, _ message: @autoclosure () -> Message) {}
  public func info(_ message: @autoclosure () -> Message) {}
  public func error(_ message: @autoclosure () -> Message) {}
}
