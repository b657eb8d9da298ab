// Lays the page out. The card and the words have the sizes that the player wants, and each shape is tried until one has room for them.

import { byId, root } from "./elements.js";

const STEPS = [1, 0.8, 0.6, 0.4, 0.2, 0];
const SMALLEST_CLOCK = 316; // pixels, at which a pile is just large enough to tap
const SMALLEST_PICTURE = 180; // pixels, at which the clock can still be read
const TABLET = 560;
const main = byId("game");

const spills = (each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1;
const has = (name) => root.hasAttribute(`data-${name}`);
const pictured = () => Boolean(byId("answers").querySelector("[aria-label]"));
const hasClock = () => ["wide", "tall"].includes(root.dataset.shape);
const clockSize = () => Math.min(byId("table").clientWidth, byId("table").clientHeight);
const wanted = () => byId("ruler").offsetHeight;

function shrink(element, property, fits, steps = STEPS) {
  return steps.some((step) => {
    element.style.setProperty(property, step);
    return fits();
  });
}

function shapes() {
  const [width, height] = [innerWidth, innerHeight], wide = width > height * 1.15;
  // On a phone, a child needs a large card and large answers more than the piles.
  const noClock = has("one-card") || has("naming") || (pictured() && !has("real-cards") && Math.min(width, height) < TABLET);
  const withClock = noClock ? [] : [wide ? "wide" : "tall"];
  return [...withClock, ...(wide && width >= 480 ? ["side"] : []), ...(height >= 240 ? ["stack"] : []), "tight"];
}

// The bar has as many equal places as the window has room for, so nothing in it moves from turn to turn.
function fold() {
  const bar = byId("bar"), upright = root.dataset.shape === "tight";
  const parts = [...byId("controls").children, ...bar.querySelectorAll("#typing")];
  const place = parseFloat(getComputedStyle(bar).fontSize) * 4.85;
  const room = Math.max(1, Math.floor(upright ? (has("asking") ? 1 : innerHeight / 48) : bar.clientWidth / place)) - 1;
  byId("typing").hidden = false;
  parts.forEach((each, number) => (each.hidden = number >= room));
  bar.classList.toggle("narrow", bar.clientWidth / (Math.min(room, parts.length) + 1) < place * 1.45);
}

// A picture on a button gives way to its words.
function fitSigns() {
  const buttons = [...byId("controls").children];
  for (const each of buttons) each.classList.remove("plain");
  for (const each of buttons.filter(spills)) each.classList.add("plain");
}

function fits() {
  if (spills(main) || spills(byId("answers"))) return false;
  if (hasClock()) return clockSize() >= (has("real-cards") ? SMALLEST_PICTURE : SMALLEST_CLOCK);
  return root.dataset.shape !== "tight" || has("long") || byId("flip").offsetHeight >= Math.min(140, innerHeight * 0.55);
}

// Whether this shape can show the card at about the size that is wanted, whatever is being said or asked.
function suitsTheCard() {
  if (!hasClock() || (has("real-cards") && root.dataset.size < 4)) return true;
  const [width, height, rem] = [innerWidth, innerHeight, parseFloat(getComputedStyle(root).fontSize)];
  const wide = root.dataset.shape === "wide", line = byId("ruler").offsetWidth * 1.25;
  const left = height - (has("large") ? (wide ? 6 * rem + 2 * line : 10 * rem + 3 * line) : 8.5 * rem);
  const room = wide ? Math.min(left, (width - SMALLEST_CLOCK) / 1.45) : Math.min(left - SMALLEST_CLOCK, width * 0.72);
  return room * 0.92 >= wanted() * (has("large") ? 0.9 : 0.8);
}

function fitCard() {
  const [names, flip, card] = ["names", "flip", "card"].map(byId);
  const [width, height] = [flip.clientWidth, flip.clientHeight];
  const beside = Math.min(wanted(), height * 0.92, width * 0.7), above = Math.min(wanted(), height * 0.7, width * 1.28);
  flip.classList.toggle("upright", above > beside || (above === beside && height > width));
  flip.style.setProperty("--card-height", `${Math.max(beside, above)}px`);
  // What does not fit is left to screen readers. A question needs its picture, and anything else its name.
  const optional = [byId("standing"), byId("card-hour"), pictured() ? names : card];
  for (const each of [...optional, names, card]) each.classList.remove("unseen");
  const left = () => height - 4 - (flip.classList.contains("upright") ? card.offsetHeight : 0);
  const fitting = () => !spills(names) && names.offsetHeight <= left();
  for (const each of optional) {
    // Whoever has asked for larger words would rather lose some than have them small again.
    if (shrink(flip, "--names", fitting, has("large") && each !== optional.at(-1) ? STEPS.slice(0, 2) : STEPS)) return;
    each.classList.add("unseen");
  }
  shrink(flip, "--names", fitting);
}

// The caption keeps to its own room if it can, so that nothing else moves. A long one takes what it needs, in smaller type if it must.
function fitShape(shape, drawExtras) {
  const whole = () => !spills(byId("caption")) && !spills(byId("talk"));
  root.dataset.shape = shape;
  root.removeAttribute("data-long");
  if (!suitsTheCard()) return false;
  fold();
  drawExtras();
  main.style.setProperty("--text", 1);
  if (!shrink(main, "--room", fits)) return false;
  if (shrink(main, "--text", whole, has("large") ? [1, 0.9, 0.8, 0.7, 0.55, 0.4] : [1, 0.8, 0.6, 0.4])) return true;
  root.dataset.long = "";
  return [0.4, 0].some((text) => {
    main.style.setProperty("--text", text);
    return shrink(main, "--room", () => fits() && whole());
  });
}

// With no room for it all, the caption scrolls, and ends on a whole line.
function scroll(drawExtras) {
  const caption = byId("caption");
  main.style.setProperty("--text", 0);
  root.dataset.long = "scrolls";
  const found = shapes().filter((shape) => shape === "stack" || shape === "tight").some((shape) => {
    root.dataset.shape = shape;
    fold();
    drawExtras();
    return shrink(main, "--room", fits, [0]);
  });
  root.toggleAttribute("data-scrolls", !found); // as with very many players
  if (!spills(caption)) return;
  const line = parseFloat(getComputedStyle(caption).lineHeight);
  caption.style.maxHeight = `${Math.max(1, Math.floor(caption.clientHeight / line)) * line}px`;
  caption.tabIndex = 0; // so that keys can scroll it
}

// Focus rests on the game's keys, so their ring goes round whatever Enter or Space would press.
function placeRing() {
  const target = has("naming") ? byId("line") : (byId("answers").querySelector(".main") ?? byId("flip"));
  const { left, top, width, height } = target.getBoundingClientRect();
  byId("resting").style.cssText = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  byId("resting").classList.toggle("round", target !== byId("flip"));
}

// `drawExtras` is called once it is known which controls have a place in the bar.
export function arrange(drawExtras) {
  root.toggleAttribute("data-asking", Boolean(byId("question").textContent));
  root.removeAttribute("data-scrolls");
  byId("caption").style.maxHeight = "";
  if (shapes().some((shape) => fitShape(shape, drawExtras))) byId("caption").removeAttribute("tabindex");
  else scroll(drawExtras);
  byId("table").classList.toggle("small", hasClock() && clockSize() < SMALLEST_CLOCK);
  byId("table").inert = byId("table").classList.contains("small"); // Its piles are too small to tap, and are under More.
  fitSigns();
  fitCard();
  placeRing();
}
