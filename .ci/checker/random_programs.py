"""Seeded random programs with faults planted, as the files of three modules.

Many programs share the files, so that one compilation serves them all. Their names never overlap.
"""
import random

CONDITIONS = ["a", "!a", "b", "stage == .one", "stage != .two", "a && b", "stage == .three || a"]
INPUTS = "a: a, b: b, stage: stage"


class Service:
    def __init__(self, rng, name, depth):
        self.name, self.depth = name, depth
        self.is_protocol = rng.random() < 0.35
        self.key = f"k{name}" if rng.random() < 0.12 else None
        self.is_member = not self.key and rng.random() < 0.1
        self.is_entry = self.is_member and rng.random() < 0.5
        self.isolation = "" if self.is_protocol else rng.choice([""] * 10 + ["main", "main", "confined"])
        self.derives, self.has_pair = rng.random() < 0.1, rng.random() < 0.08
        self.takes = not self.is_member and rng.random() < 0.1
        self.is_nested = rng.random() < 0.25
        self.needs = []

    @property
    def concrete(self):
        return f"{self.name}Space.Impl" if self.is_nested else f"{self.name}Impl"

    def spelling(self, rng):
        if self.is_protocol:
            return rng.choice(["(any %s)", "(any Core.%s)", "%sAlias"]) % self.name
        return rng.choice([self.concrete, f"Core.{self.concrete}", f"{self.name}Alias"])


