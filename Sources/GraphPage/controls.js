// The page's state, and what changes it.

const search = byId("search");
const state = {
  ...viewAt(location.hash),
  // The search results, while they are what the panel shows.
  matches: null,
  // The box that the arrow keys have reached.
  cursor: null,
};
const isShown = service => !state.hidesShared || !hideable.has(service) || service === state.selected;
// Layouts take time, and each remembers where the user left it.
const layouts = new Map();

// A name for what is to be drawn, and a function that lays it out. A `part` is drawn around the selection.
function wantedLayout() {
  const { selected, opened, matches, hidesShared, isFolded } = state;
  // The whole graph has no place for a hidden service.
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

// Selects a service, opens a group, or clears the selection.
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

// Leaves a search or a selection, and otherwise the open group.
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

// A step across the flow stays in its layer. One along it follows a wire if there is one.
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
