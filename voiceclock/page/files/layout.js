// Lays the page out by the room that there is: each shape and size is tried, from the best down, until all fits.

import { byId, root } from "./elements.js";

const STEPS = [1, 0.85, 0.7, 0.55, 0.4, 0.25, 0.1, 0];
const SMALLEST_CLOCK = 316; // pixels, at which a pile is just large enough to tap
const TABLET = 560;
const main = byId("game");

const spills = (each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1;

const pictured = () => Boolean(byId("answers").querySelector("[aria-label]"));

function shrink(element, property, fits) {
  return STEPS.some((step) => {
    element.style.setProperty(property, step);
    return fits();
  });
}

function shapes() {
  const [width, height] = [main.clientWidth, main.clientHeight];
  // On a phone, a child needs a large card and large answers more than the piles.
  const withClock = root.hasAttribute("data-one-card") || (pictured() && Math.min(width, height) < TABLET) ? [] : [width > height * 1.15 ? "wide" : "tall"];
  return [...withClock, ...(height >= 240 ? ["stack"] : []), "tight"];
}

// Controls that do not fit go under More. Those that the game has just named are the last to go.
function fold() {
  const bar = byId("bar"), box = byId("typing"), typing = root.hasAttribute("data-typing");
  const parts = [...byId("controls").children].toSpliced(3, 0, box);
  const needed = (each) => (each === box && typing) || each.classList.contains("named");
  for (const each of parts) each.hidden = false;
  bar.classList.remove("wraps");
  const crowded = () => spills(bar) || (root.dataset.shape === "tight" && spills(main));
  for (const each of parts.toReversed()) if (!needed(each) && crowded()) each.hidden = true;
  bar.classList.toggle("wraps", crowded());
  if (root.dataset.shape !== "tight") return;
  for (const each of parts.toReversed()) if (!(each === box && typing) && crowded()) each.hidden = true;
}

function fits() {
  const clock = byId("table"), hasClock = ["wide", "tall"].includes(root.dataset.shape);
  const cramped = root.dataset.shape === "tight" && byId("flip").offsetHeight < Math.min(140, main.clientHeight * 0.55);
  return !spills(main) && !spills(byId("answers")) && !cramped && !(hasClock && Math.min(clock.clientWidth, clock.clientHeight) < SMALLEST_CLOCK);
}

// What does not fit is left to screen readers. A question needs its picture, and anything else its name.
function fitNames() {
  const [names, flip, card] = ["names", "flip", "card"].map(byId);
  const optional = [byId("standing"), byId("card-hour"), pictured() ? names : card];
  for (const each of [...optional, names, card]) each.classList.remove("unseen");
  flip.classList.toggle("upright", flip.clientWidth < flip.clientHeight * 0.8);
  const large = () => card.classList.contains("unseen") || card.offsetHeight >= Math.min(64, flip.clientHeight);
  const fitting = () => !spills(names) && names.offsetHeight <= flip.clientHeight - 4 && large();
  for (const each of optional) {
    if (shrink(flip, "--names", fitting)) return;
    each.classList.add("unseen");
  }
  shrink(flip, "--names", fitting);
}

export function arrange() {
  root.toggleAttribute("data-asking", Boolean(byId("question").textContent));
  root.removeAttribute("data-scrolls");
  const found = shapes().some((shape) => {
    root.dataset.shape = shape;
    main.style.setProperty("--room", 0);
    fold();
    return shrink(main, "--room", fits);
  });
  root.toggleAttribute("data-scrolls", !found && spills(main)); // as with very many players
  if (root.dataset.shape === "tight") fold();
  fitNames();
  const whole = shrink(byId("caption"), "--text", () => !spills(byId("caption")));
  if (whole) byId("caption").removeAttribute("tabindex");
  else byId("caption").tabIndex = 0; // so that keys can scroll it
}
