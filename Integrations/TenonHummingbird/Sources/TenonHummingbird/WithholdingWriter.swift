import Hummingbird

/// Passes the beginning of a body on to the client, and keeps the rest and the end back until the commit.
final class WithholdingWriter: ResponseBodyWriter {
  private var client: (any ResponseBodyWriter)?
  private var bytesToPass: Int
  private var withheld: ByteBuffer?
  private var trailers: HTTPFields?

  /// The write that would go past that many bytes is withheld, with all after it.
  init(_ client: (any ResponseBodyWriter)?, passing bytesToPass: Int) {
    self.client = client
    self.bytesToPass = bytesToPass
  }

  func write(_ buffer: ByteBuffer) async throws {
    bytesToPass -= buffer.readableBytes
    if bytesToPass >= 0 {
      try await client?.write(buffer)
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
