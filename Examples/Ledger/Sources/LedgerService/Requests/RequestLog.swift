/// Marks each line with its request's number.
struct RequestLog {
  private let number: Int
  private let log: Log

  init(request: HTTPRequest, log: Log) {
    number = request.number
    self.log = log
    write("began \(request.method) \(request.path)")
  }

  func write(_ line: String) { log.write("[\(number)] \(line)") }

  func end(after error: (any Error)?) { write(error == nil ? "committed" : "rolled back") }
}
