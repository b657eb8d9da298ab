// The twelve court figures, on a card of 200 by 280. A head is drawn looking left, from the point between its eyes.

import { svg } from "./elements.js";
import { around, braid, curls, disc, discs, draw, lozenge, pearls, strands } from "./engraving.js";

const LOOKING = [
  ["skin", "M-15-20C-17-10-17-5-16-1C-18 6-16 14-13 20C-11 26-7 30-2 30C6 30 15 22 18 12L19-20Z"],
  ["blush", "M4 10a5 4 0 1 0 10 0a5 4 0 1 0-10 0ZM-16 7q5 0 4.5 4q-.5 3-3.3 3Z"],
  ["shadow", "M15-18Q18 14 3 29Q15 23 18 12L19-18Z"],
  ["paper fine", "M1 .5Q6-4 12 0Q6.5 3.4 1 .5ZM-14.5 0Q-11-3.8-6.5 .5Q-10.5 3-14.5 0Z"],
  ["ink", `${disc(5.4, -0.2, 2.1)}${disc(-11, -0.1, 1.9)}M.4 .8Q6-5.8 13.4 0Q6-3.2 .4 .8ZM-15.4 0Q-11-5.2-6.2 .8Q-11-2.8-15.4 0Z`],
  ["ink", "M0-5.8Q6-11 14.5-5.5Q6-8.6 0-5.8ZM-15.8-5.8Q-10-10.5-5.3-5Q-10-8.2-15.8-5.8Z"],
  ["line", "M-5.5-5C-4-1-6 5-8.5 10.5Q-8 13-4.5 13Q-3 12-1.5 12.6Q1.5 12 0 9.5"],
  ["line fine", "M2-3Q6.5-5.6 11.5-3M3 3.6Q7 4.8 10.5 2.8M-6 25Q-3.5 24 -1 25"],
  ["lips", "M-8.5 17.8Q-6 16.6-4.3 17.5Q-2 16.4 2.5 17.4Q0 22-4 21.8Q-7 21.8-8.5 17.8Z"],
  ["line fine", "M-9.5 17.1Q-4 21.2 3.8 16.7"],
];
const PROFILE = [
  ["skin", "M-13-20Q-16-10-15-4Q-14.5-1-15.5 1L-21.5 10.5Q-21 13-16.5 13.5L-17.5 17L-15.5 19L-16.5 21L-14.5 23.5Q-17 30-10 30.5C0 30 14 24 18 12L19-20Z"],
  ["blush", "M-7 11a5.5 4.4 0 1 0 11 0a5.5 4.4 0 1 0-11 0Z"],
  ["paper fine", "M-10.5-2Q-5-3.5 0 .3Q-5 3-10 2Z"],
  ["ink", `${disc(-8, -0.1, 2.1)}M-12-2Q-5-5 1.5 .5Q-5-2.6-12-2ZM-13.5-6Q-6-11 3-5Q-6-8.4-13.5-6Z`],
  ["line fine", "M-17.5 11.5Q-15 10.5-13.5 12Q-11 11-13 8.5M-8 4.2Q-4 4.8-1.5 3"],
  ["lips", "M-17.3 17L-10 18.6Q-13 22-16.3 21.2L-15.5 19Z"],
  ["line fine", "M-15.5 19Q-12 19.4-9 18"],
];
const NECK = [["skin", "M-8 20L-9 34L-22 42L0 60L28 42L14 33L13 14Z"], ["shadow", "M-8 28Q4 35 13 21L13.3 27Q4 38-8.5 33Z"]];

