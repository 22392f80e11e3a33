// The tests in this folder draw TenonUI's views, through its public API alone. On Apple's systems SwiftUI draws them,
// and elsewhere `.ci/checks/ui` has the stand-ins do it.

#if canImport(SwiftUI)
  import SwiftUI

  #if canImport(Hosting)
    import Hosting

    /// The stand-ins' window.
    @MainActor final class Screen {
      private let host: HostingView

      init(_ view: some View) { host = HostingView(view) }

      func draw() { host.draw() }
    }
  #elseif os(macOS)
    import AppKit

    /// A window that shows a view.
    @MainActor final class Screen {
      private let window: NSWindow

      init(_ view: some View) {
        NSApplication.shared.setActivationPolicy(.accessory)
        window = NSWindow(
          contentRect: NSRect(x: 0, y: 0, width: 400, height: 400), styleMask: [.titled], backing: .buffered,
          defer: false)
        window.isReleasedWhenClosed = false
        window.contentView = NSHostingView(rootView: view.frame(width: 400, height: 400))
        window.orderFrontRegardless()
      }

      func draw() { window.contentView?.layoutSubtreeIfNeeded() }
    }
  #else
    import UIKit

    /// A window that shows a view. It needs an app to host the tests.
    @MainActor final class Screen {
      private let window: UIWindow

      init(_ view: some View) {
        let scenes = UIApplication.shared.connectedScenes.compactMap { $0 as? UIWindowScene }
        window = UIWindow(windowScene: scenes[0])
        window.rootViewController = UIHostingController(rootView: view)
        window.makeKeyAndVisible()
      }

      func draw() { window.layoutIfNeeded() }
    }
  #endif
#endif
