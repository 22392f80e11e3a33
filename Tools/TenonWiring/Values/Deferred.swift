/// A value that is worked out when it is first asked for. Searching the source is slow, and seldom needed.
package final class Deferred<Value> {
  private let find: () -> Value
  package private(set) lazy var value: Value = find()

  init(_ find: @escaping () -> Value) { self.find = find }
}
