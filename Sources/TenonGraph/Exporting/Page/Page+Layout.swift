extension Page {
  /// Gives each scope a band, each service a place in it, and each wire a way between the services.
  static let layout: String = #"""
    const BOX = 42, GAP = 12, TRACK = 7, INSET = 14, CROWD = 150;

    // A long wire keeps a track free in each column that it crosses. Wires to one service share their tracks.
    function reserveTracks(wires, isCrowded) {
      const tracks = new Map();
      for (const wire of wires) {
        const { from, to } = wire;
        const step = Math.sign(to.column - from.column);
        wire.stops = [from];
        for (let column = from.column + step; !isCrowded && step && column !== to.column; column += step) {
          const key = `${to.service.id} ${column} ${wire.style}`;
          if (!tracks.has(key)) tracks.set(key, { column, scope: to.scope, size: TRACK, links: new Set() });
          wire.stops.push(tracks.get(key));
        }
        wire.stops.push(to);
        wire.stops.slice(1).forEach((stop, index) => {
          stop.links.add(wire.stops[index]);
          wire.stops[index].links.add(stop);
        });
      }
      return [...tracks.values()];
    }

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
    function untangle(stacks) {
      for (const stack of stacks) {
        for (const item of stack.items) Object.assign(item, { wish: (stack.band.top + stack.band.bottom) / 2, weight: 1 });
        settle(stack);
      }
      for (let sweep = 0; sweep < 20; sweep++) {
        const side = sweep % 2 ? 1 : -1;
        for (const stack of side < 0 ? stacks : [...stacks].reverse()) {
          for (const item of stack.items) {
            const links = [...item.links].filter(other => sweep >= 8 || (other.column - item.column) * side > 0);
            // Tracks pull hard on each other, to keep wires straight; much-used services and other scopes, lightly.
            const pull = other => (other.scope !== item.scope ? 0.1 : other.service || item.service ? 1 : 4)
              / Math.sqrt(other.links.size);
            item.weight = 0.01 + sum(links, pull);
            item.wish = (0.01 * item.y
              + sum(links, other => pull(other) * clamp(other.y, stack.band.top, stack.band.bottom))) / item.weight;
          }
          if (sweep < 14) stack.items.sort((a, b) => a.wish - b.wish);
          settle(stack);
        }
      }
    }

    // Stacks the scopes' bands from top to bottom, each inside its parent's frame. Returns the frames.
    function frameScopes(stacks, columns, heading) {
      const frames = scopes.map(scope => ({ scope, stacks: [], first: Infinity, last: -1, nesting: 1 }));
      for (const stack of stacks) frames[stack.items[0].scope].stacks.push(stack);
      for (const frame of [...frames].reverse()) {
        frame.first = Math.min(frame.first, least(frame.stacks, stack => stack.column));
        frame.last = Math.max(frame.last, most(frame.stacks, stack => stack.column));
        const parent = frames[frame.scope.parent];
        if (!parent || frame.last < 0) continue;
        parent.first = Math.min(parent.first, frame.first);
        parent.last = Math.max(parent.last, frame.last);
        parent.nesting = Math.max(parent.nesting, frame.nesting + 1);
      }
      let y = 0;
      const visit = frame => {
        if (frame.last < 0) return;
        frame.x = columns[frame.first].left - frame.nesting * INSET;
        frame.width = columns[frame.last].right + frame.nesting * INSET - frame.x;
        frame.y = y;
        const band = { top: y + heading };
        y = band.bottom = band.top + Math.max(0, most(frame.stacks, stack => sum(stack.items, item => item.size)));
        for (const stack of frame.stacks) stack.band = band;
        y += 8;
        for (const child of frame.scope.children) visit(frames[child.id]);
        frame.height = y - frame.y;
        y += INSET;
      };
      visit(frames[0]);
      return frames.filter(frame => frame.last >= 0);
    }

    function layOut(shownServices, shownEdges, widthOf) {
      const isCrowded = shownServices.length > CROWD;
      const boxOf = new Map(shownServices.map(service => [service.id,
        { service, scope: service.scope, size: BOX + GAP, links: new Set(), outgoing: [], incoming: [] }]));
      const boxes = [...boxOf.values()];
      const wires = shownEdges.filter(edge => boxOf.has(edge.from) && boxOf.has(edge.to)).map(edge => ({
        edge, from: boxOf.get(edge.from), to: boxOf.get(edge.to),
        style: (edge.deferred ? "deferred" : edge.kind === "afterInit" ? "afterInit" : "direct") + " "
          + { error: "fault", warning: "doubt", none: "sound" }[problems[edge.problem]?.severity ?? "none"],
      }));
      for (const wire of wires) wire.from.outgoing.push(wire), wire.to.incoming.push(wire);

      const columns = Array.from({ length: assignColumns(boxes, wires) }, () => ({ width: 0 }));
      for (const box of boxes) columns[box.column].width = Math.max(columns[box.column].width, widthOf(box.service));
      const gutter = clamp(46 + wires.length / 4, 56, isCrowded ? 70 : 84);
      columns.reduce((left, column) => Object.assign(column, { left, right: left + column.width }).right + gutter, 0);

      const stackOf = new Map();
      for (const item of [...boxes, ...reserveTracks(wires, isCrowded)]) {
        const key = `${item.scope} ${item.column}`;
        if (!stackOf.has(key)) stackOf.set(key, { column: item.column, items: [] });
        stackOf.get(key).items.push(Object.assign(item, columns[item.column]));
      }
      const stacks = [...stackOf.values()].sort((a, b) => a.column - b.column);
      const heading = isCrowded ? 76 : 32;
      const frames = frameScopes(stacks, columns, heading);
      untangle(stacks);
      return { boxes, boxOf, wires, frames, heading, isCrowded, bounds: frames[0] ?? { x: 0, y: 0, width: 1, height: 1 } };
    }
    """#
}
