// Draws cards. The suits are paths, because a font may show them as coloured emoji.

import { svg } from "./elements.js";

const SUITS = {
  H: "M0 10C-4 5-10 1-10-4.5C-10-11-2-12 0-5.5C2-12 10-11 10-4.5C10 1 4 5 0 10Z",
  D: "M0-11L8.5 0L0 11L-8.5 0Z",
  S: "M0-11C3-6 10-2 10 3C10 8 3.5 9 1 4.5L3.5 11H-3.5L-1 4.5C-3.5 9-10 8-10 3C-10-2-3-6 0-11Z",
  C: "M-2.5-1.5A5 5 0 1 1 2.5-1.5A4.9 4.9 0 1 1 1 4.5L3.5 11H-3.5L-1 4.5A4.9 4.9 0 1 1-2.5-1.5Z",
};
let letters = {};

export function useLetters(words) {
  const [ace, jack, queen, king] = words.split(" ");
  letters = { 1: ace, 11: jack, 12: queen, 13: king };
}

// For each rank, the heights of the pips in the side columns and in the middle column.
const PIPS = {
  2: [[], [30, 110]],
  3: [[], [30, 70, 110]],
  4: [[32, 108], []],
  5: [[32, 108], [70]],
  6: [[32, 70, 108], []],
  7: [[32, 70, 108], [51]],
  8: [[32, 70, 108], [51, 89]],
  9: [[27, 56, 84, 113], [70]],
  10: [[27, 56, 84, 113], [41, 99]],
};
// The upper half of each court, from the back to the front: how each shape is filled, and the shape.
const HEAD = [["skin", "M41 29H59V41Q59 52 50 53Q41 52 41 41Z"]];
const EYES = [["ink", "M45 36.4a1.2 1.5 0 1 0 1 0ZM54 36.4a1.2 1.5 0 1 0 1 0Z"], ["line", "M43.4 34.6Q45.5 33.4 47.6 34.6M52.4 34.6Q54.5 33.4 56.6 34.6M50 39L49 43H50.8"]];
const ROBE = [["suit", "M24 70Q25 56 41 52H59Q75 56 76 70Z"], ["gold", "M31 70L33 56L37 53.5L36 70ZM69 70L67 56L63 53.5L64 70Z"]];
const COURTS = {
  11: [
    ...ROBE, ["gold", "M40 28Q33 42 37 48Q42 49 43 44H57Q58 49 63 48Q67 42 60 28Z"], ["paper", "M39 52L50 49L61 52L56 60L50 55L44 60Z"], ...HEAD, ...EYES,
    ["line", "M46.5 46.5Q50 49 53.5 46.5"], ["gold", "M56 23Q60 10 73 11Q71 23 56 25Z"], ["suit", "M36 30Q35 19 50 18Q66 19 65 30Z"], ["gold", "M38 28H62V32H38Z"],
    ["gold", "M50 60l3 3l-3 3l-3-3Z"],
  ],
  12: [
    ["gold", "M41 27Q30 38 32 56L50 60L68 56Q70 38 59 27Z"], ...ROBE, ["skin", "M42 52L46 49H54L58 52Q50 66 42 52Z"], ...HEAD, ...EYES,
    ["suit", "M46.5 46.5Q50 45.5 53.5 46.5Q50 50 46.5 46.5Z"], ["gold", "M40 30L37 17L44.5 23L50 13L55.5 23L63 17L60 30Q50 27 40 30Z"],
    ["suit", "M50 22l2 2.5l-2 2.5l-2-2.5ZM50 57.5l2.5 3l-2.5 3l-2.5-3Z"], ["paper", "M37 14.5a1.8 1.8 0 1 0 .1 0ZM50 10.5a1.8 1.8 0 1 0 .1 0ZM63 14.5a1.8 1.8 0 1 0 .1 0Z"],
  ],
  13: [
    ...ROBE, ["paper", "M30 58Q36 50 44 51H56Q64 50 70 58Q50 72 30 58ZM40 29Q34 40 37 48H63Q66 40 60 29Z"], ...HEAD, ...EYES,
    ["paper", "M41 41Q44 47 50 44Q56 47 59 41Q61 56 50 63Q39 56 41 41Z"], ["line", "M47 49Q50 50.5 53 49M47 54L48 57M53 54L52 57"],
    ["suit", "M40 26Q40 16 50 16Q60 16 60 26Z"], ["gold", "M39 31L35 17L43 24L48 17V14H46V12H48.7V9.5H51.3V12H54V14H52V17L57 24L65 17L61 31Z"],
    ["suit", "M50 24l2 2.5l-2 2.5l-2-2.5Z"],
  ],
};

function pip(suit, x, y, size, upsideDown = false) {
  return svg("path", { d: SUITS[suit] ?? "M0-8A8 8 0 1 1-.1-8Z", transform: `translate(${x} ${y}) scale(${upsideDown ? -size : size})` });
}

function letter(rank, x, y, size) {
  return svg("text", { x, y, "font-size": size, ...(rank === 10 && { textLength: size, lengthAdjust: "spacingAndGlyphs" }) }, letters[rank] ?? rank);
}

const bothWaysUp = (draw) => [0, 180].map((turn) => svg("g", { transform: `rotate(${turn} 50 70)` }, ...draw()));
const court = (rank) => COURTS[rank].map(([fill, d]) => svg("path", { d, class: `court ${fill}` }));

function middle({ rank, suit }) {
  if (rank === 1) return [svg("circle", { cx: 50, cy: 70, r: 32, class: "halo" }), pip(suit, 50, 70, 2.2)];
  if (rank in COURTS) return [svg("rect", { x: 22, y: 7, width: 56, height: 126, rx: 4, class: "frame" }), ...bothWaysUp(() => court(rank))];
  const [sides, centre] = PIPS[rank];
  const places = [...sides.flatMap((y) => [[33, y], [67, y]]), ...centre.map((y) => [50, y])];
  return places.map(([x, y]) => svg("g", { class: "pip" }, pip(suit, x, y, rank > 6 ? 0.92 : 1.12, y > 70)));
}

export function largeCard(card) {
  const corners = bothWaysUp(() => [letter(card.rank, 11.5, 20, 18), pip(card.suit, 11.5, 31, 0.62)]);
  return svg("svg", { viewBox: "0 0 100 140", class: "card", "data-suit": card.suit }, ...corners, ...middle(card));
}

export function smallCard({ rank, suit }) {
  return svg("svg", { viewBox: "0 0 50 66", class: "card", "data-suit": suit }, letter(rank, 25, 30, 32), pip(suit, 25, 48, 1.2));
}

// A court's head, or an ace's one pip, with no suit.
export function rankPicture(rank) {
  const parts = rank in COURTS ? court(rank) : [pip("", 50, 38, 1.6)];
  return svg("svg", { viewBox: "18 7 64 63", "data-suit": "" }, ...parts, letter(rank, 26, 22, 17));
}

export function suitShape(suit, className = "") {
  return svg("svg", { viewBox: "-14 -14 28 28", class: className, "data-suit": suit }, pip(suit, 0, 0, 1));
}
