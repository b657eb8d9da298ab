// The thirteen piles, the numerals, the hands, and a card on its way.

import { smallCard } from "./cards.js";
import { byId, make, stale, still, svg } from "./elements.js";
import { dial, hands, onDial, sign } from "./pictures.js";

const MIDDLE = 13;
const clock = byId("clock"), piles = new Map(), numerals = new Map();

byId("face").append(dial());
for (let number = 1; number <= MIDDLE; number++) {
  const [across, down] = number === MIDDLE ? [0, 0] : onDial(number, 1);
  const control = { send: { type: "pile", number } };
  const pile = Object.assign(make("button", "pile"), { control });
  pile.style.setProperty("--across", across.toFixed(4));
  pile.style.setProperty("--down", down.toFixed(4));
  piles.set(number, clock.appendChild(pile));
  if (number === MIDDLE) continue;
  const place = { "data-pile": number, transform: `translate(${across * 22.7} ${down * 22.7})` };
  numerals.set(number, Object.assign(svg("g", place, svg("circle", { r: 3.8 }), svg("text", {}, number)), { control }));
  byId("face").append(numerals.get(number));
}

// Face-down cards fan out from under the face-up ones, so a pile is seen to thin.
function drawPile(pile, { up, down }, suits, flag) {
  const layers = [...Array.from({ length: down }, () => make("span", "card back")), ...up.slice(-1).map(smallCard)];
  layers.forEach((layer, place) => layer.style.setProperty("--depth", layers.length - 1 - place));
  const dots = Array.from({ length: suits }, (_, place) => make("span", place < up.length ? "home" : ""));
  const done = up.length === suits && pile !== piles.get(MIDDLE);
  pile.replaceChildren(...layers, make("span", "dots", ...dots), ...(flag ? [make("span", "flag", flag)] : done ? [sign("star")] : []));
  for (const part of pile.children) part.setAttribute("aria-hidden", "true");
  pile.classList.toggle("next", Boolean(flag));
  pile.classList.toggle("done", done);
}

export function drawClock({ table, card, words }, before) {
  table.piles.forEach((drawn, index) => {
    const pile = piles.get(index + 1), flag = table.next === index + 1 ? words.next : "";
    pile.ariaLabel = drawn.label;
    if (stale(pile, [drawn, table.suits, flag, words.letters])) drawPile(pile, drawn, table.suits, flag);
    numerals.get(index + 1)?.setAttribute("class", index + 1 === table.hour ? "now" : pile.classList.contains("done") ? "done" : "");
  });
  const time = card.picture === "time" ? [card.rank, card.minutes] : table.hour && table.hour !== MIDDLE ? [table.hour, 0] : null;
  byId("hands").replaceChildren(...(time ? hands(...time, 18.6) : []));
  if (table.hour && before?.table.flips === table.flips - 1) {
    travel(table.piles[table.hour - 1].up.at(-1), before.table.next ?? before.table.hour ?? MIDDLE, table.hour);
  }
}

// This is only an animation. The table is already drawn, so the next flip need not wait.
function travel(card, from, to) {
  clock.querySelector(".travelling")?.remove();
  if (still() || !card || !clock.clientWidth) return;
  const moving = make("span", "travelling", make("span", "card back"), smallCard(card));
  moving.setAttribute("aria-hidden", "true");
  const at = (number) => ({ left: `${piles.get(number).offsetLeft}px`, top: `${piles.get(number).offsetTop}px` });
  const frames = [{ ...at(from), rotate: "y 180deg" }, { ...at(from), rotate: "y 0deg", scale: 1.5, offset: 0.35 }, { ...at(to), rotate: "y 0deg" }];
  clock.appendChild(moving).animate(frames, { duration: 650, easing: "ease-in-out" }).onfinish = () => moving.remove();
}
