import Foundation
import Tenon

/// The codes of the `WiringError` that the body throws; empty if it throws nothing.
func codes<Value>(_ body: () throws -> Value) -> [Diagnostic.Code] { codes(of: Result { try body() }) }

nonisolated(nonsending) func codes<Value>(awaiting body: nonisolated(nonsending) () async throws -> Value)
  async
  -> [Diagnostic.Code]
{
  do { return codes(of: .success(try await body())) } catch {
    return codes(of: Result<Value, _>.failure(error))
  }
}

func codes<Value>(of result: Result<Value, any Error>) -> [Diagnostic.Code] {
  guard case .failure(let error) = result else { return [] }
  return (error as? WiringError)?.diagnostics.map(\.code) ?? [Diagnostic.Code(rawValue: "\(error)")]
}

/// The tests' module has a default container, which a test container rules out for the whole process.
func ruleOutTheDefaultContainer() { _ = try? Container(testing: Registrations {}) }

func check(@RegistrationBuilder _ content: () -> Registrations) -> [Diagnostic.Code] {
  codes { try Container(content()) }
}

/// The text of the error that the body throws. Places in the caller's file are given as lines below this call: `@2`.
func text<Value>(file: String = #fileID, line: Int = #line, _ body: () throws -> Value) -> String {
  do {
    _ = try body()
    return "no error"
  } catch {
    return relative("\(error)", to: line, in: file)
  }
}

nonisolated(nonsending) func text<Value>(
  file: String = #fileID, line: Int = #line, awaiting body: nonisolated(nonsending) () async throws -> Value
) async -> String {
  do {
    _ = try await body()
    return "no error"
  } catch {
    return relative("\(error)", to: line, in: file)
  }
}

func report(file: String = #fileID, line: Int = #line, @RegistrationBuilder _ content: () -> Registrations)
  -> String
{
  text(file: file, line: line) { try Container(content()) }
}

private func relative(_ text: String, to line: Int, in file: String) -> String {
  let parts = text.components(separatedBy: file + ":")
  return parts[0]
    + parts.dropFirst().map { part in
      let digits = part.prefix(while: \.isNumber)
      return "@\((Int(digits) ?? 0) - line)" + part.dropFirst(digits.count)
    }.joined()
}
