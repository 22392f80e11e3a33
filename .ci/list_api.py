"""Prints each declaration and conformance of the symbol graphs in a folder, one a line."""
import json
import sys
from pathlib import Path

IMPLIED = {"Swift.Copyable", "Swift.Escapable", "Swift.SendableMetatype", "Swift.BitwiseCopyable"}


def constraints(found):
    relations = {"sameType": " == "}
    return ", ".join(f"{c['lhs']}{relations.get(c['kind'], ': ')}{c['rhs']}" for c in found if f"Swift.{c['rhs']}" not in IMPLIED)


graphs = [json.loads(path.read_text()) for path in Path(sys.argv[1]).glob("*.symbols.json")]
symbols = {symbol["identifier"]["precise"]: symbol for graph in graphs for symbol in graph["symbols"]}
relationships = [relationship for graph in graphs for relationship in graph["relationships"]]
requirements = {r["source"] for r in relationships if r["kind"] == "requirementOf"}

for identifier, symbol in symbols.items():
    if symbol["kind"]["identifier"] == "swift.extension" or "::SYNTHESIZED::" in identifier:
        continue
    owner = ".".join(symbol["pathComponents"][:-1])
    if where := constraints(symbol.get("swiftExtension", {}).get("constraints", [])):
        owner += f" where {where}"
    if identifier in requirements:
        owner += " requires"
    declaration = " ".join("".join(part["spelling"] for part in symbol["declarationFragments"]).split())
    declaration = declaration.replace("SwiftUI.", "")  # the same type, whether or not its module is named
    print(f"{owner} | {declaration}" if owner else declaration)

for r in relationships:
    if r["kind"] in ("conformsTo", "inheritsFrom") and r["source"] in symbols:
        target = r.get("targetFallback") or ".".join(symbols[r["target"]]["pathComponents"])
        where = constraints(r.get("swiftConstraints", []))
        if target not in IMPLIED:
            print(f"{'.'.join(symbols[r['source']]['pathComponents'])} : {target}" + (f" where {where}" if where else ""))