const KINGS_HAIR = [
  ["hair", "M-15-19C-27-10-20 6-28 18L-22 28L-13 22C-18 12-18 4-16.5-1Q-17.5-10-15-19ZM12-19H22C33-8 25 6 34 17L28 29L14 26C17 12 17-4 12-19Z"],
  ["strand", strands("M14.5-18C20-4 18 10 18 24", "M20.5-18C30-7 23 6 31 18", 5) + strands("M-18-14C-20-6-19 8-19 22", "M-18-15C-24-8-19 6-25 19", 2)],
  ...curls("hair", 5, [-24, 22], [31, 21]), ...curls("hair", 5, [22, 26]),
];
const MOUSTACHE = [["hair", "M-4.5 13.8C-9 12.5-11 18-18 16.5C-16 22-8 20.5-4.5 16.5C0 21 10 22 13 15.5C5 18 2 12.5-4.5 13.8Z"], ["strand", "M-6 15.3Q-10 18.8-15 18.4M-2 15.3Q4 19 10 18"]];
const BEARDS = {
  long: [
    ["hair", "M-16.5 11C-14 19-11 24-4 23.5C5 24 14 18 17 5C22 20 16 32 9 38C4 43 0 46-5 52C-7 44-13 41-16 33C-19 26-18 18-16.5 11Z"],
    ["strand", strands("M-14 21C-17 32-9 38-6 45", "M-4 25C-7 32-2 38-4 47", 4) + strands("M-1 25C-2 32 2 37-2 45", "M16 15C17 29 8 35 3 41", 6)],
  ],
  forked: [
    ["hair", "M-16.5 11C-14 19-11 24-4 23.5C5 24 14 18 17 5C22 22 12 32 12 40Q11 46 5 49Q-2 45-4 37Q-7 45-15 47C-14 38-21 28-16.5 11Z"],
    ["strand", strands("M-15 21C-17 30-12 36-13 44", "M-5 25C-5 30-6 37-10 43", 4) + strands("M-2 25C-3 33 0 42 4 46", "M16 15C16 28 9 32 9 43", 6)],
  ],
  curled: [
    ["hair", "M-16.5 11C-14 19-11 24-4 23.5C5 24 14 18 17 5C21 18 18 30 10 36H-13C-19 28-18 18-16.5 11Z"],
    ["strand", strands("M-15 20Q-16 26-13 32", "M-4 25Q-5 29-4 35", 4) + strands("M-1 25Q-1 30-1 35", "M16 15Q17 24 12 31", 6)],
    ...curls("hair", 4.4, [-14, 33], [12, 33]), ...curls("hair", 4.4, [-6, 38], [3.5, 38]),
  ],
};
const QUEENS_VEIL = [["blue", "M-17-22C-32-12-28 16-38 40L0 48L44 38C32 16 38-12 21-23Z"], ...braid("M-17-21C-32-12-28 16-38 40M21-22C38-12 32 16 44 38", "gold", 3, ["dotted ink", 1.3])];
const QUEENS_HAIR = [
  ["hair", "M-4-18C-8-12-14-10-16.5-4C-19 8-15 16-11 25C-9 32-13 38-19 42C-26 36-20 28-23 20C-27 10-24 4-23-4Q-22-15-16-21ZM-4-18C2-10 12-11 15.5-2C18 8 14 16 14 24C14 32 20 36 20 44C30 40 27 30 27 23C27 15 30 8 27-2Q27-15 19-21Z"],
  ["strand", strands("M0-17C6-12 14-12 17.5-3C20 8 16 16 16.5 24C17 32 22 35 21.5 41", "M14-19C20-17 24-11 25-2C27.5 8 25 15 24.5 23C24.5 30 27 35 24 40", 4) + strands("M-8-17C-11-13-16-12-18.5-4C-21 8-18 15-14 25C-12 31-15 36-18 40", "M-14-18C-17-16-20-12-21-4C-23 8-23 12-20 22C-17 29-22 35-20 39", 2)],
];
const JACKS_HAIR = [
  ["hair", "M-17-19L22-19C31-8 26 4 32 15L26 24L12 21C15 10 13-2 9-11Q-3-14-16-10Z"],
  ["strand", strands("M11-16C16-4 17 8 15 19", "M21-16C28-7 24 5 29 16", 5) + strands("M-13-17Q-13-14-14-11", "M6-17Q7-14 7-12", 7)],
  ...curls("hair", 5, [29, 18]), ...curls("hair", 5.2, [18, 22]),
];
const FAR_LOCK = [["hair", "M-15-18C-25-10-20 4-25 14L-12 22Z"], ["strand", "M-18-12C-21-4-18 6-21 14"], ...curls("hair", 4.6, [-21, 17])];

