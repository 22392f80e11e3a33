/// What the names of Apple's types show, since their source is never read.
enum FrameworkTypes {
  private static let prefixes: [String] = [
    "AR", "AS", "AV", "CA", "CB", "CL", "CN", "EK", "FileManager", "GK", "HM", "MF", "MK", "MP", "NS", "PDF",
    "PK",
    "QL", "SCN", "SF", "SK", "Stream", "UI", "UN", "URLSession", "WK", "XMLParser",
  ]

  /// Well-known delegates with a required member. The compiler names the missing member of any other.
  private static let demanding: Set<String> = [
    "CBCentralManagerDelegate", "CBPeripheralManagerDelegate", "SKProductsRequestDelegate",
    "UIContextMenuInteractionDelegate", "URLSessionDownloadDelegate",
  ]

  static func isDelegate(_ name: String) -> Bool {
    name.hasSuffix("Delegate")
      && prefixes.contains { name.hasPrefix($0) && name.dropFirst($0.count).first?.isUppercase == true }
  }

  /// Nearly all delegates are Objective-C protocols whose members are optional, so an `NSObject` conforms as it is.
  static func hasOnlyOptionalMembers(_ name: String) -> Bool { isDelegate(name) && !demanding.contains(name) }

  static func isMainActor(_ name: String) -> Bool {
    let suffixes: [String] = ["Cell", "Control", "Controller", "Delegate", "View"]
    return name.hasPrefix("UI") && suffixes.contains(where: name.hasSuffix)
      || StandardProtocols.classes[name] == true
  }
}
