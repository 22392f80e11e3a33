#if canImport(UIKit) && !os(watchOS) && !os(visionOS)
  import Tenon
  import UIKit

  extension UIStoryboard {
    /// Makes the scene named `identifier`, with a controller built by `provider`.
    ///
    /// Register the controller with `.taking(NSCoder.self, …)`. UIKit's creator closure cannot throw, so a
    /// failure traps with the full diagnostic, as `Provider.require` does.
    @MainActor public func instantiateViewController<Controller: UIViewController, each Argument>(
      identifier: String, using provider: Provider<Controller, NSCoder, repeat each Argument>,
      with arguments: repeat each Argument, file: StaticString = #fileID, line: UInt = #line
    ) -> Controller {
      instantiateViewController(identifier: identifier) { (coder: NSCoder) -> Controller? in
        provider.require(coder, repeat each arguments, file: file, line: line)
      }
    }

    /// Makes the scene named `identifier`, with a controller that takes only the coder at run time.
    @MainActor public func instantiateViewController<Controller: UIViewController>(
      identifier: String, using provider: Provider<Controller, NSCoder>, file: StaticString = #fileID,
      line: UInt = #line
    ) -> Controller {
      instantiateViewController(identifier: identifier) { (coder: NSCoder) -> Controller? in
        provider.require(coder, file: file, line: line)
      }
    }

    /// Makes the initial scene, with a controller built by `provider`; nil if the storyboard has none.
    @MainActor public func instantiateInitialViewController<Controller: UIViewController>(
      using provider: Provider<Controller, NSCoder>, file: StaticString = #fileID, line: UInt = #line
    ) -> Controller? {
      instantiateInitialViewController { (coder: NSCoder) -> Controller? in
        provider.require(coder, file: file, line: line)
      }
    }
  }
#endif
