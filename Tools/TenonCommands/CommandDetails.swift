// What each command's `--help` says under its options.

extension CheckCommand {
  static let details: String = """
    The last line says how much was covered. A registration is 'not checked' if it could not be read, or if no
    container includes it. It is 'not in use' if it serves only tests and previews, or stands in a branch that is
    never taken. A request is 'not proven' if its type could not be read, or if it may be made of a scope that lacks
    the service. --strict lists such requests, and fails if no container was found.

    To silence the findings of one line, end it with '// tenon:ignore'. You can delete the cache at any time.

    The check always ends. Beyond one of these limits, it gives the error 'check-limit':
      300,000 steps for the whole program, and 2,000 for each file
      16 MiB for a file
      256 nested brackets or '#if's, and 16 square brackets directly inside one another
      100 nested assemblies
      100,000 registrations, scopes and branches in one container
      1,024 combinations of the conditions that bear on one service, or fewer in a very large container

    A value is taken to be unknown if it takes over 5,000 steps, comes through over 6 calls or a recursive one, or is
    a list of over 200 elements. If 'ulimit' leaves too little memory, the tool says how much it needs.
    """
}

extension GraphCommand {
  static let details: String = """
    --output replaces only a graph that Tenon wrote. Its extensions are .dot or .gv, .mmd, .json and .html.
    Mermaid refuses over 500 arrows or 50,000 characters unless it is configured otherwise, so use .html for those.

    Of several containers, it draws the app's largest. Of an assembly's branches, it draws the one with the most
    problems, or else the largest. Of a project's platforms, it draws the first that has an error. It exits with 0
    even if the graph is broken.

    --hide-shared leaves out a service that at least five others need, and at least one in twenty of them all, unless
    it has a problem. JSON keeps such a service, and marks it.

    A box shows its registration's kind and modifiers. The other marks are:
      seed           The value that a scope is opened with.
      derived        A value that '.using' reads from another service.
      unchecked      It takes a Resolver, or its parameters could not be read, so it may need more.
      missing        It is needed, but nothing provides it.
      external       It is needed by an assembly that is drawn without its container.
      dashed arrow   A Lazy, a Provider, a ScopeFactory or an injected property.
      dotted arrow   A parameter of '.afterInit'.
      red, or amber  An error, or a warning.

    The page keeps its selection in its URL. With over 120 services it opens on their assemblies, and with over 6,000
    arrows it draws only those of the selection and those with a problem. Each button's tip gives its key.
    """
}

extension WhyCommand {
  static let details: String = """
    Name the service by its type, or by the type that provides it. You can leave out 'any' and the module's name.

    Each chain starts at a service that is resolved directly, that is eager, or that nothing needs. It is the shortest
    from there. If a service that directly needs yours is in none of those chains, it gets one too.
    """
}

extension MocksCommand {
  static let details: String = """
    The output is deterministic, and replaces only a file that this command wrote. A type that cannot be mocked is an
    error at its line, and the other mocks are still written. An '#if' is copied, unless -D or --os decides it.

    Besides those that docs/limits.md names, it cannot mock a type that is unavailable, or a protocol that:
      requires a final class, or has members from a macro
      is generic over a noncopyable type, or constrains an associated type by Self
      returns a non-escapable value, or a noncopyable one that is generic or 'sending'
      has two requirements that no class can satisfy together

    In the mock of a class, these stay real: final, static and private members, constants, members of extensions,
    description, hash and isEqual, members that mention Self or return 'some', members of a superclass whose source is
    not read, and properties whose type is neither written nor that of a literal. Such a mock reports an unanswered call
    in the generated file. It lacks the convenience initialisers of a public class with an internal designated one.

    A spy does not pass on these members, which count as having no answer:
      static members, initialisers, '@objc optional' members, makeIterator(), and members that mention Self
      properties and subscripts of a noncopyable type
      members that mention an associated type and are also generic, variadic, '@available' or isolated to an actor
      variadic members that are also generic, mutating, subscripts, or async on a global actor
      an actor's members with a variadic or 'some' parameter
      members that a protocol restates with other effects or isolation than its parent
    A spy of a protocol that requires a superclass needs that class to have init().

    Source does not show everything, so a mock can fail to compile when:
      a non-escaping closure or a noncopyable type hides behind a name from a module whose source is not read
      such a module has a type named Issue, as Swift Testing has; write its module before it
      a protocol and its parent spell one generic requirement in different ways
      a main-actor protocol that is Hashable restates == or hash(into:)
      a framework's delegate protocol has a required member that your protocol does not restate
      the language mode or the isolation is set in a way that the tool cannot read; give it with the options above
    """
}
