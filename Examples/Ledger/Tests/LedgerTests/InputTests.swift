import Foundation
import Testing

@testable import LedgerService

extension EndToEndTests {
  struct Input {
    let file: LedgerFile

    init() throws { file = try LedgerFile() }

    @Test func aBadRequestIsToldWhyAndChangesNothing() async throws {
      func transfer(to payee: String, _ amount: String) -> String {
        Client.post(#"{"from": "ada", "to": "\#(payee)", "amount": \#(amount)}"#)
      }
      let cases: [(request: String, status: Int, words: String)] = [
        (transfer(to: "nobody", "5"), 404, "no account 'nobody'"),
        (transfer(to: "alan' OR ''='", "5"), 404, "no account 'alan' OR"),
        (transfer(to: "alan", "1001"), 409, "'ada' has only 1000"),
        (transfer(to: "alan", "-5"), 400, "from 1 to 1000000"),
        (transfer(to: "alan", "1.5"), 400, "a whole 'amount'"),
        (transfer(to: "ada", "5"), 400, "must differ"),
        (Client.post("five pounds"), 400, "JSON object"),
        ("GET /nowhere HTTP/1.1\r\n\r\n", 404, "The routes are"),
        ("hello\r\n\r\n", 400, "The first line"),
        ("GET /a\nb HTTP/1.1\r\n\r\n", 400, "The first line"),
        ("POST /transfers HTTP/1.1\r\nContent-Length: -1\r\n\r\n", 400, "one Content-Length"),
        ("POST /transfers HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n", 411, "not in chunks"),
        ("POST /transfers HTTP/1.1\r\nContent-Length: 4097\r\n\r\n", 413, "at most 4096 bytes"),
        (String(repeating: "a", count: 8192), 431, "at most 8192 bytes"),
        ("GET /accounts HTTP/1.1\r\n", 408, "within 5"),
      ]
      let ledger = try await RunningLedger.listening(on: file)
      for (request, status, words) in cases {
        let answer = try await ledger.client.send(request)
        #expect(answer.status == status && answer.body.contains(words), "\(request.prefix(99)) got \(answer)")
      }
      let answer = try await ledger.client.send("GET /accounts HTTP/1.1\r\n\r\n")
      #expect(answer.body == #"{"ada":1000,"alan":1000,"grace":1000}"# + "\n")
      #expect(try file.transfers().isEmpty)
    }

    @Test func aConnectionPastTheLimitIsRefusedAtOnce() async throws {
      let ledger = try await RunningLedger.listening(on: file)
      let lock = try file.lock()
      let client = ledger.client
      async let load = client.load(tasks: 64, transfersEach: 1)
      try await ledger.waitForLog("began", count: 64)
      let answer = try await ledger.client.send("")
      lock.close()

      #expect(answer.status == 503 && answer.body.contains("64 connections"))
      #expect(try await load.count == 64)
    }

    @Test func aFullQueueRefusesMoreJobs() async throws {
      let database = try Database(settings: Settings(arguments: ["--database", file.path]))
      let queue = try await ReceiptQueue(database: database)
      for transfer in 1..<1000 { queue.add(ReceiptJob(transfer: transfer)) }
      let outbox = Outbox(queue: queue)
      try outbox.add(ReceiptJob(transfer: 1000))
      outbox.publish()
      #expect(throws: Refusal.self) { try Outbox(queue: queue).add(ReceiptJob(transfer: 1001)) }
    }

    @Test func aLaunchThatCannotWorkSaysWhy() async throws {
      let running = try await RunningLedger.listening(on: file)
      let other = try LedgerFile()
      let cases: [(arguments: [String], words: String)] = [
        (["--port", "http"], "--port needs a whole number from 0 to 65535, not 'http'"),
        (["--verbose"], "no option '--verbose'"),
        (["--port", "0", "--database", other.path + "/no/folder"], "unable to open database file"),
        (["--port", "\(running.client.port)", "--database", other.path], "choose another with --port"),
      ]
      for (arguments, words) in cases {
        let ledger = try RunningLedger(arguments: arguments)
        #expect(await ledger.exitStatus() == 1)
        #expect(ledger.output.contains { $0.contains(words) }, "\(ledger.output)")
      }
      withExtendedLifetime(running) {}
    }
  }
}
