/// Tells the user of a problem that the app has worked around.
public protocol Notices: Sendable {
  func show(_ message: String)
}

public enum AnalyticsEvent: String, Sendable {
  case registered, loggedIn, loggedOut, posted
}

public protocol AnalyticsSink: Sendable {
  func record(_ event: AnalyticsEvent)
}

/// Passes each event to every sink.
public struct Analytics: Sendable {
  private let sinks: [any AnalyticsSink]

  public init(sinks: [any AnalyticsSink]) { self.sinks = sinks }

  public func record(_ event: AnalyticsEvent) {
    for sink in sinks { sink.record(event) }
  }
}
