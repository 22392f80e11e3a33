/// Indented lines of Swift.
struct CodeBuffer {
  private var bytes: [UInt8] = []
  private var depth: Int = 0

  var text: String { String(decoding: bytes, as: UTF8.self) }
  var isEmpty: Bool { bytes.isEmpty }

  mutating func line(_ line: Line) {
    bytes.append(contentsOf: repeatElement(UInt8(ascii: " "), count: depth * 2))
    bytes.append(contentsOf: line.bytes)
    bytes.append(UInt8(ascii: "\n"))
  }

  mutating func blankLine() {
    bytes.append(UInt8(ascii: "\n"))
  }

  /// Writes `head {`, the indented body, and `}`.
  mutating func block(_ head: Line, _ body: (inout CodeBuffer) -> Void) {
    var head: Line = head
    head.appendLiteral(" {")
    line(head)
    indented(body)
    line("}")
  }

  mutating func indented(_ body: (inout CodeBuffer) -> Void) {
    depth += 1
    body(&self)
    depth -= 1
  }

  mutating func conditional(_ condition: String?, _ body: (inout CodeBuffer) -> Void) {
    guard let condition else { return body(&self) }
    line("#if \(condition)")
    body(&self)
    line("#endif")
  }
}

/// A line under construction. It appends bytes, which is several times quicker than building a `String`.
struct Line: ExpressibleByStringInterpolation, StringInterpolationProtocol {
  private(set) var bytes: [UInt8] = []

  init(stringLiteral text: StaticString) { appendLiteral(text) }

  init(stringInterpolation line: Line) { self = line }

  init(literalCapacity: Int, interpolationCount: Int) {
    bytes.reserveCapacity(literalCapacity + interpolationCount * 32)
  }

  mutating func appendLiteral(_ text: StaticString) {
    text.withUTF8Buffer { bytes.append(contentsOf: $0) }
  }

  mutating func appendInterpolation(_ text: String) {
    var text: String = text
    text.withUTF8 { bytes.append(contentsOf: $0) }
  }
}
