"""Times `swift build` of the benchmark's app after a one-file edit, without the plugin and then with it.

Usage, from the repository's root:
    TENON_WRITE_APP=/tmp/app/Sources/App swift run -c release Benchmarks checker
    python3 .ci/checker/plugin_timing.py /tmp/app
"""
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROUNDS = 5
MANIFEST = """// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "App", platforms: [.macOS(.v15)], dependencies: [.package(name: "Tenon", path: "%s")],
  targets: [.executableTarget(name: "App", dependencies: ["Tenon"], plugins: [%s])])
"""


def build(folder):
    """Returns the seconds taken, and whether the check ran."""
    start = time.monotonic()
    result = subprocess.run(["swift", "build"], cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode:
        sys.exit(result.stdout[-3000:])
    return time.monotonic() - start, "tenon: " in result.stdout


def edit_body(text):
    return text.replace("total += value", "total += value\n        total += 1", 1)


def add_method(text):
    return text.replace("  init(", f"  func added{time.monotonic_ns()}() {{}}\n  init(", 1)


def measure(folder, has_plugin):
    """Returns the median seconds after each kind of edit."""
    plugins = '.plugin(name: "TenonCheckPlugin", package: "Tenon")' if has_plugin else ""
    (folder / "Package.swift").write_text(MANIFEST % (Path.cwd(), plugins))
    for _ in range(2):
        build(folder)
    path, medians = folder / "Sources/App/Service500.swift", {}
    for edit in (edit_body, add_method):
        edited, idle = [], []
        for _ in range(ROUNDS):
            path.write_text(edit(path.read_text()))
            edited.append(build(folder))
            idle.append(build(folder))
        if any(ran != has_plugin for _, ran in edited) or any(ran for _, ran in idle):
            sys.exit(f"The check should run after each edit, and only then: {edited}, {idle}")
        medians[edit.__name__] = statistics.median(seconds for seconds, _ in edited)
    return medians


if __name__ == "__main__":
    plain, checked = (measure(Path(sys.argv[1]), has_plugin) for has_plugin in (False, True))
    for edit, seconds in plain.items():
        print(f"{edit}: {seconds:.2f} s without the plugin, {checked[edit]:.2f} s with it, "
              f"{checked[edit] / seconds - 1:+.0%}")
