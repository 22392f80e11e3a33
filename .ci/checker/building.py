"""Compiles programs against a debug build of this package, for the scripts beside this one."""
import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path


def run(command, allowed=(0,)):
    result = subprocess.run([str(word) for word in command], capture_output=True, text=True, timeout=600)
    if result.returncode not in allowed:
        sys.exit(f"{command[0]} exited with {result.returncode}:\n{result.stdout[-3000:]}{result.stderr[:6000]}")
    return result.stdout


@dataclass
class Mode:
    """A language mode, as the compiler and as `tenon` are told it. `assemblies` are those that differ in it."""

    version: int
    is_main_actor: bool = False
    features: tuple = ()
    assemblies: tuple = ("inferred",)

    @property
    def flags(self):
        features = [word for name in self.features for word in ["-enable-upcoming-feature", name]]
        return ["-swift-version", str(self.version), *features, *["-default-isolation", "MainActor"] * self.is_main_actor]

    @property
    def options(self):
        features = [word for name in self.features for word in ["--feature", f"App={name}"]]
        return [f"--swift{self.version}", "App", *features, *["--main-actor", "App"] * self.is_main_actor]


XCODE_FEATURES = ("InferSendableFromCaptures", "DisableOutwardActorInference", "GlobalActorIsolatedTypesUsability",
                  "InferIsolatedConformances", "NonisolatedNonsendingByDefault", "MemberImportVisibility")
MODES = {
    "swift6": Mode(6),
    "main-actor": Mode(6, True),
    "swift5": Mode(5, assemblies=("inferred", "nonisolated", "main")),
    "swift5-inferring": Mode(5, features=("InferSendableFromCaptures",), assemblies=("inferred", "nonisolated")),
    "xcode": Mode(5, True, XCODE_FEATURES, assemblies=("inferred", "main")),
}


class Toolchain:
    def __init__(self, binaries):
        self.binaries = Path(binaries).resolve()
        self.tenon = self.binaries / "tenon"

    def compiler(self, module, mode="swift6"):
        return ["swiftc", *MODES[mode].flags, "-suppress-warnings", "-parse-as-library", "-wmo", "-module-name", module,
                "-I", self.binaries / "Modules"]

    @property
    def library(self):
        """A build folder keeps the objects of deleted files, so ask its map."""
        maps = [self.binaries / f"{name}.build" / "output-file-map.json" for name in ["Tenon", "TenonGraph", "TenonExport", "TenonInspection"]]
        return [entry["object"] for path in maps for source, entry in json.loads(path.read_text()).items() if source]

    def executable(self, sources, output, mode="swift6"):
        run([*self.compiler("App", mode), "-o", output, *sources, *self.library])
        return output
