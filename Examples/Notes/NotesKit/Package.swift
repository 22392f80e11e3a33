// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "NotesKit",
  platforms: [.iOS(.v17)],
  products: [.library(name: "NotesKit", targets: ["NotesKit"])],
  targets: [.target(name: "NotesKit")]
)
