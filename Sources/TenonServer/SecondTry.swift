/// A middleware ran a route again inside a scope, which still holds what the first try did.
struct SecondTry: Error, CustomStringConvertible {
  var description: String {
    "a middleware ran the route again inside its scope, so the request was rolled back. "
      + "Add that middleware outside the scope, and each try gets a scope of its own"
  }
}
