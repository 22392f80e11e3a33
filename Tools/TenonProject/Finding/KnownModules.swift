import TenonSource

/// Modules that hold none of an app's wiring, so that not reading them hides nothing.
enum KnownModules {
  /// The tools know Tenon's names without its source.
  static let tenon: Set<String> = [
    "Tenon", "TenonGraph", "TenonExport", "TenonInspection", "TenonUI", "TenonMocks", "TenonTesting",
  ]

  /// Users name in the settings file any of Apple's that is not known here.
  static func isOfSystem(_ module: String) -> Bool {
    module.hasPrefix("_") || SystemModules.all.contains(module)
  }
}
