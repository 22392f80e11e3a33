protocol Traced { var id: String { get } }
protocol Store: Traced {}
protocol Reader: Traced {}
protocol Analytics: Traced {}
typealias Storage = Store

final class Log: Traced { let id: String = Trace.made("Log") }
final class Draft: Traced { let id: String = Trace.made("Draft") }
final class Player: Traced { let id: String = Trace.made("Player") }
final class MemoryStore: Store { let id: String = Trace.made("MemoryStore") }

struct Theme: Traced {
  let id: String
  init() { id = Trace.made("Theme") }
}

final class Folder: Traced {
  let id: String
  init(path: String) { id = Trace.made("Folder", path) }
}

final class DiskStore: Store, Reader {
  let id: String
  init(log: Log) { id = Trace.made("DiskStore", log.id) }
}

final class Toolbar: Traced {
  let id: String
  init(draft: Draft, theme: Theme) { id = Trace.made("Toolbar", draft.id, theme.id) }
}

final class Editor: Traced {
  let id: String
  var store: Store?
  init(draft: Draft, toolbar: Toolbar, theme: Theme) {
    id = Trace.made("Editor", draft.id, toolbar.id, theme.id)
  }
}

final class Mover: Traced {
  let id: String
  init(from: Folder, to: Folder, retries: Int = 3) { id = Trace.made("Mover", from.id, to.id, "\(retries)") }
}

final class Post: Traced {
  let id: String
  init(log: Log, number: Int) { id = Trace.made("Post", log.id, "\(number)") }
}

final class Support: Traced {
  let id: String
  init(analytics: Analytics?, log: Log?) {
    id = Trace.made("Support", analytics?.id ?? "nil", log?.id ?? "nil")
  }
}

/// Holds whatever it is given.
final class Screen: Traced {
  let id: String
  init(_ parts: Traced...) { id = Trace.made("Screen", parts.map(\.id).joined(separator: " ")) }
}

final class View: Traced {
  let id: String = Trace.made("View")
  var presenter: Presenter?
}

final class Presenter: Traced {
  let id: String = Trace.made("Presenter")
  weak var view: View?
}
