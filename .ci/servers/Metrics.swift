// Stands in for swift-metrics 2.10.1.

public final class Timer {
  public init(label: String, dimensions: [(String, String)] = []) {}
  public func record(duration: Duration) {}
}
