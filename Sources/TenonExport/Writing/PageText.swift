// Written from Sources/GraphPage by .ci/graph/embed_page.py. Edit those files, and run it again.
// swift-format-ignore-file

var pageBeforeGraph: String {
##"""
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,">
<title>Dependency graph</title>
<style>
:root {
color-scheme: light dark;
--paper: #fff; --ground: #f6f7f9; --ink: #1b2027; --quiet: #586370; --rule: #d6dbe1; --edge: #97a1ae;
--band: #fff; --needs: #1467d6; --needed: #bd4f96; --error: #d1242f; --warning: #a85400; --tint: 11%;
--singleton: #3b78d8; --scoped: #2b9660; --transient: #7d8794; --instance: #c08d0a; --alias: #1d93a3;
--decorator: #8a5cd6;
}
@media (prefers-color-scheme: dark) {
:root {
--paper: #171b21; --ground: #0e1116; --ink: #e8ecf1; --quiet: #a3adba; --rule: #343c47; --edge: #626d7b;
--band: #14181e; --needs: #62a8ff; --needed: #f08bcb; --error: #ff7b72; --warning: #f0a848; --tint: 20%;
--singleton: #5c9bf5; --scoped: #45bd82; --transient: #8f9aa8; --instance: #dcae3a; --alias: #3dbccb;
--decorator: #ab86f0;
}
}
* { box-sizing: border-box; }
body {
margin: 0; height: 100dvh; display: grid; grid-template: auto minmax(0, 1fr) / 310px minmax(0, 1fr);
font: 13px/1.45 -apple-system, BlinkMacSystemFont, "Segoe UI", Inter, system-ui, sans-serif;
color: var(--ink); background: var(--paper);
}
header {
grid-column: 1 / -1; display: flex; flex-wrap: wrap; gap: 6px 14px; align-items: center; padding: 9px 14px;
border-bottom: 1px solid var(--rule);
}
h1 { margin: 0; font-size: 15px; max-width: 40vw; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
#counts { flex: 1; color: var(--quiet); }
button, input { font: inherit; color: inherit; }
button { cursor: pointer; background: none; border: 0; }
:focus-visible { outline: 2px solid var(--needs); outline-offset: -2px; }
header [role=group] { display: flex; border: 1px solid var(--rule); border-radius: 7px; overflow: hidden; }
header button { padding: 4px 11px; }
header button + button { border-left: 1px solid var(--rule); }
header button:hover:enabled, .row:hover { background: var(--ground); }
header button:disabled { opacity: .45; cursor: default; }
header button[aria-pressed=true] { background: color-mix(in srgb, var(--needs) 18%, transparent) !important; }
aside { display: flex; flex-direction: column; min-height: 0; border-right: 1px solid var(--rule); }
#search {
margin: 12px 12px 4px; padding: 7px 10px; border: 1px solid var(--rule); border-radius: 7px;
background: var(--ground);
}
#status { padding: 0 14px; color: var(--quiet); font-size: 12px; }
#panel { overflow-y: auto; padding: 0 6px 14px; overflow-wrap: anywhere; white-space: pre-wrap; }
#panel h2 { margin: 10px 8px 6px; font-size: 16px; line-height: 1.3; outline: 0; }
#panel h3 { margin: 16px 8px 4px; font-size: 12px; color: var(--quiet); }
#panel h3.needs { color: var(--needs); }
#panel h3.needed { color: var(--needed); }
#panel p { margin: 4px 8px; }
#panel dl { margin: 0 8px; display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 3px 12px; }
#panel dt, #panel small, .quiet { color: var(--quiet); }
#panel dd { margin: 0; }
.row {
display: block; width: 100%; padding: 4px 8px 4px 24px; border-radius: 6px; text-align: left;
position: relative; white-space: inherit;
}
.row small { display: block; font-size: 11px; }
.row::before, .swatch::before {
content: ""; width: 9px; height: 9px; border-radius: 3px; background: var(--kind); display: inline-block;
}
.row::before { position: absolute; left: 8px; top: 9px; }
.note { margin: 8px; padding: 4px 0 4px 2px; border-left: 3px solid var(--kind); }
.singleton { --kind: var(--singleton); } .scoped { --kind: var(--scoped); } .alias, .derived { --kind: var(--alias); }
.transient, .external { --kind: var(--transient); } .instance, .seed { --kind: var(--instance); }
.decorator { --kind: var(--decorator); } .missing, .error { --kind: var(--error); }
.warning { --kind: var(--warning); } .group:not(.error, .warning) { --kind: var(--quiet); }
main { display: flex; flex-direction: column; min-height: 0; background: var(--ground); }
#canvas { flex: 1; min-height: 0; width: 100%; cursor: grab; touch-action: none; user-select: none; outline: 0; }
#legend {
display: flex; flex-wrap: wrap; gap: 2px 16px; padding: 7px 14px; font-size: 12px; color: var(--quiet);
background: var(--paper); border-top: 1px solid var(--rule);
}
#legend svg { width: 26px; height: 8px; margin-right: 6px; }
.swatch::before { margin-right: 6px; }
.even { --shade: var(--band); } .odd { --shade: var(--ground); }
#scopes rect { fill: var(--shade); stroke: var(--rule); vector-effect: non-scaling-stroke; }
#headings text {
fill: var(--quiet); font-weight: 600; font-size: calc(13px * min(var(--magnify), var(--most)));
stroke: var(--shade); stroke-width: 5; stroke-linejoin: round; paint-order: stroke;
}
.line { fill: none; stroke: var(--colour, var(--edge)); stroke-width: 1.2; }
.head { fill: var(--colour, var(--edge)); }
.line.deferred { stroke-dasharray: 6 4; }
.line.afterInit { stroke-dasharray: 1.5 3.5; stroke-linecap: round; }
.fault { --colour: var(--error); } .doubt { --colour: var(--warning); }
#lit .needs { --colour: var(--needs); } #lit .needed { --colour: var(--needed); }
#lit .line, #edges .fault .line { stroke-width: calc(1.8px * var(--magnify, 1)); }
.crowded #edges > :not(.fault) { opacity: .3; }
.far #edges .line { stroke-width: 3; }
.dimmed #edges { opacity: .3; }
.dimmed .node:not(.near, .cursor) { opacity: .28; }
.node { cursor: pointer; }
.node rect { fill: color-mix(in srgb, var(--kind) var(--tint), var(--paper)); stroke: var(--kind); }
.node .name { fill: var(--ink); font-weight: 600; }
.node .tags { fill: var(--quiet); font-size: 11px; }
.node.unchecked rect, .node.external rect { stroke-dasharray: 5 3; }
.node.error rect, .node.warning rect { stroke-width: 2; }
.node.error .tags, .node.warning .tags { fill: var(--kind); }
.node.lacking .tags { fill: var(--error); }
.node.missing rect, #landmarks .missing rect { fill: var(--kind) !important; }
.node.missing text, #landmarks .missing text { fill: var(--paper) !important; }
#headings [data-service] { cursor: pointer; }
#headings [data-service]:hover { fill: var(--ink); }
.node:hover rect { stroke-width: 2; }
.node.selected rect { stroke-width: calc(3px * var(--magnify, 1)); }
#canvas:focus-visible .cursor rect { stroke: var(--ink); stroke-width: 3; }
#landmarks { cursor: pointer; font-weight: 600; }
#landmarks rect { fill: var(--paper); stroke: var(--kind); }
#landmarks text { fill: var(--ink); }
.far .node text { display: none; }
.far .node rect { fill: color-mix(in srgb, var(--kind) 45%, var(--paper)); }
@media (max-width: 760px) {
body { grid-template: auto minmax(0, 2fr) minmax(0, 3fr) / minmax(0, 1fr); }
aside { border-right: 0; border-bottom: 1px solid var(--rule); }
}
</style>
</head>
<body>
<header>
<h1 id="title"></h1>
<span id="counts"></span>
<div role="group" aria-label="Assemblies and scopes">
<button id="overview" title="Draw one box for each assembly of each scope (o)">Overview</button>
</div>
<div id="modes" role="group" aria-label="What to draw around the selected service">
<button data-mode="whole" title="Draw the whole graph (1)">Whole graph</button>
<button data-mode="connected" title="Draw all that the selection needs or is needed by (2)">Connected</button>
<button data-mode="direct" title="Draw the selection and its neighbours (3)">Neighbours</button>
</div>
<div role="group" aria-label="Widely shared services">
<button id="hide-shared" title="Leave out the services that very many others need (h)">Hide shared</button>
</div>
<div role="group" aria-label="Zoom">
<button id="zoom-out" aria-label="Zoom out" title="Zoom out (-)">&minus;</button>
<button id="zoom-fit" title="Fit the drawing (0)">Fit</button>
<button id="zoom-in" aria-label="Zoom in" title="Zoom in (+)">+</button>
</div>
</header>
<aside>
<input id="search" type="search" placeholder="Search types, assemblies, tags   /" aria-label="Search services"
autocomplete="off" spellcheck="false">
<div id="status" role="status"></div>
<div id="panel"></div>
</aside>
<main>
<svg id="canvas" tabindex="0" role="listbox" aria-label="Services. Arrow keys move, Enter selects.">
<g id="world">
<g id="scopes" aria-hidden="true"></g>
<g id="wires" aria-hidden="true"><g id="edges"></g><g id="lit"></g></g>
<g id="headings" aria-hidden="true"></g>
<g id="nodes"></g>
</g>
<g id="landmarks" aria-hidden="true"></g>
</svg>
<footer id="legend"></footer>
</main>
<noscript>This page needs JavaScript to draw the graph.</noscript>
<script type="application/json" id="graph">

