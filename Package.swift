// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// The folder of the SwiftSyntax libraries that ship with the running toolchain, on Linux.
///
/// Linking them saves users a build of swift-syntax. Set TENON_SWIFT_SYNTAX=package to use the package anyway.
func findToolchainSyntax() -> String? {
  #if os(Linux)
    guard Context.environment["TENON_SWIFT_SYNTAX"] != "package",
      let maps = FileHandle(forReadingAtPath: "/proc/self/maps")?.readDataToEndOfFile()
    else { return nil }
    // This manifest runs against <toolchain>/lib/swift/pm/ManifestAPI/libPackageDescription.so, whatever
    // shims and links stand between the toolchain and PATH.
    for line in String(decoding: maps, as: UTF8.self).split(separator: "\n") {
      guard let start = line.firstIndex(of: "/"), let end = line.range(of: "/pm/ManifestAPI/") else {
        continue
      }
      let host: String = line[start..<end.lowerBound] + "/host"
      let needed: [String] = ["SwiftSyntax", "SwiftParser"].flatMap { ["lib\($0).so", "\($0).swiftmodule"] }
      return needed.allSatisfy { FileManager.default.fileExists(atPath: "\(host)/\($0)") } ? host : nil
    }
  #endif
  return nil
}

let toolchainSyntax: String? = findToolchainSyntax()
let syntaxPackages: [Package.Dependency] =
  toolchainSyntax == nil
  ? [.package(url: "https://github.com/swiftlang/swift-syntax.git", "600.0.0"..<"700.0.0")] : []
/// For TenonSource alone; the targets above it get these through it. Without the trait nothing reaches
/// swift-syntax, so it is not fetched, and other packages' macros keep their prebuilt copy.
let syntaxProducts: [Target.Dependency] =
  toolchainSyntax == nil
  ? ["SwiftSyntax", "SwiftParser"].map {
    .product(name: $0, package: "swift-syntax", condition: .when(traits: ["Tools"]))
  } : []
/// For TenonSource alone.
let syntaxLinking: [LinkerSetting] =
  toolchainSyntax.map {
    [
      .unsafeFlags(["-L", $0, "-Xlinker", "-rpath", "-Xlinker", $0]),
      .linkedLibrary("SwiftSyntax"), .linkedLibrary("SwiftParser"),
    ]
  } ?? []
/// For every target that imports TenonSource, directly or not.
let syntaxImporting: [SwiftSetting] = toolchainSyntax.map { [.unsafeFlags(["-I", $0])] } ?? []

/// The tools have their own copies of TenonGraph and TenonExport, built from the same folders through links, and
/// import them under the usual names. Xcode cannot archive a Mac Catalyst app that shares a module with a plugin's
/// tool: it writes both builds of the module to one path.
let toolCopies: [SwiftSetting] = [
  .unsafeFlags(["-module-alias", "TenonGraph=TenonToolGraph", "-module-alias", "TenonExport=TenonToolExport"])
]
let toolSettings: [SwiftSetting] = syntaxImporting + toolCopies

/// Swift Build never builds a plugin's tool whose target has two products, so `tenon` has a target of its own. It
/// exists only on Linux, since on a Mac's disk its build folder would be that of `Tenon`.
#if os(Linux)
  let linuxProducts: [Product] = [.executable(name: "tenon", targets: ["TenonLinuxCLI"])]
#else
  let linuxProducts: [Product] = []
#endif

let libraries: [Target] = [
  .target(name: "TenonAtomics"),
  .target(name: "TenonGraph"),
  .target(name: "TenonExport", dependencies: ["TenonGraph"]),
  .target(name: "Tenon", dependencies: ["TenonAtomics", "TenonGraph"]),
  .target(name: "TenonInspection", dependencies: ["Tenon", "TenonGraph", "TenonExport"]),
  .target(name: "TenonUI", dependencies: ["Tenon"]),
  .target(name: "TenonServer", dependencies: ["Tenon"]),
  .target(name: "TenonMocks"),
  .target(name: "TenonTesting", dependencies: ["Tenon", "TenonMocks"]),
]

/// A library in `Tools`.
func tool(_ name: String, _ dependencies: [Target.Dependency], linking: [LinkerSetting] = []) -> Target {
  .target(
    name: name, dependencies: dependencies, path: "Tools/\(name)", swiftSettings: toolSettings,
    linkerSettings: linking)
}

