// Keeps the selection in the URL, so that it can be shared, reloaded and gone back to.

// A name and a scope outlast a new export, as an id would not. A count tells apart those that share both.
for (const [, same] of groupedBy(units, unit => `${unit.members ? "group" : "service"} ${unit.name}`)) {
  for (const [, twins] of groupedBy(same, unit => scopes[unit.scope].name)) {
    twins.forEach((unit, index) => unit.address =
      unit.name + (twins.length < same.length ? ` in ${scopes[unit.scope].name}` : "") + (index ? ` ${index + 1}` : ""));
  }
}

// What the page shows when its URL says nothing.
const usualView = {
  selected: null,
  // The group whose services are drawn.
  opened: null,
  // In a large graph a service's neighbours are far apart, so a selection is drawn alone with them.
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

// What is not in this graph, as after a rename, is passed over.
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
