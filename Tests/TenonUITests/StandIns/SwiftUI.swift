// Stands in for SwiftUI where there is no Apple SDK: the declarations that TenonUI, its tests, docs/ui.md and Notes use.
// They only hold data. The module in `Hosting` draws them, through the members that begin with an underscore.

import Combine
@_exported import Foundation
@_exported import Observation

// MARK: Views

@MainActor @preconcurrency public protocol View {
  associatedtype Body: View
  @ViewBuilder @MainActor var body: Body { get }
}

extension Never: View {
  public var body: Never { fatalError() }
}

/// What a view with no `body` does.
public enum _Role {
  case leaf
  case control(_Control)
  /// Children whose identity is their key. A child whose key is gone is removed.
  case children([(key: AnyHashable, view: any View)])
  case stack(any View, isVertical: Bool)
  case geometry((GeometryProxy) -> any View)
  case environment(any View, (inout EnvironmentValues) -> Void)
  case appearance(any View, appear: () -> Void, disappear: () -> Void)
  case task(any View, id: any Equatable, action: () async -> Void)
  case animation(any View, isAnimated: Bool, value: any Equatable)
  case navigationStack(any View)
  case navigationDestination(any View, pushed: (any View)?)
}

public struct _Control {
  public let title: String
  public var action: (@MainActor () -> Void)?
  public var text: Binding<String>?
}

public protocol _Primitive: View where Body == Never {
  @MainActor var _role: _Role { get }
}

extension _Primitive {
  public var body: Never { fatalError() }
}

/// The result of each modifier and of the builder.
public struct _View<Parts>: _Primitive {
  nonisolated(unsafe) public let _role: _Role

  nonisolated init(_ role: _Role) { _role = role }
}

@resultBuilder public struct ViewBuilder {
  public static func buildExpression<Content: View>(_ content: Content) -> Content { content }
  public static func buildBlock() -> EmptyView { EmptyView() }
  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

  @_disfavoredOverload
  public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<
    (repeat each Content)
  > {
    var children: [(key: AnyHashable, view: any View)] = []
    for view in repeat each content { children.append((children.count, view)) }
    return TupleView(.children(children))
  }

  public static func buildIf<Content: View>(_ content: Content?) -> _ConditionalContent<Content, EmptyView> {
    guard let content else { return buildEither(second: EmptyView()) }
    return buildEither(first: content)
  }

  public static func buildEither<A: View, B: View>(first: A) -> _ConditionalContent<A, B> {
    _ConditionalContent(.children([(true, first)]))
  }

  public static func buildEither<A: View, B: View>(second: B) -> _ConditionalContent<A, B> {
    _ConditionalContent(.children([(false, second)]))
  }
}

public typealias TupleView<Content> = _View<Content>
public typealias _ConditionalContent<First, Second> = _View<(First, Second)>

public struct EmptyView: _Primitive {
  nonisolated public init() {}
  public var _role: _Role { .children([]) }
}

public struct Color: _Primitive {
  public static var clear: Color { Color() }
  public var _role: _Role { .leaf }
}

public struct Text: _Primitive {
  private let content: String

  nonisolated public init(verbatim content: String) { self.content = content }
  nonisolated public init(_ content: some StringProtocol) { self.content = String(content) }
  public var _role: _Role { .control(_Control(title: content)) }
}

public struct ProgressView: _Primitive {
  public init() {}
  public var _role: _Role { .control(_Control(title: "…")) }
}

public struct Button: _Primitive {
  public let _role: _Role

  public init(_ title: some StringProtocol, action: @escaping @MainActor () -> Void) {
    _role = .control(_Control(title: String(title), action: action))
  }
}

public struct TextField: _Primitive {
  public let _role: _Role

  public init(_ title: some StringProtocol, text: Binding<String>) {
    _role = .control(_Control(title: String(title), text: text))
  }
}

public struct VStack<Content: View>: _Primitive {
  public let _role: _Role

  public init(@ViewBuilder content: () -> Content) { _role = .stack(content(), isVertical: true) }
}

public struct ZStack<Content: View>: _Primitive {
  public let _role: _Role

  public init(@ViewBuilder content: () -> Content) { _role = .stack(content(), isVertical: false) }
}

public struct List<Content: View>: _Primitive {
  public let _role: _Role

  public init<Item, ID: Hashable>(
    _ items: [Item], id: KeyPath<Item, ID>, @ViewBuilder rowContent: @escaping (Item) -> Content
  ) {
    _role = .children(items.map { ($0[keyPath: id], rowContent($0)) })
  }
}

