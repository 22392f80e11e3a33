// Written by .ci/tools/write_initialisers.py. Change that script, and not this file.

import TenonGraph

extension ErasedFunction {
  @usableFromInline @inline(never) init<Result>(sync0 make: @escaping @isolated(any) () throws -> Result) {
    self.init(Initialiser(erasing: IsolatedSync0(call: make), arity: 0), on: make.isolation, taking: [])
  }

  @usableFromInline @inline(never) init<Result, D0>(
    sync1 make: @escaping @isolated(any) (D0) throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedSync1(call: make), arity: 1), on: make.isolation, taking: [TypeID(D0.self)]
    )
  }

  @usableFromInline @inline(never) init<Result, D0, D1>(
    sync2 make: @escaping @isolated(any) (D0, D1) throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedSync2(call: make), arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2>(
    sync3 make: @escaping @isolated(any) (D0, D1, D2) throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedSync3(call: make), arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3>(
    sync4 make: @escaping @isolated(any) (D0, D1, D2, D3) throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedSync4(call: make), arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3, D4>(
    sync5 make: @escaping @isolated(any) (D0, D1, D2, D3, D4) throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedSync5(call: make), arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3, D4, D5>(
    sync6 make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedSync6(call: make), arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3, D4, D5, D6>(
    sync7 make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedSync7(call: make), arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3, D4, D5, D6, D7>(
    sync8 make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedSync8(call: make), arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    sync9 make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedSync9(call: make), arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    sync10 make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedSync10(call: make), arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    sync11 make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedSync11(call: make), arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    sync12 make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedSync12(call: make), arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ])
  }

  @usableFromInline @inline(never) init<Result, D0>(
    async1 make: @escaping @isolated(any) (D0) async throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedAsync1(call: make), arity: 1), on: make.isolation,
      taking: [TypeID(D0.self)])
  }

  @usableFromInline @inline(never) init<Result, D0, D1>(
    async2 make: @escaping @isolated(any) (D0, D1) async throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedAsync2(call: make), arity: 2), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self)])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2>(
    async3 make: @escaping @isolated(any) (D0, D1, D2) async throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedAsync3(call: make), arity: 3), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self)])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3>(
    async4 make: @escaping @isolated(any) (D0, D1, D2, D3) async throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedAsync4(call: make), arity: 4), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self)])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3, D4>(
    async5 make: @escaping @isolated(any) (D0, D1, D2, D3, D4) async throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedAsync5(call: make), arity: 5), on: make.isolation,
      taking: [TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self)])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3, D4, D5>(
    async6 make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5) async throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedAsync6(call: make), arity: 6), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
      ])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3, D4, D5, D6>(
    async7 make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6) async throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedAsync7(call: make), arity: 7), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self),
      ])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3, D4, D5, D6, D7>(
    async8 make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedAsync8(call: make), arity: 8), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self),
      ])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3, D4, D5, D6, D7, D8>(
    async9 make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedAsync9(call: make), arity: 9), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self),
      ])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3, D4, D5, D6, D7, D8, D9>(
    async10 make: @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedAsync10(call: make), arity: 10), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self),
      ])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10>(
    async11 make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedAsync11(call: make), arity: 11), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
      ])
  }

  @usableFromInline @inline(never) init<Result, D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11>(
    async12 make:
      @escaping @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws -> Result
  ) {
    self.init(
      Initialiser(erasing: IsolatedAsync12(call: make), arity: 12), on: make.isolation,
      taking: [
        TypeID(D0.self), TypeID(D1.self), TypeID(D2.self), TypeID(D3.self), TypeID(D4.self), TypeID(D5.self),
        TypeID(D6.self), TypeID(D7.self), TypeID(D8.self), TypeID(D9.self), TypeID(D10.self),
        TypeID(D11.self),
      ])
  }
}

// A function is wrapped before it is cast, since the metadata of an `@isolated(any)` type needs iOS 18.
private struct IsolatedSync0<Result> { let call: @isolated(any) () throws -> Result }
private struct IsolatedSync1<Result, D0> { let call: @isolated(any) (D0) throws -> Result }
private struct IsolatedSync2<Result, D0, D1> { let call: @isolated(any) (D0, D1) throws -> Result }
private struct IsolatedSync3<Result, D0, D1, D2> { let call: @isolated(any) (D0, D1, D2) throws -> Result }
private struct IsolatedSync4<Result, D0, D1, D2, D3> {
  let call: @isolated(any) (D0, D1, D2, D3) throws -> Result
}
private struct IsolatedSync5<Result, D0, D1, D2, D3, D4> {
  let call: @isolated(any) (D0, D1, D2, D3, D4) throws -> Result
}
private struct IsolatedSync6<Result, D0, D1, D2, D3, D4, D5> {
  let call: @isolated(any) (D0, D1, D2, D3, D4, D5) throws -> Result
}
private struct IsolatedSync7<Result, D0, D1, D2, D3, D4, D5, D6> {
  let call: @isolated(any) (D0, D1, D2, D3, D4, D5, D6) throws -> Result
}
private struct IsolatedSync8<Result, D0, D1, D2, D3, D4, D5, D6, D7> {
  let call: @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) throws -> Result
}
private struct IsolatedSync9<Result, D0, D1, D2, D3, D4, D5, D6, D7, D8> {
  let call: @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) throws -> Result
}
private struct IsolatedSync10<Result, D0, D1, D2, D3, D4, D5, D6, D7, D8, D9> {
  let call: @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) throws -> Result
}
private struct IsolatedSync11<Result, D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10> {
  let call: @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) throws -> Result
}
private struct IsolatedSync12<Result, D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11> {
  let call: @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) throws -> Result
}
private struct IsolatedAsync1<Result, D0> { let call: @isolated(any) (D0) async throws -> Result }
private struct IsolatedAsync2<Result, D0, D1> { let call: @isolated(any) (D0, D1) async throws -> Result }
private struct IsolatedAsync3<Result, D0, D1, D2> {
  let call: @isolated(any) (D0, D1, D2) async throws -> Result
}
private struct IsolatedAsync4<Result, D0, D1, D2, D3> {
  let call: @isolated(any) (D0, D1, D2, D3) async throws -> Result
}
private struct IsolatedAsync5<Result, D0, D1, D2, D3, D4> {
  let call: @isolated(any) (D0, D1, D2, D3, D4) async throws -> Result
}
private struct IsolatedAsync6<Result, D0, D1, D2, D3, D4, D5> {
  let call: @isolated(any) (D0, D1, D2, D3, D4, D5) async throws -> Result
}
private struct IsolatedAsync7<Result, D0, D1, D2, D3, D4, D5, D6> {
  let call: @isolated(any) (D0, D1, D2, D3, D4, D5, D6) async throws -> Result
}
private struct IsolatedAsync8<Result, D0, D1, D2, D3, D4, D5, D6, D7> {
  let call: @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7) async throws -> Result
}
private struct IsolatedAsync9<Result, D0, D1, D2, D3, D4, D5, D6, D7, D8> {
  let call: @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8) async throws -> Result
}
private struct IsolatedAsync10<Result, D0, D1, D2, D3, D4, D5, D6, D7, D8, D9> {
  let call: @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9) async throws -> Result
}
private struct IsolatedAsync11<Result, D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10> {
  let call: @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10) async throws -> Result
}
private struct IsolatedAsync12<Result, D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11> {
  let call: @isolated(any) (D0, D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11) async throws -> Result
}