let tools: [Target] = [
  .target(name: "TenonToolGraph", path: "Tools/TenonToolGraph"),
  .target(
    name: "TenonToolExport", dependencies: ["TenonToolGraph"], path: "Tools/TenonToolExport",
    swiftSettings: toolCopies),
  tool("TenonSource", syntaxProducts, linking: syntaxLinking),
  tool("TenonWiring", ["TenonSource", "TenonToolGraph"]),
  tool("TenonCheck", ["TenonSource", "TenonToolGraph", "TenonWiring"]),
  tool("TenonMockGen", ["TenonSource", "TenonWiring"]),
  tool("TenonMigrate", ["TenonSource"]),
  tool("TenonProject", ["TenonSource"]),
  tool(
    "TenonCommands",
    [
      "TenonSource", "TenonToolGraph", "TenonToolExport", "TenonCheck", "TenonMockGen", "TenonMigrate",
      "TenonProject",
    ]),
  .executableTarget(
    name: "TenonCLI", dependencies: ["TenonCommands"], path: "Tools/TenonCLI", swiftSettings: toolSettings),
  .executableTarget(
    name: "TenonLinuxCLI", dependencies: ["TenonCommands"], path: "Tools/TenonLinuxCLI",
    swiftSettings: toolSettings),
  .plugin(name: "TenonCheckPlugin", capability: .buildTool(), dependencies: ["TenonCLI"]),
  .plugin(name: "TenonMocksPlugin", capability: .buildTool(), dependencies: ["TenonCLI"]),
  .plugin(
    name: "TenonCommandPlugin",
    capability: .command(intent: .custom(verb: "tenon", description: "Runs the tenon tool")),
    dependencies: ["TenonCLI"]),
]

let programs: [Target] = [
  .executableTarget(name: "Quickstart", dependencies: ["Tenon"], path: "Examples/Quickstart"),
  .executableTarget(
    name: "Benchmarks",
    dependencies: ["Tenon", "TenonInspection", "TenonMocks", "TenonSource", "TenonCheck", "TenonMockGen"],
    path: "Benchmarks", swiftSettings: syntaxImporting, plugins: ["TenonMocksPlugin"]),
]

let tests: [Target] = [
  .testTarget(name: "TenonTests", dependencies: ["Tenon"]),
  .testTarget(
    name: "TenonExportTests", dependencies: ["Tenon", "TenonGraph", "TenonExport", "TenonInspection"]),
  .testTarget(
    name: "TenonUITests", dependencies: ["Tenon", "TenonUI"], exclude: ["StandIns", "Storyboard"]),
  .testTarget(name: "TenonServerTests", dependencies: ["TenonServer"]),
  .testTarget(name: "TenonSourceTests", dependencies: ["TenonSource"], swiftSettings: toolSettings),
  .testTarget(
    name: "TenonCheckTests", dependencies: ["TenonCheck"], exclude: ["Fixtures"],
    swiftSettings: toolSettings),
  .testTarget(name: "TenonProjectTests", dependencies: ["TenonProject"], swiftSettings: toolSettings),
  .testTarget(name: "TenonCommandsTests", dependencies: ["TenonCommands"], swiftSettings: toolSettings),
  .testTarget(name: "TenonMigrateTests", dependencies: ["TenonMigrate"], swiftSettings: toolSettings),
  .testTarget(name: "TenonMockGenTests", dependencies: ["TenonMockGen"], swiftSettings: toolSettings),
  .testTarget(
    name: "TenonMocksTests", dependencies: ["TenonMocks", "MockFixtures"], plugins: ["TenonMocksPlugin"]),
  .testTarget(name: "TenonTestingTests", dependencies: ["TenonTesting"], plugins: ["TenonMocksPlugin"]),
  .target(name: "MockFixtureBase", path: "Tests/MockFixtures/Base"),
  .target(
    name: "MockFixtures", dependencies: ["MockFixtureBase"], path: "Tests/MockFixtures/Shapes",
    swiftSettings: [.define("FIXTURE_FLAG")]),
]

let package: Package = Package(
  name: "Tenon",
  platforms: [.iOS(.v17), .macOS(.v14), .tvOS(.v17), .watchOS(.v10), .visionOS(.v1)],
  products: [
    .library(name: "Tenon", targets: ["Tenon"]),
    .library(name: "TenonInspection", targets: ["TenonInspection"]),
    .library(name: "TenonUI", targets: ["TenonUI"]),
    .library(name: "TenonServer", targets: ["TenonServer"]),
    .library(name: "TenonMocks", targets: ["TenonMocks"]),
    .library(name: "TenonTesting", targets: ["TenonTesting"]),
    // The package manager finds a plugin's tool only by a product with its target's name.
    .executable(name: "TenonCLI", targets: ["TenonCLI"]),
    .plugin(name: "TenonCheckPlugin", targets: ["TenonCheckPlugin"]),
    .plugin(name: "TenonMocksPlugin", targets: ["TenonMocksPlugin"]),
    .plugin(name: "TenonCommandPlugin", targets: ["TenonCommandPlugin"]),
  ] + linuxProducts,
  traits: [
    .default(enabledTraits: ["Tools"]),
    .trait(name: "Tools", description: "The plugins and the command line, which need swift-syntax."),
  ],
  dependencies: syntaxPackages,
  targets: libraries + tools + programs + tests
)
