// Pictures that need no reading: signs on buttons, clock faces, and those of a lesson's questions and answers.

import { largeCard, rankPicture, suitShape } from "./cards.js";
import { make, svg } from "./elements.js";
import { around, disc, discs, draw, once, strands } from "./engraving.js";

const SIGNS = {
  yes: "M3 13L9 19L21 5",
  no: "M5 5L19 19M19 5L5 19",
  "try again": "M19 8A8 8 0 1 0 20 13M19 3V8H14",
  repeat: "M3 9V15H7L12 19V5L7 9ZM16 9Q18 12 16 15M19 6Q23 12 19 18",
  "new game": "M3 8H14V22H3ZM8 8V3H21V18H14M8.5 12V18M5.5 15H11.5",
  auto: "M4 5L12 12L4 19M13 5L21 12L13 19",
  stop: "M6 6H18V18H6Z",
  "don't know": "M8 8Q8 3 12 3Q17 3 17 8Q17 11 12 13V15M12 20V20.5",
  "my stickers": "M12 5Q7 2 2 4V20Q7 18 12 21Q17 18 22 20V4Q17 2 12 5V21",
  "start listening": "M9 5Q9 2 12 2Q15 2 15 5V11Q15 14 12 14Q9 14 9 11ZM5 11Q5 18 12 18Q19 18 19 11M12 18V22",
  crown: "M3 19L2 7L8 12L12 4L16 12L22 7L21 19Z",
  star: "M12 2L15 9L22 9.5L16.5 14.5L18.5 22L12 18L5.5 22L7.5 14.5L2 9.5L9 9Z",
};
const SIDES = { top: 12, right: 3, bottom: 6, left: 9 };
const STICKERS = [..."🦁🐸🐰🦉🐳🦊🐢🐝🐼🐴🐙🐲🐧🐘🦋🐵🦒🦔🦕🦄"]; // in the order that the game names them

export const sticker = (number) => STICKERS[number % STICKERS.length];

export function sign(name) {
  return name in SIGNS && svg("svg", { viewBox: "0 0 24 24", class: "sign", "aria-hidden": true }, svg("path", { d: SIGNS[name] }));
}

export function onDial(hour, distance) {
  const angle = (hour * Math.PI) / 6;
  return [distance * Math.sin(angle), -distance * Math.cos(angle)];
}

// The little hand is stout and the big one slim, and both end short of the numerals.
export function hands(hour, minutes, reach) {
  const hand = (name, at, d) => svg("path", { class: `hand ${name}`, d, transform: `rotate(${at * 30}) scale(${reach / 100})` });
  return [
    hand("big", minutes / 5, "M-3.5 16L-4.5-86L0-104L4.5-86L3.5 16Z"),
    hand("little", hour + minutes / 60, "M-7 12L-9.5-56L0-75L9.5-56L7 12Z"),
    svg("circle", { class: "pin", r: reach * 0.09 }),
  ];
}

const ticks = (count, from, to) => around(count, 1).map(([x, y]) => `M${x * from} ${y * from}L${x * to} ${y * to}`).join("");

// The table's clock, without its numerals: a brass bezel, and an enamel dial with a minute track.
export const dial = () => draw([
  ["case", disc(0, 0.5, 29.2)], ["bezel", disc(0, 0, 28.9)], ["milling", ticks(120, 27.9, 28.6)], ["dial", disc(0, 0, 27.5)],
  ["track", disc(0, 0, 26.9) + disc(0, 0, 26) + ticks(60, 26, 26.9)], ["hours", ticks(12, 25.8, 26.9)],
  ["chasing", disc(0, 0, 18.6) + disc(0, 0, 17.9) + ticks(60, 10.5, 17.9) + disc(0, 0, 10.5)],
]);

// The lacework of a card's back, round whatever is in its middle.
const lace = once(() => {
  const fans = [[-50, -74], [50, -74], [-50, 74], [50, 74]].map(([x, y]) => [12, 16, 20].map((r) => disc(x, y, r)).join("")).join("");
  const roses = [-56, 56].map((y) => discs(5, ...around(12, 5, 0, y))).join("");
  const net = strands("M-198-74L-50 74M198-74L50 74", "M50-74L198 74M-50-74L-198 74", 51);
  return svg("svg", { viewBox: "-50 -74 100 148", class: "lace", preserveAspectRatio: "xMidYMid slice" }, draw([
    ["net", net], ["field", discs(20, [-50, -74], [50, -74], [-50, 74], [50, 74]) + discs(12, [0, -56], [0, 56]) + disc(0, 0, 46)], ["", fans + roses + discs(9, ...around(48, 35))],
  ]));
});

function spot(hour, distance, r) {
  const [cx, cy] = onDial(hour, distance);
  return svg("circle", { cx, cy, r });
}

function clockFace(...content) {
  const marks = draw([["minutes", ticks(60, 41.5, 44)], ["hours", ticks(12, 37, 44)], ["quarters", ticks(4, 35, 44)]]);
  return svg("svg", { viewBox: "-50 -50 100 100", class: "face" }, svg("circle", { r: 47, class: "edge" }), marks, ...content);
}

const marked = (hour, distance, r) => clockFace(svg("g", { class: "marked" }, spot(hour, distance, r)));
const numeral = (text) => make("span", "numeral", text);
const ANSWERS = {
  hour: (hour) => (hour === 13 ? marked(0, 0, 17) : numeral(hour)),
  number: numeral,
  rank: (rank) => (rank > 1 && rank < 11 ? numeral(rank) : rankPicture(rank)),
  suit: (suit) => suitShape(suit),
  colour: (colour) => make("span", `swatch ${colour}`),
  side: (side) => marked(SIDES[side], 30, 17),
  time: (time) => make("span", "numeral time", time),
};
const BIG = {
  card: largeCard,
  face: largeCard,
  outline: ({ suit }) => make("span", "card", suitShape(suit, "outline")),
  place: ({ rank }) => marked(rank, 35, 10),
  time: ({ rank, minutes }) => clockFace(...hands(rank, minutes, 33)),
  ear: () => make("span", "card back", lace(), sign("repeat")),
  back: () => make("span", "card back", lace(), clockFace(...hands(10, 10, 30))),
  book: ({ number }) => make("span", "book", ...STICKERS.map((each, place) => make("span", place < number ? "" : place === number ? "coming" : "empty", place <= number ? each : ""))),
  sticker: ({ number }) => make("span", "sticker", sticker(number)),
};

export const answerPicture = (topic, value) => ANSWERS[topic](value);
export const bigPicture = (card) => BIG[card.picture](card);
