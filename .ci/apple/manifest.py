"""Reads `swift package dump-package` from standard input, and fails on what would break a build in Xcode."""
import collections
import json
import sys

from package import targets_of

dump = json.load(sys.stdin)
faults = []

spellings = collections.defaultdict(set)
for entry in dump["products"] + dump["targets"]:
    spellings[entry["name"].lower()].add(entry["name"])
faults += [f"{sorted(names)} collide on a case-insensitive disk." for names in spellings.values() if len(names) > 1]

uses = collections.Counter(name for product in dump["products"] for name in product["targets"])
faults += [f"Swift Build does not build {name} for a plugin: it has two products." for name in uses if uses[name] > 1]

shared = set(targets_of(dump, "library")) & set(targets_of(dump, "plugin"))
faults += [f"{name} is in both apps and the plugins' tool, which breaks Mac Catalyst archives." for name in sorted(shared)]

sys.exit("\n".join(faults) or None)