public struct NavigationStack<Root: View>: _Primitive {
  public let _role: _Role

  public init(@ViewBuilder root: () -> Root) { _role = .navigationStack(root()) }
}

public struct GeometryReader<Content: View>: _Primitive {
  public let _role: _Role

  public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) { _role = .geometry(content) }
}

/// Each view is one unit high.
public struct GeometryProxy {
  public enum Space { case global }
  public struct Frame { public let minY: Double }
  private let top: Double

  public init(_top top: Double) { self.top = top }
  public func frame(in space: Space) -> Frame { Frame(minY: top) }
}

public struct Animation {
  public static func linear(duration: Double) -> Animation { Animation() }
}

extension View {
  nonisolated public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V)
    -> some View
  {
    _View<Self>(.environment(self) { $0[keyPath: keyPath] = value })
  }

  nonisolated public func id<ID: Hashable>(_ id: ID) -> some View { _View<Self>(.children([(id, self)])) }

  nonisolated public func onAppear(perform action: @escaping () -> Void) -> some View {
    _View<Self>(.appearance(self, appear: action, disappear: {}))
  }

  nonisolated public func onDisappear(perform action: @escaping () -> Void) -> some View {
    _View<Self>(.appearance(self, appear: {}, disappear: action))
  }

  nonisolated public func task(
    @_inheritActorContext _ action: sending @escaping @isolated(any) () async -> Void
  ) -> some View { task(id: 0, action) }

  nonisolated public func task<T: Equatable>(
    id: T, @_inheritActorContext _ action: sending @escaping @isolated(any) () async -> Void
  ) -> some View {
    _View<Self>(.task(self, id: id) { await action() })
  }

  nonisolated public func animation(_ animation: Animation?, value: some Equatable) -> some View {
    _View<Self>(.animation(self, isAnimated: animation != nil, value: value))
  }

  public func navigationDestination<Item: Hashable>(
    item: Binding<Item?>, @ViewBuilder destination: @escaping (Item) -> some View
  ) -> some View {
    _View<Self>(.navigationDestination(self, pushed: item.wrappedValue.map(destination)))
  }
}

// MARK: Apps

@MainActor @preconcurrency public protocol App {
  associatedtype Body: Scene
  var body: Body { get }
  init()
}

extension App {
  public static func main() { fatalError("Give a HostingView the app's body.") }
}

public protocol Scene: View {}

public struct WindowGroup<Content: View>: Scene {
  public let body: VStack<Content>

  public init(@ViewBuilder content: () -> Content) { body = VStack(content: content) }
}

// MARK: State

public protocol DynamicProperty {
  mutating func update()
}

extension DynamicProperty {
  public mutating func update() {}
}

public struct Binding<Value> {
  let get: () -> Value
  let set: (Value) -> Void

  public var wrappedValue: Value {
    get { get() }
    nonmutating set { set(newValue) }
  }
}

@dynamicMemberLookup public struct Bindable<Value: AnyObject & Observable> {
  private let object: Value

  public init(_ wrappedValue: Value) { object = wrappedValue }

  public subscript<Subject>(dynamicMember path: ReferenceWritableKeyPath<Value, Subject>) -> Binding<Subject>
  {
    Binding(get: { object[keyPath: path] }, set: { object[keyPath: path] = $0 })
  }
}

public protocol EnvironmentKey {
  associatedtype Value
  static var defaultValue: Value { get }
}

public struct EnvironmentValues {
  private var values: [ObjectIdentifier: Any] = [:]

  public init() {}

  public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
    get { values[ObjectIdentifier(key)].map { $0 as! Key.Value } ?? Key.defaultValue }
    set { values[ObjectIdentifier(key)] = .some(newValue as Any) }
  }
}

@propertyWrapper public struct Environment<Value>: DynamicProperty {
  public let _keyPath: KeyPath<EnvironmentValues, Value>
  public var _value: Value?

  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) { _keyPath = keyPath }
  public var wrappedValue: Value { _value ?? EnvironmentValues()[keyPath: _keyPath] }
}

@MainActor @preconcurrency @propertyWrapper
public struct StateObject<ObjectType: ObservableObject>: DynamicProperty {
  nonisolated(unsafe) public let _make: () -> ObjectType
  public var _object: ObjectType?

  nonisolated public init(wrappedValue thunk: @autoclosure @escaping () -> ObjectType) { _make = thunk }
  public var wrappedValue: ObjectType { _object ?? _make() }
}
