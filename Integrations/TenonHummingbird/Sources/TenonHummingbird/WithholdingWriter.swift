import Hummingbird
import TenonServer

/// Passes the beginning of a body on to the client, and keeps the rest and the end back until the commit.
final class WithholdingWriter: ResponseBodyWriter {
  private var client: (any ResponseBodyWriter)?
  private let stream: PendingStream?
  private var bytesToPass: Int
  private var withheld: ByteBuffer?
  private var trailers: HTTPFields?

  /// Keeps the whole body back.
  init() { (client, stream, bytesToPass) = (nil, nil, 0) }

  /// The write that would go past that many bytes is withheld, with all after it.
  init(_ client: any ResponseBodyWriter, for stream: PendingStream, passing bytesToPass: Int) {
    self.client = client
    self.stream = stream
    self.bytesToPass = bytesToPass
  }

  func write(_ buffer: ByteBuffer) async throws {
    bytesToPass -= buffer.readableBytes
    if let stream, bytesToPass >= 0 {
      try await stream.send { @concurrent in try await client?.write(buffer) }
    } else {
      withheld.setOrWriteImmutableBuffer(buffer)
    }
  }

  func finish(_ trailers: HTTPFields?) { self.trailers = trailers }

  /// What was withheld, as a body.
  var rest: ResponseBody {
    let plain: ResponseBody = withheld.map(ResponseBody.init(byteBuffer:)) ?? ResponseBody()
    guard let trailers else { return plain }
    return ResponseBody(contentLength: plain.contentLength) { [withheld] writer in
      if let withheld { try await writer.write(withheld) }
      try await writer.finish(trailers)
    }
  }

  func writeRest() async throws {
    if let client { try await rest.write(client) }
  }
}
