"""Counts what the check says of small programs, each in a correct form and with one mistake.

Usage: programs.py BIN_PATH WORK_FOLDER [--run] [SET…]
       programs.py BIN_PATH WORK_FOLDER --fixes

A set is a file in `programs`; by default, all are counted. In it, a line `== name`, or `== name in MODE`, starts a program, and `«right¦wrong»` marks
where its two forms differ. A program has a function `run()`, and traps or throws if something goes wrong.
With --run, every form is first compiled and run, to show that the one works and the other fails.
It fails if the counts miss the targets.

--fixes compiles and runs the programs that the unit tests have mended by following a fix.
"""
import json
import re
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from building import MODES, Toolchain, run

IMPORTS = "import Foundation\nimport Observation\nimport Tenon\n"
MAIN = "@main struct Main { static func main() async { do { %s } catch { print(error); exit(1) } } }\n"
SETS = Path(__file__).resolve().parent / "programs"
FIXES = SETS.parents[2] / "Tests" / "TenonCheckTests" / "Fixtures" / "fixes.txt"
BATCH = 50
# The verdicts that are counted, and the least or the greatest share of each.
TARGETS = [("wrong", "error", 0.95, 1), ("wrong", "nothing", 0, 0.02), ("correct", "error", 0, 0), ("correct", "warning", 0, 0.08)]


@dataclass
class Form:
    name: str
    mode: str
    kind: str
    text: str


def forms(path):
    parts = re.split(r"^== (\S+)(?: in (\S+))?\n", path.read_text(), flags=re.M)[1:]
    for name, mode, text in zip(parts[::3], parts[1::3], parts[2::3]):
        for kind, side in [("correct", r"\1"), ("wrong", r"\2")]:
            yield Form(name, mode or "swift6", kind, re.sub(r"«(.*?)¦(.*?)»", side, text, flags=re.S))


def renamed(text, suffix):
    """The program with a suffix on each top-level name, so that many can share one compilation."""
    types = re.findall(r"\b(?:struct|class|enum|actor|protocol|typealias) ([A-Z]\w*)", text)
    others = re.findall(r"^(?:[@\w()]+ )*?(?:func|let|var) (\w+)", text, flags=re.M)
    members = [name for body in re.findall(r"^extension (?:Container|Registration|Assembly|Resolver|ServiceKey|Singleton)\b(.*?)^}", text, flags=re.M | re.S)
               for name in re.findall(r"^  (?:[@\w()]+ )*?(?:func|var|let) (\w+)", body, flags=re.M)]
    keys = re.findall(r"static let (\w+)(?:: \S+)? = (?:Self|ServiceKey)", text)
    return re.sub(r"(?<!MainActor\.)\b(%s)\b" % "|".join(set(types + others + members + keys) - {"resolve", "require"}), rf"\1{suffix}", text)


def misjudged(batch, tools, folder):
    """Compiles and runs the forms, which are of one mode. Returns those that are not what they are meant to be."""
    files = {folder / f"P{number}.swift": (number, form) for number, form in enumerate(batch)}
    for path, (number, form) in files.items():
        path.write_text(IMPORTS + renamed(form.text, f"_{number}"))
    faults = []
    while files:
        cases = "".join(f'case "{number}": try await run_{number}()\n' for number, _ in files.values())
        (folder / "Main.swift").write_text(IMPORTS + MAIN % f"switch CommandLine.arguments[1] {{\n{cases}default: exit(2) }}")
        command = [*tools.compiler("App", batch[0].mode), "-o", folder / "program", folder / "Main.swift", *files, *tools.library]
        compiled = subprocess.run(list(map(str, command)), capture_output=True, text=True)
        if compiled.returncode == 0:
            break
        refused = {Path(path): error for path, error in re.findall(r"^(/.*P\d+\.swift):(\d+:\d+: error: .*)", compiled.stderr, flags=re.M)[::-1]}
        if not refused:
            sys.exit(compiled.stderr[:6000])
        faults += [(files.pop(path)[1], f"does not compile: {error}") for path, error in refused.items()]
    for number, form in files.values():
        ran = subprocess.run([folder / "program", str(number)], capture_output=True, text=True, timeout=60, env={"SWIFT_BACKTRACE": "enable=no"})
        if (ran.returncode == 0) != (form.kind == "correct"):
            faults.append((form, f"exits with {ran.returncode}: {(ran.stdout + ran.stderr)[-400:]}"))
    return faults


def confirm(everything, tools, folder):
    groups = [[form for form in everything if form.mode == mode] for mode in MODES]
    faults = [fault for group in groups for start in range(0, len(group), BATCH) for fault in misjudged(group[start:start + BATCH], tools, folder)]
    if faults or not everything:
        sys.exit("\n".join(f"{form.name}, {form.kind}, {reason}" for form, reason in faults))
    print(f"{len(everything)} programs do as they are meant to.")


def verdict(form, tools, folder):
    path = folder / f"{form.name}-{form.kind}.swift"
    path.write_text(IMPORTS + form.text + MAIN % "try await run()")
    report = json.loads(run([tools.tenon, "check", "--format", "json", "--module", "App", path, *MODES[form.mode].options], allowed=(0, 1)))
    found = "error" if report["summary"]["errors"] else "warning" if report["summary"]["warnings"] else "nothing"
    if found != ("nothing" if form.kind == "correct" else "error"):
        print(f"  {form.name}, {form.kind}: {found}", *(f"[{item['code']}]" for item in report["diagnostics"]))
    return found


def main(binaries, work, *rest):
    tools, folder = Toolchain(binaries), Path(work).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    if "--fixes" in rest:
        return confirm([form for form in forms(FIXES) if form.kind == "correct"], tools, folder)
    paths = [SETS / f"{name}.txt" for name in rest if name != "--run"] or sorted(SETS.glob("*.txt"))
    everything = [form for path in paths for form in forms(path)]
    if "--run" in rest:
        confirm(everything, tools, folder)
    counts = Counter((form.kind, verdict(form, tools, folder)) for form in everything)
    total, is_met = len(everything) // 2, True
    for kind, found, least, most in TARGETS:
        print(f"{kind}, and {found}: {counts[kind, found]} of {total}")
        is_met &= least <= counts[kind, found] / total <= most
    sys.exit(0 if is_met else "The check misses its targets.")


if __name__ == "__main__":
    main(*sys.argv[1:])
