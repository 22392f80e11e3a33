// Folds a large graph into one box for each assembly of each scope, and unfolds the one that is chosen.

// More services than this cannot all be read on one screen.
const isLarge = services.length > 120;
// A larger group is split by name, so that it can be read when it is opened.
const GROUP_SIZE = Math.max(40, Math.ceil(services.length / 50));

// A live container does not know its assemblies, and their files are the nearest thing.
const homeOf = service =>
  service.assembly ?? service.location?.file.split("/").pop() ?? (service.kind === "missing" ? "Missing" : "External");

// All that can have a box or be opened, by id: the services, and then the groups.
const units = [...services];

// A group has the fields of a service that the layout and the drawing read.
function makeGroup(name, scope, members) {
  const own = [...new Set(members.flatMap(service => service.problems))];
  const isMissing = members.every(service => service.kind === "missing");
  const group = {
    id: units.length, name, scope, members, kind: isMissing ? "missing" : "group", problems: own, needs: [], neededBy: [],
    severity: severityOf(own.map(id => problems[id])),
    summary: counted(members.length, "service") + (own.length && !isMissing ? ` · ${counted(own.length, "problem")}` : ""),
  };
  return units.push(group), group;
}

function splitByName(home, members) {
  const count = Math.ceil(members.length / GROUP_SIZE), size = Math.ceil(members.length / count);
  const bare = service => service.name.replace(/^any /, "");
  const firstWord = service => bare(service).match(/^(?:[A-Z]{2,}(?![a-z])|.[a-z]*)/su)[0];
  const sorted = [...members].sort((a, b) => bare(a).localeCompare(bare(b), "en"));
  return Array.from({ length: count }, (_, index) => sorted.slice(index * size, (index + 1) * size)).map(part =>
    [count > 1 ? `${home}: ${firstWord(part[0])} to ${firstWord(part.at(-1))}` : home, part]);
}

const groups = [];
for (const [, inScope] of groupedBy(services, service => service.scope)) {
  const { scope } = inScope[0];
  scopes[scope].group = makeGroup(scopes[scope].name, scope, inScope);
  for (const [name, members] of [...groupedBy(inScope, homeOf)].flatMap(entry => splitByName(...entry))) {
    // Seeds and missing services have no assembly, and are drawn by their own names unless there are many.
    const isUnfolded = members.length <= 5 && members.every(({ kind }) => kind === "missing" || kind === "seed");
    const group = isUnfolded ? null : makeGroup(name, scope, members);
    for (const service of members) service.folded = group ?? service;
    groups.push(...group ? [group] : members);
  }
}

// The boxes and arrows of the overview; or of one open group, with the others that it touches still folded.
function folding(opened, isShown) {
  const inside = new Set(opened?.members.filter(isShown));
  const unitOf = id => inside.has(services[id]) ? services[id] : services[id].folded;
  const arrows = new Map();
  for (const edge of edges) {
    const from = unitOf(edge.from), to = unitOf(edge.to), key = `${from.id} ${to.id}`, other = arrows.get(key);
    if (opened ? !inside.has(from) && !inside.has(to) : from === to) continue;
    if (!isShown(services[edge.from]) || !isShown(services[edge.to])) continue;
    const kept = other && !other.deferred ? other : edge;
    arrows.set(key, { ...kept, from: from.id, to: to.id, problem: other?.problem ?? edge.problem });
  }
  const touched = [...arrows.values()].flatMap(arrow => [units[arrow.from], units[arrow.to]]);
  return [opened ? [...new Set([...inside, ...touched])] : groups, [...arrows.values()]];
}
