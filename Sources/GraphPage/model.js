// Reads the JSON, and answers questions about the graph.

const byId = id => document.getElementById(id);
const graph = JSON.parse(byId("graph").textContent);
const { scopes, services, edges, problems } = graph;
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const most = (items, value) => items.reduce((best, item) => Math.max(best, value(item)), -Infinity);
const least = (items, value) => -most(items, item => -value(item));
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const place = location => `${location.file}:${location.line}`;
const severityOf = list => ["error", "warning"].find(severity => list.some(problem => problem.severity === severity));

function groupedBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.get(keyOf(item))?.push(item) ?? groups.set(keyOf(item), [item]);
  return groups;
}

for (const scope of scopes) {
  scope.caption = scope.confinedToTask ? `${scope.name}, confined to a task` : scope.name;
  scope.children = [];
  scope.depth = scope.parent === null ? 0 : scopes[scope.parent].depth + 1;
  scopes[scope.parent]?.children.push(scope);
}
for (const service of services) {
  service.name = service.key === null ? service.type : `${service.type} "${service.key}"`;
  service.needs = [];
  service.neededBy = [];
}
for (const edge of edges) {
  services[edge.from].needs.push(edge);
  services[edge.to].neededBy.push(edge);
}
for (const service of services) {
  const own = service.problems.map(id => problems[id]), isMissing = service.kind === "missing";
  // A service that only needs a missing one is sound itself, and keeps its colour.
  service.lacks = service.needs.map(edge => services[edge.to]).filter(other => other.kind === "missing");
  const faults = own.filter(problem => problem.code !== "missing" || !(isMissing || service.lacks.length));
  service.severity = severityOf(isMissing ? own : faults);
  service.summary = [
    ...new Set(faults.map(problem => `${problem.severity}: ${problem.code}`)),
    service.lacks.length && `needs missing ${service.lacks.map(other => other.name).join(", ")}`,
    service.implementation, ...service.tags,
  ].filter(Boolean).join(" · ");
  service.words = [service.name, service.summary, scopes[service.scope].name, service.assembly,
    ...service.requests.map(request => request.property), service.location?.file.split("/").pop()].join("\n").toLowerCase();
  for (const problem of own) if (isMissing || !problem.service) problem.service = service;
}

// One with a problem is never hidden.
const hideable = new Set(services.filter(service => service.widelyShared && !service.problems.length));

// The services of the assembly with that name; or those that match every word, with the likeliest names first.
function find(query) {
  const text = query.trim().toLowerCase();
  const listed = services.filter(service => service.assembly?.toLowerCase() === text);
  if (listed.length) return listed;
  const words = text.split(/\s+/);
  const distance = service => {
    const name = service.name.toLowerCase();
    const bare = name.replace(/^any /, "");
    return [name, bare, service.implementation?.toLowerCase()].includes(text) ? 0
      : bare.startsWith(text) ? 1 : name.includes(text) ? 2 : 3;
  };
  return services.filter(service => words.every(word => service.words.includes(word)))
    .sort((a, b) => distance(a) - distance(b));
}

// A service, what it needs and what needs it, up to `depth` steps away.
function around(service, depth) {
  const found = new Set([service]);
  for (const [list, end] of [["needs", "to"], ["neededBy", "from"]]) {
    const steps = new Map([[service, 0]]);
    for (const [current, count] of steps) {
      found.add(current);
      if (count >= depth) continue;
      for (const edge of current[list]) {
        if (!steps.has(services[edge[end]])) steps.set(services[edge[end]], count + 1);
      }
    }
  }
  return [...found].sort((a, b) => a.id - b.id);
}