const circlet = (jewel) => [["gold", "M-19-22Q1-27 22-22L21-14Q1-19-18-14Z"], [`${jewel} fine`, lozenge(0, -20.5, 2.4) + discs(1.7, [-12, -19.3], [13, -19.3])], ["ink", discs(0.7, [-6, -20.2], [6.5, -20.2], [18, -18.5])]];
const trefoil = (x, y, r) => discs(r, [x - r * 1.1, y], [x + r * 1.1, y], [x, y - r * 1.4]);
const CROWNS = {
  arched: [
    ["suit", "M-18-22C-27-39-8-39 1-35C11-39 30-39 21-22Z"], ...braid("M-18-23C-29-40-8-40 1-35C11-40 32-40 21-23", "gold", 2.6, ["dotted ink", 1.1]),
    ["gold", "M-3-23L-2-36H4L5-23ZM-15-22L-15-31L-8-23ZM18-22L18-31L11-23Z"], ["gold", "M-.4-37v-2.5h-3v-2.8h3v-2.5h2.8v2.5h3v2.8h-3v2.5Z"], ["paper fine", discs(1.3, [1, -32], [1, -28])], ...circlet("suit"),
  ],
  leafy: [
    ["suit", "M-19-22C-20-42 22-42 22-22Z"], ["gold", trefoil(1, -38, 2.8) + trefoil(-23, -35, 2.5) + trefoil(26, -35, 2.5)],
    ["gold", "M-19-21L-24-35Q-17-25-13-28L-11-33Q-7-22-2-30L1-39L4-30Q9-22 13-33L15-28Q20-25 27-35L22-21Z"], ["paper fine", discs(1.9, [-11, -34], [13, -34])], ...circlet("blue"),
  ],
  pointed: [
    ["blue", "M-19-22L-21-33Q1-41 24-33L22-22Z"], ["gold", "M-19-21L-24-37L-14-27L-11-39L-4-28L1-41L7-28L14-39L17-27L27-37L22-21Z"],
    ["line fine", "M-10.5-34L-9.5-25M1-35V-26M13.5-34L12.5-25"], ["paper fine", discs(2.1, [-24, -38], [-11, -40], [1, -42], [14, -40], [27, -38])], ...circlet("suit"),
  ],
  tiara: [
    ["gold", "M-17-21L-20-32Q-13-25-10-35Q-4-27 1-39Q6-27 12-35Q16-25 23-32L20-21Z"], ["suit fine", lozenge(1, -29.5, 2.3) + discs(1.4, [-9.5, -28], [12, -28])],
    ["paper fine", discs(2.1, [-20, -33], [-10, -36], [1, -40], [12, -36], [23, -33])], ...circlet("blue"),
  ],
  fan: [
    ["suit", "M-19-20C-25-42 28-42 22-20Z"], ["band gold", strands("M-14-22L-18-29", "M-2-24L-2-36", 3) + strands("M4-24L5-36", "M17-22L21-29", 3), 1.3],
    ...pearls("M-20-24C-21-42 24-42 23-24"), ["gold", lozenge(1.5, -38, 3.6)], ...circlet("suit"),
  ],
};
const PLUME = [["paper", "M10-24C12-42 30-46 41-36Q44-30 41-22Q39-30 34-31C26-32 20-26 10-24Z"], ["line fine", `M11-25C18-38 32-42 40-30${strands("M16-30L15-35", "M33-36L34-40", 6)}${strands("M17-31L21-29", "M33-36L34-32", 5)}`]];
const CAPS = {
  flat: [["suit", "M-19-19C-36-24-26-37-4-37C18-38 38-29 24-18Z"], ["band gold", strands("M-16-22Q-24-28-17-33", "M18-22Q27-27 17-33", 6), 1.2], ...PLUME, ...braid("M-19-17Q1-23 23-16", "blue", 5, ["dotted paper", 2]), ["gold", disc(11, -21, 3.8)], ["suit fine", disc(11, -21, 1.6)]],
  peaked: [["suit", "M-18-20C-15-38 6-42 14-36Q22-30 24-18Z"], ...PLUME, ["blue", "M-30-14Q-8-22 8-26Q18-30 26-27L25-13Q0-19-30-14Z"], ["band gold", "M-22-16.3Q2-21.5 23.5-15.5", 1.5], ["gold fine", discs(1.6, [8, -22.5], [14, -23], [20, -23])]],
};

