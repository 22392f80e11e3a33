// swift-tools-version: 6.2
import PackageDescription

let tenon: Target.Dependency = .product(name: "Tenon", package: "Tenon")

let package: Package = Package(
  name: "Chirp",
  platforms: [.macOS(.v15)],
  dependencies: [.package(name: "Tenon", path: "../..")],
  targets: [
    .target(name: "ChirpDomain"),
    .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
    .target(name: "ChirpData", dependencies: ["ChirpDomain", "CSQLite", tenon]),
    .target(name: "ChirpPresentation", dependencies: ["ChirpDomain", tenon]),
    .target(name: "DemoBackend", resources: [.copy("backend.py")]),
    .target(
      name: "ChirpApp",
      dependencies: ["ChirpDomain", "ChirpData", "ChirpPresentation", "DemoBackend", tenon],
      plugins: [.plugin(name: "TenonCheckPlugin", package: "Tenon")]),
    .executableTarget(name: "chirp", dependencies: ["ChirpApp"]),
    .testTarget(
      name: "ChirpTests",
      dependencies: [
        "ChirpDomain", "ChirpData", "ChirpPresentation", "ChirpApp", "DemoBackend", tenon,
        .product(name: "TenonMocks", package: "Tenon"), .product(name: "TenonTesting", package: "Tenon"),
      ],
      plugins: [.plugin(name: "TenonMocksPlugin", package: "Tenon")]),
  ]
)
