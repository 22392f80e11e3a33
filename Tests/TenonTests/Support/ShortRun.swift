import Foundation

/// Set TENON_SHORT_RUN where code runs many times slower, as under a sanitizer. The longest tests then do less, and most
/// of those that wait out a default limit are left out.
let isShortRun = ProcessInfo.processInfo.environment["TENON_SHORT_RUN"] != nil
