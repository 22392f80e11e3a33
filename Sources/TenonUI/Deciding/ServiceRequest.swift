import Tenon

/// What a view's property asks for. Making one resolves nothing, so a view's initialiser stays cheap.
///
/// It holds no closure. SwiftUI skips a view whose fields are as they were, and a closure is new each time.
@MainActor struct ServiceRequest<Service> {
  /// Requests of one property that have the same identity share a service.
  struct Identity: Equatable {
    fileprivate let key: ServiceKey<Service>?
    fileprivate let arguments: [ArgumentIdentity]
  }

  let file: StaticString
  let line: UInt
  private var mayBeAbsent: Bool = false
  private var key: ServiceKey<Service>?
  private var arguments: (any Arguments)?

  init(optional: Bool = false, file: StaticString, line: UInt) {
    (self.file, self.line) = (file, line)
    mayBeAbsent = optional
  }

  init(_ key: ServiceKey<Service>, file: StaticString, line: UInt) {
    self.init(file: file, line: line)
    self.key = key
  }

  init<each Argument>(with arguments: repeat each Argument, file: StaticString, line: UInt) {
    self.init(file: file, line: line)
    self.arguments = ArgumentList(repeat each arguments)
  }

  var identity: Identity { Identity(key: key, arguments: arguments?.identities ?? []) }

  func resolve(from reader: LateReader) throws -> Service {
    if let arguments { return try arguments.resolve(from: reader, file: file, line: line) }
    if let key { return try reader.resolve(key, file: file, line: line) }
    // Only a request that names its type may come back empty.
    if mayBeAbsent { return try reader.resolve(Service.self, file: file, line: line) }
    return try reader.resolve(file: file, line: line)
  }
}

/// Any number of arguments, with their types.
private protocol Arguments {
  var identities: [ArgumentIdentity] { get }
  func resolve<Service>(from reader: LateReader, file: StaticString, line: UInt) throws -> Service
}

private struct ArgumentList<each Argument>: Arguments {
  private let values: (repeat each Argument)

  init(_ values: repeat each Argument) { self.values = (repeat each values) }

  var identities: [ArgumentIdentity] {
    var identities: [ArgumentIdentity] = []
    for value in repeat each values { identities.append(ArgumentIdentity(of: value)) }
    return identities
  }

  func resolve<Service>(from reader: LateReader, file: StaticString, line: UInt) throws -> Service {
    try reader.resolve(with: repeat each values, file: file, line: line)
  }
}
