// Stands in for the Objective-C run time, so that code under `#if canImport(ObjectiveC)` is compiled.

public protocol NSObjectProtocol: AnyObject {}
open class NSObject: NSObjectProtocol { public init() {} }
