"""Writes the source files of repetitive overloads. Run it from the repository's root.

With --check, it writes nothing, and fails if a file differs from what it would write.
"""

import itertools
import pathlib
import subprocess
import sys

MOST = 12
HEADER = "// Written by .ci/tools/write_initialisers.py. Change that script, and not this file.\n\n"
PLACE = "file: StaticString = #fileID, line: UInt = #line"
# A program then has code only for the overloads that it uses, and one copy of each, however many services it has.
# Their bodies must name nothing of TenonGraph's, since the user's module may be linked to Tenon alone.
ON_DEMAND = '@_semantics("optimize.sil.specialize.generic.never")\n@_alwaysEmitIntoClient'

# How each sort of function is received: attributes of the initialiser, the parameter, and what follows it.
SENDABLE = "@escaping @isolated(any) @Sendable"
SORTS = {
    "sync": ("", f"@_inheritActorContext _ make: {SENDABLE}", PLACE),
    "async": ("", f"@_inheritActorContext async make: {SENDABLE}", PLACE),
    "concurrent": ("@_disfavoredOverload", "async make: @escaping @concurrent @Sendable", f"_: Void = (), {PLACE}"),
    "swift5": ("@available(swift, obsoleted: 6)", "_ make: @escaping @isolated(any)", f"{PLACE}, _: Void = ()"),
    "swift5-async": ("@available(swift, obsoleted: 6)", "async make: @escaping @isolated(any)", f"{PLACE}, _: Void = ()"),
}

AFTER_INIT = """/// Calls a closure on each new value before anyone gets it. Up to twelve further parameters are filled like an initialiser's.
///
///     Singleton(Presenter.init).afterInit { @MainActor [] (presenter: Presenter, screen: Screen) in
///       presenter.screen = screen
///     }
///
/// It may close a loop among synchronous services of one scope and one lifetime. Unless they are `.perResolve()`,
/// all must be built on the main actor, or all be `.uncheckedSendable()`. If it throws, the build fails."""

# The modifiers that only some kinds have, by what the compiler is to say of one on another kind.
HOOK = "@escaping @isolated(any) @Sendable (Service) async throws -> Void"
OUTCOME_HOOK = HOOK.replace("(Service)", "(Service, (any Error)?)")
MISPLACED = {
    "only a Singleton or a Scoped service is shared, so make it one of those, or remove this modifier": [
        "weak()",
        "per<Argument>(_ argument: Argument.Type)",
    ],
    "only a Singleton or a Scoped service can have this, so make it one of those": [
        *(f"{name}(_ hook: {HOOK})" for name in ["onStart", "onRun", "onStop", "afterCommit"]),
        f"transaction(_ commit: {HOOK}, rollBack: {HOOK})",
        "closing<Other>(after other: Other.Type)",
    ],
    "Tenon closes only a Singleton, a Scoped service or a Transient, so put the hook on one of those": [
        f"onClose(_ hook: {HOOK})",
        f"onClose(_ hook: {OUTCOME_HOOK})",
    ],
    "only a Transient takes arguments; to share one value for each argument, write .per on a Singleton or a Scoped service": [
        "taking<each Argument>(_ types: repeat (each Argument).Type)",
    ],
    "only a Transient can be shared within one resolve, so make it a Transient": ["perResolve()"],
}
PACKED_AFTER_INIT = f"afterInit<each D>(_ call: {SENDABLE} (Service, repeat each D) throws -> Void)"
NOT_FOR_INSTANCES = {
    "an Instance is made already and has no parameters to fill; register a Singleton instead": [
        "using<each Choice>(_ choices: repeat each Choice)",
        "using<Value>(value: Value, _: (Never) -> Void = { _ in })",
        "optional<Value>(_ type: Value.Type)",
        PACKED_AFTER_INIT,
    ],
}
NOT_FOR_BUILT_KINDS = {
    "no parameter can be inout, so set up a struct in the closure that makes it; and there can be at most thirteen": [
        PACKED_AFTER_INIT,
    ],
}


def documentation(sort, names_type, is_sendable):
    function = {"sync": "an initialiser or a closure", "async": "an async initialiser or closure"}[sort]
    target = "the given type" if names_type else "the type that it returns"
    return f"/// Registers {function} as {target}{'' if is_sendable else ', which is not `Sendable`'}."