// What is held stands upright on the point where it is gripped.
const staff = (top, ink = "gold") => braid(`M0 ${top}V20`, ink, 3.6, ["rungs ink", 3.6]);
const STEM = [...braid("M0 16C-2-10 4-26 0-48", "blue", 1.8), ["blue", "M1-18Q2-32 15-36Q15-22 1-18ZM1-26Q-11-28-13-40Q-2-38 1-26Z"], ["band paper", "M3-21L11-31M-2-29L-10-37", 0.6]];
const EMBLEMS = {
  sword: [["paper", "M-5-18V-82L0-95L5-82V-18Z"], ["blue", "M0-18V-95L5-82V-18Z"], ...staff(-16, "suit"), ["gold", "M-15-22Q0-17 15-22V-16Q0-11-15-16Z"], ["gold", discs(3.4, [-15, -19], [15, -19])], ["suit", lozenge(0, -17, 3.2)]],
  sceptre: [...staff(-62), ["gold", "M0-95C7-86 5-80 2-73C8-84 18-78 12-69Q9-74 4-67H-4Q-9-74-12-69C-18-78-8-84-2-73C-5-80-7-86 0-95Z"], ["suit", disc(0, -60, 6)], ["gold", "M-7-68H7V-64H-7ZM-5-55H5V-51H-5ZM-4-34H4V-30H-4Z"]],
  axe: [...staff(-82), ["paper", "M2-76Q10-76 15-86Q26-68 15-50Q10-62 2-62Z"], ["blue", "M2-76Q8-76 11-79Q17-68 11-57Q8-62 2-62ZM-2-74L-13-69L-2-64Z"], ["gold", `${lozenge(0, -88, 4.5)}M-3.5-78H3.5V-60H-3.5Z`]],
  orb: [...staff(-52), ["gold", "M-2-72L-2-80L-9-78V-87L-2-85L-4-93H4L2-85L9-87V-78L2-80L2-72Z"], ["blue", disc(0, -61, 12)], ...braid("M-12-62Q0-56 12-62M0-59V-73", "gold", 3.4, ["dotted ink", 1.3]), ["gold", "M-5-50H5L2-43H-2Z"]],
  rose: [...STEM, ["blue", discs(3, ...around(5, -13, 0, -58))], ["suit", discs(7, ...around(5, 8, 0, -58))], ["paper fine", discs(3.8, ...around(5, -4.4, 0, -58))], ["gold", disc(0, -58, 3.4)]],
  daisy: [...STEM, ["suit", discs(3.8, ...around(10, 12, 0, -59))], ["paper", disc(0, -59, 9.5)], ["line fine", around(14, 9.5, 0, -59).map((tip) => `M0-59L${tip}`).join("")], ["gold", disc(0, -59, 5)]],
  tulip: [...STEM, ["gold", "M0-80Q13-66 0-48Q-13-66 0-80Z"], ["suit", "M0-46C-16-48-9-64-15-74Q2-68 0-46C16-48 9-64 15-74Q-2-68 0-46Z"], ["band gold", "M-3-50Q-8-58-9-66M3-50Q8-58 9-66", 1]],
  lily: [...STEM, ["line", "M0-60L-7-79M0-60L7-79"], ["gold fine", discs(2, [-7, -80], [7, -80])], ["paper", "M0-46C-3-56-10-64-18-60Q-14-74-4-65Q-5-74 0-80Q5-74 4-65Q14-74 18-60C10-64 3-56 0-46Z"], ["line fine", "M0-50V-73M-1-54Q-6-65-13-65M1-54Q6-65 13-65"]],
  halberd: [...staff(-70), ["paper", "M0-97L4.5-82L2-72H-2L-4.5-82ZM2-70Q10-70 15-77Q21-64 15-51Q10-59 2-59ZM-2-69Q-9-68-13-74Q-12-61-2-60Z"], ["blue", "M0-97L4.5-82L2-72H0Z"], ["ink", discs(1.2, [9, -64.5], [12.5, -67], [12.5, -62])], ["suit", "M-2-56H2L6-42H-6Z"]],
  pennant: [...staff(-84), ["suit", "M2-82Q12-84 21-78L14-68L21-56Q12-60 2-56Z"], ["band gold", "M3-76Q9-77 16-75M3-63Q9-65 15-63", 2], ["paper", "M0-97L4-87L0-82L-4-87Z"]],
  leaf: [...braid("M0 16V-30", "gold", 2), ["gold", "M0-22C-20-40-12-66 5-86C16-62 18-40 0-22Z"], ["blue", "M0-22Q0-56 5-86C16-62 18-40 0-22Z"], ["line fine", strands("M0-30L-8-39", "M2-66L-3-72", 7)], ["band paper", strands("M1-30L8-38", "M4-66L8-71", 7), 0.6]],
  arrow: [...staff(-74, "paper"), ["blue", "M0-95L9-72L0-77L-9-72Z"], ["paper", "M0-95L0-77L-9-72Z"], ["suit", "M-2-48L-9-40V-20L-2-28ZM2-48L9-40V-20L2-28Z"], ["band gold", strands("M-3-43L-8-37M3-43L8-37", "M-3-31L-8-25M3-31L8-25", 4), 0.9]],
};
const HAND = [
  ["blue", "M-2 18L15 12L34 40L6 48Z"], ["paper", "M-3 12L12 7L17 15L-2 22Z"], ["line fine", strands("M0 13L1 20", "M10 10L14 15", 5)], ...braid("M-2 23L18 16", "gold", 3.4, ["dotted ink", 1.3]),
  ["skin", "M10 9C13 3 12-4 8-9Q4-12-1-11L-6-10Q-9-8-7-5.5Q-10-3-7.5-.5Q-10 2-7 4.5Q-8 8-4 9L0 12Z"], ["line fine", "M-7-5.5Q-2-7 3-5.5M-7.5-.5Q-2-2 3-.5M-7 4.5Q-2 3 2 4.5"],
  ["skin", "M10.5-4Q9-12 2-14.5Q-3-16-3.5-13Q-3-10.5 1-9.5Q4-8 5-4"],
];

