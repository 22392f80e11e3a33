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
    sources = {"hundred": app(100), "thousand": app(1000), "tangle": tangle(), "broken": broken(),
               "hostile": hostile(), "empty": program([], [])}
    for name, source in sources.items():
        folder = pathlib.Path(sys.argv[1], name)
        folder.mkdir()
        (folder / "App.swift").write_text(source, encoding="utf-8")
