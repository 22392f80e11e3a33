extension String {
  /// The words of three letters or more in some names, in lower case: `http` and `client` for `HTTPClient`.
  package var camelCaseWords: [String] {
    matches(of: /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/).map { $0.output.lowercased() }.filter { $0.count > 2 }
  }
}