// A robe is given by its left side, and the right is that in a mirror.
const ROBES = {
  13: {
    whole: [["blue", "M70 92H130V160H70Z"], ["lattice", "M70 92H130V160H70Z"]],
    side: [
      ["suit", "M12 160V128C16 108 42 100 76 88L86 160Z"], ["cloth", "M12 160V128C16 108 42 100 76 88L86 160Z"],
      ["gold", "M12 160V128Q14 118 23 112Q38 130 34 160Z"], ["line fine", strands("M13 126Q16 140 14 158", "M21 115Q34 132 31 158", 5)], ...braid("M24 111Q39 130 35 160", "blue", 4, ["dotted paper", 1.8]),
      ["paper", "M80 84C68 90 56 94 47 100C50 114 64 116 68 128L72 160H87C87 130 78 112 80 84Z"],
      ["ink", [[58, 101], [71, 97], [67, 111], [76, 121], [78, 135]].map(([x, y]) => `M${x} ${y}q3.2 5 0 7.5q-3.2-2.5 0-7.5Z${discs(0.7, [x - 2, y - 0.5], [x + 2, y - 0.5], [x, y - 2])}`).join("")],
    ],
    over: [...braid("M80 108Q100 138 120 108", "gold", 4.5, ["dotted suit", 2.6])],
  },
  12: {
    whole: [["gold", "M70 104H130L118 160H82Z"], ["trellis", "M70 104H130L118 160H82Z"]],
    side: [
      ["blue", "M16 160C8 122 26 104 54 102L60 160Z"], ["band paper", strands("M19 156C14 130 22 114 36 108", "M44 156C38 134 42 118 50 106", 5), 1.6],
      ["suit", "M46 103L76 96L90 160H48Q54 128 46 103Z"], ["cloth", "M46 103L76 96L90 160H48Q54 128 46 103Z"],
      ...braid("M45 103Q53 128 47 160", "gold", 4.5, ["dotted ink", 1.8]), ...braid("M76 104Q84 130 89 160", "paper", 5.5, ["dotted suit", 2.8]),
    ],
    over: [...braid("M72 99Q100 134 130 99", "paper", 7, ["rungs ink", 7]), ...braid("M69 102Q100 141 133 102", "suit", 3.4, ["dotted gold", 1.8]), ...pearls("M91 97Q103 109 116 95"), ["suit", lozenge(103, 108, 2.8)]],
  },
  11: {
    whole: [["gold", "M78 94H122V160H78Z"], ["band suit", strands("M80 96L100 108L120 96", "M80 141L100 153L120 141", 7), 3.2]],
    side: [
      ["gold", "M14 160V130C14 110 34 102 54 99V160Z"], ["band blue", strands("M19 160C16 130 20 116 34 107", "M44 160C38 136 40 118 50 104", 4), 4], ...braid("M14 134Q30 126 48 134", "paper", 4, ["dotted ink", 1.6]),
      ["suit", "M42 101L84 88L84 160H52Q54 122 42 101Z"], ["cloth", "M42 101L84 88L84 160H52Q54 122 42 101Z"],
      ...braid("M42 101Q54 122 52 160", "paper", 5, ["rungs ink", 5]), ...braid("M83 92V160", "blue", 5, ["dotted gold", 2.6]),
    ],
    over: [["paper", "M86 84Q102 94 120 82L132 96Q104 118 74 97Z"], ["line fine", strands("M87 88L79 98", "M101 91L101 106", 5) + strands("M105 91L107 106", "M119 86L128 97", 5)], ...pearls("M75 98Q104 118 132 97")],
  },
};

