import Foundation

enum ToolVersion {
  static let release: String = "1.0.0"

  /// Differs for each build of the tool, so that a cache never outlives the code that filled it.
  static var build: String {
    let built: Date? = Bundle.main.executablePath.flatMap {
      (try? FileManager.default.attributesOfItem(atPath: $0))?[.modificationDate] as? Date
    }
    return "\(release)-\(built?.timeIntervalSince1970 ?? 0)"
  }
}
