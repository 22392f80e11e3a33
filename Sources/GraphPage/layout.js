// Gives each scope a frame, each service a place in it, and each wire a way between the services.

const BOX = 40, GAP = 10, TRACK = 7, INSET = 14, MOST_TRACKS = 700;
// Layouts are chosen for one size of screen, so that a graph looks the same to everyone.
const SCREEN = { width: 1100, height: 790 };

const scaleOnScreen = bounds => Math.min(1, SCREEN.width / bounds.width, SCREEN.height / bounds.height);

// Layouts are worked out flowing to the right. One that flows down is then mirrored in its diagonal.
const turned = ({ x, y, width, height }, isDown) =>
  isDown ? { x: y, y: x, width: height, height: width } : { x, y, width, height };

// A long wire keeps a track free in each column that it crosses. Wires to one service share their tracks.
// Returns null, and leaves the wires to run behind the boxes, if that takes too many.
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

// Nests the scopes' frames, and gives each stack the band that it may fill. Returns the frames.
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

// Everything but the order within columns, which is the slow part.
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

// The plan that fills the screen best. Whole layers, scopes in a row and a flow to the right read better,
// so they get a start.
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
        // A drawing with room to spare spreads out.
        const spare = turned(SCREEN, isDown).height / (turned(bounds, isDown).height * scale);
        plan.gap = clamp((BOX + GAP) * spare - BOX, GAP, 26);
        plans.push({ plan, score: scale * (isBeside ? 1.15 : 1) * (isDown ? 0.9 : 1) * 0.96 ** index });
      }
    }
  }
  return plans.sort((a, b) => b.score - a.score)[0].plan;
}

// Unless it `isLayered`, the boxes fill a grid and the wires run behind them.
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

// Long chains make layers too small to read, and then names matter more than the flow.
function layOutLegibly(shownServices, shownEdges) {
  const layered = layOut(shownServices, shownEdges);
  return scaleOnScreen(layered.bounds) >= 0.6 ? layered : layOut(shownServices, shownEdges, false);
}
