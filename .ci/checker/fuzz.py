"""Gives the check generated and mangled programs, under a cap on time and memory. Each run must end with a report.

Usage: fuzz.py BIN_PATH WORK_FOLDER SEED COUNT
A program that fails is printed, and stays in WORK_FOLDER.
"""

import json
import random
import re
import resource
import subprocess
import sys
from pathlib import Path

from programs import IMPORTS, SETS, forms

SECONDS = 60
BYTES = 2 << 30
NAMES = 7


class Tangle:
    """A program whose functions, constants and assemblies are all defined by one another. It need not compile."""

    def __init__(self, chance: random.Random) -> None:
        self.chance = chance

    def fill(self, shapes: list[str], depth: int) -> str:
        """One of the shapes, with a value for each %e, statements for %s, wiring for %w and a number for %n."""
        makers = {"e": self.value, "s": self.statements, "w": self.wiring, "n": lambda _: str(self.chance.randrange(NAMES))}
        return re.sub(r"%(.)", lambda hole: makers[hole[1]](depth - 1), self.chance.choice(shapes))

    def value(self, depth: int) -> str:
        leaves = ["x", "y", "v%n", "p%n", "nil", "true", "%n", '"a"', ".a", "self", "[]", "CommandLine.argc"]
        nodes = [
            "f%n(%e)", "f%n(f%n(x))", "(%e ? %e : %e)", "(%e && %e)", "(%e || !%e)", "(%e == %e)", "(%e < %e)", "(%e ?? %e)",
            "[%e, %e]", "(%e + %e)", "(%e, %e)", '"\\(v%n)\\(v%n)"', "A%n(p: %e)", "x.p", "x?.q", "x.m(%e)", "{ %s }(%e)",
            "[%e].map { %s }", "x.contains(%e)", "x.fallback()", "x.require(A%n.self)", "x.child { %w }", "x.enter(%e)",
        ]  # fmt: skip
        return self.fill(nodes if depth > 0 else leaves, depth)

    def statements(self, depth: int) -> str:
        simple = ["return %e", "var y = %e", "y = %e", "y.p = %e", "y.append(%e)", "f%n(&y)", "y.m(%e)", "precondition(%e)"]
        nested = [
            "if %e { %s } else { %s }", "if let y = %e { %s }", "guard let y = %e else { %s }", "for y in %e { %s }",
            "switch %e { case .a: %s\ndefault: %s }", "do { %s } catch { %s }", "Task { %s }",
        ]  # fmt: skip
        lines = [self.fill(simple + nested * (depth > 1), depth) for _ in range(self.chance.randint(1, 3))]
        return "\n".join([*lines, self.fill(["return %e"], depth)])

    def wiring(self, depth: int) -> str:
        simple = ["A%n(p: %e)", "A%n(p: p).fallback()", "Instance(%e)", "Singleton(A%n.init)", "Transient(f%n)", "%e"]
        nested = ["if %e { %w } else { %w }", "for y in %e { %w }", "Scope(A%n.self) { %w }"]
        return "\n".join(self.fill(simple + nested * (depth > 1), depth) for _ in range(self.chance.randint(1, 3)))

    def program(self) -> str:
        parts = ["@main enum Main { static func main() { let x = Container { %w }\n%s } }"]
        for n in range(NAMES):
            parts += [
                f"func f{n}(_ x: A%n) -> A%n {{ %s }}",
                f"let v{n} = %e",
                f"var p{n}: Bool {{ %s }}",
                f"struct A{n}: Assembly {{ var p: A%n\nvar q: Bool {{ %e }}\nmutating func m(_ x: Int) {{ %s }}\nvar body: Registrations {{ %w }} }}",
            ]
        return "\n".join(self.fill([part], 4) for part in parts)


def ladder(chance: random.Random) -> str:
    """A program in which each of forty declarations uses the one before it twice."""
    rung = chance.choice([
        "let v@ = (v#, v#)", "let v@ = v# + v#", 'let v@ = "\\(v#)\\(v#)"', "let v@ = v# && !v#", "let v@ = [v#, v#]",
        "let v@ = flag(@) ? v# : v#.eager()", "var v@: Bool { if v# { return v# }\nreturn !v# }", "let v@ = Box(v#, v#)",
        "var v@: Bool { f@(1) }\nfunc f@(_ n: Int) -> Bool { f#(n + 1) || f#(n + 2) }",
        "var v@: Registrations { v#.fallback(); if flag(@) { v#.fallback() } }",
    ])  # fmt: skip
    first = chance.choice(["flag(0)", '"a"', "[Instance(1)]", "Singleton(Box.init)"])
    rungs = [rung.replace("@", str(n)).replace("#", str(n - 1)) for n in range(1, 41)]
    use = "let app = try Container { v40; Instance(v40); if v40 { Instance(1) }; for x in v40 { x } }"
    return "\n".join([f"struct Box<A, B> {{ init(_ a: A, _ b: B) {{}} }}\nlet v0 = {first}", *rungs, use])


def mangled(chance: random.Random, texts: list[str]) -> str:
    """A real program with a few of its words, or pieces of it, in the wrong place."""
    words = re.findall(r"\w+|\s+|.", chance.choice(texts))
    names = [word for word in words if word.isidentifier()]
    for _ in range(chance.randint(1, 6)):
        at = chance.randrange(len(words))
        words[at] = chance.choice(names) if words[at].isidentifier() else "".join(words[at : at + chance.randrange(8)])
    return "".join(words)


def fault(tenon: Path, path: Path) -> str | None:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))

    command = [tenon, "check", "--format", "json", path]
    ran = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap, check=False, timeout=10 * SECONDS)
    if ran.returncode not in (0, 1):
        return f"ended with {ran.returncode}: {ran.stderr[:2000]}"
    has_errors = json.loads(ran.stdout)["summary"]["errors"] > 0
    return None if has_errors == (ran.returncode == 1) else "its status and its report disagree"


def main(binaries: str, work: str, seed: str, count: str) -> None:
    folder = Path(work)
    folder.mkdir(parents=True, exist_ok=True)
    texts = [form.text for path in sorted(SETS.glob("*.txt")) for form in forms(path)]
    for number in range(int(count)):
        chance = random.Random(f"{seed} {number}")
        text = Tangle(chance).program() if number % 3 == 0 else ladder(chance) if number % 3 == 1 else mangled(chance, texts)
        path = folder / f"fuzz-{seed}-{number}.swift"
        path.write_text(IMPORTS + text)
        if reason := fault(Path(binaries) / "tenon", path):
            sys.exit(f"{text}\n{path} {reason}")
        path.unlink()
    print(f"The check ended on {count} generated programs.")


if __name__ == "__main__":
    main(*sys.argv[1:])
