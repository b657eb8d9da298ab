// Draws cards. The suits are paths, because a font may show them as coloured emoji.

const SUITS = {
  H: "M0 10C-4 5-10 1-10-4.5C-10-11-2-12 0-5.5C2-12 10-11 10-4.5C10 1 4 5 0 10Z",
  D: "M0-11L8.5 0L0 11L-8.5 0Z",
  S: "M0-11C3-6 10-2 10 3C10 8 3.5 9 1 4.5L3.5 11H-3.5L-1 4.5C-3.5 9-10 8-10 3C-10-2-3-6 0-11Z",
  C: "M-2.5-1.5A5 5 0 1 1 2.5-1.5A4.9 4.9 0 1 1 1 4.5L3.5 11H-3.5L-1 4.5A4.9 4.9 0 1 1-2.5-1.5Z",
};
const [ace, jack, queen, king] = document.documentElement.dataset.letters.split(" ");
const LETTERS = { 1: ace, 11: jack, 12: queen, 13: king };

// For each rank, the heights of the pips in the side columns and in the middle column.
const PIPS = {
  2: [[], [36, 104]],
  3: [[], [36, 70, 104]],
  4: [[40, 100], []],
  5: [[40, 100], [70]],
  6: [[40, 70, 100], []],
  7: [[40, 70, 100], [55]],
  8: [[40, 70, 100], [55, 85]],
  9: [[37, 59, 81, 103], [70]],
  10: [[37, 59, 81, 103], [48, 92]],
};
// For each picture card, its solid shapes and its lines.
const PICTURES = {
  11: ["M32 52Q34 34 54 36Q68 38 69 52ZM58 38Q64 20 80 22Q76 36 58 38Z", "M44 72Q50 76 56 72"],
  12: [
    "M34 52L30 32L41 42L50 27L59 42L70 32L66 52ZM34 52Q22 72 25 88Q36 86 35 66ZM66 52Q78 72 75 88Q64 86 65 66Z",
    "M44 72Q50 77 56 72",
  ],
  13: [
    "M32 52V32L41 41L48 32V29H44V25H48V21H52V25H56V29H52V32L59 41L68 32V52ZM34 66Q42 76 50 69Q58 76 66 66Q66 86 50 94Q34 86 34 66Z",
    "",
  ],
};

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function pip(suit, x, y, size, upsideDown = false) {
  return svg("path", { d: SUITS[suit] ?? "M0-4A4 4 0 1 1-.1-4Z", transform: `translate(${x} ${y}) scale(${upsideDown ? -size : size})` });
}

function letter(rank, x, y, size) {
  return svg("text", { x, y, "font-size": size, "letter-spacing": -size / 12 }, LETTERS[rank] ?? rank);
}

function middle({ rank, suit }) {
  if (rank === 1) return [pip(suit, 50, 70, 3)];
  if (rank in PICTURES) {
    const [solid, lines] = PICTURES[rank];
    return [
      svg("path", { d: `${solid}M41 60a2 2 0 1 0 0-.1ZM55 60a2 2 0 1 0 0-.1Z` }),
      svg("path", { d: `M34 52V64A16 17 0 0 0 66 64V52${lines}`, class: "line" }),
      pip(suit, 50, 113, 1.5),
    ];
  }
  const [sides, centre] = PIPS[rank];
  const places = [...sides.flatMap((y) => [[28, y], [72, y]]), ...centre.map((y) => [50, y])];
  return places.map(([x, y]) => svg("g", { class: "pip" }, pip(suit, x, y, rank > 6 ? 0.95 : 1.2, y > 70)));
}

export function largeCard(card) {
  const corner = (turn) => svg("g", { transform: `rotate(${turn} 50 70)`, class: "corner" }, letter(card.rank, 16, 22, 21));
  return svg("svg", { viewBox: "0 0 100 140", "data-suit": card.suit }, corner(0), corner(180), ...middle(card));
}

export function smallCard({ rank, suit }) {
  return svg("svg", { viewBox: "0 0 50 50", "data-suit": suit }, letter(rank, 24, 20.5, 24), pip(suit, 25, 38, 1));
}

export function suitShape(suit) {
  return svg("svg", { viewBox: "-13 -13 26 26", "data-suit": suit }, pip(suit, 0, 0, 1));
}

export function unknownCard() {
  return svg("svg", { viewBox: "0 0 100 140" }, svg("text", { x: 50, y: 100, "font-size": 84 }, "?"));
}
