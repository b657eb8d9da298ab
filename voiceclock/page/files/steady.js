// For unsteady hands: a repeat within a moment is one press, and what has just appeared is not pressed by accident.

const REPEAT = 450; // milliseconds
const SETTLING = 1000;
const BOUNCE = 700; // for whatever a tap has brought under the same finger
const UNCOVERED = 3000; // for whatever a closing dialog has left under the finger
const TREMOR = 20; // pixels
const appearedAt = new WeakMap();
let last = { at: -Infinity };

// A "brisk" control is one that the player is waiting to tap, as a suit is after its rank.
export function appeared(control, manner) {
  control.brisk = manner === "brisk";
  if (!control.brisk) appearedAt.set(control, performance.now());
}

export function settled(control) {
  return performance.now() - (appearedAt.get(control) ?? -Infinity) >= SETTLING;
}

export function deliberate(control, spot) {
  const now = performance.now();
  const sameSpot = spot && last.spot && Math.hypot(spot[0] - last.spot[0], spot[1] - last.spot[1]) < TREMOR;
  const wait = last.inDialog && control.closest("#answers") ? UNCOVERED : control.brisk ? BOUNCE : REPEAT;
  if (((control === last.control || sameSpot) && now - last.at < wait) || !settled(control)) return false;
  last = { control, spot, at: now, inDialog: control.closest("dialog") };
  return true;
}
