import Foundation
import Testing

@testable import LedgerService

extension EndToEndTests {
  struct Shutdown {
    let file: LedgerFile

    init() throws { file = try LedgerFile() }

    @Test func sigtermDuringALoadLosesNothing() async throws {
      let ledger = try await RunningLedger.listening(on: file)
      let client = ledger.client
      async let load = client.load(tasks: 8, transfersEach: 100)
      try await ledger.waitForLog("committed", count: 100)
      ledger.send(SIGTERM)
      let acknowledged = try await load

      #expect(await ledger.exitStatus() == 0)
      #expect(acknowledged.count >= 100)
      try expectFileToHold(acknowledged)
    }

    @Test func requestsThatAreRunningAtSigtermCommitAndGetTheirReceipts() async throws {
      let ledger = try await RunningLedger.listening(on: file)
      let earlier = try await ledger.client.load(tasks: 8, transfersEach: 5)
      // The lock keeps eight requests inside their scopes until the shutdown has begun.
      let lock = try file.lock()
      let client = ledger.client
      async let load = client.load(tasks: 8, transfersEach: 5)
      try await ledger.waitForLog("began", count: 48)
      ledger.send(SIGTERM)
      try await ledger.waitForLog("stopped accepting")
      lock.close()
      let later = try await load

      #expect(await ledger.exitStatus() == 0)
      #expect(earlier.count == 40 && later.count == 8)
      try expectFileToHold(earlier.merging(later) { first, _ in first })
    }

    @Test func requestsThatOutlastTheGraceAreRefusedAndChangeNothing() async throws {
      let ledger = try await RunningLedger.listening(on: file, grace: 0)
      let lock = try file.lock()
      let request = Client.post(#"{"from": "ada", "to": "alan", "amount": 5}"#)
      let client = ledger.client
      async let answer = client.send(request)
      try await ledger.waitForLog("began")
      ledger.send(SIGTERM)

      #expect(try await answer.status == 503)
      #expect(await ledger.exitStatus() == 1)
      #expect(ledger.output.contains("[1] rolled back"))
      #expect(ledger.output.contains { $0.hasSuffix("[timeout]") })
      lock.close()
      try expectFileToHold([:])
    }

    @Test func theNextLaunchWritesTheReceiptsThatAKilledOneLeft() async throws {
      let first = try await RunningLedger.listening(on: file)
      let acknowledged = try await first.client.load(tasks: 8, transfersEach: 5)
      first.send(SIGKILL)
      _ = await first.exitStatus()
      // However far the worker had got, some are now missing.
      try file.open().run("DELETE FROM receipts WHERE transfer > 30")
      let second = try await RunningLedger.listening(on: file)
      // A request's turn comes only when the queue has been filled.
      #expect(try await second.client.send("GET /accounts HTTP/1.1\r\n\r\n").status == 200)
      second.send(SIGINT)

      #expect(await second.exitStatus() == 0)
      #expect(acknowledged.count == 40)
      try expectFileToHold(acknowledged)
    }

    /// The file has these transfers and no other, each of them whole and with its receipt.
    private func expectFileToHold(_ transfers: [Int: Transfer]) throws {
      var balances = ["ada": 1000, "alan": 1000, "grace": 1000]
      for transfer in transfers.values {
        balances[transfer.from]? -= transfer.amount
        balances[transfer.to]? += transfer.amount
      }
      #expect(try file.balances().values.reduce(0, +) == 3000)
      #expect(try file.balances() == balances)
      #expect(try file.transfers() == transfers)
      #expect(try file.receipts() == transfers.mapValues { "\($0.from) paid \($0.amount) to \($0.to)" })
    }
  }
}
