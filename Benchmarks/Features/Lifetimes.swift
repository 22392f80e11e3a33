import Tenon

private struct WeakRow: Sendable {
  weak var row: Row?
}

private final class Twin: Sendable {
  let first: Repository, second: Repository
  init(first: Repository, second: Repository) { (self.first, self.second) = (first, second) }
}

@MainActor private final class Presenter {
  weak var view: PresentedView?
}

@MainActor private final class PresentedView {
  let presenter: Presenter
  init(presenter: Presenter) { self.presenter = presenter }
}

/// The caches that threads may share, by hand.
private final class RowCaches: Sendable {
  private let hand: HandWired = HandWired()
  private let rows: Guarded<[Int: Row]> = Guarded(initialState: [:])
  private let weakRows: Guarded<[Int: WeakRow]> = Guarded(initialState: [:])
  private let only: Guarded<WeakRow> = Guarded(initialState: WeakRow())

  @inline(never) func row(_ number: Int) -> Row {
    rows.withLock { rows in
      if let row = rows[number] { return row }
      let row: Row = hand.row(number)
      rows[number] = row
      return row
    }
  }

  @inline(never) func weakRow(_ number: Int) -> Row {
    weakRows.withLock { rows in
      if let row = rows[number]?.row { return row }
      let row: Row = hand.row(number)
      rows[number] = WeakRow(row: row)
      return row
    }
  }

  @inline(never) func onlyRow() -> Row {
    only.withLock { only in
      if let row = only.row { return row }
      let row: Row = hand.row(0)
      only.row = row
      return row
    }
  }
}

@MainActor private func cached(
  _ name: String, _ line: @autoclosure @escaping @Sendable () -> Registrations,
  _ twins: @escaping @MainActor (RowCaches, Container) throws -> Scenario.Twins
) -> Scenario {
  Scenario(name) {
    let app: Container = try Container {
      Singleton(Settings.init)
      Singleton(Client.init)
      line()
    }
    return try twins(RowCaches(), app)
  }
}

private var perNumber: Registrations { Registrations { Singleton(Row.init).per(Int.self) } }
private var weakPerNumber: Registrations { Registrations { Singleton(Row.init).per(Int.self).weak() } }
private var weakRow: Registrations { Registrations { Singleton(Row.init).using(value: 0).weak() } }

@MainActor var lifetimeScenarios: [Scenario] {
  [
    cached("per", perNumber) { hand, app in
      (calls { _ in hand.row(7) }, calls { _ in try app.resolve(Row.self, with: 7) })
    },
    cached("per-of-1024", perNumber) { hand, app in
      (calls { hand.row($0 & 1023) }, calls { try app.resolve(Row.self, with: $0 & 1023) })
    },
    cached("per-await", perNumber) { hand, app in
      (calls { _ in hand.row(7) }, awaits { _ in try await app.resolve(Row.self, with: 7) })
    },
    cached("per-provider", perNumber) { hand, app in
      let row: Provider<Row, Int> = try app.resolve()
      return (calls { _ in hand.row(7) }, calls { _ in try row(7) })
    },
    cached("per-weak-held", weakPerNumber) { hand, app in
      (
        holding(hand.weakRow(7), calls { _ in hand.weakRow(7) }),
        holding(try app.resolve(Row.self, with: 7), calls { _ in try app.resolve(Row.self, with: 7) })
      )
    },
    cached("weak-held", weakRow) { hand, app in
      (
        holding(hand.onlyRow(), calls { _ in hand.onlyRow() }),
        holding(try app.resolve(Row.self), calls { _ in try app.resolve(Row.self) })
      )
    },
    cached("weak-held-await", weakRow) { hand, app in
      (
        holding(hand.onlyRow(), calls { _ in hand.onlyRow() }),
        holding(try app.resolve(Row.self), awaits { _ in try await app.resolve(Row.self) })
      )
    },
    cached("weak-rebuilt", weakRow) { hand, app in
      (calls { _ in hand.onlyRow() }, calls { _ in try app.resolve(Row.self) })
    },
    scenario(
      "once-per-resolve",
      adding: {
        Transient(Repository.init).perResolve().overriding()
        Transient(Twin.init)
      },
      { hand, app in
        let byHand: Loop = calls { _ in
          let repository: Repository = hand.repository()
          return Twin(first: repository, second: repository)
        }
        return (byHand, calls { _ in try app.resolve(Twin.self) })
      }),
    scenario(
      "after-init-loop",
      adding: {
        Transient(PresentedView.init).perResolve()
        Transient(Presenter.init).perResolve()
          .afterInit { @MainActor [] (presenter: Presenter, view: PresentedView) in presenter.view = view }
      },
      { _, app in
        let byHand: Loop = calls { _ in
          let view: PresentedView = PresentedView(presenter: Presenter())
          view.presenter.view = view
          return view
        }
        return (byHand, calls { _ in try app.resolve(PresentedView.self) })
      }),
  ]
}
