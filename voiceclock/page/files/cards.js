// Draws cards. The suits are paths, because a font may show them as coloured emoji.

import { court, portrait } from "./courts.js";
import { svg } from "./elements.js";
import { around, disc, discs, draw, once } from "./engraving.js";

const SUITS = {
  H: "M0 10.5C-3 5-10 .5-10-5C-10-11.5-1.5-12.5 0-5.5C1.5-12.5 10-11.5 10-5C10 .5 3 5 0 10.5Z",
  D: "M0-11.5Q3.8-5 9 0Q3.8 5 0 11.5Q-3.8 5-9 0Q-3.8-5 0-11.5Z",
  S: "M0-11.5C3-6 10-2.5 10 2.8C10 8 3 9 .9 4.2Q1.2 9 4 11H-4Q-1.2 9-.9 4.2C-3 9-10 8-10 2.8C-10-2.5-3-6 0-11.5Z",
  C: "M-2.2-1.7A4.9 4.9 0 1 1 2.2-1.7A4.8 4.8 0 1 1 .9 3.6Q1.2 9 4 11H-4Q-1.2 9-.9 3.6A4.8 4.8 0 1 1-2.2-1.7Z",
};
let letters = {};

export function useLetters(words) {
  const [ace, jack, queen, king] = words.split(" ");
  letters = { 1: ace, 11: jack, 12: queen, 13: king };
}

// For each rank, the heights of the pips in the side columns and in the middle column.
const PIPS = {
  2: [[], [30, 110]],
  3: [[], [28, 70, 112]],
  4: [[24, 116], []],
  5: [[24, 116], [70]],
  6: [[24, 70, 116], []],
  7: [[24, 70, 116], [47]],
  8: [[24, 70, 116], [47, 93]],
  9: [[19, 53, 87, 121], [70]],
  10: [[19, 53, 87, 121], [36, 104]],
};
const isCourt = (rank) => rank > 10;

// A suit that is not yet known is an empty ring, which is like none of the four.
function pip(suit, x, y, size, upsideDown = false) {
  const shape = suit ? { d: SUITS[suit] } : { d: disc(0, 0, 9), class: "unnamed", pathLength: 20 };
  return svg("path", { ...shape, transform: `translate(${x} ${y}) scale(${upsideDown ? -size : size})` });
}

function letter(text, x, y, size, widest = size) {
  return svg("text", { x, y, "font-size": size, ...(text.length > 1 && { textLength: widest, lengthAdjust: "spacingAndGlyphs" }) }, text);
}

const index = (rank) => letters[rank] ?? String(rank);
const bothWaysUp = (parts) => [0, 180].map((turn) => svg("g", { transform: `rotate(${turn} 50 70)` }, ...parts()));
const WREATH = [["ground", disc(0, 0, 62)], ["band gold", disc(0, 0, 62), 2.4], ["frame", disc(0, 0, 57.5)], ["gold bare", discs(1.7, ...around(60, 68))]];

function middle(rank, suit, text) {
  if (!suit) return [letter(text, 50, 68, 52, 50), pip(suit, 50, 101, 1.8)];
  if (rank === 1) return [svg("g", { class: "engraved" }, draw(WREATH, "translate(50 70) scale(.5)")), pip(suit, 50, 70, 2)];
  if (isCourt(rank)) return [court(rank, suit)];
  const [sides, centre] = PIPS[rank];
  const places = [...sides.flatMap((y) => [[34.5, y], [65.5, y]]), ...centre.map((y) => [50, y])];
  return places.map(([x, y]) => svg("g", { class: "pip" }, pip(suit, x, y, rank < 4 ? 1.4 : rank < 7 ? 1.1 : rank < 9 ? 1 : 0.9, y > 70)));
}

const large = once((rank, suit, text) => {
  const corners = bothWaysUp(() => [letter(text, 12.5, 22, 24, 20), pip(suit, 12.5, rank === 12 ? 38 : 35.5, rank > 1 && rank < 11 ? 0.64 : 0.8)]);
  return svg("svg", { viewBox: "0 0 100 140", class: "card", "data-suit": suit }, ...corners, ...middle(rank, suit, text));
});
const small = once((suit, text) => svg("svg", { viewBox: "0 0 50 66", class: "card", "data-suit": suit }, letter(text, 25, 28.5, 33), pip(suit, 25, 50, 1.18)));

// A card with no suit is one that is half named.
export const largeCard = ({ rank, suit }) => large(rank, suit ?? "", index(rank));
export const smallCard = ({ rank, suit }) => small(suit ?? "", index(rank));

// A court's head, or an ace's one pip, with no suit.
const head = once((rank, text) => {
  const picture = isCourt(rank) ? portrait(rank, "H") : svg("path", { d: disc(104, 72, 26) });
  return svg("svg", { viewBox: "28 8 122 116", class: "portrait", "data-suit": "" }, picture, letter(text, 48, 44, 42));
});
export const rankPicture = (rank) => head(rank, index(rank));

export function suitShape(suit, className = "") {
  return svg("svg", { viewBox: "-14 -14 28 28", class: className, "data-suit": suit }, pip(suit, 0, 0, 1));
}
