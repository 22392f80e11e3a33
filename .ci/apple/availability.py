"""availability.py [NAME…]: compiles the package in the working directory for the oldest systems that it supports.

A name is one of ios, macos, tvos, watchos, visionos, tools, imports and tests; the default is all. It needs no Apple SDK, and
so shows only what the compiler can see: availability, the shapes of Darwin's functions, literals past a 32-bit Int, and
what the libraries and generated mocks import from Swift's run time.
"""
import concurrent.futures
import json
import pathlib
import re
import subprocess
import sys
import tempfile

import generated_mocks
import imports
import interfaces
from package import targets_of

HERE = pathlib.Path(__file__).resolve().parent
UI_STAND_INS = pathlib.Path("Tests/TenonUITests/StandIns")
MOCK_FIXTURES = pathlib.Path("Tests/MockFixtures")
# The floor that the docs promise, and the target that stands for each system.
FLOOR = {"ios": "17.0", "macos": "14.0", "tvos": "17.0", "watchos": "10.0", "visionos": "1.0"}
TARGETS = {
    "ios": "arm64e-apple-ios", "macos": "arm64-apple-macosx", "tvos": "arm64-apple-tvos",
    "watchos": "arm64_32-apple-watchos", "visionos": "arm64-apple-xros",
}
# What states no version of visionOS takes its iOS version, through a table in the SDK.
SDK = {
    "Version": "26.0", "MaximumDeploymentTarget": "26.0.99", "CanonicalName": "xros26.0",
    "VersionMap": {"iOS_visionOS": {"17.1": "1.0", "17.4": "1.1", "18.0": "2.0", "18.4": "2.4", "26.0": "26.0"}},
}
STANDARD = ["Swift", "SwiftOnoneSupport", "_Concurrency", "_StringProcessing", "Synchronization", "Observation"]

HOST = json.loads(subprocess.check_output(["swiftc", "-print-target-info"]))
RESOURCES = pathlib.Path(HOST["paths"]["runtimeResourcePath"])
PLUGINS = [
    "-plugin-path", RESOURCES / "host/plugins", "-plugin-path", RESOURCES / "host/plugins/testing",
    "-in-process-plugin-server-path", RESOURCES / "host/libSwiftInProcPluginServer.so",
]


class Failure(Exception):
    pass


class Compiler:
    """Compiles modules for one target into one folder, where the later ones find the earlier."""

    def __init__(self, target, folder, paths):
        self.target, self.folder = target, folder
        self.common = ["-target", target, "-I", folder, "-module-cache-path", folder / "cache", *paths]

    def run(self, module, *arguments):
        command = ["swift-frontend", "-frontend", *arguments, "-module-name", module, *self.common,
                   "-diagnostic-style", "llvm"]
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode != 0:
            raise Failure(f"{result.stderr[:20000]}\n{module} does not compile for {self.target}.")

    def standard_module(self, module, rewrite, output):
        name = HOST["target"]["moduleTriple"] + ".swiftinterface"
        source = self.folder / f"{module}.rewritten.swiftinterface"
        source.write_text(rewrite((RESOURCES / "linux" / f"{module}.swiftmodule" / name).read_text()))
        self.run(
            module, "-compile-module-from-interface", source, "-o", output, *["-parse-stdlib"] * (module == "Swift"),
            "-disable-implicit-concurrency-module-import", "-disable-implicit-string-processing-module-import")

    def module(self, module, files, *flags, as_code=False):
        """With `as_code`, it also writes the module's LLVM code."""
        output = self.folder / f"{module}.swiftmodule"
        action = ["-emit-module", "-o", output]
        if as_code:
            action = ["-emit-ir", "-o", output.with_suffix(".ll"), "-emit-module-path", output,
                      "-disable-legacy-type-info", "-disable-llvm-optzns"]
        self.run(
            module, *action, *files, "-swift-version", "6",
            "-parse-as-library", "-warnings-as-errors", "-disable-objc-interop", *PLUGINS, *flags)


class Package:
    def __init__(self, scratch):
        dump = json.loads(subprocess.check_output(["swift", "package", "--scratch-path", scratch, "dump-package"]))
        self.platforms = {entry["platformName"]: entry["version"] for entry in dump["platforms"]}
        self.targets = {target["name"]: target for target in dump["targets"]}
        self.dump = dump

    def compile(self, name, compiler, *flags, **output):
        target = self.targets[name]
        for setting in [setting for setting in target["settings"] if setting["tool"] == "swift"]:
            if setting.get("condition", {}).get("platformNames") == ["linux"]:
                continue
            for kind, flag in [("enableExperimentalFeature", "-enable-experimental-feature"),
                               ("enableUpcomingFeature", "-enable-upcoming-feature"), ("define", "-D")]:
                if kind in setting["kind"]:
                    flags += (flag, setting["kind"][kind]["_0"])
            flags += tuple(setting["kind"].get("unsafeFlags", {}).get("_0", []))
        folder = pathlib.Path(target.get("path") or f"Sources/{name}")
        files = sorted(file for file in folder.rglob("*.swift") if ".docc/" not in str(file))
        if files:  # a C target has only a header, which the compiler finds through CPATH
            compiler.module(name, files, "-package-name", "tenon", *flags, **output)


