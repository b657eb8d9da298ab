// Finding and making elements.

export const byId = (id) => document.getElementById(id);
export const all = (selector) => [...document.querySelectorAll(selector)];
export const root = document.documentElement;
export const still = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function make(tag, className, ...content) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...content);
  return element;
}

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// A screen reader says again whatever is rewritten, even with the same words.
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// Whether the element was last drawn from something else.
export function stale(element, source) {
  const before = element.drawnFrom;
  element.drawnFrom = JSON.stringify(source);
  return before !== element.drawnFrom;
}
