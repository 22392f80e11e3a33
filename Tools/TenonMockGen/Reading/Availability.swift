import SwiftSyntax
import TenonSource

extension Context {
  /// An `@available` attribute for the mock, without the availability macros that the target does not define.
  func availability(_ attribute: AttributeSyntax, in module: SourceModule) -> String? {
    guard module.name != request.target, case .availability(let arguments) = attribute.arguments else {
      return attribute.trimmedDescription
    }
    let kept: [AvailabilityArgumentSyntax] = arguments.filter { argument in
      guard case .availabilityVersionRestriction(let restriction) = argument.argument else { return true }
      let name: String = restriction.platform.text
      return Self.isPlatform(name) || targetSettings.availabilityMacroWords.contains(name)
    }
    if kept.count == arguments.count { return attribute.trimmedDescription }
    guard kept.first?.argument.is(PlatformVersionSyntax.self) == true else { return nil }
    return "@available(" + kept.map(\.argument.trimmedDescription).joined(separator: ", ") + ")"
  }

  private static func isPlatform(_ name: String) -> Bool {
    name.hasSuffix("OS") || name.hasSuffix("ApplicationExtension") || otherPlatforms.contains(name)
  }

  private static let otherPlatforms: Set<String> = [
    "Android", "DriverKit", "FreeBSD", "OSX", "OpenBSD", "Swift", "Windows", "macCatalyst", "swift",
  ]
}
