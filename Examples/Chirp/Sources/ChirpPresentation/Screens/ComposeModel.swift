import ChirpDomain
import Observation

@MainActor @Observable public final class ComposeModel {
  public var text: String = ""
  /// How the last action went.
  public private(set) var status: String = ""
  private let publish: PublishPosts

  public init(publish: PublishPosts) { self.publish = publish }

  /// Clears `text` only once it is safe in the outbox.
  public func post() async {
    do {
      try await publish.queue(text)
    } catch {
      status = "Not posted. \(error)"
      return
    }
    text = ""
    await sendOutbox()
  }

  public func sendOutbox() async {
    do {
      let count: Int = try await publish.send()
      status = count == 0 ? "Nothing to send." : "Sent \(count) \(count == 1 ? "post" : "posts")."
    } catch {
      status = "\(error) Unsent posts stay in the outbox; 'send' tries again."
    }
  }
}
