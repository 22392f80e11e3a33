import ChirpDomain
import Observation

@MainActor @Observable public final class AccountsModel {
  public private(set) var all: [Account]
  private let addAccount: AddAccount

  public init(session: Session, addAccount: AddAccount) {
    all = session.accounts
    self.addAccount = addAccount
  }

  public func add(handle: String) async throws {
    let account: Account = try await addAccount(handle: handle)
    all.append(account)
  }

  func account(handle: String) throws -> Account {
    guard let account = all.first(where: { $0.handle == handle }) else {
      let yours: String = all.map { "@\($0.handle)" }.joined(separator: ", ")
      throw ChirpError.refused("You have no account @\(handle). Yours: \(yours).")
    }
    return account
  }
}
