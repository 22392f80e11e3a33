// Puts each service in a column to the left of what it needs.

// Depth first, without recursion: each box comes after all that it reaches, unless they form a loop.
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

// Fills each box's `before` and `after` with the wires that can all point right. A loop is cut at its
// deferred wires if it has any. Returns the boxes with dependencies first.
function orient(boxes, wires) {
  const seen = new Set();
  for (const start of finishingOrder(boxes, box => box.outgoing.map(wire => wire.to)).reverse()) {
    for (const box of finishingOrder([start], box => box.incoming.map(wire => wire.from), seen)) {
      box.component = start;
    }
  }
  // Opening a scope leads inwards, against the flow.
  const counts = ({ edge, from, to }) =>
    !edge.deferred || (from.component !== to.component && edge.kind !== "scopeFactory");
  const order = finishingOrder(boxes, box => box.outgoing.filter(counts).map(wire => wire.to));
  order.forEach((box, position) => Object.assign(box, { position, before: [], after: [] }));
  for (const { from, to } of wires.filter(counts)) {
    if (from.position > to.position) from.after.push(to), to.before.push(from);
  }
  for (const box of [...order].reverse()) {
    // The longest chain of its dependants; a box without wires comes last.
    box.height = Math.max(box.after.length ? 0 : -1, most(box.before, other => other.height + 1));
  }
  return order;
}

// Sets each box's `column`, and returns how many there are. `order` has dependencies first.
// A plan says how many `rows` a column should have, and whether inner scopes go beside outer ones or below.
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
  // Levels count from the right. Boxes with the longest chains of dependants choose first.
  const placeAll = boxes => {
    for (const box of [...boxes].sort((a, b) => b.height - a.height)) {
      let level = Math.max(lanes[box.scope].floor, most(box.after, other => (other.level ?? -1) + 1));
      // One without wires joins the others of its scope.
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
  // Move each box towards its dependants while that shortens more wires than it stretches.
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
