import Foundation

/// Set TENON_SHORT_RUN where code runs many times slower, as under a sanitizer. The seeded tests then use fewer seeds.
let isShortRun = ProcessInfo.processInfo.environment["TENON_SHORT_RUN"] != nil