def initialiser(sort, arity, names_type, is_sendable):
    """`arity` is None for a pack, "variadic" for one variadic parameter, and "class" for a class with no parameter."""
    attributes, parameter, rest = SORTS[sort]
    is_async = sort not in ("sync", "swift5")
    traits = f"isSendable: {is_sendable}, isAsync: {is_async}".replace("True", "true").replace("False", "false")
    bounds = ["Sendable"] * is_sendable + ["AnyObject"] * (arity == "class")
    copying = "copyingForConcurrent" if sort == "concurrent" else "copyingForAsync" if is_async else "copyingFor"
    if arity is None:
        generics, types, throws = "<D0, each D, E>", "D0, repeat each D", "throws(E)"
        rest += ", _: Void = ()"
        erased = f"ErasedFunction({copying}: make)"
    elif arity in (0, "class"):
        # Were it not generic, it would outrank the others, and `X.init` would quietly mean `init()` for a type with several.
        generics, types, throws = "<E>", "", "throws(E)"
        erased = f"ErasedFunction({copying if is_async else 'sync0'}: make{'!' if arity == 0 else ''})"
    elif arity == "variadic":
        generics, types, throws, erased = "<D0>", "D0...", "throws", "ErasedFunction(variadic: make)"
    else:
        names = [f"D{index}" for index in range(arity)]
        types, throws = ", ".join(names), "throws"
        generics = f"<{types}>"
        erased = f"ErasedFunction({'async' if is_async else 'sync'}{arity}: make)"
    is_shown = arity is None and sort in ("sync", "async")
    lead = documentation(sort, names_type, is_sendable) + "\n" if is_shown else "@_documentation(visibility: internal) "
    function = f"{parameter} ({types}){' async' if is_async else ''} {throws} -> Service"
    if arity == 0:
        function = function.replace(": @escaping ", ": (") + ")?"
    return f"""{lead}{ON_DEMAND} {attributes} public init{generics}({'_ type: Service.Type, ' if names_type else ''}{function}, {rest})\
{' where Service: ' + ' & '.join(bounds) if bounds else ''} {{
self.init(erased: {erased}, {traits}, file, line)
}}
"""


def extension(comment, arities):
    members = [
        initialiser(sort, arity, names_type, is_sendable)
        for arity, sort, names_type, is_sendable in itertools.product(arities, SORTS, [False, True], [True, False])
        if arity != "variadic" or sort in ("sync", "swift5")
    ]
    return f"{comment}extension Registration where Kind: BuiltKind {{\n" + "\n".join(members) + "}\n"


def calls():
    structs, sync_cases, async_cases = [], [], []
    for arity in range(MOST + 1):
        parameters = ", ".join(["borrowing Lent"] * arity)
        arguments = ", ".join(f"given[lent: {index}].pointee" for index in range(arity))
        structs.append(
            f"private struct Sync{arity}<Result>: ~Copyable {{\nlet function: ({parameters}) throws -> Result\n\n"
            "@inline(never) func call(_ given: Arguments, _ result: UnsafeMutablePointer<Result>) throws {\n"
            f"result.initialize(to: try function({arguments}))\n}}\n}}\n"
        )
        sync_cases.append(f"case {arity}: try function.unsafelyRebound(to: Sync{arity}<Result>.self).pointee.call(given, result)")
        if arity > 0:
            structs.append(
                f"private struct Async{arity}<Result>: ~Copyable {{ let call: @concurrent ({parameters}) async throws -> Result }}\n"
            )
            async_cases.append(
                f"case {arity}: "
                f"try await function.unsafelyRebound(to: Async{arity}<Result>.self).pointee.call({arguments})"
            )
    switches = [
        f"{attribute} static func {name}<Result>("
        "_ function: Pinned<Initialiser.Unowned>, arity: Int, returning _: Result.Type, _ given: Arguments, "
        f"into slot: Slot) {effects} {{\nlet result: UnsafeMutablePointer<Result> = slot.pointer(to: Result.self)\n{before}switch arity {{\n" + "\n".join(cases)
        + '\ndefault: preconditionFailure("too many parameters to lend")\n}\n' + after + "}\n"
        for attribute, name, effects, cases, before, after in [
            ("@inline(__always)", "call", "throws", sync_cases, "", ""),
            # One value serves all the cases, since a task allocates each one separately.
            ("@concurrent", "callAsync", "async throws", async_cases, "let value: Result = ", "result.initialize(to: value)\n"),
        ]
    ]
    return (
        "/// Calls an erased function through a type with as many parameters. `Initialiser` says why that works.\n"
        f"enum FixedArity {{\nstatic var most: Int {{ {MOST} }}\n\n" + "\n".join(switches) + "}\n\n"
        "// A `call` that is inlined would count a reference to its function, on which threads would contend.\n"
        + "\n".join(structs)
    )


