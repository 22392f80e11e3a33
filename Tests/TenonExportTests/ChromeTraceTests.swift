import Foundation
import Tenon
import TenonInspection
import Testing

@Suite struct ChromeTraceTests {
  private struct Trace: Decodable {
    struct Event: Decodable {
      struct Details: Decodable {
        let critical: Bool?
        let error: String?
        let location: String?
      }

      let name: String
      let ph: String
      let ts: Double?
      let dur: Double?
      let tid: Int
      let args: Details
    }

    let traceEvents: [Event]
    let otherData: [String: Int]

    init(_ recorder: TraceRecorder) throws {
      self = try JSONDecoder().decode(Self.self, from: Data(recorder.chromeTrace().utf8))
    }

    var slices: [Event] { traceEvents.filter { $0.ph == "X" } }
  }

  @Test func writesEachEventInMicrosecondsOnALane() throws {
    let trace = try Trace(Timeline.diamond.recorder)
    #expect(trace.otherData == ["version": 1, "dropped": 0])
    #expect(
      trace.slices.map(\.name) == [
        "start the root", "Settings", "Database", "Cache", "Migrator", "Server", "start-hook Server",
      ])
    #expect(trace.slices.map(\.ts) == [0, 0, 10_000, 11_000, 50_000, 80_000, 82_000])
    #expect(trace.slices.map(\.dur) == [86_000, 10_000, 40_000, 60_000, 30_000, 5000, 3000])
    #expect(trace.slices.map(\.tid) == [1, 2, 2, 3, 2, 2, 2])
    #expect(
      trace.slices.filter { $0.args.critical == true }.map(\.name) == [
        "Settings", "Database", "Migrator", "Server",
      ])
    #expect(trace.slices[1].args.location == "App.swift:1")
  }

  @Test func workLiesUnderOtherWorkOnlyIfItIsPartOfIt() throws {
    let timeline = Timeline {
      $0.add(.transient, "Part")
      $0.add(.singleton, "Other")
      $0.add(.singleton, "Whole", needs: ["Part"])
    }
    timeline.add(.build, "Part", 1...3)
    timeline.add(.build, "Other", 4...6)
    timeline.add(.build, "Whole", 0...10)
    timeline.add(.closeHook, "Whole", 21...22)
    timeline.add(.close, nil, 20...23)
    #expect(try Trace(timeline.recorder).slices.map(\.tid) == [1, 1, 2, 1, 1])
  }

  @Test func eventsOnOneLaneNeverCross() throws {
    let timeline = Timeline(capacity: 300) { sketch in
      for index in 0..<10 { sketch.add(.transient, "S\(index)", needs: (0..<index).map { "S\($0)" }) }
    }
    for index in 0..<300 {
      let start = index * 7919 % 500
      timeline.add(.build, "S\(index % 10)", start...start + index * 31 % 47)
    }
    let slices = try Trace(timeline.recorder).slices
    #expect(slices.count == 300)
    for lane in Dictionary(grouping: slices, by: \.tid).values {
      let spans = try lane.map { try (start: #require($0.ts), end: #require($0.ts) + #require($0.dur)) }
      #expect(
        !spans.contains { a in spans.contains { b in a.start < b.start && b.start < a.end && a.end < b.end } }
      )
    }
  }

  @Test(arguments: HostileNameTests.names + HostileNameTests.controls)
  func namesAndErrorsStayText(_ name: String) throws {
    let timeline = Timeline { $0.add(.singleton, name) }
    timeline.add(.build, name, 0...1, fails: true)
    let slice = try #require(Trace(timeline.recorder).slices.first)
    #expect(slice.name == name)
    #expect(slice.args.error == Timeline.Failure().description)
  }

  @Test func anEmptyTraceIsValid() throws {
    #expect(try Trace(TraceRecorder()).slices.isEmpty)
  }
}
