"""Times `swift build` of the benchmark's app after a one-file edit, without the plugin and then with it.

Usage, from the repository's root:
    TENON_WRITE_APP=/tmp/app/Sources/App swift run -c release Benchmarks checker
    python3 Tests/CheckerProofs/plugin_timing.py /tmp/app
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


def edit(folder):
    """Changes one function's body: the cheapest edit to compile, and so the hardest case for the plugin."""
    path = folder / "Sources/App/Service500.swift"
    path.write_text(path.read_text().replace("total += value", "total += value + 1", 1))


def measure(folder, has_plugin):
    plugins = '.plugin(name: "TenonCheckPlugin", package: "Tenon")' if has_plugin else ""
    (folder / "Package.swift").write_text(MANIFEST % (Path.cwd(), plugins))
    for _ in range(2):
        build(folder)
    edited, idle = [], []
    for _ in range(ROUNDS):
        edit(folder)
        edited.append(build(folder))
        idle.append(build(folder))
    if any(ran != has_plugin for _, ran in edited) or any(ran for _, ran in idle):
        sys.exit(f"The check should run after each edit, and only then: {edited}, {idle}")
    medians = [statistics.median(seconds for seconds, _ in runs) for runs in (edited, idle)]
    spread = ", ".join(f"{seconds:.1f}" for seconds, _ in edited)
    print(f"{'with' if has_plugin else 'without'} the plugin: {medians[0]:.2f} s after an edit ({spread}), "
          f"{medians[1]:.2f} s with no change", flush=True)
    return medians[0]


if __name__ == "__main__":
    plain, checked = (measure(Path(sys.argv[1]), has_plugin) for has_plugin in (False, True))
    print(f"The plugin adds {checked / plain - 1:.0%} after an edit.")
