// Draws the controls that the game offers. A button that stays is kept, and so keeps its focus.

import { make, stale, write } from "./elements.js";
import { answerPicture, sign } from "./pictures.js";
import { appeared } from "./steady.js";

const SAME_PLACE = { stop: "auto", "stop listening": "start listening" };

function drawButton(button, control) {
  button.control = control;
  button.dataset.command = control.id;
  button.classList.toggle("named", Boolean(control.named));
  if (control.lang) button.lang = control.lang;
  if ("on" in control) button.ariaPressed = control.on;
  button.ariaDisabled = control.spent || control.idle ? "true" : null;
  if (!stale(button, [control.id, control.label])) return;
  if (control.picture) {
    button.ariaLabel = control.label;
    button.replaceChildren(answerPicture(...control.picture), ...(control.spent ? [sign("no")] : []));
  } else {
    button.replaceChildren(...[sign(control.id), make("span", "", control.label)].filter(Boolean));
  }
}

function drawDial(row, control) {
  if (!row.firstChild) row.append(make("p", ""), make("div", "row"));
  write(row.firstChild, control.label);
  drawControls(row.lastChild, control.controls);
}

export function drawControls(holder, controls, settling = null) {
  const old = new Map([...holder.children].map((each) => [each.place, each]));
  const now = controls.map((control) => {
    const place = SAME_PLACE[control.id] ?? control.id;
    const element = old.get(place) ?? Object.assign(control.controls ? make("div", "dial") : make("button", ""), { place });
    if (settling && (!old.has(place) || (element.control.idle && !control.idle))) appeared(element, settling);
    (control.controls ? drawDial : drawButton)(element, control);
    return element;
  });
  keepOnly(holder, now);
}

function keepOnly(holder, now) {
  for (const each of [...holder.children]) if (!now.includes(each)) each.remove();
  now.forEach((each, place) => holder.children[place] === each || holder.insertBefore(each, holder.children[place] ?? null));
}

// A folded section stays as the player left it, until More is opened again.
export function drawMore(holder, sections) {
  const old = new Map([...holder.children].map((each) => [each.place, each]));
  const now = sections.map(({ id, heading, controls, folded }) => {
    const place = `${id} ${folded}`, title = make("h3", "");
    const section = old.get(place) ?? make(folded ? "details" : "div", "", folded ? make("summary", "", title) : title, make("div", "row"));
    write(section.querySelector("h3"), heading);
    drawControls(section.lastChild, controls);
    return Object.assign(section, { place });
  });
  keepOnly(holder, now);
}

export function drawPanel(holder, sections) {
  while (holder.children.length > sections.length) holder.lastChild.remove();
  sections.forEach(({ heading, text, controls }, place) => {
    const section = holder.children[place] ?? holder.appendChild(make("div", "", make("h3", ""), make("p", ""), make("div", "row")));
    write(section.children[0], heading);
    write(section.children[1], text ?? "");
    drawControls(section.children[2], controls ?? []);
  });
}