def erasures():
    members, structs = [], []
    for prefix, effects in [("sync", "throws"), ("async", "async throws")]:
        for arity in range(prefix == "async", MOST + 1):
            names = [f"D{index}" for index in range(arity)]
            generics, wrapper = ", ".join(["Result"] + names), f"Isolated{prefix.title()}{arity}"
            function = f"@isolated(any) ({', '.join(names)}) {effects} -> Result"
            structs.append(f"private struct {wrapper}<{generics}> {{ let call: {function} }}")
            members.append(
                f"@usableFromInline @inline(never) init<{generics}>({prefix}{arity} make: @escaping {function}) {{\n"
                f"self.init(Initialiser(erasing: {wrapper}(call: make), arity: {arity}), on: make.isolation, "
                f"taking: [{', '.join(f'TypeID({name}.self)' for name in names)}])\n}}\n"
            )
    return (
        "import TenonGraph\n\nextension ErasedFunction {\n" + "\n".join(members) + "}\n\n"
        "// A function is wrapped before it is cast, since the metadata of an `@isolated(any)` type needs iOS 18.\n"
        + "\n".join(structs) + "\n"
    )


def after_init():
    members = []
    for arity in range(MOST + 1):
        names = [f"D{index}" for index in range(arity)]
        lead = AFTER_INIT if arity == 1 else "@_documentation(visibility: internal)"
        members.append(
            f"{lead}\npublic func afterInit{'<' + ', '.join(names) + '>' if names else ''}(@_inheritActorContext _ call: "
            f"{SENDABLE} ({', '.join(['Service'] + names)}) throws -> Void) -> Self {{\n"
            f"injecting(Injection(call), taking: [{', '.join(f'TypeID({name}.self)' for name in names)}])\n}}\n"
        )
    return (
        "import TenonGraph\n\n// A pack would also accept an `inout` parameter, and lose what is written to it.\n"
        "extension Registration where Kind: BuiltKind {\n" + "\n".join(members) + "}\n"
    )


def instances():
    members = []
    for names_type in [False, True]:
        target, named = ("the given type", "_ type: Service.Type, ") if names_type else ("its own type", "")
        for comment, parameters, bound, traits in [
            ("", "_ value: Service", " where Service: Sendable", ".plain"),
            (
                ", which is not `Sendable`. Call it on the main actor, where the value then stays",
                "_ value: Service, isolation: isolated (any Actor)? = #isolation",
                "",
                "isolation === MainActor.shared ? .notSendable : [.notSendable, .madeOffMainActor]",
            ),
            (
                ", which is not `Sendable`, from code on any actor, for use on any actor.\n///\n"
                "/// Use it for a value that does its own locking, or in a test that uses it from one task",
                "uncheckedSendable value: Service",
                "",
                "[.notSendable, .uncheckedSendable]",
            ),
        ]:
            members.append(
                f"/// Registers a value as {target}{comment}.\npublic init({named}{parameters}, {PLACE}){bound} {{\n"
                f"self.init(holding: value, {traits}, at: CallSite(file, line))\n}}\n"
            )
    return (
        "import TenonGraph\n\n// The rules, and not the compiler, refuse a value that is not `Sendable` from off the main actor,\n"
        "// since only they know whether its assembly is `.uncheckedSendable()`.\n"
        "extension Registration where Kind == RegistrationKind.Instance {\n" + "\n".join(members) + "}\n"
    )


def views():
    way = "through a function, a key path or a closure with `return`."
    aliases, derivations = [], []
    for bound in ["", ": Sendable"]:
        hidden = "@_documentation(visibility: internal)"
        aliases.append(
            f"{hidden if bound else '/// Also provides the service as another type, ' + way}\n@_disfavoredOverload "
            f"public func alias<View{bound}>(@_inheritActorContext _ view: {SENDABLE} (Service) -> View, {PLACE}) -> Self {{\n"
            "changed { $1.aliases.append(Alias<View>(view, file: file, line: line).erased) }\n}\n"
        )
        derivations.append(
            f"{hidden if bound else '/// Fills a parameter from another service, ' + way}\n@_disfavoredOverload "
            f"public func using<Source, Value{bound}>(@_inheritActorContext _ derive: {SENDABLE} (Source) throws -> Value) -> Self {{\n"
            "deriving(Transient<Value>(derive).erased)\n}\n"
        )
    return (
        "// `AliasBuilder` cannot mark these functions, so each has a twin, and the compiler's choice shows what is `Sendable`.\n\n"
        "extension Registration {\n" + "\n".join(aliases) + "}\n\n"
        "extension Registration where Kind: BuiltKind {\n" + "\n".join(derivations) + "}\n"
    )


