// The strokes that the courts and the card's back are made of. A shape is its inks, as classes, and its path.

import { svg } from "./elements.js";

const NUMBER = /-?\d*\.?\d+/g;

export const draw = (shapes, transform = "") =>
  svg("g", transform ? { transform } : {}, ...shapes.map(([ink, d, width]) => svg("path", { class: ink, d, ...(width && { "stroke-width": width }) })));

export const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
export const discs = (r, ...places) => places.map(([x, y]) => disc(x, y, r)).join("");
export const lozenge = (x, y, r) => `M${x} ${y - r * 1.3}l${r} ${r * 1.3}l${-r} ${r * 1.3}l${-r} ${-r * 1.3}Z`;
export const around = (count, r, x = 0, y = 0) =>
  Array.from({ length: count }, (_, step) => [x + r * Math.sin((step * 2 * Math.PI) / count), y - r * Math.cos((step * 2 * Math.PI) / count)]);

// Lines that pass by even steps from one path to another of the same commands, as in hair and pleats.
export function strands(first, last, count) {
  const ends = last.match(NUMBER);
  return Array.from({ length: count }, (_, step) => {
    let place = 0;
    return first.replace(NUMBER, (start) => ` ${(+start + ((ends[place++] - start) * step) / (count - 1)).toFixed(1)}`);
  }).join("");
}

export function curls(ink, r, ...places) {
  const spiral = ([x, y]) => `M${x + r} ${y}a${r * 0.8} ${r * 0.7} 0 0 1 ${-r * 1.6} 0a${r * 0.5} ${r * 0.5} 0 0 1 ${r} 0a${r * 0.25} ${r * 0.25} 0 0 1 ${-r / 2} 0`;
  return [[ink, discs(r, ...places)], ["strand", places.map(spiral).join("")]];
}

// A ribbon with a dark edge, and any rows of stitches along it, each as its inks and its width.
export const braid = (d, ink, width, ...stitches) => [["band ink", d, width + 1.8], [`band ${ink}`, d, width], ...stitches.map(([inks, across]) => [`band ${inks}`, d, across])];
export const pearls = (d, ink = "paper") => [["band beads ink", d, 4.8], [`band beads ${ink}`, d, 3.4]];

// A picture is built once, and copied after that.
export function once(build) {
  const built = new Map();
  return (...key) => {
    const name = key.join();
    if (!built.has(name)) built.set(name, build(...key));
    return built.get(name).cloneNode(true);
  };
}
