// Stands in for the Objective-C run time, so that code under `#if canImport(ObjectiveC)` is compiled.