class Program:
    def __init__(self, rng, name, files, obscure):
        self.rng, self.name, self.files, self.obscure = rng, name, files, obscure
        self.fault_rate = rng.choice([0, 0.04, 0.1])
        depths = sorted(rng.choice([0, 0, 0, 1, 2]) for _ in range(rng.randint(4, 9)))
        self.services = [Service(rng, f"{name}S{n}", depth) for n, depth in enumerate(depths)]
        for position, service in enumerate(self.services):
            service.needs = rng.sample(self.services[:position], min(position, rng.randint(0, 3)))
            if self.fault():  # A later service closes a cycle, or is captive.
                service.needs = list(dict.fromkeys(service.needs + [rng.choice(self.services[position:])]))
        self.add("Core", f"public struct {name}Seed1: Sendable {{}}\npublic struct {name}Seed2: Sendable {{}}")
        self.is_confined = rng.random() < 0.15
        lines = [line for service in self.services for line in self.register(service)]
        lines += [(0, f'Instance("{key}").named(.{key})') for key in ["first", "second"] if not self.fault()]
        if rng.random() < 0.2:
            lines.append((0, f"Singleton(ScopeSlot<{name}Seed1, {rng.choice(self.services).spelling(rng)}>.init)"))
        self.wire(lines)

    def fault(self):
        return self.rng.random() < self.fault_rate

    def add(self, module, text):
        self.files[f"{module}/{module}{self.rng.randrange(4)}.swift"].append(text)

    def parameter(self, need):
        base = need.spelling(self.rng)
        if need.is_member and not self.fault():
            element = self.rng.choice(["%s", "%s", "Lazy<%s>", "Provider<%s>"]) % base
            return self.rng.choice(["[String: %s]"] if need.is_entry else ["[%s]", "Array<%s>"]) % element
        if need.takes and not self.fault():
            return f"Provider<{base}, Int>"
        return self.rng.choice(["%s"] * 5 + ["%s?", "Optional<%s>", "Lazy<%s>", "Provider<%s>"]) % base

    def declare(self, service):
        """Declares the service's types, and returns its initialiser and that one's parameters."""
        rng, name = self.rng, service.name
        types = [self.parameter(need) for need in service.needs] + ["Int"] * service.takes
        types += ["Double"] * service.derives + ["String", "String"] * service.has_pair
        if service.depth and rng.random() < 0.3:
            types.append(f"{self.name}Seed{service.depth}")
        if rng.random() < 0.05:
            types.append(f"ScopeFactory<{self.name}Seed1, {self.name}Seed1>")
        parameters = ", ".join(f"p{n}: {kind}" for n, kind in enumerate(types))
        own = "Impl" if service.is_nested else f"{name}Impl"
        supertype = name if service.is_protocol else "Sendable"
        initialiser = f"{service.concrete}.init"
        style = rng.choice(["struct", "class", "inherited"] + ["extension"] * bool(types))
        if service.isolation:
            text = f"{'@MainActor ' * (service.isolation == 'main')}public final class {own} {{ public init({parameters}) {{}} }}"
        elif style == "inherited":
            self.add("Core", f"public class {name}Base: @unchecked Sendable {{ public init({parameters}) {{}} }}")
            text = f"public final class {own}: {name}Base, {name + ', ' if service.is_protocol else ''}@unchecked Sendable {{}}"
        elif style == "extension":
            text = f"public struct {own}: {supertype} {{ public init(other: Bool) {{}} }}"
            self.add("Core", f"extension {service.concrete} {{ public init({parameters}) {{}} }}")
            initialiser += "(" + "".join(f"p{n}:" for n in range(len(types))) + ")"
        else:
            keyword = "struct" if style == "struct" else "final class"
            text = f"public {keyword} {own}: {supertype} {{ public init({parameters}) {{}} }}"
        self.add("Core", f"public enum {name}Space {{ {text} }}" if service.is_nested else text)
        target = f"any {name}" if service.is_protocol else service.concrete
        self.add("Core", f"public typealias {name}Alias = {target}")
        if service.is_protocol:
            self.add("Core", f"public protocol {name}: Sendable {{}}")
        if service.key:
            key = f'public static var {service.key}: Self {{ Self("{service.key}") }}'
            self.add("Core", f"extension ServiceKey where Value == {target} {{ {key} }}")
        if service.isolation != "main" and rng.random() < 0.25:
            arguments = ", ".join(f"p{n}: p{n}" for n in range(len(types)))
            initialiser = f"{{ ({parameters}) in {service.concrete}({arguments}) }}"
        return initialiser

    def register(self, service):
        """Returns the service's lines, each with the depth of its scope."""
        rng, initialiser = self.rng, self.declare(service)
        if self.obscure and ".init" in initialiser and rng.random() < 0.12:
            initialiser = f"{{ (_: Resolver) in hidden({service.concrete}.self) }}"
            service.needs, service.takes, service.derives, service.has_pair = [], False, False, False
        shared = "Scoped" if bool(service.depth) != self.fault() else "Singleton"
        kind = "Transient" if rng.random() < (0.6 if service.takes else 0.3) else shared
        written = f"{service.spelling(rng)}.self, " if service.is_protocol or rng.random() < 0.2 else ""
        line = f"{kind}({written}{initialiser})" + f".named(.{service.key})" * bool(service.key)
        if written and service.is_protocol and not (service.key or service.is_member or service.takes) and rng.random() < 0.3:
            line = f"{kind}({initialiser}).alias {{ $0 as any {service.name} }}"
        line += self.modifiers(service, kind)
        for need in service.needs:
            line += f".using(.{need.key})" * bool(need.key and not self.fault())
            line += f".optional({need.spelling(rng)}.self)" * (rng.random() < 0.1)
        lines = [line]
        if self.fault():
            lines = []
        elif self.fault():
            lines.append(line + rng.choice(["", ".overriding()"]))
        elif rng.random() < 0.08:
            lines = rng.choice([[line + ".fallback()"], [line + ".fallback()", line], [line + ".fallback()"] * 2])
        elif self.fault():
            lines = [rng.choice([line + ".overriding()", f"if {rng.choice(CONDITIONS)} {{\n{line}\n}}"])]
        elif rng.random() < 0.15:
            condition = rng.choice(CONDITIONS)
            lines = [f"if {condition} {{\n{line}\n}}", f"if !({condition}) {{\n{line}\n}}"]
        elif rng.random() < 0.08:
            lines = [f"switch stage {{\ncase .one, .two:\n{line}\ncase .three:\n{'Registrations {}' if self.fault() else line}\n}}"]
        elif rng.random() < 0.08:
            lines = [f"#if NEVER_SET\n{line}\n#endif", line]
        if not service.key and not service.is_member and rng.random() < 0.1:
            lines.append(f"Decorator {{ (inner: {service.spelling(rng)}) in inner }}")
        return [(service.depth, text) for text in lines]

    def modifiers(self, service, kind):
        rng, text = self.rng, ""
        if service.is_member:
            text += '.inDictionary(as: "a")' if service.is_entry else rng.choice([".inCollection()", ".inCollection(order: 2)"])
        if service.takes:
            text += ".taking(Int.self)" if kind == "Transient" else ".per(Int.self)"
        if service.derives:
            text += f".using {{ (_: {rng.choice(self.services).spelling(rng)}) in 1.5 }}"
        if service.has_pair:
            text += ".using(.first, .second, .first)" if self.fault() else ".using(.first, .second)"
        if rng.random() < 0.25:
            hook = "{ @MainActor _ in }" if service.isolation and not self.fault() else "{ _ in }"
            other = rng.choice(self.services).spelling(rng)
            text += rng.choice([".perResolve()", f".onClose {hook}"] if kind == "Transient" else
                               [f".onRun {hook}", f".onStop {hook}", f".onStart {hook}", ".eager()", f".closing(after: {other}.self)"])
        return text

    def wire(self, lines):
        rng, parts = self.rng, []
        for number in range(3):
            count = len(lines) if number == 2 else rng.randint(0, len(lines))
            body, lines = "\n".join(self.scoped(*line) for line in lines[:count]), lines[count:]
            name, module = f"{self.name}Part{number}", rng.choice(["Feature", "App"])
            if rng.random() < 0.3:
                signature = f"make{name}(a: Bool, b: Bool, stage: Stage) -> Registrations"
                self.add(module, f"@RegistrationBuilder public func {signature} {{\n{body}\n}}")
                name = "make" + name
            else:
                self.add(module, f"public struct {name}: Assembly {{\nlet a, b: Bool\nlet stage: Stage\n"
                         "public init(a: Bool, b: Bool, stage: Stage) { self.a = a; self.b = b; self.stage = stage }\n"
                         f"public var body: Registrations {{\n{body}\n}}\n}}")
            call = f"{name}({INPUTS})" + rng.choice([""] * 8 + [".eager()", ".fallback()"])
            parts.append(f"opaque({call})" if self.obscure and rng.random() < 0.15 else call)
        replaced = rng.choice(self.services)
        container = "Container {\n" + "\n".join(parts) + "\n}"
        if rng.random() < 0.3:
            override = f"Transient {{ () -> {replaced.spelling(rng)} in fatalError() }}"
            container = "Container(Registrations {\n" + "\n".join(parts) + f"\n}}) {{\n{override}\n}}"
        self.add("App", f"func run{self.name}(a: Bool, b: Bool, stage: Stage) {{\nattempt {{ try {container} }}\n}}")

    def scoped(self, depth, text):
        for level in range(depth, 0, -1):
            text = f"Scope({self.name}Seed{level}.self) {{\n{text}\n}}" + ".confinedToTask()" * (self.is_confined and level == 1)
        return text


def generate(seed, count, obscure):
    """`obscure` hides some wiring from the reader, without changing what it does."""
    rng = random.Random(seed)
    imports = {"Core": "import Tenon", "Feature": "import Core\nimport Tenon", "App": "import Core\nimport Feature\nimport Tenon"}
    files = {f"{module}/{module}{n}.swift": [text] for module, text in imports.items() for n in range(4)}
    files["Core/Core0.swift"].append(
        "public enum Stage: CaseIterable { case one, two, three }\n"
        'extension ServiceKey<String> { public static let first = Self("first"), second = Self("second") }\n'
        "public func hidden<T>(_ type: T.Type) -> T { fatalError() }\n"
        "public func opaque(_ part: some Assembly) -> Registrations { [Registrations { part }].lazy.map { $0 }.first! }")
    calls = "\n".join(f"run{Program(rng, f'P{n}', files, obscure).name}({INPUTS})" for n in range(count))
    files["App/App0.swift"].append(
        "func scenarios() {\nfor stage in Stage.allCases { for a in [true, false] { for b in [true, false] {\n"
        f"{calls}\n}} }} }}\n}}")
    return {path: "\n".join(parts) + "\n" for path, parts in files.items()}
