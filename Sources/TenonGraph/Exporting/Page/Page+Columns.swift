extension Page {
  /// Puts each service in a column to the left of what it needs.
  static let columns: String = #"""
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
      const counts = wire => !wire.edge.deferred || wire.from.component !== wire.to.component;
      const order = finishingOrder(boxes, box => box.outgoing.filter(counts).map(wire => wire.to));
      order.forEach((box, position) => Object.assign(box, { position, before: [], after: [] }));
      for (const { from, to } of wires.filter(counts)) {
        if (from.position > to.position) from.after.push(to), to.before.push(from);
      }
      return order;
    }

    // Sets each box's `column`. A scope's column holds few enough that the drawing has about a screen's shape.
    function assignColumns(boxes, wires) {
      const order = orient(boxes, wires);
      const rows = Math.max(9, Math.sqrt(boxes.length * 3.6));
      const lanes = new Map();
      for (const box of boxes) {
        if (!lanes.has(box.service.scope)) lanes.set(box.service.scope, { size: 0, used: [] });
        box.lane = lanes.get(box.service.scope);
        box.lane.size++;
      }
      for (const lane of lanes.values()) lane.capacity = Math.max(4, Math.ceil(rows * lane.size / boxes.length));
      const hasRoom = (box, level) => (box.lane.used[level] ?? 0) < box.lane.capacity;
      const put = (box, level) => {
        if (box.level !== undefined) box.lane.used[box.level]--;
        box.lane.used[level] = (box.lane.used[level] ?? 0) + 1;
        box.level = level;
      };
      const lowest = box => Math.max(0, most(box.after, other => other.level + 1));

      // Levels count from the right. Boxes with the longest chains of dependants choose first.
      for (const box of [...order].reverse()) box.height = Math.max(0, most(box.before, other => other.height + 1));
      for (const box of [...order].sort((a, b) => b.height - a.height)) {
        let level = lowest(box);
        while (!hasRoom(box, level)) level++;
        put(box, level);
      }
      // Move each box towards its dependants while that shortens more wires than it stretches.
      for (const box of [...order].reverse()) {
        if (box.before.length <= box.after.length) continue;
        let level = least(box.before, other => other.level - 1);
        while (level > box.level && !hasRoom(box, level)) level--;
        put(box, level);
      }
      const levels = [...new Set(boxes.map(box => box.level))].sort((a, b) => b - a);
      const columnOf = new Map(levels.map((level, column) => [level, column]));
      for (const box of boxes) box.column = columnOf.get(box.level);
      return levels.length;
    }
    """#
}
