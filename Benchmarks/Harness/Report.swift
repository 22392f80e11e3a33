/// Prints a scenario's times, and the last one as a ratio to each of the others.
func report(_ title: String, _ results: [(name: String, nanoseconds: Double)]) {
  guard let subject = results.last else { return }
  let times: [String] = results.map { "\($0.name) \(formatted(nanoseconds: $0.nanoseconds))" }
  let ratios: [String] = results.dropLast().map {
    "\(formatted(subject.nanoseconds / $0.nanoseconds, decimals: 2)) × \($0.name)"
  }
  print(title)
  print(
    "  " + times.joined(separator: ", ") + (ratios.isEmpty ? "" : "  →  " + ratios.joined(separator: ", ")))
}

func formatted(nanoseconds: Double) -> String {
  switch nanoseconds {
  case ..<1e4: "\(formatted(nanoseconds, decimals: 1)) ns"
  case ..<1e6: "\(formatted(nanoseconds / 1e3, decimals: 1)) µs"
  case ..<1e10: "\(formatted(nanoseconds / 1e6, decimals: 1)) ms"
  default: "\(formatted(nanoseconds / 1e9, decimals: 1)) s"
  }
}

func formatted(_ number: Double, decimals: Int) -> String {
  let scale: Double = (0..<decimals).reduce(1) { scale, _ in scale * 10 }
  return "\((number * scale).rounded() / scale)"
}
