// A cheer for a right answer, and confetti for a win. Neither flashes, and neither takes a tap.

import { suitShape } from "./cards.js";
import { byId, make, still } from "./elements.js";
import { sign } from "./pictures.js";

function launch(picture, frames, timing) {
  const piece = byId("party").appendChild(make("span", "", picture));
  piece.animate(frames, { fill: "both", ...timing }).onfinish = () => piece.remove();
}

export function cheer(element) {
  if (still()) return;
  const box = element.getBoundingClientRect(), reach = box.height * 0.75;
  const at = (angle, far) => `${box.x + box.width / 2 + far * Math.cos(angle)}px ${box.y + box.height / 2 + far * Math.sin(angle)}px`;
  for (let angle = 0.3; angle < 6.5; angle += Math.PI / 5) {
    const frames = [{ translate: at(angle, 0), scale: 0.3 }, { opacity: 1, offset: 0.7 }, { translate: at(angle, reach), scale: 1.6, rotate: "120deg", opacity: 0 }];
    launch(sign("star"), frames, { duration: 900, easing: "ease-out" });
  }
}

export function celebrate() {
  if (still()) return;
  for (let number = 0; number < 60; number++) {
    const across = (number * 61.8) % 100, drift = (Math.random() - 0.5) * 24;
    const frames = [{ translate: `${across}vw -8vh` }, { translate: `${across + drift}vw 108vh`, rotate: `${drift * 40}deg` }];
    const picture = number % 3 ? sign("star") : suitShape("HD"[number % 2]);
    launch(picture, frames, { duration: 2200 + Math.random() * 1200, delay: number * 25, easing: "ease-in" });
  }
}
