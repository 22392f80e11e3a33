"""Compares the actor and the Sendable conformance that the check infers with those that the compiler gives.

Usage: actors.py BIN_PATH WORK_FOLDER [MODE…]

Each shape of type is registered once. In each language mode, the live container's graph must agree with the graph that
is read from source, wherever that claims to know.
"""
import json
import re
import sys
from pathlib import Path

from building import MODES, Toolchain, run

PRELUDE = """import Foundation
import Observation
import Tenon
import TenonInspection

nonisolated struct Plain: Sendable {}
protocol Loose {}
protocol Safe: Sendable {}
nonisolated protocol Free {}
nonisolated protocol FreeAndSafe: Sendable {}
protocol Failing: Error {}
@MainActor protocol OnMain {}
@MainActor protocol SafeOnMain: Sendable {}
protocol Deep: Safe {}
protocol Acting: Actor {}
@globalActor actor Disk { static let shared = Disk() }
@MainActor class MainBase { init() {} }
@MainActor @preconcurrency class Controller { init() {} }
nonisolated class FreeBase { init() {} }
class Base { init() {} }
nonisolated final class Mutable { var count = 0 }
"""
INIT = "init(plain: Plain) {}"
SUB = "init(plain: Plain) { super.init() }"
# A declaration of T, and how it is registered if not as Transient(T.init).
SHAPES = [
    f"struct T {{ {INIT} }}", "struct T { let plain: Plain }", "struct T { let value: Mutable }", "struct T {}",
    f"final class T {{ {INIT} }}", "final class T {}", f"class T {{ var count = 0; {INIT} }}",
    f"final class T: Sendable {{ {INIT} }}", f"final class T: @unchecked Sendable {{ var count = 0; {INIT} }}",
    f"final class T {{ {INIT} }}; extension T: @unchecked Sendable {{}}", f"enum T {{ case one; init(plain: Plain) {{ self = .one }} }}",
    f"@MainActor final class T {{ {INIT} }}", "@MainActor final class T {}", "@MainActor final class T { var count = 0 }",
    "@MainActor final class T { var names: [String] = []; var title: String? }", "@MainActor final class T { let value = Mutable() }",
    "@MainActor final class T { let base = MainBase() }", "@MainActor struct T { let plain: Plain }",
    "@MainActor struct T { let value: Mutable }", "@MainActor struct T { var plain: Plain }", "@MainActor struct T {}",
    "@MainActor struct T { let base: MainBase }", f"@MainActor @Observable final class T {{ var count = 0; {INIT} }}",
    "@MainActor @Observable final class T { var count = 0 }", "@MainActor @Observable final class T {}",
    f"@Observable final class T {{ var count = 0; {INIT} }}",
    "@MainActor final class T { @Injected var plain: Plain }", "final class T { @Injected var plain: Plain }",
    f"@MainActor final class T {{ nonisolated {INIT} }}", f"final class T {{ @MainActor {INIT} }}",
    f"nonisolated final class T {{ {INIT} }}", f"nonisolated struct T {{ {INIT} }}", f"actor T {{ {INIT} }}", "actor T {}",
    f"actor T: Acting {{ {INIT} }}", f"@Disk final class T {{ {INIT} }}", f"struct T: Loose {{ {INIT} }}",
    f"final class T: Loose {{ {INIT} }}", f"struct T: Safe {{ {INIT} }}", f"final class T: Deep {{ {INIT} }}",
    f"final class T: FreeAndSafe {{ {INIT} }}", f"struct T: Failing {{ {INIT} }}",
    f"protocol T: FreeAndSafe {{}}; struct TLive: T {{ {INIT} }}|Transient((any T).self, TLive.init)",
    f"final class T: Free {{ {INIT} }}", f"final class T: OnMain {{ {INIT} }}", f"final class T: SafeOnMain {{ {INIT} }}",
    f"final class T {{ {INIT} }}; extension T: OnMain {{}}", f"final class T: Loose, Safe {{ {INIT} }}",
    f"final class T: MainBase {{ {SUB} }}", "final class T: MainBase {}", f"final class T: Controller {{ {SUB} }}",
    f"final class T: FreeBase {{ {SUB} }}", f"final class T: Base {{ {SUB} }}", f"final class T: NSObject {{ {INIT} }}|Transient(T.init(plain:))",
    "@MainActor final class T: FreeBase { nonisolated override init() {}; init(plain: Plain) { super.init() } }|Transient(T.init(plain:))", f"struct T: Error {{ {INIT} }}", f"struct T: Equatable {{ {INIT} }}",
    f"public struct T {{ {INIT} }}", "struct T { let run: () -> Void }|Transient { T(run: {}) }",
    "struct T { let run: @Sendable () -> Void }|Transient { T(run: {}) }", "struct T { let all: [any Safe]; init() { all = [] } }",
    "struct T { let all: [any Loose]; init() { all = [] } }", "struct T { let date: Date; init() { date = Date() } }",
    "struct T { let later: Lazy<Mutable> }", "struct T { var plain = Plain(); let count = 0 }",
    f"enum TSpace {{ final class T {{ {INIT} }} }}|Transient(TSpace.T.init)",
    f"@MainActor enum TSpace {{ final class T {{ {INIT} }} }}|Transient(TSpace.T.init)",
    f"nonisolated enum TSpace {{ final class T {{ {INIT} }} }}|Transient(TSpace.T.init)",
    "struct T { let count: Int }; extension T { init(plain: Plain) { count = 0 } }|Transient(T.init(plain:))",
    "struct T: Sendable { static func make(plain: Plain) -> T { T() } }|Transient(T.make)",
    "struct T {}; func makeT(plain: Plain) -> T { T() }|Transient(makeT)",
    "struct T {}; @MainActor func makeT(plain: Plain) -> T { T() }|Transient(makeT)",
    "nonisolated struct T {}|Transient { T() }", "nonisolated struct T {}|Transient { (_: Plain) in T() }",
    "nonisolated struct T {}|Transient { @MainActor [] in T() }", "nonisolated struct T {}|Transient(async: { T() })",
    "actor T { init(plain: Plain) async {} }|Transient(async: T.init)", "struct T: Sendable { init(plain: Plain) async {} }|Transient(async: T.init)",
    "@MainActor final class T { init(plain: Plain) async {} }|Transient(async: T.init)",
    f"protocol T {{}}; final class TLive: T {{ {INIT} }}|Transient((any T).self, TLive.init)",
    f"protocol T: Sendable {{}}; final class TLive: T {{ {INIT} }}|Transient((any T).self, TLive.init)",
    f"protocol T: AnyObject {{}}; final class TLive: T, Sendable {{ {INIT} }}|Transient((any T).self, TLive.init)",
    f"@MainActor protocol T {{}}; final class TLive: T {{ {INIT} }}|Transient((any T).self, TLive.init)",
    f"protocol T: Actor {{}}; actor TLive: T {{ {INIT} }}|Transient((any T).self, TLive.init)",
    f"protocol T {{}}; final class TLive: T, Sendable {{ {INIT} }}|Transient((any T & Sendable).self, TLive.init)",
    "nonisolated struct T {}|Instance(T())",
]
# What stands before the assembly.
ASSEMBLIES = {"inferred": "", "nonisolated": "nonisolated ", "main": "@MainActor "}


