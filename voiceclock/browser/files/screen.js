// Keeps the screen on, since a player who listens does not touch it.

import { onIosHomeScreen } from "./device.js";
import { make } from "./elements.js";

// The home screen grants a wake lock and ignores it before iOS 18.4, which also brought `Iterator`.
// A film keeps that screen on, if it has a sound track and is neither muted nor looped.
const film = onIosHomeScreen && !globalThis.Iterator && Object.assign(make("video", "unseen"), { src: "blank.mp4", playsInline: true, ariaHidden: "true" });
let lock;

if (film) {
  film.ontimeupdate = () => film.currentTime > 0.5 && (film.currentTime = 0);
  document.body.append(film);
}

// The first call must come within a tap, or iOS allows neither the film nor the lock.
export function keepScreenOn() {
  if (film) film.play().catch(() => {});
  else if (!lock || lock.released) navigator.wakeLock?.request("screen").then((held) => (lock = held), () => {});
}

export function letScreenSleep() {
  if (film) film.pause();
  lock?.release();
}
