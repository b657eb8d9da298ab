// The thirteen piles, the numerals, the hands, and a card on its way.

import { smallCard, svg } from "./cards.js";
import { hands, onDial, span } from "./pictures.js";

const MIDDLE = 13;
const clock = document.getElementById("clock");
const piles = new Map();
const listed = new Map();
const numerals = new Map();

function pileButton(number, className, ...content) {
  const button = Object.assign(document.createElement("button"), { type: "button", className });
  button.dataset.pile = number;
  button.append(...content);
  for (const part of button.children) part.setAttribute("aria-hidden", "true");
  return button;
}

export function buildClock() {
  for (let number = 1; number <= MIDDLE; number++) {
    const [across, down] = number === MIDDLE ? [0, 0] : onDial(number, 1);
    const pile = pileButton(number, number === MIDDLE ? "pile hub" : "pile", span("card"), span("pips"), span("flag", clock.dataset.next));
    pile.style.setProperty("--across", across.toFixed(4));
    pile.style.setProperty("--down", down.toFixed(4));
    piles.set(number, clock.appendChild(pile));
    const entry = pileButton(number, "", span("", number === MIDDLE ? clock.dataset.kings : number), span("pips"));
    listed.set(number, document.getElementById("pile-list").appendChild(entry));
    if (number === MIDDLE) continue;
    const place = { class: "numeral", "data-pile": number, transform: `translate(${across * 25.5} ${down * 25.5})` };
    numerals.set(number, svg("g", place, svg("circle", { r: 4.6 }), svg("text", {}, number)));
    document.getElementById("face").append(numerals.get(number));
  }
}

export function drawClock(view, before) {
  view.piles.forEach(({ label, up }, index) => {
    const pile = piles.get(index + 1);
    const next = view.next === index + 1;
    pile.firstChild.classList.toggle("back", !up.length);
    pile.firstChild.replaceChildren(...up.slice(-1).map(smallCard));
    pile.classList.toggle("next", next);
    for (const button of [pile, listed.get(index + 1)]) {
      // One dot for each card that belongs here, filled when it has come home.
      const dots = Array.from({ length: view.cards / MIDDLE }, (_, place) => span(place < up.length ? "home" : ""));
      button.querySelector(".pips").replaceChildren(...dots);
      button.setAttribute("aria-label", label);
    }
  });
  for (const [number, numeral] of numerals) numeral.classList.toggle("now", number === view.hour);
  const time = view.time ?? (view.hour && view.hour !== MIDDLE ? [view.hour, 0] : null);
  document.getElementById("hands").replaceChildren(...(time ? hands(...time, 20.5) : []));
  if (view.hour && before?.flips === view.flips - 1) travel(view.card, before.next ?? MIDDLE, view.hour);
}

function travel(card, from, to) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches || !clock.checkVisibility()) return;
  const moving = span("card travelling", smallCard(card));
  moving.setAttribute("aria-hidden", "true");
  const at = (number) => ({ left: `${piles.get(number).offsetLeft}px`, top: `${piles.get(number).offsetTop}px` });
  clock.querySelector(".travelling")?.remove();
  const flight = clock.appendChild(moving).animate([at(from), { scale: 1.5 }, at(to)], { duration: 600, easing: "ease-in-out" });
  flight.onfinish = () => moving.remove();
}