def program(before_assembly):
    types, lines = [], ["Singleton(Plain.init)", "Transient(Mutable.init)", "Transient(MainBase.init)"]
    for number, shape in enumerate(SHAPES):
        declaration, _, line = shape.replace("TSpace", f"Space{number}").replace("makeT", f"make{number}").partition("|")
        for text, into in [(declaration, types), (line or "Transient(T.init)", lines)]:
            into.append(re.sub(r"\bT(Live)?\b", rf"T{number}\1", text) + ("" if into is types else ".uncheckedSendable()"))
    conformance = "@MainActor Assembly" if "Main" in before_assembly else "Assembly"
    return "\n".join([PRELUDE, *types, f"{before_assembly}struct All: {conformance} {{ var body: Registrations {{", *lines, "} }",
                      "@main struct Main { static func main() throws { print(try Container(All()).graph.export(as: .json)) } }\n"])


def compare(tools, folder, mode, assembly):
    if MODES[mode].version == 5 and assembly == "inferred":
        return compare_hidden(tools, folder, mode)
    source = folder / f"{mode}-{assembly}.swift"
    source.write_text(program(ASSEMBLIES[assembly]))
    live = json.loads(run([tools.executable([source], folder / "program", mode)]))["services"]
    read = json.loads(run([tools.tenon, "graph", "--format", "json", "--module", "App", source, *MODES[mode].options]))["services"]
    faults, known = [], 0
    for truth, claim in zip(live, read, strict=True):
        known += claim["actor"] != "unknown"
        is_sendable, is_taken_for_sendable = ("notSendable" not in service["traits"] for service in (truth, claim))
        # A nonisolated initialiser is known as such only if its service is known to be Sendable, or not to be.
        if (claim["actor"] not in ("unknown", truth["actor"]) or (is_sendable and not is_taken_for_sendable)
                or (claim["actor"] == "nonisolated" and is_sendable != is_taken_for_sendable)):
            number = re.search(r"T(\d+)", claim["type"])
            faults.append(f"  {SHAPES[int(number[1])] if number else claim['type']}: is {truth['actor']}, Sendable {is_sendable}; "
                          f"read as {claim['actor']}, Sendable {is_taken_for_sendable}")
    print(f"{mode}, {assembly} assembly: {known} of {len(live)} actors are inferred, {len(faults)} disagreements", *faults, sep="\n", flush=True)
    return not faults and known > 0


