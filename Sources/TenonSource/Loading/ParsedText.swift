import Foundation
import SwiftParser
import SwiftSyntax

/// A file's bytes and syntax tree: the part of loading that runs in parallel.
struct ParsedText: Sendable {
  /// The text without its byte-order mark, and with a closing zero for C's string search.
  let bytes: [UInt8]
  let tree: SourceFileSyntax

  init(_ contents: [UInt8]) {
    var bytes: [UInt8] = contents
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { bytes.removeFirst(3) }
    tree = bytes.withUnsafeBufferPointer {
      Parser.parse(source: $0, maximumNestingLevel: SourceLimits.nesting)
    }
    bytes.append(0)
    self.bytes = bytes
  }

  init(contentsOf path: String) throws(SourceProblem) {
    // Without O_NONBLOCK, opening a pipe would wait for a writer.
    let descriptor: Int32 = open(path, O_RDONLY | O_NONBLOCK)
    guard descriptor >= 0 else { throw .unreadable(path, String(cString: strerror(errno))) }
    defer { close(descriptor) }
    var status: stat = stat()
    guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
      throw .unreadable(path, "it is not a regular file")
    }
    guard status.st_size <= SourceLimits.fileSize else {
      throw SourceProblem(
        kind: .tooLarge, place: SourcePlace(path: path),
        message: "this file is larger than \(SourceLimits.fileSize >> 20) MiB, and was not read",
        fix: "split it")
    }
    let data: Data
    do {
      data = try FileHandle(fileDescriptor: descriptor).readToEnd() ?? Data()
    } catch {
      throw .unreadable(path, error.localizedDescription)
    }
    let bytes: [UInt8] = [UInt8](data)
    guard memchr(bytes, 0, bytes.count) == nil, String(validating: bytes, as: UTF8.self) != nil else {
      throw .unreadable(path, "it is not UTF-8 text", fix: "save it as UTF-8, which the compiler needs too")
    }
    let terminated: [UInt8] = bytes + [0]
    let excess: (offset: Int, what: String)? = terminated.withUnsafeBytes {
      $0.baseAddress.flatMap { NestingScan.excess(in: $0.assumingMemoryBound(to: CChar.self)) }
    }
    if let excess {
      let line: Int = bytes[..<excess.offset].count { $0 == UInt8(ascii: "\n") } + 1
      throw SourceProblem(
        kind: .tooLarge, place: SourcePlace(path: path, line: line),
        message: "this file nests \(excess.what), and was not read",
        fix: "give the inner parts names of their own")
    }
    self.init(bytes)
  }
}
