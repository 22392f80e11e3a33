// Stands in for UIKit where there is no Apple SDK: the declarations that TenonUI and docs/ui.md use, to
// compile against. Nothing here runs.

@_exported import Foundation

@MainActor open class UIViewController {
  public required init?(coder: NSCoder) {}
}

@MainActor open class UIStoryboard {
  public init(name: String, bundle storyboardBundleOrNil: Bundle?) {}
}

extension UIStoryboard {
  @MainActor @preconcurrency public func instantiateViewController<ViewController: UIViewController>(
    identifier: String, creator: ((NSCoder) -> ViewController?)? = nil
  ) -> ViewController { fatalError() }

  @MainActor @preconcurrency public func instantiateInitialViewController<ViewController: UIViewController>(
    creator: ((NSCoder) -> ViewController?)? = nil
  ) -> ViewController? { fatalError() }
}
