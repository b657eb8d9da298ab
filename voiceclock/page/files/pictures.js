// Pictures that need no reading: signs on buttons, clock faces, and those of a lesson's questions and answers.

import { largeCard, rankPicture, suitShape } from "./cards.js";
import { make, svg } from "./elements.js";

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
  const hand = (name, at, length, width) => {
    const [x2, y2] = onDial(at, length * reach);
    return svg("line", { class: `hand ${name}`, x2, y2, "stroke-width": width * reach });
  };
  return [hand("big", minutes / 5, 1, 0.07), hand("little", hour + minutes / 60, 0.7, 0.15)];
}

function spot(hour, distance, r) {
  const [cx, cy] = onDial(hour, distance);
  return svg("circle", { cx, cy, r });
}

function clockFace(...content) {
  const marks = Array.from({ length: 12 }, (_, hour) => spot(hour, 39, hour % 3 ? 2 : 3.5));
  return svg("svg", { viewBox: "-50 -50 100 100", class: "face" }, svg("circle", { r: 47, class: "edge" }), ...marks, ...content);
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
  ear: () => make("span", "card back", sign("repeat")),
  back: () => make("span", "card back", clockFace(...hands(10, 10, 30))),
  book: ({ number }) => make("span", "book", ...STICKERS.map((each, place) => make("span", place < number ? "" : place === number ? "coming" : "empty", place <= number ? each : ""))),
  sticker: ({ number }) => make("span", "sticker", sticker(number)),
};

export const answerPicture = (topic, value) => ANSWERS[topic](value);
export const bigPicture = (card) => BIG[card.picture](card);
