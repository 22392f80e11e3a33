// The side panel: an overview, search results, or one service.

const FORMS = {
  decorates: "decoration", afterInit: "afterInit", lazy: "Lazy", provider: "Provider", scopeFactory: "ScopeFactory",
  property: "property",
};
const LIFETIMES = {
  shared: "one for each open scope", weak: "shared while it is held", transient: "new each time",
  perResolve: "one for each request", perArgument: "one for each argument",
  weakPerArgument: "one for each argument, while it is held",
};
const ACTORS = { main: "the main actor", other: "another actor", nonisolated: "any thread" };

function row(service, detail) {
  const where = scopes.length > 1 && scopes[service.scope].name;
  return html("button", { class: `row ${service.kind} ${service.severity ?? ""}`, "data-service": service.id },
    service.name, html("small", {}, [detail, service.summary, where, service.assembly].filter(Boolean).join(" · ")));
}

// A list that shows its items a hundred at a time.
function list(items, render) {
  const element = html("div", {}, items.slice(0, 100).map(item => render(item)));
  if (items.length > 100) {
    const more = html("button", { class: "row quiet" }, `Show more (${items.length - 100})`);
    more.addEventListener("click", () => {
      const rest = list(items.slice(100), render);
      more.replaceWith(rest);
      rest.querySelector("button")?.focus();
    });
    element.append(more);
  }
  return element;
}

function section(name, title, items, render) {
  return items.length > 0
    && html("section", { "data-name": name }, html("h3", { class: name }, title), list(items, render));
}

function problemNote(problem) {
  return html("div", { class: `note ${problem.severity}` },
    html("p", {}, html("b", {}, `${problem.severity}: ${problem.message}`), ` [${problem.code}]`),
    html("p", { class: "quiet" }, [place(problem.location), ...problem.path, ...problem.notes].join("\n")),
    html("p", {}, `Fix: ${problem.fix}`));
}

function overviewPanel() {
  const problemRow = problem => problem.service
    ? html("button", { class: `row ${problem.severity}`, "data-service": problem.service.id },
      problem.message, html("small", {}, `${problem.code} · ${place(problem.location)}`))
    : problemNote(problem);
  const gapNote = gap => html("div", { class: "note warning" },
    html("p", {}, gap.reason), html("p", { class: "quiet" }, place(gap.location)));
  const top = list => services.filter(service => service[list].length > 2)
    .sort((a, b) => b[list].length - a[list].length).slice(0, 5);
  const sizes = new Map();
  for (const { assembly } of services) if (assembly) sizes.set(assembly, (sizes.get(assembly) ?? 0) + 1);
  const assemblyRow = ([name, size]) =>
    html("button", { class: "row", "data-search": name }, name, html("small", {}, counted(size, "service")));
  const keys = [["/", "search"], ["Arrows", "move between services"], ["Enter", "select"], ["Esc", "go back up"],
    ["o", "overview of assemblies and scopes"],
    ["1 2 3", "whole graph, connected, neighbours"], ["h", "hide or show widely shared services"],
    ["+ − 0", "zoom and fit; or pinch, or Ctrl-scroll"]];
  return [
    section("problems", counted(problems.length, "problem"), problems, problemRow),
    section("gaps", "Could not be read", graph.unchecked, gapNote),
    section("unchecked", "Unchecked", services.filter(service => service.unchecked), service => row(service)),
    section("popular", "Most needed", top("neededBy"), service => row(service, `by ${service.neededBy.length}`)),
    section("demanding", "Most dependencies", top("needs"),
      service => row(service, `needs ${service.needs.length}`)),
    section("assemblies", "Assemblies", sizes.size > 1 ? [...sizes] : [], assemblyRow),
    html("h3", {}, "Keys"),
    html("dl", {}, keys.flatMap(([key, effect]) => [html("dt", {}, key), html("dd", {}, effect)])),
  ];
}

function groupPanel(group) {
  return [
    html("h2", { tabindex: -1 }, group.name),
    section("members", `${group.summary}, in ${scopes[group.scope].name}`, group.members, service => row(service)),
  ];
}

// A long path wraps after a folder, and not in the middle of its line number.
const wrapping = text => text.split(/(?<=\/)/).flatMap(part => [part, html("wbr", {})]);

const requestText = request => request.property ? `${request.property}, ${place(request)}` : place(request);

function servicePanel(service) {
  const isRootShared = service.lifetime === "shared" && service.scope === 0;
  const facts = [
    ["Key", service.key],
    ["Provided by", service.implementation],
    ["Assembly", service.assembly],
    ["Kind", service.kind],
    ["Scope", scopes[service.scope].caption],
    ["Lifetime", isRootShared ? "one for the container" : LIFETIMES[service.lifetime]],
    ["Built on", ACTORS[service.actor]],
    ["Traits", service.traits.join(", ")],
    ["Takes", service.arguments.join(", ")],
    ["Closes after", service.closesAfter.join(", ")],
    ["Unchecked", service.unchecked],
    ["Declared", service.location && place(service.location)],
    ["Resolved", service.requests.map(requestText).join("\n")],
  ].filter(([, value]) => value);
  const related = (name, title, list, end) =>
    section(name, `${title} ${list.length}`, list, edge => row(services[edge[end]], FORMS[edge.kind]))
      || html("h3", {}, `${title} no service`);
  return [
    html("h2", { tabindex: -1 }, service.type),
    html("dl", {}, facts.flatMap(([name, value]) =>
      [html("dt", {}, name), html("dd", { "data-name": name }, wrapping(value))])),
    ...service.problems.map(id => problemNote(problems[id])),
    related("needs", "Needs", service.needs, "to"),
    related("needed", "Needed by", service.neededBy, "from"),
  ];
}
