// Orders and spaces the services of each column.

const INERTIA = 0.1;

// Puts a stack's items, in order and within its band, as near as they can be to where they wish to be.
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

// Sweeps left and right, moving each item towards those it is wired to, so that few wires cross.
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
        // Tracks pull hard on each other, to keep wires straight. Other bands pull lightly, and so does a
        // much-used service, which would otherwise draw all its users to one spot.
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
