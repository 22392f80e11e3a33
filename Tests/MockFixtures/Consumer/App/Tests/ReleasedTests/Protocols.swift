// Mocks.swift, beside this file, is what the first release of `tenon mocks` wrote for this folder. Users have checked in
// files like it, so it is never generated again. Between them, these protocols reach all that such files call.
import Foundation
import Tenon

struct Full: Error, Equatable {}
final class Draft {}

protocol Archive: Sendable {
  var title: String { get set }
  static var version: Int { get }
  func load(id: Int) async throws -> String
  func opened() -> Date
  func check() throws(Full) -> Int
  func log(_ parts: String...) -> Int
  func decode<T>(_ type: T.Type) -> T
  func pack<each T>(_ values: repeat each T)
  func transaction<T>(_ body: () throws -> T) rethrows -> T
  func draft() -> sending Draft
}

protocol Shelf: CustomStringConvertible {
  associatedtype Item
  func first() -> Item
  func copy() -> Self
}

protocol Meter: Actor {
  func add(_ amount: Int) -> Int
}

protocol Network: Sendable {
  func get() -> Int
}

struct RealNetwork: Network {
  func get() -> Int { 1 }
}

struct ArchiveAssembly: Assembly {
  var body: Registrations { Singleton((any Network).self, RealNetwork.init).live() }
}
