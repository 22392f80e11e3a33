import ChirpDomain
import Tenon

/// What the user scope offers to the screens.
public struct UserComponent: Sendable {
  public let session: Session
  public let accounts: AccountsModel
  let logOut: LogOut
  let enterAccount: ScopeFactory<Account, AccountComponent>

  public init(
    session: Session, accounts: AccountsModel, logOut: LogOut,
    enterAccount: ScopeFactory<Account, AccountComponent>
  ) {
    self.session = session
    self.accounts = accounts
    self.logOut = logOut
    self.enterAccount = enterAccount
  }
}

/// What the account scope offers. As a `Subcomponent`, it has its parent's members too.
public struct AccountComponent: Subcomponent, Sendable {
  public let parent: UserComponent
  public let account: Account
  public let timeline: TimelineModel
  public let composer: ComposeModel

  public init(parent: UserComponent, account: Account, timeline: TimelineModel, composer: ComposeModel) {
    self.parent = parent
    self.account = account
    self.timeline = timeline
    self.composer = composer
  }
}