def compare_hidden(tools, folder, mode):
    """Where Swift 5 hides actors, a container is refused once for each assembly. So each shape gets its own."""
    head, _, rest = program("").partition("struct All: Assembly { var body: Registrations {\n")
    lines = rest.replace(".uncheckedSendable()", "").split("\n")[:3 + len(SHAPES)]
    assemblies = [f"struct Part{number}: Assembly {{ var body: Registrations {{ {line} }} }}" for number, line in enumerate(lines)]
    listed = "; ".join(f"Part{number}()" for number in range(len(lines)))
    report = 'for found in (error as! WiringError).diagnostics where found.code == .hiddenActor { print(found.location.line) }'
    source = folder / f"{mode}-hidden.swift"
    source.write_text(head + "\n".join(assemblies) + f"\n@main struct Main {{ static func main() {{ do {{ _ = try Container {{ {listed} }} }} catch {{ {report} }} }} }}\n")
    live = set(map(int, run([tools.executable([source], folder / "program", mode)]).split()))
    found = json.loads(run([tools.tenon, "check", "--format", "json", "--module", "App", source, *MODES[mode].options], allowed=(0, 1)))
    read = {item["line"] for item in found["diagnostics"] if item["code"] == "hidden-actor"}
    faults = ["  " + source.read_text().split("\n")[line - 1] for line in sorted(read - live)]
    print(f"{mode}, no isolation stated: {len(read & live)} of {len(live)} hidden actors are found, {len(faults)} false ones", *faults, sep="\n", flush=True)
    return not faults and len(read) > 0


def main(binaries, work, *modes):
    tools, folder = Toolchain(binaries), Path(work)
    folder.mkdir(parents=True, exist_ok=True)
    cases = [(mode, assembly) for mode in modes or MODES for assembly in MODES[mode].assemblies]
    sys.exit(0 if all([compare(tools, folder, mode, assembly) for mode, assembly in cases]) else 1)


if __name__ == "__main__":
    main(*sys.argv[1:])
