// Each marked line must fail to compile, with the words after its mark.
import Tenon

protocol Store: Sendable {}
struct Disk: Store { init(path: String) async {} }
struct Plain {}
struct Failable: Store { init?() {} }

func first() { _ = Singleton(Disk.init) }  // error: write 'async:' before it
func second() { _ = Singleton((any Store).self, Disk.init) }  // error: write 'async:' before it
func third() { _ = Singleton((any Store).self, Plain.init) }  // error: it does not conform
func fourth() { _ = Singleton((any Store).self, Failable.init) }  // error: it is failable
func fifth() { _ = Singleton(Plain.self) }  // error: pass the initialiser

struct Slips: Assembly {
  var body: Registrations {
    Singleton(Disk.init)  // error: write 'async:' before it
    Transient((any Store).self, Plain.init)  // error: it does not conform
    Scoped(Plain.self)  // error: pass the initialiser
  }
}

final class Memory: Store { static let shared = Memory() }
func sixth() { _ = Singleton(Memory.shared) }  // error: write Instance(value)
func seventh() { _ = Singleton((any Store).self, Memory()) }  // error: write Instance((any P).self, value)
func eighth() { _ = Singleton((any Store).self, Memory.self) }  // error: pass the initialiser
func ninth() { _ = Registrations { Slips.self } }  // error: as in MyAssembly()

// Of several initialisers with parameters, or of a class's, none is picked in silence.
struct Several: Store {
  init(size: Int) {}
  init(path: String) {}
}
struct SeveralAsync: Store {
  init(path: String) async {}
  init(path: String, size: Int) async {}
}
final class Cache {
  init() {}
  init(path: String) {}
}
func unnamed() { _ = Singleton(Several.init) }  // error: ambiguous use of 'init'
func named() { _ = Singleton((any Store).self, Several.init) }  // error: ambiguous use of 'init'
func awaited() { _ = Singleton(async: SeveralAsync.init) }  // error: ambiguous use of 'init'
func ofClass() { _ = Singleton(Cache.init) }  // error: ambiguous use of 'init'

// Each modifier says which kinds have it.
func modifiers(
  shared: Singleton<Memory>, transient: Transient<Memory>, instance: Instance<Memory>, alias: Alias<Memory>,
  decorator: Decorator<Memory>, key: ServiceKey<Int>
) {
  _ = Transient(Memory.init).weak()  // error: only a Singleton or a Scoped service is shared
  _ = Instance(Memory()).weak()  // error: only a Singleton or a Scoped service is shared
  _ = alias.per(Int.self)  // error: only a Singleton or a Scoped service is shared
  _ = transient.onStart { _ in }  // error: only a Singleton or a Scoped service can have this
  _ = decorator.onRun { _ in }  // error: only a Singleton or a Scoped service can have this
  _ = instance.onStop { print($0) }  // error: only a Singleton or a Scoped service can have this
  _ = transient.closing(after: Int.self)  // error: only a Singleton or a Scoped service can have this
  _ = instance.onClose { _ in }  // error: Tenon closes only
  _ = decorator.onClose { _, _ in }  // error: Tenon closes only
  _ = transient.afterCommit { _ in }  // error: only a Singleton or a Scoped service can have this
  _ = instance.transaction({ _ in }, rollBack: { _ in })  // error: only a Singleton or a Scoped
  _ = shared.taking(Int.self)  // error: write .per on a Singleton
  _ = Scoped(Memory.init).perResolve()  // error: only a Transient can be shared
  _ = instance.using(key)  // error: an Instance is made already
  _ = instance.using(value: 1)  // error: an Instance is made already
  _ = instance.using { (text: String) in text.count }  // error: an Instance is made already
  _ = instance.optional(Int.self)  // error: an Instance is made already
  _ = instance.afterInit { (_: Memory) in }  // error: an Instance is made already
  _ = shared.afterInit { (_: inout Memory, _: Int) in }  // error: inout
  _ = shared.afterInit { (_: inout Memory) in }  // error: inout
  _ = shared.afterInit { (_: Memory, _: inout Int) in }  // error: inout
  _ = shared.onClose { $0.flush() }  // error: has no member 'flush'
}

struct MisplacedInBlock: Assembly {
  var body: Registrations {
    Transient(Memory.init).weak()  // error: only a Singleton or a Scoped service is shared
  }
}

// A mistake inside a closure is reported as itself.
func tenth() {
  _ = Transient { (a: Int) in Plain(a: a, b: a, c: a, d: a, e: a, f: a) }  // error: takes no arguments
}
