import ChirpData
import ChirpDomain
import ChirpPresentation
import Tenon

/// What lives from login to logout.
struct UserAssembly: Assembly {
  var body: Registrations {
    Scoped((any UserService).self, RemoteUserService.init)
    Transient(AddAccount.init)
    Transient(LogOut.init)
    Scoped(AccountsModel.init)
    Transient(UserComponent.init)
  }
}
