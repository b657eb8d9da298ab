// Lays the page out by the room that there is: each shape and size is tried, from the best down, until all fits.

import { all, byId, root } from "./elements.js";

const STEPS = [1, 0.85, 0.7, 0.55, 0.4, 0.25, 0.1, 0];
const SMALLEST_CLOCK = 316; // pixels, at which a pile is just large enough to tap
const main = all("main")[0];

const spills = (each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1;

function shrink(element, property, fits) {
  return STEPS.some((step) => {
    element.style.setProperty(property, step);
    return fits();
  });
}

function shapes() {
  const [width, height] = [main.clientWidth, main.clientHeight];
  const withClock = root.hasAttribute("data-one-card") ? [] : [width > height * 1.15 ? "wide" : "tall"];
  return [...withClock, ...(height >= 240 ? ["stack"] : []), "tight"];
}

// What is left over is under More. What the game has named goes last of all.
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
  return !spills(main) && !spills(byId("answers")) && !(hasClock && Math.min(clock.clientWidth, clock.clientHeight) < SMALLEST_CLOCK);
}

function fitNames() {
  const names = byId("names"), flip = byId("flip");
  const optional = ["standing", "card-hour", "card"].map(byId);
  for (const each of optional) each.hidden = false;
  flip.classList.toggle("upright", flip.clientWidth < flip.clientHeight * 1.05);
  const fitting = () => !spills(names) && names.offsetHeight <= flip.clientHeight && (optional[2].hidden || optional[2].offsetHeight >= 40);
  while (!shrink(flip, "--names", fitting) && optional.some((each) => !each.hidden)) optional.find((each) => !each.hidden).hidden = true;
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
  if (!found) {
    root.toggleAttribute("data-scrolls", true); // as with very many players
    fold();
  }
  fitNames();
  shrink(byId("caption"), "--text", () => !spills(byId("caption")));
}
