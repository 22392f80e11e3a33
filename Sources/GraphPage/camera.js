// Pans and zooms, by mouse, trackpad and touch.

// Below this scale, names are too small to read.
const LEGIBLE = 0.42;

const camera = {
  x: 0, y: 0, scale: 1, layout: null,
  // The boxes that may be named from afar, most deserving first.
  notable: [],
  // Whether the user has left the view as `fit` made it.
  isFitted: true,

  move(x, y, scale) {
    Object.assign(this, { x, y, scale, isFitted: false });
    byId("world").setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
    canvas.classList.toggle("far", scale < LEGIBLE);
    drawLandmarks();
    // Scope names and lit wires stay visible from afar. Set on their own groups, so as not to restyle every box.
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

  // Zooms about a point of the window; by default, the middle of the canvas.
  zoom(factor, point) {
    const frame = canvas.getBoundingClientRect();
    const x = point ? point.x - frame.left : frame.width / 2, y = point ? point.y - frame.top : frame.height / 2;
    const scale = clamp(this.scale * factor, this.fittingScale() / 2, 3), ratio = scale / this.scale;
    this.move(x - (x - this.x) * ratio, y - (y - this.y) * ratio, scale);
  },

  // Moves only if the box is out of sight or too small to read.
  reveal(box) {
    const sight = canvas.getBoundingClientRect(), { x, y, width, height } = box.frame, { scale } = this;
    const isInSight = this.x + x * scale > 0 && this.x + (x + width) * scale < sight.width
      && this.y + y * scale > 0 && this.y + (y + height) * scale < sight.height;
    if (!isInSight || scale < LEGIBLE) this.centre(x + width / 2, y + height / 2, scale < LEGIBLE ? 0.85 : scale);
  },
};

// From afar, as on a map, the most notable services in sight are named at full size.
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
      // The first few may crowd together, and step aside for each other; the rest spread out.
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

// Calls `tap` with the element under a press that did not turn into a drag.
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
  // A trackpad's pinch arrives as a wheel event with the control key.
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
