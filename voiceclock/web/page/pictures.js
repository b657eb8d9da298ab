// Pictures that need no reading: signs on buttons, clock faces, and the answers to a lesson's questions.

import { largeCard, suitShape, svg } from "./cards.js";

const SIGNS = {
  yes: "M3 13L9 19L21 5",
  no: "M5 5L19 19M19 5L5 19",
  "try again": "M19 8A8 8 0 1 0 20 13M19 3V8H14",
  repeat: "M3 9V15H7L12 19V5L7 9ZM16 9Q18 12 16 15M19 6Q23 12 19 18",
  "new game": "M3 8H14V22H3ZM8 8V3H21V18H14M8.5 12V18M5.5 15H11.5",
  auto: "M4 5L12 12L4 19M13 5L21 12L13 19",
};
const SIDES = { top: [0, -1], bottom: [0, 1], left: [-1, 0], right: [1, 0] };
export const STICKERS = [..."🦁🐸🐰🦉🐳🦊🐢🐝🐼🐴🐙🐲"]; // in the order that the game names them

export function span(className, ...content) {
  const element = Object.assign(document.createElement("span"), { className });
  element.append(...content);
  return element;
}

export function sign(name) {
  return svg("svg", { viewBox: "0 0 24 24", class: "sign", "aria-hidden": true }, svg("path", { d: SIGNS[name] }));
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
  return [hand("big", minutes / 5, 1, 0.07), hand("little", hour + minutes / 60, 0.66, 0.15)];
}

export function clockFace(...content) {
  const marks = Array.from({ length: 12 }, (_, hour) => {
    const [cx, cy] = onDial(hour, 39);
    return svg("circle", { cx, cy, r: hour % 3 ? 2 : 4, class: "solid" });
  });
  return svg("svg", { viewBox: "-50 -50 100 100", class: "face" }, svg("circle", { r: 47, class: "edge" }), ...marks, ...content);
}

const PICTURES = {
  hour: (hour) => (hour === 13 ? clockFace(svg("circle", { r: 17, class: "solid" })) : span("numeral", hour)),
  number: (number) => span("numeral", number),
  rank: (rank) => (rank > 1 && rank < 11 ? span("numeral", rank) : largeCard({ rank, suit: "" })),
  suit: suitShape,
  colour: (colour) => span(`swatch ${colour}`),
  side: (side) => clockFace(svg("circle", { cx: SIDES[side][0] * 30, cy: SIDES[side][1] * 30, r: 17, class: "solid" })),
  time(time) {
    const [hour, minutes] = time.split(":");
    return span("numeral time", minutes === "00" ? hour : time);
  },
};

export function answerButton({ name, picture, value, label }) {
  const button = Object.assign(document.createElement("button"), { type: "button", className: picture.replace(" ", "-") });
  button.dataset.command = name;
  if (picture in PICTURES) {
    button.setAttribute("aria-label", label);
    button.append(PICTURES[picture](value));
  } else {
    button.append(...(picture in SIGNS ? [sign(picture)] : []), label);
  }
  return button;
}
