import Tenon

/// What a view's property asks for. Making one resolves nothing, so a view's initialiser stays cheap.
@MainActor struct ServiceRequest<Service> {
  let file: StaticString
  let line: UInt
  let resolve: (Container) throws -> Service

  init(file: StaticString, line: UInt) {
    (self.file, self.line) = (file, line)
    resolve = { try $0.resolve(Service.self, file: file, line: line) }
  }

  init(_ key: ServiceKey<Service>, file: StaticString, line: UInt) {
    (self.file, self.line) = (file, line)
    resolve = { try $0.resolve(key, file: file, line: line) }
  }

  init<each Argument>(with arguments: repeat each Argument, file: StaticString, line: UInt) {
    (self.file, self.line) = (file, line)
    resolve = { try $0.resolve(Service.self, with: repeat each arguments, file: file, line: line) }
  }
}
