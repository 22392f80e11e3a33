extension Page {
  /// Gives each scope a frame, each service a place in it, and each wire a way between the services.
  static let layout: String = #"""
    const BOX = 40, GAP = 10, TRACK = 7, INSET = 14, MOST_TRACKS = 700;
    // Layouts are chosen for one size of screen, so that a graph looks the same to everyone.
    const SCREEN = { width: 1100, height: 790 };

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
    function frameScopes(stacks, columns, heading, isBeside) {
      const frames = scopes.map(scope => ({ scope, stacks: [] }));
      for (const stack of stacks) frames[stack.items[0].scope].stacks.push(stack);
      for (const frame of [...frames].reverse()) {
        frame.inner = frame.scope.children.map(child => frames[child.id]).filter(child => child.width > 0);
        frame.x = Math.min(least(frame.stacks, stack => columns[stack.column].left), least(frame.inner, child => child.x)) - INSET;
        frame.width = Math.max(most(frame.stacks, stack => columns[stack.column].right),
          most(frame.inner, child => child.x + child.width)) + INSET - frame.x;
        frame.own = Math.max(0, most(frame.stacks, stack => sum(stack.items, item => item.size))) + GAP;
        frame.nested = sum(frame.inner, child => child.height + INSET);
        frame.height = heading + (isBeside ? Math.max(frame.own, frame.nested) : frame.own + frame.nested);
      }
      const shown = frames.filter(frame => frame.width > 0);
      frames[0].y = 0;
      for (const frame of shown) {
        const top = frame.y + heading, room = frame.height - heading;
        const band = { top, bottom: top + (isBeside ? room : frame.own) - GAP };
        for (const stack of frame.stacks) stack.band = band;
        let y = isBeside ? top : top + frame.own;
        for (const child of frame.inner) {
          if (isBeside) child.height = (child.height + INSET) * room / frame.nested - INSET;
          child.y = y;
          y += child.height + INSET;
        }
      }
      return shown;
    }

    // Everything but the order within columns, which is the slow part.
    function arrange(order, wires, plan) {
      const columns = Array.from({ length: assignColumns(order, plan) }, () => ({ width: 0 }));
      for (const box of order) columns[box.column].width = Math.max(columns[box.column].width, widthOf(box.service));
      for (const box of order) box.size = BOX + (plan.gap ?? GAP);
      const gutter = clamp(44 + wires.length / 6, 52, 72);
      columns.reduce((left, column) => Object.assign(column, { left, right: left + column.width }).right + gutter, 0);

      const tracks = reserveTracks(order, wires, plan.isBeside);
      const stackOf = new Map();
      for (const item of [...order, ...tracks ?? []]) {
        const key = `${item.scope} ${item.column}`;
        if (!stackOf.has(key)) stackOf.set(key, { column: item.column, items: [] });
        stackOf.get(key).items.push(Object.assign(item, columns[item.column]));
      }
      const stacks = [...stackOf.values()].sort((a, b) => a.column - b.column);
      const heading = clamp(Math.sqrt(order.length) * 3.4, 30, 110);
      const frames = frameScopes(stacks, columns, heading, plan.isBeside);
      return { stacks, frames, heading, isCrowded: !tracks, bounds: frames[0] ?? { x: 0, y: 0, width: 1, height: 1 } };
    }

    // The plan that fills the screen best. Tall columns and scopes side by side read better, so they get a start.
    function choosePlan(order, wires) {
      const plans = [true, false].flatMap(isBeside => [Infinity, 4, 2.8, 2, 1.5].map((factor, index) => {
        const plan = { isBeside, rows: Math.max(12, factor * Math.sqrt(order.length)) };
        const { width, height } = arrange(order, wires, plan).bounds;
        const scale = Math.min(1, SCREEN.width / width, SCREEN.height / height);
        // A drawing with height to spare spreads out.
        plan.gap = clamp((BOX + GAP) * SCREEN.height / (height * scale) - BOX, GAP, 26);
        return { plan, score: scale * (isBeside ? 1.15 : 1) * 0.96 ** index };
      }));
      return plans.sort((a, b) => b.score - a.score)[0].plan;
    }

    function layOut(shownServices, shownEdges) {
      const boxOf = new Map(shownServices.map(service =>
        [service.id, { service, scope: service.scope, outgoing: [], incoming: [] }]));
      const boxes = [...boxOf.values()];
      const wires = shownEdges.filter(edge => boxOf.has(edge.from) && boxOf.has(edge.to)).map(edge => ({
        edge, from: boxOf.get(edge.from), to: boxOf.get(edge.to),
        style: (edge.deferred ? "deferred" : edge.kind === "afterInit" ? "afterInit" : "direct") + " "
          + { error: "fault", warning: "doubt", none: "sound" }[problems[edge.problem]?.severity ?? "none"],
      }));
      for (const wire of wires) wire.from.outgoing.push(wire), wire.to.incoming.push(wire);
      const order = orient(boxes, wires);
      const layout = arrange(order, wires, choosePlan(order, wires));
      untangle(layout.stacks, wires);
      return { ...layout, boxes, boxOf, wires };
    }
    """#
}