def check_libraries(package, system, folder):
    is_for_imports = system == "imports"
    system = "ios" if is_for_imports else system
    sdk = folder / "sdk"
    resources = sdk / "usr/lib/swift"
    resources.mkdir(parents=True)
    for name in ["shims", "clang"]:
        (resources / name).symlink_to(RESOURCES / name)
    (sdk / "SDKSettings.json").write_text(json.dumps(SDK))
    target = TARGETS[system] + FLOOR[system]
    paths = ["-resource-dir", resources, "-sdk", sdk, "-I", resources / "shims", "-I", HERE / "Darwin"]
    compiler = Compiler(target, folder, paths)
    for module in STANDARD + ["Testing"]:
        compiler.standard_module(
            module,
            lambda text: interfaces.with_bodies(text, target) if is_for_imports and module not in ["Synchronization", "Testing"]
            else interfaces.retargeted(text, target, is_32_bit=system == "watchos"),
            folder / f"{module}.swiftmodule")
    for module in ["ObjectiveC", "Dispatch", "Foundation", "XCTest"]:
        compiler.module(module, [HERE / f"{module}.swift"])
    for module in ["Combine", "SwiftUI"] + ["UIKit"] * (system != "macos"):
        compiler.module(module, [UI_STAND_INS / f"{module}.swift"])
    for name in targets_of(package.dump, "library"):
        if name == "TenonMocks":
            compiler.module("Combine", [MOCK_FIXTURES / "StandIns/Combine.swift"])
        package.compile(name, compiler, *["-O"] * is_for_imports, as_code=is_for_imports)
    if not is_for_imports:
        return f"The libraries compile for {target}."
    generated_mocks.compile_fixtures(compiler, MOCK_FIXTURES)
    faults = [f"{path.stem} imports {name}" for path in sorted(folder.glob("*.ll")) for name in imports.unlisted(path.read_text())]
    if faults:
        raise Failure("\n".join(faults + [f"{imports.LIST} does not allow these, and says how to check them."]))
    return f"The libraries and generated mocks import only what {target} has."


def check_tools(package, folder):
    """The tools need the real Foundation, so they are compiled for Linux, and only the standard library is checked."""
    resources = folder / "resources"
    (resources / "linux").mkdir(parents=True)
    replaced = {"linux"} | {f"{module}.swiftmodule" for module in STANDARD}
    for entry in [*RESOURCES.iterdir(), *(RESOURCES / "linux").iterdir()]:
        if entry.name not in replaced:
            (resources / entry.relative_to(RESOURCES)).symlink_to(entry)
    target = HOST["target"]["triple"]
    compiler = Compiler(target, folder, ["-resource-dir", resources, "-I", RESOURCES / "host"])
    for module in STANDARD:
        compiler.standard_module(
            module, lambda text: interfaces.with_newer_deprecated(interfaces.retargeted(text, target), FLOOR["macos"]),
            folder / f"{module}.swiftmodule")
    for name in targets_of(package.dump, "executable"):
        package.compile(name, compiler)
    return f"The tools use nothing of the standard library that macOS {FLOOR['macos']} lacks."


def check_tests():
    """The tests are built for the floor too, and all of Synchronization is newer than that."""
    pattern = re.compile(r"^[@\w ]*\bimport (\w+ )?Synchronization\b", re.M)
    found = [str(file) for file in sorted(pathlib.Path("Tests").rglob("*.swift"))
             if ".build" not in file.parts and pattern.search(file.read_text(errors="replace"))]
    if found:
        raise Failure("\n".join(
            f"{file} imports Synchronization, which macOS {FLOOR['macos']} lacks; use Tests/Support/TestLock.swift."
            for file in found))
    return "No test imports Synchronization."


def main(names):
    unknown = set(names) - {*FLOOR, "tools", "imports", "tests"}
    if unknown:
        sys.exit(f"'{unknown.pop()}' is not one of: {', '.join(FLOOR)}, tools, imports, tests")
    with tempfile.TemporaryDirectory() as work:
        package = Package(work)

        def check(name):
            folder = pathlib.Path(work, name)
            folder.mkdir()
            try:
                if name == "tests":
                    return True, check_tests()
                return True, check_tools(package, folder) if name == "tools" else check_libraries(package, name, folder)
            except Failure as failure:
                return False, str(failure)

        with concurrent.futures.ThreadPoolExecutor(2) as pool:
            results = list(pool.map(check, names or ["imports", "tests", "tools", *FLOOR]))
    results.append((package.platforms == FLOOR, f"Package.swift declares {package.platforms}; the floor is {FLOOR}."))
    for has_passed, message in results[:-1] if results[-1][0] else results:
        print(message, file=sys.stdout if has_passed else sys.stderr)
    sys.exit(0 if all(has_passed for has_passed, _ in results) else 1)


main(sys.argv[1:])
