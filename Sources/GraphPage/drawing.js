// Turns a layout into SVG.

const canvas = byId("canvas");
const PADDING = 11, WIDEST = 290, MOST_WIRES = 6000;

// Strings among the children become text nodes, never markup.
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

// Returns a function that shortens a text to fit a width in one font.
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

// A wire's pieces and its arrowhead, as path data. Wires of other styles, or that run back, meet a box off centre.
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

// One path for each style, however many wires there are, with shared pieces drawn once.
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
  // Past some thousands, wires are only fog: the selection's and the faulty ones are still drawn.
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
