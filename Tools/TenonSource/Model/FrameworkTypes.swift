/// What the names of Apple's types show, since their source is never read.
package enum FrameworkTypes {
  private static let prefixes: [String] = [
    "AR", "AS", "AV", "CA", "CB", "CL", "CN", "EK", "FileManager", "GK", "HM", "MF", "MK", "MP", "NS", "PDF",
    "PK",
    "QL", "SCN", "SF", "SK", "Stream", "UI", "UN", "URLSession", "WK", "XMLParser",
  ]

  /// Classes that a protocol may require, each of which has an `init()`.
  package static let baseClasses: Set<String> = [
    "NSObject", "NSView", "NSViewController", "UICollectionViewCell", "UIControl", "UINavigationController",
    "UIResponder", "UITableViewCell", "UIView", "UIViewController",
  ]

  /// Well-known delegates with a required member. The compiler names the missing member of any other.
  private static let demanding: Set<String> = [
    "CBCentralManagerDelegate", "CBPeripheralManagerDelegate", "SKProductsRequestDelegate",
    "UIContextMenuInteractionDelegate", "URLSessionDownloadDelegate",
  ]

  package static func isDelegate(_ name: String) -> Bool {
    name.hasSuffix("Delegate")
      && prefixes.contains { name.hasPrefix($0) && name.dropFirst($0.count).first?.isUppercase == true }
  }

  /// Nearly all delegates are Objective-C protocols whose members are optional, so an `NSObject` conforms as it is.
  package static func hasOnlyOptionalMembers(_ name: String) -> Bool {
    isDelegate(name) && !demanding.contains(name)
  }

}
