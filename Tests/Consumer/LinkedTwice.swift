// Built twice, each time with a copy of Tenon: as the dynamic library Wiring, and as a program that uses it.
import Tenon

#if LIBRARY
  struct Store {}
  struct Feed { let store: Lazy<Store> }

  public struct FeedAssembly: Assembly {
    public init() {}

    public var body: Registrations {
      Singleton(Store.init)
      Singleton(Feed.init)
    }
  }
#else
  import Wiring

  @main enum Main {
    static func main() {
      do {
        _ = try Container(FeedAssembly())
      } catch {
        print("\(error)".contains("fix: link Tenon only once") ? "ok" : "\(error)")
      }
    }
  }
#endif
