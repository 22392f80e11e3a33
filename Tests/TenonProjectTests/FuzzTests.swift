import Foundation
import TenonProject
import Testing

/// Damages each file that describes a project, and reads it in a process whose time and memory are capped.
@Suite struct FuzzTests {
  @Test func aDamagedProjectIsReadOrRefusedWithinTheCaps() async {
    await #expect(processExitsWith: .success) {
      cap(seconds: 60, megabytes: 1024)
      var outcomes: Set<Bool> = []
      let seeds = Int(ProcessInfo.processInfo.environment["TENON_FUZZ_SEEDS"] ?? "") ?? 40
      for (name, text) in samples {
        let folder = try Folder(samples.filter { $0.key == name || !$0.key.hasSuffix("xcproj") })
        for seed in 0..<seeds {
          var random = Seeded(state: UInt64(seed))
          try Data(damaged(text, using: &random)).write(to: URL(filePath: folder.path.joined(name).text))
          outcomes.insert((try? folder.read("All.xcworkspace", target: "App")) != nil)
        }
      }
      #expect(outcomes == [true, false])
    }
  }

  @Test func filesThatMultiplyThemselvesAreReadWithinTheCaps() async {
    await #expect(processExitsWith: .success) {
      cap(seconds: 60, megabytes: 1024)
      var files = samples.filter { !$0.key.hasSuffix("xcproj") }
      for level in 0..<40 {
        files["\(level).xcconfig"] =
          "#include \"\(level + 1)\"\n#include? \"\(level + 1)\"\nV\(level) = $(V\(level + 1)) $(V\(level + 1))"
      }
      files["40.xcconfig"] = "V40 = " + String(repeating: "$(", count: 5000)
      files["App.xcconfig"] = "OTHER_SWIFT_FLAGS = $(V0)\n#include \"0\""
      files["Kit/Package.swift"] = """
        var a = [1]
        for _ in [\(String(repeating: "0, ", count: 13))] { a += a }
        let package = Package(targets: a.map { _ in a.map { _ in a + a } })
        """
      let folder = try Folder(files)
      let problems = folder.problems(try folder.read()).joined()
      #expect(problems.contains("too many to read") && problems.contains("runs for too long"))
    }
  }
}

private let samples = [
  "All.xcworkspace/contents.xcworkspacedata": """
  <?xml version="1.0" encoding="UTF-8"?>
  <Workspace><Group location="group:."><FileRef location="group:App.xcodeproj"/></Group></Workspace>
  """,
  "App.xcodeproj/project.pbxproj": project(
    [TargetText(name: "App", files: ["a.swift"], folders: ["Code"], configurationFile: "App.xcconfig")],
    packages: ["Kit"], exceptions: ["Code": ["App": ["b.swift"]]]),
  "App.xcodeproj/project.xcproj": fileTreeProject,
  "App.xcconfig": """
  #include? "App"
  A[sdk=*][config=Debug] = $(B:default=$A) \\
    ${inherited} // why
  OTHER_SWIFT_FLAGS = -D$(A_$(A:not)) "$[A]";
  """,
  "Kit/Package.swift": """
  // swift-tools-version: 6.2
  func kit(_ name: String) -> Target { .target(name: name, swiftSettings: [.define("\\(name)", .when(platforms: [.iOS]))]) }
  let package = Package(traits: [.default(enabledTraits: ["A"])], targets: ["Kit", "B"].map(kit))
  for target in package.targets where target.type != .test { target.swiftSettings? += [.unsafeFlags(["-DX"])] }
  """,
  "tenon.json": #"{"search": ["Kit"], "ignore": ["Ads"], "modules": {"Old": {"paths": ["a.swift"]}}}"#,
  "a.swift": "import Tenon\nimport Kit\n@testable import struct Old.Thing",
  "Kit/Sources/Kit/k.swift": "import B",
]

/// Cuts, repeats, moves and overwrites a few stretches of a text.
private func damaged(_ text: String, using random: inout Seeded) -> [UInt8] {
  let noise = [
    "\0", "\\", "\"", "$(", "[", "{", "(", "\r", "é", "..", "/*", "null", "1e999", "<!--", "#if ", ":", "%",
  ]
  var bytes = Array(text.utf8)
  for _ in 0...random.next() % 3 where !bytes.isEmpty {
    let start = Int.random(in: 0..<bytes.count, using: &random)
    let range = start..<min(bytes.count, start + Int.random(in: 1...40, using: &random))
    let piece = Array(noise.randomElement(using: &random)!.utf8)
    switch random.next() % 6 {
    case 0: bytes.removeSubrange(range)
    case 1: bytes.insert(contentsOf: repeatElement(bytes[range], count: 200).joined(), at: start)
    case 2: bytes.insert(contentsOf: bytes[range], at: Int.random(in: 0...bytes.count, using: &random))
    case 3: bytes[start] = UInt8.random(in: 0...255, using: &random)
    case 4: bytes.insert(contentsOf: repeatElement(piece, count: 1000).joined(), at: start)
    default: bytes.insert(contentsOf: piece, at: start)
    }
  }
  return bytes
}

private struct Seeded: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return (state ^ state >> 29) &* 0xBF58_476D_1CE4_E5B9
  }
}

/// The process is killed if it passes either. The seconds are the processor's, so a busy machine does not matter.
private func cap(seconds: rlim_t, megabytes: rlim_t) {
  var (time, memory) = (
    rlimit(rlim_cur: seconds, rlim_max: seconds), rlimit(rlim_cur: megabytes << 20, rlim_max: megabytes << 20)
  )
  #if canImport(Glibc)
    #expect(setrlimit(__rlimit_resource_t(RLIMIT_CPU.rawValue), &time) == 0)
    #expect(setrlimit(__rlimit_resource_t(RLIMIT_DATA.rawValue), &memory) == 0)
  #else
    // Apple's systems do not enforce a cap on memory.
    #expect(setrlimit(RLIMIT_CPU, &time) == 0)
    setrlimit(RLIMIT_DATA, &memory)
  #endif
}
