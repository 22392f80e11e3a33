// swift-tools-version: 6.2
import PackageDescription

let app: [SwiftSetting] = [
  .defaultIsolation(MainActor.self), .enableUpcomingFeature("NonisolatedNonsendingByDefault"),
]
let tenon: Target.Dependency = .product(name: "Tenon", package: "Tenon")
let mocks: Target.Dependency = .product(name: "TenonMocks", package: "Tenon")
let testing: Target.Dependency = .product(name: "TenonTesting", package: "Tenon")
let plugins: [Target.PluginUsage] = [.plugin(name: "TenonMocksPlugin", package: "Tenon")]

let package = Package(
  name: "App",
  platforms: [.macOS(.v15)],
  dependencies: [.package(url: "file://TENON", from: "1.0.0")],
  targets: [
    .target(name: "Notes", dependencies: [tenon], swiftSettings: app),
    .target(
      name: "NotesMocks", dependencies: ["Notes", mocks],
      swiftSettings: [.enableUpcomingFeature("InternalImportsByDefault")], plugins: plugins),
    .executableTarget(name: "Preview", dependencies: ["Notes", mocks], swiftSettings: app, plugins: plugins),
    .testTarget(name: "NotesTests", dependencies: ["Notes", testing], plugins: plugins),
    .testTarget(name: "SharingTests", dependencies: ["NotesMocks"], plugins: plugins),
    .testTarget(name: "testingPage", dependencies: [testing], plugins: plugins),
  ]
)
