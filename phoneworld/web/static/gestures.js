// Turns mouse, touch, wheel and keys on the phone into actions. Coordinates go from 0 to 1000.

const HOLD_MS = 500;
const FLING_MS = 250;
const WHEEL_REST_MS = 90;
const SLOP_DP = 10; // just over the phone's own, so that a short swipe never lands as a tap
const EDGE = 60; // swipes from nearer an edge are the system's gestures
const SCROLL_KEYS = {
  ArrowUp: [0, -200], ArrowDown: [0, 200], ArrowLeft: [-400, 0], ArrowRight: [400, 0], PageUp: [0, -450], PageDown: [0, 450],
};

const clamp = (value, margin = 0) => Math.round(Math.min(1000 - margin, Math.max(margin, value)));

export function middleOf(control, glass) {
  const [box, whole] = [control.getBoundingClientRect(), glass.getBoundingClientRect()];
  const [across, down] = [box.left + box.width / 2 - whole.left, box.top + box.height / 2 - whole.top];
  return { x: clamp((across / whole.width) * 1000), y: clamp((down / whole.height) * 1000) };
}

export function listen(glass, act) {
  let press = null;
  let wheel = null;

  function pointOf({ clientX, clientY }) {
    const box = glass.getBoundingClientRect();
    return { x: clamp(((clientX - box.left) / box.width) * 1000), y: clamp(((clientY - box.top) / box.height) * 1000) };
  }

  function apart(from, to) {
    const { width, height } = glass.getBoundingClientRect();
    const pixels = Math.hypot((to.x - from.x) * width, (to.y - from.y) * height) / 1000;
    return (pixels * 360) / Math.min(width, height) >= SLOP_DP;
  }

  function scroll(at, dx, dy) {
    const from = { x: clamp(at.x, EDGE), y: clamp(at.y, EDGE) };
    const sideways = Math.abs(dx) > Math.abs(dy);
    const to = sideways ? { x: clamp(from.x - dx), y: from.y } : { x: from.x, y: clamp(from.y - dy) };
    if (apart(from, to)) act({ type: "swipe", ...from, x2: to.x, y2: to.y });
  }

  // A field that holds unsent text keeps the browser's own caret, selection and menu.
  const inDraft = (event) => event.target.classList.contains("draft");

  glass.addEventListener("pointerdown", (event) => {
    if (inDraft(event) || !event.isPrimary) return;
    if (event.button === 2) return act({ type: "long_press", ...pointOf(event) });
    if (event.button !== 0) return;
    glass.setPointerCapture(event.pointerId);
    press = { from: pointOf(event), at: event.timeStamp, leftAt: null };
  });
  glass.addEventListener("pointermove", (event) => {
    if (press && apart(press.from, pointOf(event))) press.leftAt ??= event.timeStamp;
  });
  glass.addEventListener("pointerup", (event) => {
    if (!press || !event.isPrimary) return;
    const { from, at, leftAt } = press;
    const to = pointOf(event);
    const held = (leftAt ?? event.timeStamp) - at >= HOLD_MS;
    const ms = Math.round(event.timeStamp - at);
    press = null;
    if (apart(from, to)) act({ type: held ? "drag" : "swipe", ...from, x2: to.x, y2: to.y, ...(ms < FLING_MS && { ms }) });
    else if (leftAt === null) act({ type: held ? "long_press" : event.shiftKey ? "double_tap" : "tap", ...from });
  });
  glass.addEventListener("pointercancel", () => (press = null));
  glass.addEventListener("contextmenu", (event) => inDraft(event) || event.preventDefault());
  glass.addEventListener("mousedown", (event) => {
    if (inDraft(event)) return;
    event.preventDefault(); // the phone decides which field has the focus
    if (!glass.contains(document.activeElement)) glass.querySelector("#keys").focus({ preventScroll: true });
  });

  // Enter or Space on a control, or a screen reader's click.
  const tapMiddle = (control) => act({ type: "tap", ...middleOf(control, glass) });
  glass.addEventListener("click", (event) => {
    if (event.detail === 0 && event.target.matches("[data-index]")) tapMiddle(event.target);
  });

  // One turn of the wheel is one swipe.
  glass.addEventListener("wheel", (event) => {
    if (event.ctrlKey) return;
    event.preventDefault();
    const { width, height } = glass.getBoundingClientRect();
    const unit = [1, 32, height][event.deltaMode] * 1000;
    const [across, down] = event.shiftKey && !event.deltaX ? [event.deltaY, 0] : [event.deltaX, event.deltaY];
    wheel ??= { at: pointOf(event), dx: 0, dy: 0 };
    wheel.dx += (across * unit) / width;
    wheel.dy += (down * unit) / height;
    clearTimeout(wheel.timer);
    wheel.timer = setTimeout(() => {
      scroll(wheel.at, wheel.dx, wheel.dy);
      wheel = null;
    }, WHEEL_REST_MS);
  }, { passive: false });

  glass.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
    const inField = event.target.matches("#screen :is(input, textarea)");
    if (event.key === "Escape") act({ type: "key", key: "back" });
    else if (event.key === "Enter" && inField && event.target.readOnly) tapMiddle(event.target);
    else if (event.key in SCROLL_KEYS && !inField) scroll({ x: 500, y: 500 }, ...SCROLL_KEYS[event.key]);
    else return;
    event.preventDefault();
  });
}

export function showTouch(glass, { type, x, y, x2 = x, y2 = y }) {
  if (x === undefined) return;
  const dot = glass.appendChild(Object.assign(document.createElement("div"), { className: "touch" }));
  const at = (left, top, opacity) => ({ left: `${left / 10}%`, top: `${top / 10}%`, opacity });
  const duration = type === "tap" ? 350 : 600;
  dot.animate([at(x, y, 1), at(x2, y2, 1), at(x2, y2, 0)], duration).onfinish = () => dot.remove();
}
