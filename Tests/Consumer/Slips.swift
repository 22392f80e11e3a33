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
