import ChirpDomain

/// One line typed at the prompt.
enum Command: Equatable {
  case logIn(Credentials, asNewUser: Bool)
  case addAccount(handle: String)
  case switchAccount(handle: String)
  case post(text: String)
  case accounts, read, send, logOut, help

  static let manual: [(form: String, meaning: String)] = [
    ("register NAME PASSWORD", "create a user, with a first account @NAME"),
    ("login NAME PASSWORD", "log in"),
    ("accounts", "list your accounts"),
    ("add HANDLE", "create another account"),
    ("switch HANDLE", "change to another of your accounts"),
    ("read", "show this account's posts, and those that mention it"),
    ("post TEXT", "post as this account"),
    ("send", "send what is waiting in the outbox"),
    ("logout", "log out"),
    ("help", "show this list"),
    ("quit", "leave, and stay logged in"),
  ]

  init(_ line: String) throws {
    let words: [String] = line.split(whereSeparator: \.isWhitespace).map(String.init)
    let verb: String = words.first ?? "help"
    let operands: [String] = Array(words.dropFirst())
    let handle: String = String((operands.first ?? "").trimmingPrefix("@"))
    switch (verb, operands.count) {
    case ("register", 2), ("login", 2):
      self = .logIn(Credentials(name: operands[0], password: operands[1]), asNewUser: verb == "register")
    case ("add", 1): self = .addAccount(handle: handle)
    case ("switch", 1): self = .switchAccount(handle: handle)
    case ("post", 1...):
      self = .post(text: String(line.drop(while: \.isWhitespace).dropFirst(4).drop(while: \.isWhitespace)))
    case ("accounts", 0): self = .accounts
    case ("read", 0): self = .read
    case ("send", 0): self = .send
    case ("logout", 0): self = .logOut
    case ("help", _): self = .help
    default:
      let form: String? = Self.manual.map(\.form).first { $0.prefix { $0 != " " } == verb }
      throw ChirpError.refused(form.map { "Usage: \($0)" } ?? "There is no command '\(verb)'. Try 'help'.")
    }
  }
}