def slips():
    named, is_async = "_ type: Service.Type, ", "this initialiser is async: write 'async:' before it"
    async_function = "_ make: @escaping @concurrent (repeat each D) async throws -> Service"
    value = "pass the initialiser, as in Singleton({0}MyType.init); for a value that exists, write Instance({0}value)"
    members = [
        f'@available(*, unavailable, message: "{message}")\n{declaration}, {PLACE}) {{ fatalError() }}\n'
        for message, declaration in [
            (is_async, f"public init<each D>({async_function}"),
            (is_async, f"public init<each D>({named}{async_function}"),
            (
                "what this initialiser returns is not the registered type: it does not conform, or it is failable",
                f"public init<each D, Other>({named}_ make: @escaping @isolated(any) (repeat each D) throws -> Other",
            ),
            (value.format(""), "@_disfavoredOverload public init(_ value: Service"),
            (value.format("(any P).self, "), f"@_disfavoredOverload public init<Other>({named}_ value: Other"),
        ]
    ]
    return (
        "// These turn common slips into readable compiler errors. Their defaulted parameters match the real initialisers',\n"
        "// so that the compiler ranks them alike.\nextension Registration where Kind: BuiltKind {\n" + "\n".join(members) + "}\n"
    )


def refusals(constraint, table):
    members = [
        f'@available(*, unavailable, message: "{message}")\npublic func {signature} -> Self {{ fatalError() }}\n'
        for message, signatures in table.items()
        for signature in signatures
    ]
    return f"extension Registration {constraint} {{\n" + "\n".join(members) + "}\n\n"


FILES = {
    "Sources/Tenon/Generated/Registration+Instance.swift": instances(),
    "Sources/Tenon/Generated/Registration+Views.swift": views(),
    "Sources/Tenon/Generated/Registration+Slips.swift": slips(),
    "Sources/Tenon/Generated/Registration+AfterInit.swift": after_init(),
    "Sources/Tenon/Generated/Registration+Misplaced.swift": (
        "// The compiler picks one of these only if no real modifier fits, and then shows its message.\n\n"
        + refusals("", MISPLACED)
        + refusals("where Kind == RegistrationKind.Instance", NOT_FOR_INSTANCES)
        + refusals("where Kind: BuiltKind", NOT_FOR_BUILT_KINDS)
    ),
    "Sources/Tenon/Generated/Registration+Initialisers.swift": extension(
        """// Each initialiser has a twin without `Sendable`, and the compiler's choice tells Tenon whether the service is.
// The `@concurrent` ones take the async initialisers that `NonisolatedNonsendingByDefault` keeps from converting.
// Those for Swift 5 take `X.init` without a warning where it is not `@Sendable`.
// Of two that fit equally, the compiler picks the one with fewer defaults, which is what each `Void` is for.
""",
        [None],
    ),
    "Sources/Tenon/Generated/Registration+FixedArity.swift": extension(
        """// The same initialisers for each number of parameters. Passing a function as a pack crashes the compiler if it has
// a closure or a tuple among its parameters. These also let the engine lend arguments, since none can be `inout`.
//
// Swift prefers `init()` to a memberwise initialiser whose parameters all have defaults. So a function with no parameter
// is taken as an optional, which ranks it below one with some. A class has no memberwise initialiser, and is spared that,
// so that its `init()` still outranks an `init?(coder:)`.
""",
        # Any function also fits the one for a single parameter, as a tuple. When that is tried late, it is dropped early.
        ["class", 0, *range(2, MOST + 1), 1, "variadic"],
    ),
    "Sources/Tenon/Engine/Unsafe/FixedArity.swift": calls(),
    "Sources/Tenon/Engine/Unsafe/FixedArityErasure.swift": erasures(),
}

for path, text in FILES.items():
    formatted = subprocess.run(
        ["swift", "format", "--assume-filename", path, "-"], input=HEADER + text, text=True, capture_output=True, check=True
    ).stdout
    if "--check" not in sys.argv:
        pathlib.Path(path).write_text(formatted)
    elif pathlib.Path(path).read_text() != formatted:
        sys.exit(f"{path} is out of date: run python3 {sys.argv[0]}")
