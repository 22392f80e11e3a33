import Tenon
import Testing

@Suite struct ArgumentDiagnosticTests {
  @Test func argumentsForAServiceThatTakesNone() {
    let text = report {
      Transient(Engine.init)
      Transient { (_: Provider<Engine, Int>) in Wheel() }
    }
    #expect(
      text == """
        @2: error: 'Engine' takes no arguments, but is given (Int) [arguments]
          Wheel needs Provider<Engine, Int>
          note: it is registered at @1
          fix: ask for it without arguments, or add them to its initialiser and register it as a Transient with .taking(Int.self)
        """)
  }

  @Test func argumentsForACollection() {
    let text = report {
      Transient(Engine.init).inCollection()
      Transient { (_: Provider<[Engine], Int>) in Wheel() }
    }
    #expect(
      text == """
        @2: error: '[Engine]' takes no arguments, but is given (Int) [arguments]
          Wheel needs Provider<[Engine], Int>
          fix: pass arguments only to one service that is registered with .taking
        """)
  }

  @Test func oneParameterChosenTwice() {
    let text = report { Transient(Needs<Int>.init).using(value: 1).using(value: 2) }
    #expect(
      text == """
        @0: error: .using names 'Int' twice for 'Needs<Int>' [arguments]
          fix: remove one of them
        """)
  }
}
