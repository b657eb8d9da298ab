// The thirteen piles, the numerals, the hands, and a card on its way.

import { smallCard, svg } from "./cards.js";

const MIDDLE = 13;
const clock = document.getElementById("clock");
const hand = document.getElementById("hour-hand");
const piles = new Map();
const numerals = new Map();
let handAngle = 0;

function span(className, text = "") {
  return Object.assign(document.createElement("span"), { className, textContent: text });
}

export function buildClock(onTap) {
  for (let number = 1; number <= MIDDLE; number++) {
    const angle = (number * Math.PI) / 6;
    const [across, up] = number === MIDDLE ? [0, 0] : [Math.sin(angle), Math.cos(angle)];
    const pile = Object.assign(document.createElement("button"), { type: "button", className: "pile" });
    pile.style.setProperty("--across", across.toFixed(4));
    pile.style.setProperty("--up", up.toFixed(4));
    pile.append(span("card"), span("count"), span("flag", "Next"));
    for (const part of pile.children) part.setAttribute("aria-hidden", "true");
    pile.addEventListener("click", () => onTap(number));
    piles.set(number, clock.appendChild(pile));
    if (number === MIDDLE) continue;
    const place = { class: "numeral", transform: `translate(${across * 25} ${-up * 25})` };
    numerals.set(number, svg("g", place, svg("circle", { r: 4.6 }), svg("text", {}, number)));
    document.getElementById("face").append(numerals.get(number));
  }
}

export function drawClock(view, before) {
  view.piles.forEach(({ name, up, down }, index) => {
    const pile = piles.get(index + 1);
    const [card, count] = pile.children;
    const next = view.next === index + 1;
    card.classList.toggle("back", !up.length);
    card.replaceChildren(...up.slice(-1).map(smallCard));
    count.textContent = `${up.length}▲ ${down}▼`;
    pile.classList.toggle("next", next);
    pile.classList.toggle("complete", up.length * MIDDLE === view.cards);
    const use = next ? "Next: flip" : view.asking === "hour" ? "Answer" : "Read";
    pile.setAttribute("aria-label", `${name}, ${up.length} up, ${down} down. ${use}.`);
  });
  for (const [number, numeral] of numerals) numeral.classList.toggle("now", number === view.hour);
  const pointing = view.hour && view.hour !== MIDDLE;
  if (pointing) handAngle += (((view.hour * 30 - handAngle) % 360) + 360) % 360; // clockwise, as clocks go
  hand.style.rotate = `${handAngle}deg`;
  for (const each of [hand, hand.previousElementSibling]) each.style.visibility = pointing ? "" : "hidden";
  if (view.hour && before?.flips === view.flips - 1) travel(view.card, before.next ?? MIDDLE, view.hour);
}

function travel(card, from, to) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const moving = span("card travelling");
  moving.setAttribute("aria-hidden", "true");
  moving.append(smallCard(card));
  const at = (number) => ({ left: `${piles.get(number).offsetLeft}px`, top: `${piles.get(number).offsetTop}px` });
  clock.querySelector(".travelling")?.remove();
  const flight = clock.appendChild(moving).animate([at(from), { scale: 1.5 }, at(to)], { duration: 600, easing: "ease-in-out" });
  flight.onfinish = () => moving.remove();
}
