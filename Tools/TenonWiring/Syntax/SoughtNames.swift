/// What every reading looks for, and so what an outline must keep though no search has asked for it yet.
package enum SoughtNames {
  package static let always: Set<String> = KnownNames.tenonInitializers.union(KnownNames.implicitContainers)
    .union([
      "Registration", "Injected", "Resolved", "child", "resolve", "require", "enter", "withScope",
      "installAsDefault", "live", "alias", "named", "replace", "close", "Never", "& Sendable", "Sendable &",
      silencer,
    ])
  /// A comment that silences the findings of its line.
  package static let silencer: String = "tenon:ignore"
  /// In an extension of it, `Self(…)` makes a container.
  package static let wholeType: String = "Container"
}
