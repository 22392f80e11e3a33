"""Writes the Swift source that the graph check draws, one folder for each graph."""

import pathlib
import random
import sys

HOSTILE_KEYS = [
    'say "hi"', "two\nlines", "</script><script>alert(1)</script>", "<!--<script>", "<img src=x onerror=alert(1)>",
    "back\\", '\\N \\l \\"', "&lt; &amp; #35;", '"]; n9 -> n9 [label="', "é 日本 \u0301", "long " * 4000 + "end",
]
HOSTILE_TYPE = "Box<[String: Int]>"
WORDS = "Cart Search Profile Billing Feed Inbox Media Order Review Map Chat Photo Alert Wallet Ticket Report".split()


def literal(text):
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def service(name, *needs):
    parameters = ", ".join(f"p{index}: {need}" for index, need in enumerate(needs))
    return f"final class {name}: Sendable {{ init({parameters}) {{}} }}"


def program(types, body):
    lines = ["import Tenon", *types, "struct AppAssembly: Assembly {", "var body: Registrations {", *body, "}", "}"]
    return "\n".join([*lines, "func launch() throws -> Container { try Container(AppAssembly()) }", ""])


def app(size):
    """A layered app of `size` services in three scopes: five for each feature, and five that they share."""
    choose = random.Random(size).choice
    names = [WORDS[index % len(WORDS)] + str(index // len(WORDS) or "") for index in range(size // 5 - 1)]
    types = [service(name) for name in ["Logger", "Database", "User", "Window"]] + [service("HTTPClient", "Logger")]
    for name in names:
        types += [
            service(f"{name}API", "HTTPClient"),
            service(f"{name}Store", "Database", *choose([[], [], ["Logger"]])),
            service(f"{name}Repository", f"{name}API", f"{name}Store", *choose([[], [], ["User"]])),
            service(f"{name}Service", f"{name}Repository", f"{choose(names)}Repository"),
            service(f"{name}Model", f"{name}Service", *choose([[], [], [f"Lazy<{choose(names)}Service>"]])),
        ]

    def each(kind, *suffixes):
        return [f"{kind}({name}{suffix}.init)" for name in names for suffix in suffixes]

    return program(types, [
        "Singleton(Logger.init)", "Singleton(Database.init).eager()", "Singleton(HTTPClient.init).live()",
        *each("Singleton", "API", "Store"), "Scope(User.self) {", *each("Scoped", "Repository", "Service"),
        "Scope(Window.self) {", *each("Transient", "Model"), "}", "}"])


def features():
    """An app of 300 services: one assembly for each feature, with a part in the user's scope. One need is not met."""
    choose = random.Random(300).choice
    names = WORDS + [word + "Admin" for word in WORDS[:8]]
    shared = ["Logger", "Database", "HTTPClient", "Clock", "Keychain", "Metrics", "Flags", "Locale", "Files", "Push", "Theme"]
    types = [service(name) for name in [*shared, "User", "Receipts"]]

    def assembly(name, kind, members):
        lines = [f"{kind}({member}.init)" for member in members]
        types.append("\n".join([f"struct {name}: Assembly {{ var body: Registrations {{", *lines, "} }"]))
        return f"{name}()"

    root, session = [assembly("CoreAssembly", "Singleton", shared)], []
    for index, name in enumerate(names):
        data = {"API": ["HTTPClient"], "Store": ["Database"], "Cache": [choose(shared)], "Mapper": [],
                "Sync": [f"{name}API", f"{name}Store"], "Repository": [f"{name}Sync", f"{name}Cache", f"{name}Mapper"]}
        screens = {"Service": [f"{name}Repository", f"{choose(names[:index + 1])}Repository", "User"],
                   "Router": [], "Tracker": ["Metrics"], "ListModel": [f"{name}Service", f"{name}Router"],
                   "DetailModel": [f"{name}Service", f"{name}Tracker"],
                   "Editor": [f"{name}Service", *(["Receipts"] if name in ["Cart", "Billing"] else [])]}
        types += [service(name + suffix, *needs) for suffix, needs in (data | screens).items()]
        root.append(assembly(f"{name}Data", "Singleton", [name + suffix for suffix in data]))
        session.append(assembly(f"{name}Screens", "Scoped", [name + suffix for suffix in screens]))
    return program(types, [*root, "Scope(User.self) {", *session, "}"])


def chain():
    """Sixty assemblies of five services, each of which needs the one before: too long to read in layers."""
    types = [service(f"S{index}", *([f"S{index - 1}"] if index else [])) for index in range(300)]
    for start in range(0, 300, 5):
        lines = [f"Singleton(S{index}.init)" for index in range(start, start + 5)]
        types.append("\n".join([f"struct Part{start}: Assembly {{ var body: Registrations {{", *lines, "} }"]))
    return program(types, [f"Part{start}()" for start in range(0, 300, 5)])


def tangle():
    """Services that need each other at random across sibling and nested scopes, so nearly all is wrong."""
    rng = random.Random(1)
    forms = ["S{}", "S{}", "Lazy<S{}>", "Provider<S{}>"]
    types = [service(f"Seed{index}") for index in range(3)] + [
        service(f"S{index}", *(rng.choice(forms).format(rng.randrange(44)) for _ in range(rng.randrange(4))))
        for index in range(44)]

    def each(kind, start):
        return [f"{kind}(S{index}.init)" for index in range(start, start + 10)]

    return program(types, [
        *each("Singleton", 0), "Scope(Seed0.self) {", *each("Scoped", 10), "Scope(Seed1.self) {", *each("Scoped", 20),
        "}", "}", "Scope(Seed2.self) {", *each("Scoped", 30), "}"])


def broken():
    types = [service("Top", "Ping", "Gone"), service("Ping", "Pong"), service("Pong", "Ping"), service("User"),
             service("Gone"), service("Cache", "User")]
    return program(types, [*(f"Singleton({name}.init)" for name in ["Top", "Ping", "Pong", "Cache"]), "Scope(User.self) {}"])


def hostile():
    keys = [f"static let key{index} = Self({literal(key)})" for index, key in enumerate(HOSTILE_KEYS)]
    types = [service("Box<Value>"), service("Plain"), "extension ServiceKey where Value == Plain {", *keys, "}"]
    named = [f"Singleton(Plain.init).named(.key{index})" for index in range(len(keys))]
    return program(types, [f"Singleton({HOSTILE_TYPE}.init)", *named])


if __name__ == "__main__":
    sources = {"hundred": app(100), "thousand": app(1000), "features": features(), "chain": chain(),
               "tangle": tangle(), "broken": broken(), "hostile": hostile(), "empty": program([], [])}
    for name, source in sources.items():
        folder = pathlib.Path(sys.argv[1], name)
        folder.mkdir()
        (folder / "App.swift").write_text(source, encoding="utf-8")
