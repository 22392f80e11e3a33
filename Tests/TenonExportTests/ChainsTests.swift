import TenonExport
import TenonGraph
import Testing

@Suite struct ChainsTests {
  private func why(_ type: String, in sketch: Sketch, limit: Int = 10) throws -> String {
    let chains = Chains(in: sketch.graph)
    return chains.explain(try #require(chains.services(ofType: type).first), limit: limit)
  }

  @Test func followsDecoratorsHandlesAndScopes() throws {
    #expect(
      try why("Client", in: .app) == """
        any Client: singleton, live, in Root (App.swift:2)

          App (App.swift:4): no service needs it
            needs a Lazy of the decorator of any Client (App.swift:3)
            wraps any Client

          App (App.swift:4): no service needs it
            opens a scope for Feed (App.swift:6)
            needs the decorator of any Client (App.swift:3)
            wraps any Client

          note: 1 unchecked place may need it too

        """)
  }

  @Test func showsEachStartAndEachDirectDependant() throws {
    let sketch = Sketch {
      $0.add(.singleton, "Log")
      $0.add(.singleton, "Store", needs: ["Log"])
      $0.add(.singleton, "App", needs: ["Store", "Log", "Sync"])
      $0.add(.singleton, "Sync", afterInit: ["Log"], .eager)
    }
    #expect(
      try why("Log", in: sketch) == """
        Log: singleton, in Root (App.swift:1)

          App (App.swift:3): no service needs it
            needs Log

          Sync (App.swift:4): built by start()
            needs, after init, Log

          App (App.swift:3): no service needs it
            needs Store (App.swift:2)
            needs Log

        """)
    #expect(try why("Log", in: sketch, limit: 1).hasSuffix("needs Log\n\n  … and 2 more; --all shows them\n"))
  }

  @Test func saysSoWhenNothingNeedsIt() throws {
    let sketch = Sketch { $0.add(.singleton, "Alone", needs: [.lazy("Alone")]) }
    #expect(
      try why("Alone", in: sketch) == "Alone: singleton, in Root (App.swift:1)\n  no service needs it\n")
  }

  @Test func endsInALoopThatNothingEnters() throws {
    let sketch = Sketch {
      $0.add(.singleton, "A", needs: ["B"])
      $0.add(.singleton, "B", needs: [.lazy("A")])
    }
    #expect(try why("B", in: sketch).hasSuffix("  A (App.swift:1): needed only within a loop\n    needs B\n"))
  }

  @Test func aLadderWithBillionsOfChainsGivesAFew() throws {
    let sketch = Sketch {
      $0.add(.singleton, "Top", needs: ["L0", "R0"])
      for rung in 0..<40 {
        let below: [Sketch.Need] = rung == 39 ? ["Floor"] : ["L\(rung + 1)", "R\(rung + 1)"]
        for side in ["L", "R"] { $0.add(.singleton, "\(side)\(rung)", needs: below) }
      }
      $0.add(.singleton, "Floor")
    }
    let lines = try why("Floor", in: sketch, limit: .max).split(separator: "\n")
    #expect(lines.count { $0.hasPrefix("  Top") } == 2)
    #expect(lines.count == 1 + 2 * 42)
  }

  @Test func suggestsNamesThatResembleAWrongOne() {
    let chains = Chains(in: Sketch.app.graph)
    #expect(chains.names(resembling: "databse") == ["Database named \"cache\""])
    #expect(chains.names(resembling: "HTTPClient") == ["any Client"])
    #expect(chains.names(resembling: "Zebra").isEmpty)
  }

  @Test(arguments: [
    ("Client", [0]), ("any Client", [0]), ("Network.Client", [0]), ("Store", [1, 2]), ("A.Store", [1]),
    ("Box<Client,Int>", [3]), ("Company", [4]), ("Comp", []), ("client", []),
  ])
  func findsATypeHoweverItIsSpelled(name: String, expected: [Int]) {
    let sketch = Sketch {
      for type in ["any Client", "A.Store", "B.Store", "Box<any Client, Int>", "Company"] {
        $0.add(.singleton, type)
      }
    }
    #expect(Chains(in: sketch.graph).services(ofType: name) == expected)
  }
}
