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

// Of several initialisers, none is picked in silence.
struct Several: Store {
  init() {}
  init(path: String) {}
}
struct SeveralAsync: Store {
  init() async {}
  init(path: String, size: Int) async {}
}
func unnamed() { _ = Singleton(Several.init) }  // error: ambiguous use of 'init'
func named() { _ = Singleton((any Store).self, Several.init) }  // error: ambiguous use of 'init'
func awaited() { _ = Singleton(async: SeveralAsync.init) }  // error: ambiguous use of 'init'

// A mistake inside a closure is reported as itself.
func tenth() {
  _ = Transient { (a: Int) in Plain(a: a, b: a, c: a, d: a, e: a, f: a) }  // error: takes no arguments
}