"""##
}

var pageAfterGraph: String {
##"""
</script>
<script>
"use strict";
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
const hideable = new Set(services.filter(service => service.widelyShared && !service.problems.length));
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
const isLarge = services.length > 120;
const GROUP_SIZE = Math.max(40, Math.ceil(services.length / 50));
const homeOf = service =>
service.assembly ?? service.location?.file.split("/").pop() ?? (service.kind === "missing" ? "Missing" : "External");
const units = [...services];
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
const isUnfolded = members.length <= 5 && members.every(({ kind }) => kind === "missing" || kind === "seed");
const group = isUnfolded ? null : makeGroup(name, scope, members);
for (const service of members) service.folded = group ?? service;
groups.push(...group ? [group] : members);
}
}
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
for (const [, same] of groupedBy(units, unit => `${unit.members ? "group" : "service"} ${unit.name}`)) {
for (const [, twins] of groupedBy(same, unit => scopes[unit.scope].name)) {
twins.forEach((unit, index) => unit.address =
unit.name + (twins.length < same.length ? ` in ${scopes[unit.scope].name}` : "") + (index ? ` ${index + 1}` : ""));
}
}
const usualView = {
selected: null,
opened: null,
mode: isLarge ? "direct" : "whole",
isFolded: isLarge,
hidesShared: graph.hidesShared,
};
function addressOf({ selected, opened, mode, isFolded, hidesShared }) {
return String(new URLSearchParams([
opened && ["group", opened.address],
selected && ["service", selected.address],
mode !== usualView.mode && ["draw", mode],
isFolded !== usualView.isFolded && ["overview", isFolded],
hidesShared !== usualView.hidesShared && ["hide-shared", hidesShared],
].filter(Boolean)));
}
function viewAt(hash) {
const fields = new URLSearchParams(hash.slice(1));
const flag = (name, usual) => fields.has(name) ? fields.get(name) === "true" : usual;
return {
selected: services.find(service => service.address === fields.get("service")) ?? null,
opened: units.find(unit => unit.members && unit.address === fields.get("group")) ?? null,
mode: ["whole", "connected", "direct"].find(mode => mode === fields.get("draw")) ?? usualView.mode,
isFolded: flag("overview", usualView.isFolded),
hidesShared: flag("hide-shared", usualView.hidesShared),
};
}
function finishingOrder(boxes, next, seen = new Set()) {
const order = [];
for (const start of boxes) {
if (seen.has(start)) continue;
seen.add(start);
const stack = [{ box: start, rest: next(start).values() }];
while (stack.length) {
const box = stack.at(-1).rest.next().value;
if (!box) order.push(stack.pop().box);
else if (!seen.has(box)) stack.push({ box, rest: next(box).values() }), seen.add(box);
}
}
return order;
}
function orient(boxes, wires) {
const seen = new Set();
for (const start of finishingOrder(boxes, box => box.outgoing.map(wire => wire.to)).reverse()) {
for (const box of finishingOrder([start], box => box.incoming.map(wire => wire.from), seen)) {
box.component = start;
}
}
const counts = ({ edge, from, to }) =>
!edge.deferred || (from.component !== to.component && edge.kind !== "scopeFactory");
const order = finishingOrder(boxes, box => box.outgoing.filter(counts).map(wire => wire.to));
order.forEach((box, position) => Object.assign(box, { position, before: [], after: [] }));
for (const { from, to } of wires.filter(counts)) {
if (from.position > to.position) from.after.push(to), to.before.push(from);
}
for (const box of [...order].reverse()) {
box.height = Math.max(box.after.length ? 0 : -1, most(box.before, other => other.height + 1));
}
return order;
}
function assignColumns(order, { rows, isBeside }) {
const lanes = scopes.map(() => ({ boxes: [], used: [], floor: 0, ceiling: -1 }));
for (const box of order) lanes[box.scope].boxes.push(box), box.level = null;
const capacity = lane => Math.ceil(isBeside ? rows : rows * lane.boxes.length / order.length);
const hasRoom = (box, level) => (lanes[box.scope].used[level] ?? 0) < capacity(lanes[box.scope]);
const put = (box, level) => {
const lane = lanes[box.scope];
if (box.level !== null) lane.used[box.level]--;
lane.used[level] = (lane.used[level] ?? 0) + 1;
lane.ceiling = Math.max(lane.ceiling, box.level = level);
};
const placeAll = boxes => {
for (const box of [...boxes].sort((a, b) => b.height - a.height)) {
let level = Math.max(lanes[box.scope].floor, most(box.after, other => (other.level ?? -1) + 1));
if (!box.before.length && !box.after.length) {
level = Math.max(level, lanes[box.scope].used.findIndex(count => count > 0));
}
while (!hasRoom(box, level)) level++;
put(box, level);
}
};
if (isBeside) {
lanes.forEach((lane, id) => {
lane.ceiling = lanes[scopes[id].parent]?.ceiling ?? -1;
lane.floor = lane.ceiling + 1;
placeAll(lane.boxes);
});
} else {
placeAll(order);
}
for (const box of [...order].reverse()) {
if (box.before.length <= box.after.length) continue;
let level = Math.min(least(box.before, other => other.level - 1), lanes[box.scope].ceiling);
while (level > box.level && !hasRoom(box, level)) level--;
if (level > box.level) put(box, level);
}
const levels = [...new Set(order.map(box => box.level))].sort((a, b) => b - a);
const columnOf = new Map(levels.map((level, column) => [level, column]));
for (const box of order) box.column = columnOf.get(box.level);
return levels.length;
}
const INERTIA = 0.1;
function settle(stack) {
const runs = [];
let used = 0;
for (const item of stack.items) {
item.offset = used + item.size / 2;
used += item.size;
const run = { total: (item.wish - item.offset) * item.weight, weight: item.weight, count: 1 };
while (runs.length && runs.at(-1).total / runs.at(-1).weight > run.total / run.weight) {
const last = runs.pop();
for (const field in last) run[field] += last[field];
}
runs.push(run);
}
let next = 0;
for (const run of runs) {
const top = clamp(run.total / run.weight, stack.band.top, stack.band.bottom - used);
for (const item of stack.items.slice(next, next += run.count)) item.y = top + item.offset;
}
}
function untangle(stacks, wires) {
for (const stack of stacks) {
const wish = (stack.band.top + stack.band.bottom) / 2;
for (const item of stack.items) Object.assign(item, { wish, weight: 1, links: new Set() });
settle(stack);
}
for (const { stops } of wires) {
stops.slice(1).forEach((stop, index) => (stop.links.add(stops[index]), stops[index].links.add(stop)));
}
for (let sweep = 0; sweep < 24; sweep++) {
const side = sweep % 2 ? 1 : -1;
for (const stack of side < 0 ? stacks : [...stacks].reverse()) {
const inBand = other => clamp(other.y, stack.band.top, stack.band.bottom);
for (const item of stack.items) {
const links = [...item.links].filter(other => sweep >= 12 || (other.column - item.column) * side > 0);
const pull = other => (inBand(other) !== other.y ? 0.2 : other.service || item.service ? 1 : 3)
/ Math.max(1, other.links.size / 4) ** 2;
item.weight = INERTIA + sum(links, pull);
item.wish = (INERTIA * item.y + sum(links, other => pull(other) * inBand(other))) / item.weight;
}
if (sweep < 18) stack.items.sort((a, b) => a.wish - b.wish);
settle(stack);
}
}
}
const BOX = 40, GAP = 10, TRACK = 7, INSET = 14, MOST_TRACKS = 700;
const SCREEN = { width: 1100, height: 790 };
const scaleOnScreen = bounds => Math.min(1, SCREEN.width / bounds.width, SCREEN.height / bounds.height);
const turned = ({ x, y, width, height }, isDown) =>
isDown ? { x: y, y: x, width: height, height: width } : { x, y, width, height };
function reserveTracks(boxes, wires, isBeside) {
const occupied = new Set(boxes.map(box => `${box.scope} ${box.column}`));
const tracks = new Map();
for (const wire of wires) {
const { from, to } = wire, step = Math.sign(to.column - from.column);
wire.stops = [from];
for (let column = from.column + step; step && column !== to.column; column += step) {
let scope = isBeside ? Math.max(from.scope, to.scope) : to.scope;
while (isBeside && scope !== null && !occupied.has(`${scope} ${column}`)) scope = scopes[scope].parent;
if (scope === null) continue;
const key = `${to.service.id} ${scope} ${column} ${wire.style}`;
if (!tracks.has(key)) tracks.set(key, { column, scope, size: TRACK });
wire.stops.push(tracks.get(key));
}
wire.stops.push(to);
if (tracks.size > MOST_TRACKS) {
for (const other of wires) other.stops = [other.from, other.to];
return null;
}
}
return [...tracks.values()];
}
function frameScopes(stacks, columns, heading, { isBeside, isDown }) {
const [lead, top] = isDown ? [heading + 4, GAP] : [INSET, heading];
const frames = scopes.map(scope => ({ scope, stacks: [] }));
for (const stack of stacks) frames[stack.items[0].scope].stacks.push(stack);
for (const frame of [...frames].reverse()) {
const used = frame.stacks.map(stack => columns[stack.column]);
frame.inner = frame.scope.children.map(child => frames[child.id]).filter(child => child.width > 0);
frame.x = Math.min(least(used, column => column.left), least(frame.inner, child => child.x)) - lead;
frame.width = Math.max(most(used, column => column.right), most(frame.inner, child => child.x + child.width))
+ INSET - frame.x;
frame.own = Math.max(0, most(frame.stacks, stack => sum(stack.items, item => item.size))) + GAP;
frame.nested = sum(frame.inner, child => child.height + INSET);
frame.height = top + (isBeside ? Math.max(frame.own, frame.nested) : frame.own + frame.nested);
}
const shown = frames.filter(frame => frame.width > 0);
frames[0].y = 0;
for (const frame of shown) {
const room = frame.height - top;
const band = { top: frame.y + top, bottom: frame.y + top + (isBeside ? room : frame.own) - GAP };
for (const stack of frame.stacks) stack.band = band;
let y = band.top + (isBeside ? 0 : frame.own);
for (const child of frame.inner) {
if (isBeside) child.height = (child.height + INSET) * room / frame.nested - INSET;
child.y = y;
y += child.height + INSET;
}
}
return shown.map(frame => ({ scope: frame.scope, ...turned(frame, isDown) }));
}
function arrange(order, wires, plan) {
const columns = Array.from({ length: assignColumns(order, plan) }, () => ({ width: 0 }));
for (const box of order) {
const { width, height } = turned({ width: widthOf(box.service), height: BOX }, plan.isDown);
columns[box.column].width = Math.max(columns[box.column].width, width);
box.breadth = height;
box.size = height + plan.gap;
}
const gutter = clamp(44 + wires.length / 6, 52, 72) - (plan.isDown ? 8 : 0);
columns.reduce((left, column) => Object.assign(column, { left, right: left + column.width }).right + gutter, 0);
const tracks = reserveTracks(order, wires, plan.isBeside);
const stackOf = new Map();
for (const item of [...order, ...tracks ?? []]) {
const key = `${item.scope} ${item.column}`;
if (!stackOf.has(key)) stackOf.set(key, { column: item.column, items: [] });
stackOf.get(key).items.push(Object.assign(item, columns[item.column]));
}
const stacks = [...stackOf.values()].sort((a, b) => a.column - b.column);
const heading = clamp(Math.sqrt(order.length) * 3.4, 28, 110);
const frames = frameScopes(stacks, columns, heading, plan);
const bounds = frames[0] ?? { x: 0, y: 0, width: 1, height: 1 };
return { stacks, frames, heading, bounds, isCrowded: !tracks, isDown: plan.isDown };
}
function choosePlan(order, wires) {
const plans = [];
for (const isDown of order.length > 150 ? [false] : [false, true]) {
for (const isBeside of [true, false]) {
const limits = isDown ? [9, 6]
: [4, 2.8, 2, 1.5].map(factor => Math.max(12, factor * Math.sqrt(order.length)));
for (const [index, rows] of [order.length, ...limits].entries()) {
const plan = { isDown, isBeside, rows, gap: GAP };
const { bounds } = arrange(order, wires, plan);
const scale = scaleOnScreen(bounds);
const spare = turned(SCREEN, isDown).height / (turned(bounds, isDown).height * scale);
plan.gap = clamp((BOX + GAP) * spare - BOX, GAP, 26);
plans.push({ plan, score: scale * (isBeside ? 1.15 : 1) * (isDown ? 0.9 : 1) * 0.96 ** index });
}
}
}
return plans.sort((a, b) => b.score - a.score)[0].plan;
}
function layOut(shownServices, shownEdges, isLayered = true) {
const boxOf = new Map(shownServices.map(service =>
[service.id, { service, scope: service.scope, outgoing: [], incoming: [] }]));
const boxes = [...boxOf.values()];
const wires = shownEdges.filter(edge => boxOf.has(edge.from) && boxOf.has(edge.to)).map(edge => ({
edge, from: boxOf.get(edge.from), to: boxOf.get(edge.to),
style: (edge.deferred ? "deferred" : edge.kind === "afterInit" ? "afterInit" : "direct") + " "
+ { error: "fault", warning: "doubt", none: "sound" }[problems[edge.problem]?.severity ?? "none"],
}));
const connect = wire => (wire.from.outgoing.push(wire), wire.to.incoming.push(wire));
const guides = isLayered ? wires : [];
guides.forEach(connect);
const order = orient(boxes, guides);
const layout = arrange(order, guides, choosePlan(order, guides));
untangle(layout.stacks, guides);
if (!isLayered) {
for (const wire of wires) connect(wire), wire.stops = [wire.from, wire.to];
layout.isCrowded = true;
}
for (const box of boxes) {
box.frame = turned({ x: box.left, y: box.y - box.breadth / 2, width: box.width, height: box.breadth },
layout.isDown);
}
return { ...layout, boxes, boxOf, wires };
}
function layOutLegibly(shownServices, shownEdges) {
const layered = layOut(shownServices, shownEdges);
return scaleOnScreen(layered.bounds) >= 0.6 ? layered : layOut(shownServices, shownEdges, false);
}
const canvas = byId("canvas");
const PADDING = 11, WIDEST = 290, MOST_WIRES = 6000;
function fill(element, attributes, children) {
for (const name in attributes) element.setAttribute(name, attributes[name]);
for (const child of children.flat()) if (child) element.append(child);
return element;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
fill(document.createElementNS(canvas.namespaceURI, tag), attributes, children);
function show(id, children) {
byId(id).replaceChildren();
fill(byId(id), {}, children);
}
function fitter(font) {
const context = document.createElement("canvas").getContext("2d");
context.font = `${font} ${getComputedStyle(document.body).fontFamily}`;
return (whole, room) => {
const characters = [...whole.slice(0, 200).replace(/\r?\n/g, "↵")];
let text = characters.join(""), width = context.measureText(text).width;
while (width > room && characters.length) {
characters.length = Math.min(characters.length - 1, Math.ceil(characters.length * room / width));
text = characters.join("") + "…";
width = context.measureText(text).width;
}
return { text, width };
};
}
const fitName = fitter("600 13px"), fitTags = fitter("11px");
const labelsOf = service => service.labels ??= [fitName(service.name, WIDEST), fitTags(service.summary, WIDEST)];
const widthOf = service => Math.ceil(Math.max(70, most(labelsOf(service), label => label.width))) + 2 * PADDING;
function trace({ from, to, stops, style }) {
const side = Math.sign(to.column - from.column) || -1;
const shift = side < 0 ? -11 : style === "direct sound" ? 0 : 11;
const level = stop => (stop.y + (stop.service ? shift : 0)).toFixed(1);
const tip = side > 0 ? to.left : to.right;
const head = `M${tip} ${level(to)}l${-7 * side} -3.5v7z`;
if (from.column === to.column) {
const bulge = from.right + 32, start = from.y + 11;
const loop = `M${from.right} ${start}C${bulge} ${start} ${bulge} ${level(to)} ${tip + 6} ${level(to)}`;
return { head, pieces: [loop] };
}
const pieces = stops.slice(1).map((stop, index) => {
const last = stops[index];
const start = side > 0 ? last.right : last.left;
const end = (side > 0 ? stop.left : stop.right) - (stop === to ? 6 * side : 0);
const middle = (start + end) / 2;
return (index ? `M${side > 0 ? last.left : last.right} ${level(last)}H${start}` : `M${start} ${level(last)}`)
+ `C${middle} ${level(last)} ${middle} ${level(stop)} ${end} ${level(stop)}`;
});
return { head, pieces };
}
function drawWires(wires, role) {
const styles = new Map();
for (const wire of wires) {
if (!styles.has(wire.style)) styles.set(wire.style, { pieces: new Set(), heads: new Set() });
const { head, pieces } = trace(wire), group = styles.get(wire.style);
group.heads.add(head);
for (const piece of pieces) group.pieces.add(piece);
}
return [...styles].map(([style, { pieces, heads }]) => {
const [dashes, health] = style.split(" ");
return svg("g", { class: health === "sound" ? role : health },
svg("path", { class: `line ${dashes}`, d: [...pieces].join("") }),
svg("path", { class: "head", d: [...heads].join("") }));
});
}
function drawBox(box) {
const { service, frame } = box;
const [name, tags] = labelsOf(service);
return box.element = svg("g", {
id: `service-${service.id}`, "data-service": service.id, role: "option",
class: ["node", service.kind, service.severity, service.unchecked && "unchecked", service.lacks?.length && "lacking"]
.filter(Boolean).join(" "),
transform: `translate(${Math.round(frame.x)} ${Math.round(frame.y)})`,
},
svg("title", {}, `${service.name}\n${service.summary}`),
service.members && svg("rect", { x: 3, y: 3, width: frame.width, height: frame.height, rx: 7 }),
svg("rect", { width: frame.width, height: frame.height, rx: 7 }),
svg("text", { class: "name", x: PADDING, y: 17 }, name.text),
svg("text", { class: "tags", x: PADDING, y: 32 }, tags.text));
}
function drawHeading({ scope, x, y, width }, heading) {
const room = width - 2 * INSET, name = fitName(scope.caption, room * 1.5);
return svg("text",
{
x: x + INSET, y: y + heading * 0.7, class: shade(scope), style: `--most: ${room / name.width}`,
...scope.group && { "data-service": scope.group.id },
},
name.text, svg("title", {}, scope.caption));
}
const shade = scope => scope.depth % 2 ? "odd" : "even";
function draw(layout) {
show("scopes", layout.frames.map(({ scope, ...frame }) =>
svg("rect", { ...frame, rx: 12, class: shade(scope) })));
show("headings", layout.frames.map(frame => drawHeading(frame, layout.heading)));
byId("wires").setAttribute("transform", layout.isDown ? "matrix(0 1 1 0 0 0)" : "scale(1)");
const isFog = layout.wires.length > MOST_WIRES;
show("edges", drawWires(layout.wires.filter(wire => !isFog || wire.edge.problem !== null), "plain"));
show("nodes", layout.boxes.map(drawBox));
canvas.classList.toggle("crowded", layout.isCrowded);
}
function drawLegend() {
const kinds = [...new Set(services.map(service => service.kind))];
const line = (style, text) =>
html("span", {}, svg("svg", {}, svg("path", { class: `line ${style}`, d: "M0 4H26" })), text);
show("legend", [
...["singleton", "scoped", "transient", "instance", "seed", "alias", "derived", "decorator", "external", "missing"]
.filter(kind => kinds.includes(kind)).map(kind => html("span", { class: `swatch ${kind}` }, kind)),
line("direct", "needs"),
edges.some(edge => edge.deferred) && line("deferred", "needs later: Lazy, Provider, ScopeFactory, property"),
edges.some(edge => edge.kind === "afterInit") && line("afterInit", "afterInit"),
]);
}
const LEGIBLE = 0.42;
const camera = {
x: 0, y: 0, scale: 1, layout: null,
notable: [],
isFitted: true,
move(x, y, scale) {
Object.assign(this, { x, y, scale, isFitted: false });
byId("world").setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
canvas.classList.toggle("far", scale < LEGIBLE);
drawLandmarks();
const magnify = clamp(1 / scale, 1, this.layout.heading / 20).toFixed(1);
for (const id of ["headings", "lit"]) byId(id).style.setProperty("--magnify", magnify);
},
fittingScale() {
const { width, height } = canvas.getBoundingClientRect(), { bounds } = this.layout;
return clamp(Math.min((width - 32) / bounds.width, (height - 32) / bounds.height), 0.001, 1.15);
},
centre(x, y, scale) {
const { width, height } = canvas.getBoundingClientRect();
this.move(width / 2 - x * scale, height / 2 - y * scale, scale);
},
fit() {
const { bounds } = this.layout;
this.centre(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2, this.fittingScale());
this.isFitted = true;
},
zoom(factor, point) {
const frame = canvas.getBoundingClientRect();
const x = point ? point.x - frame.left : frame.width / 2, y = point ? point.y - frame.top : frame.height / 2;
const scale = clamp(this.scale * factor, this.fittingScale() / 2, 3), ratio = scale / this.scale;
this.move(x - (x - this.x) * ratio, y - (y - this.y) * ratio, scale);
},
reveal(box) {
const sight = canvas.getBoundingClientRect(), { x, y, width, height } = box.frame, { scale } = this;
const isInSight = this.x + x * scale > 0 && this.x + (x + width) * scale < sight.width
&& this.y + y * scale > 0 && this.y + (y + height) * scale < sight.height;
if (!isInSight || scale < LEGIBLE) this.centre(x + width / 2, y + height / 2, scale < LEGIBLE ? 0.85 : scale);
},
};
function drawLandmarks() {
const labels = [];
if (camera.scale < LEGIBLE) {
const sight = canvas.getBoundingClientRect();
for (const { service, frame } of camera.notable) {
const [{ text, width }] = labelsOf(service);
const label = {
service, text, width: width + 14,
x: camera.x + (frame.x + frame.width / 2) * camera.scale, y: camera.y + (frame.y + BOX / 2) * camera.scale,
};
if (label.x < 0 || label.x > sight.width || label.y < 0 || label.y > sight.height) continue;
label.x = clamp(label.x, label.width / 2 + 2, sight.width - label.width / 2 - 2);
const isFirst = labels.length < 4, [across, down] = isFirst ? [4, 23] : [30, 60];
const step = (isFirst ? [0, -24, 24, -48, 48] : [0]).find(step => labels.every(other =>
Math.abs(other.x - label.x) > (other.width + label.width) / 2 + across
|| Math.abs(other.y - label.y - step) > down));
if (step !== undefined && labels.push({ ...label, y: label.y + step }) === 16) break;
}
}
show("landmarks", labels.map(({ service, text, width, x, y }) =>
svg("g", { class: `${service.kind} ${service.severity ?? ""}`, "data-service": service.id },
svg("rect", { x: x - width / 2, y: y - 11, width, height: 22, rx: 6 }),
svg("text", { x, y: y + 4.5, "text-anchor": "middle" }, text))));
}
function followPointers(tap) {
const pointers = new Map();
let pressed = null, travel = 0;
canvas.addEventListener("pointerdown", event => {
if (event.button !== 0) return;
pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
[pressed, travel] = [event.target, pointers.size > 1 ? Infinity : 0];
canvas.setPointerCapture(event.pointerId);
});
canvas.addEventListener("pointermove", event => {
const last = pointers.get(event.pointerId), now = { x: event.clientX, y: event.clientY };
if (!last) return;
const other = [...pointers.values()].find(pointer => pointer !== last);
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
pointers.set(event.pointerId, now);
travel += apart(last, now);
if (other) camera.zoom((apart(now, other) || 1) / (apart(last, other) || 1), other);
else if (travel > 4) camera.move(camera.x + now.x - last.x, camera.y + now.y - last.y, camera.scale);
});
canvas.addEventListener("pointerup", event => {
if (pointers.delete(event.pointerId) && travel <= 4) tap(pressed);
});
canvas.addEventListener("pointercancel", event => pointers.delete(event.pointerId));
canvas.addEventListener("wheel", event => {
event.preventDefault();
const unit = event.deltaMode ? 16 : 1;
if (event.ctrlKey || event.metaKey) {
camera.zoom(Math.exp(-clamp(event.deltaY * unit, -30, 30) / 100), { x: event.clientX, y: event.clientY });
} else {
camera.move(camera.x - event.deltaX * unit, camera.y - event.deltaY * unit, camera.scale);
}
}, { passive: false });
addEventListener("resize", () => camera.isFitted && camera.fit());
}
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
const search = byId("search");
const state = {
...viewAt(location.hash),
matches: null,
cursor: null,
};
const isShown = service => !state.hidesShared || !hideable.has(service) || service === state.selected;
const layouts = new Map();
function wantedLayout() {
const { selected, opened, matches, hidesShared, isFolded } = state;
const mode = state.mode === "whole" && hidesShared && hideable.has(selected) ? "direct" : state.mode;
const isAround = selected && !matches, isKept = service => !hidesShared || !hideable.has(service);
if (isAround && mode !== "whole") {
const [depth, arrows] = mode === "direct" ? [1, [...new Set([...selected.needs, ...selected.neededBy])]] : [Infinity, edges];
return [`${mode} ${selected.id}`, () => ({ ...layOut(around(selected, depth).filter(isShown), arrows), part: true })];
}
return isFolded && !isAround
? [`folded ${opened?.id}`, () => ({ ...layOutLegibly(...folding(opened, isKept)), isFolded })]
: ["whole", () => layOut(services.filter(isKept), edges)];
}
function useLayout() {
const [name, make] = wantedLayout(), key = `${name} ${state.hidesShared}`, last = camera.layout;
if (!layouts.has(key)) layouts.set(key, make());
if (last === layouts.get(key)) return;
if (last && !last.part) last.view = camera.isFitted ? null : [camera.x, camera.y, camera.scale];
camera.layout = layouts.get(key);
state.cursor = null;
draw(camera.layout);
if (camera.layout.view) camera.move(...camera.layout.view);
else camera.fit();
}
const light = box => show("lit", box ? [...drawWires(box.incoming, "needed"), ...drawWires(box.outgoing, "needs")] : []);
function render() {
useLayout();
const { selected, opened, matches } = state, { boxes, boxOf, part, isFolded } = camera.layout;
const box = matches ? null : boxOf.get(selected?.id);
const near = new Set(matches?.flatMap(match => [match, match.folded]) ?? (box ? around(selected, 1) : []));
for (const { element, service } of boxes) {
element.classList.toggle("near", near.has(service));
element.classList.toggle("selected", service === box?.service);
element.setAttribute("aria-selected", service === box?.service);
}
const isDimmed = Boolean(matches || (box && !part));
const note = ({ service }) =>
(service === selected) * 1e9 + service.problems.length * 1e6
+ service.neededBy.length + service.needs.length / 2;
canvas.classList.toggle("dimmed", isDimmed);
camera.notable = boxes.filter(({ service }) => !isDimmed || near.has(service)).sort((a, b) => note(b) - note(a));
drawLandmarks();
light(box);
for (const button of byId("modes").children) {
button.disabled = !box && button.dataset.mode !== "whole";
button.setAttribute("aria-pressed", !isFolded && button.dataset.mode === (box ? state.mode : "whole"));
}
byId("overview").disabled = groups.length < 2;
byId("overview").setAttribute("aria-pressed", Boolean(isFolded && !opened));
byId("hide-shared").disabled = !hideable.size;
byId("hide-shared").setAttribute("aria-pressed", state.hidesShared);
byId("status").textContent = matches ? `${counted(matches.length, "service")} found` : "";
show("panel", matches ? [list(matches, service => row(service))]
: selected ? servicePanel(selected) : opened ? groupPanel(opened) : overviewPanel());
byId("panel").scrollTop = 0;
if (box) moveCursor(box, !part);
if (addressOf(state) !== addressOf(viewAt(location.hash))) location.hash = addressOf(state);
}
function select(unit) {
const wasInPanel = byId("panel").contains(document.activeElement) || document.activeElement === search;
Object.assign(state, { selected: unit, matches: null });
if (unit?.members) Object.assign(state, { selected: null, opened: unit, isFolded: true });
render();
if (wasInPanel) (byId("panel").querySelector("h2") ?? search).focus();
}
function setMode(mode) {
if (state.selected) state.mode = mode;
else if (mode === "whole") Object.assign(state, { opened: null, isFolded: false });
select(state.selected);
}
function showOverview() {
if (groups.length < 2) return;
search.value = "";
Object.assign(state, { opened: null, isFolded: true, mode: usualView.mode });
select(null);
}
function goUp() {
if (!state.selected && !state.matches) state.opened = null;
search.value = "";
select(null);
}
function toggleShared() {
state.hidesShared = !state.hidesShared && hideable.size > 0;
render();
}
function moveCursor(box, reveals = true) {
state.cursor?.element.classList.remove("cursor");
state.cursor = box;
box.element.classList.add("cursor");
canvas.setAttribute("aria-activedescendant", box.element.id);
if (reveals) camera.reveal(box);
}
function stepCursor(dx, dy) {
const { boxes } = camera.layout, from = state.cursor;
const isAhead = box =>
dx ? (box.column - from.column) * dx > 0 : box.column === from.column && (box.y - from.y) * dy > 0;
const wired = from && dx
? [...from.outgoing, ...from.incoming].flatMap(wire => [wire.from, wire.to]).filter(isAhead) : [];
const distance = box => Math.abs(box.column - (from?.column ?? 0)) * 1e6 + Math.abs(box.y - (from?.y ?? 0));
const choices = wired.length ? wired : boxes.filter(box => !from || isAhead(box));
if (choices.length) moveCursor(choices.sort((a, b) => distance(a) - distance(b))[0]);
}
function stepPanel(step) {
const stops = [search, ...byId("panel").querySelectorAll("h2, button")];
stops[clamp(stops.indexOf(document.activeElement) + step, 0, stops.length - 1)].focus();
}
function runSearch() {
state.matches = search.value.trim() ? find(search.value) : null;
render();
}
function actionFor({ key, target }) {
const arrow = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key];
if (key === "Escape") return goUp;
if (target.closest("aside") && arrow) return arrow[1] ? () => stepPanel(arrow[1]) : null;
if (target === search) {
return key === "Enter" && (() => (runSearch(), state.matches?.length && select(state.matches[0])));
}
if (arrow) return () => (canvas.focus(), stepCursor(...(camera.layout.isDown ? arrow.reverse() : arrow)));
if (target === canvas && (key === "Enter" || key === " "))
return () => state.cursor && select(state.cursor.service);
return {
"/": () => (search.focus(), search.select()),
"+": () => camera.zoom(1.3), "=": () => camera.zoom(1.3),
"-": () => camera.zoom(1 / 1.3), 0: () => camera.fit(),
1: () => setMode("whole"), 2: () => setMode("connected"), 3: () => setMode("direct"), h: toggleShared,
o: showOverview,
}[key];
}
const serviceAt = element => units[element.closest("[data-service]")?.dataset.service] ?? null;
followPointers(element => (serviceAt(element) || !camera.layout.part) && select(serviceAt(element)));
byId("panel").addEventListener("click", event => serviceAt(event.target) && select(serviceAt(event.target)));
byId("modes").addEventListener("click", event => event.target.dataset.mode && setMode(event.target.dataset.mode));
byId("panel").addEventListener("click", event => {
const query = event.target.closest("[data-search]")?.dataset.search;
if (query) search.value = query, search.focus(), runSearch();
});
byId("overview").addEventListener("click", showOverview);
canvas.addEventListener("pointerover", event =>
camera.layout.isFolded && light(camera.layout.boxOf.get(serviceAt(event.target)?.id)));
addEventListener("hashchange", () => {
if (addressOf(state) === addressOf(viewAt(location.hash))) return;
Object.assign(state, viewAt(location.hash), { matches: null });
render();
});
byId("hide-shared").addEventListener("click", toggleShared);
byId("zoom-in").addEventListener("click", () => camera.zoom(1.3));
byId("zoom-out").addEventListener("click", () => camera.zoom(1 / 1.3));
byId("zoom-fit").addEventListener("click", () => camera.fit());
search.addEventListener("input", runSearch);
document.addEventListener("keydown", event => {
const action = !event.ctrlKey && !event.metaKey && !event.altKey && actionFor(event);
if (action) event.preventDefault(), action();
});
document.title = byId("title").textContent = graph.title;
byId("counts").textContent = [
counted(services.filter(service => service.location).length, "service"), counted(scopes.length, "scope"),
problems.length && counted(problems.length, "problem"),
].filter(Boolean).join(" · ");
drawLegend();
render();
</script>
</body>
</html>

"""##
}
