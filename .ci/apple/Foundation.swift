// Stands in for Foundation, which the libraries meet only through UIKit and XCTest.

@_exported import Dispatch

open class NSCoder {}
open class Bundle {}
