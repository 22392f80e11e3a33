// swift-tools-version: 6.2
import PackageDescription

// The folder is not named Hummingbird, since the package manager would take it for the framework.
let package: Package = Package(
  name: "TenonHummingbird",
  platforms: [.macOS(.v15)],
  products: [.library(name: "TenonHummingbird", targets: ["TenonHummingbird"])],
  dependencies: [
    .package(name: "Tenon", path: "../.."),
    .package(url: "https://github.com/hummingbird-project/hummingbird.git", from: "2.26.0"),
    .package(url: "https://github.com/swift-server/swift-service-lifecycle.git", from: "2.11.0"),
    .package(url: "https://github.com/apple/swift-log.git", from: "1.14.0"),
    .package(url: "https://github.com/apple/swift-nio.git", from: "2.100.0"),
    .package(url: "https://github.com/apple/swift-metrics.git", from: "2.10.0"),
    .package(url: "https://github.com/apple/swift-distributed-tracing.git", from: "1.4.0"),
  ],
  targets: [
    .target(
      name: "TenonHummingbird",
      dependencies: [
        .product(name: "Tenon", package: "Tenon"),
        .product(name: "TenonServer", package: "Tenon"),
        .product(name: "Hummingbird", package: "hummingbird"),
        .product(name: "HummingbirdCore", package: "hummingbird"),
        .product(name: "ServiceLifecycle", package: "swift-service-lifecycle"),
        .product(name: "Logging", package: "swift-log"),
        .product(name: "NIOCore", package: "swift-nio"),
      ]),
    .systemLibrary(name: "CSQLite", path: "Tests/CSQLite", providers: [.apt(["libsqlite3-dev"])]),
    .executableTarget(name: "Throughput", dependencies: ["TenonHummingbird", "CSQLite"], path: "Throughput"),
    .testTarget(
      name: "TenonHummingbirdTests",
      dependencies: [
        "TenonHummingbird", "CSQLite",
        .product(name: "HummingbirdTesting", package: "hummingbird"),
        .product(name: "MetricsTestKit", package: "swift-metrics"),
        .product(name: "InMemoryTracing", package: "swift-distributed-tracing"),
      ]),
  ]
)
