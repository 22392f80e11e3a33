// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "Ledger",
  platforms: [.macOS(.v15)],
  dependencies: [.package(name: "Tenon", path: "../..")],
  targets: [
    .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
    .target(name: "LedgerService", dependencies: ["CSQLite", .product(name: "Tenon", package: "Tenon")]),
    .executableTarget(name: "ledger", dependencies: ["LedgerService"]),
    .testTarget(name: "LedgerTests", dependencies: ["LedgerService"]),
  ]
)
