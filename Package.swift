// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "Tenon",
  platforms: [.macOS(.v15), .iOS(.v18)],
  targets: [
    .target(name: "TenonGraph")
  ]
)