const king = (crown, beard) => [...LOOKING, ...KINGS_HAIR, ...BEARDS[beard], ...MOUSTACHE, ...CROWNS[crown]];
const queen = (crown) => [...LOOKING, ...QUEENS_HAIR, ...CROWNS[crown]];
const jack = (cap, face) => [...(face === LOOKING ? FAR_LOCK : []), ...face, ...JACKS_HAIR, ...CAPS[cap]];
// Each figure's head, hair, emblem and the way that it looks: 1 is left, and -1 is right.
const FIGURES = {
  "13S": [king("pointed", "long"), "grey", "sword", -1],
  "13H": [king("arched", "curled"), "fair", "sceptre", 1],
  "13D": [king("leafy", "forked"), "grey", "axe", -1],
  "13C": [king("leafy", "curled"), "brown", "orb", 1],
  "12S": [queen("fan"), "brown", "lily", -1],
  "12H": [queen("tiara"), "fair", "rose", -1],
  "12D": [queen("fan"), "brown", "tulip", 1],
  "12C": [queen("tiara"), "fair", "daisy", 1],
  "11S": [jack("flat", PROFILE), "fair", "pennant", 1],
  "11H": [jack("peaked", PROFILE), "fair", "leaf", 1],
  "11D": [jack("flat", LOOKING), "brown", "halberd", 1],
  "11C": [jack("peaked", LOOKING), "brown", "arrow", 1],
};
const BEHIND = { 11: NECK, 12: QUEENS_VEIL, 13: [] };
// The frame steps aside for the two indices.
const FRAME = "M56 10H184Q190 10 190 16V178Q190 184 184 184H156Q150 184 150 190V264Q150 270 144 270H16Q10 270 10 264V102Q10 96 16 96H44Q50 96 50 90V16Q50 10 56 10Z";
// The two halves meet along this line, under a sash.
const SEAM = "M10 138C30 138 40 130 60 130C76 130 86 134 100 140C114 146 124 150 140 150C160 150 170 142 190 142";
const SASH = [...braid(SEAM, "gold", 10, ["ink", 6], ["suit", 4.8], ["dotted paper", 2.2]), ["gold", discs(3.6, ...around(10, 9, 100, 140))], ["blue", disc(100, 140, 8)], ["paper fine", lozenge(100, 140, 3.6)]];

export function portrait(rank, suit) {
  const [head, hair, , way] = FIGURES[rank + suit], { whole, side, over } = ROBES[rank];
  const atHead = (shapes) => draw(shapes, `translate(${102 - way} 62) scale(${1.12 * way} 1.12)`);
  const neck = rank === 12 ? [atHead(NECK)] : [];
  return svg("g", { class: `engraved ${hair}-haired` }, atHead(BEHIND[rank]), draw(whole), draw(side), draw(side, "matrix(-1 0 0 1 200 0)"), ...neck, draw(over), atHead(head));
}

export function court(rank, suit) {
  const held = () => draw([...EMBLEMS[FIGURES[rank + suit][2]], ...HAND], "translate(165 111)");
  const halves = [0, 180].map((turn) => svg("g", { transform: `rotate(${turn} 100 140)`, "clip-path": "url(#half-card)" }, portrait(rank, suit), held()));
  return svg("g", { class: "engraved", transform: "scale(.5)" }, draw([["ground", FRAME]]), ...halves, draw([...SASH, ["frame", FRAME]]));
}

const weave = (id, size, ...shapes) => svg("pattern", { id, width: size, height: size, patternUnits: "userSpaceOnUse" }, draw(shapes));
document.body.append(svg("svg", { class: "engraved weaves", "aria-hidden": true },
  svg("clipPath", { id: "half-card" }, svg("path", { d: `${SEAM}V0H10Z` })),
  weave("cloth-S", 10, ["band gold", "M0 5Q5 5 5 0Q5 5 10 5Q5 5 5 10Q5 5 0 5", 0.8]),
  weave("cloth-H", 10, ["band gold", "M0 0A5 5 0 0 0 10 0M-5 5A5 5 0 0 0 5 5A5 5 0 0 0 15 5", 0.8]),
  weave("cloth-D", 10, ["band gold", "M0 5L5 0L10 5L5 10Z", 0.7], ["paper bare", disc(5, 5, 1.1)]),
  weave("cloth-C", 12, ["gold bare", trefoil(3, 4, 1.2) + trefoil(9, 10, 1.2)]),
  weave("lattice", 7, ["band paper", "M0 0L7 7M7 0L0 7", 0.6]),
  weave("trellis", 6, ["band ink", "M0 0L6 6M6 0L0 6", 0.5]),
));
