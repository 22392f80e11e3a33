"""Puts programs through the build-time check and the run-time check, and compares what they find.

Usage: both_checks.py BIN_PATH WORK_FOLDER fixtures [NAME…]
       both_checks.py BIN_PATH WORK_FOLDER random SEED COUNT

BIN_PATH is a debug build of this package.
"""
import json
import re
import sys
from pathlib import Path

import random_programs
from building import Toolchain, run

FIXTURES = Path(__file__).resolve().parents[2] / "Tests" / "TenonCheckTests" / "Fixtures"


def split_fixture(text):
    parts = re.split(r"^//--- (.*)\n", text, flags=re.M)[1:]
    return dict(zip(parts[::2], parts[1::2]))


def write_modules(files, folder):
    """Returns each module's paths. A module comes after those that it imports, and App is the last."""
    modules = {}
    for name, text in {**files, "App/Main.swift": (FIXTURES / "Main.support").read_text()}.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        modules.setdefault(path.parent.name, []).append(path)
    return modules


def at_build_time(modules, binaries):
    arguments = [word for name, paths in modules.items() for word in ["--module", name, *paths]]
    return json.loads(run([binaries / "tenon", "check", "--format", "json", *arguments], allowed=(0, 1)))


def at_run_time(modules, binaries, folder):
    tools = Toolchain(binaries)
    objects = tools.library
    for name, paths in modules.items():
        objects.append(folder / f"{name}.o")
        run([*tools.compiler(name), "-c", "-emit-module-path", folder / f"{name}.swiftmodule",
             "-I", folder, "-o", objects[-1], *paths])
    run(["swiftc", "-o", folder / "program", *objects])
    rows = [line.split("\t") for line in run([folder / "program"]).splitlines()]
    return [{"file": file, "line": int(line), "code": code, "message": text} for file, line, code, text in rows]


def place(finding):
    return ("/".join(Path(finding["file"]).parts[-2:]), finding["line"], finding["code"])


def cause(finding):
    """A missing service is reported once, at the first that needs it; which that is depends on the branch."""
    return finding["message"] if finding["code"] == "missing" else None


def compare(name, files, binaries, work, is_readable):
    folder = work / name
    modules = write_modules(files, folder)
    report = at_build_time(modules, binaries)
    thrown = at_run_time(modules, binaries, folder)
    errors = [found for found in report["diagnostics"] if found["severity"] == "error"]
    # A fault that takes two separate conditions is a warning, since the two may never hold together.
    paired = [found for found in report["diagnostics"] if any("never hold together" in n for n in found["notes"])]
    faults = [f"false error: {found}" for found in errors if place(found) not in set(map(place, thrown))]
    if is_readable:
        places, causes = set(map(place, errors + paired)), set(map(cause, errors + paired)) - {None}
        faults += [f"not found at build time: {t}" for t in thrown if place(t) not in places and cause(t) not in causes]
        faults += [f"not read: {found}" for found in report["diagnostics"] if found["code"] == "unchecked"]
    if not errors:
        faults.append("no error at all, so nothing was compared")
    print(f"{name}: {report['summary']['checked']} registrations, {len(errors)} build-time errors, "
          f"{len(set(map(place, thrown)))} run-time errors, {len(set(faults))} disagreements", flush=True)
    for fault in sorted(set(faults))[:20]:
        print("  " + fault)
    return not faults


def main(binaries, work, mode, *rest):
    if mode == "fixtures":
        paths = [path for path in sorted(FIXTURES.glob("*.fixture")) if not rest or path.stem in rest]
        cases = [(p.stem, split_fixture(p.read_text()), "warning: unchecked" not in p.read_text()) for p in paths]
    else:
        seed, count = map(int, rest)
        cases = [
            (f"readable-{seed}", random_programs.generate(seed, count, obscure=False), True),
            (f"obscured-{seed}", random_programs.generate(seed + 1, count // 2, obscure=True), False),
        ]
    results = [compare(name, files, Path(binaries).resolve(), Path(work), readable) for name, files, readable in cases]
    sys.exit(0 if results and all(results) else 1)


if __name__ == "__main__":
    main(*sys.argv[1:])
