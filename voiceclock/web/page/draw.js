// Shows each view that the game sends.

import { largeCard, unknownCard } from "./cards.js";
import { drawClock } from "./clock.js";
import { drawPanel } from "./panel.js";
import { STICKERS, answerButton, clockFace, hands, sign } from "./pictures.js";
import { appeared } from "./steady.js";

export const byId = (id) => document.getElementById(id);
export const SMALL = matchMedia("(max-width: 47.9rem), (max-height: 34.9rem)");
const root = document.documentElement;

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function drawLook({ look, lesson }) {
  root.dataset.theme = look.theme;
  root.dataset.view = look.one_card || SMALL.matches ? "one" : "table";
  root.toggleAttribute("data-four-colours", look.four_colours);
  root.toggleAttribute("data-lesson", lesson);
}

function drawCard(view) {
  const asking = view.ask?.sort === "lesson";
  const face = view.time ? clockFace(...hands(...view.time, 33)) : view.card ? largeCard(view.card) : asking && unknownCard();
  byId("card").classList.toggle("back", !face);
  byId("card").replaceChildren(...(face ? [face] : []));
  byId("card-name").textContent = view.title;
  byId("card-hour").textContent = view.subtitle;
  byId("score").textContent = view.score;
  byId("flip").setAttribute("aria-disabled", view.over); // one flip too many must not deal again
}

function drawSigns(view, before) {
  byId("profile").textContent = view.profile;
  byId("listening").textContent = view.labels.listening;
  byId("listening").classList.toggle("on", view.listening);
  byId("command").textContent = view.command;
  const stickers = Array.from({ length: view.stickers }, (_, place) => STICKERS[place % STICKERS.length]);
  Object.assign(byId("stickers"), { textContent: stickers.slice(-12).join(""), hidden: !stickers.length, ariaLabel: view.labels.stickers });
  byId("caption").setAttribute("aria-live", view.announce ? "polite" : "off");
  if (view.said === before?.said) return;
  byId("caption").replaceChildren(view.caption);
  byId("caption").scrollTop = view.over || view.ask?.sort === "lesson" ? byId("caption").scrollHeight : 0; // the question comes last
  Object.assign(byId("mark"), { hidden: view.right === null, className: view.right ? "right" : "", ariaLabel: view.mark ?? "" });
  byId("mark").replaceChildren(sign(view.right ? "yes" : "try again"));
}

function drawAnswers(view, before) {
  const group = byId("answers");
  root.dataset.asking = view.ask?.sort ?? "";
  if (JSON.stringify([view.ask, view.flips]) === JSON.stringify([before?.ask, before?.flips])) return;
  const hadFocus = group.contains(document.activeElement);
  group.replaceChildren(...(view.ask?.answers ?? []).map(answerButton));
  for (const button of group.children) appeared(button);
  group.hidden = !view.ask;
  if (view.ask) {
    closeDialogs();
    // The group and not a button, so that Space still flips and a held Enter presses nothing.
    (view.ask.sort === "name" || (view.typing && view.ask.sort === "lesson") ? byId("line") : group).focus();
  } else if (hadFocus || (before?.ask && document.activeElement === byId("line") && !byId("line").value)) {
    byId("flip").focus();
  }
}

function drawControls(view, before) {
  for (const button of document.querySelectorAll(".auto")) {
    button.lastChild.textContent = view.labels.auto;
    button.dataset.command = view.auto ? "stop" : "auto";
  }
  root.toggleAttribute("data-over", view.over);
  if (view.over && !before?.over) for (const id of ["flip", "again"]) appeared(byId(id));
}

export function draw(view, before) {
  root.removeAttribute("data-closed");
  byId("closed").hidden = true;
  drawLook(view);
  drawCard(view);
  drawAnswers(view, before);
  drawSigns(view, before);
  drawControls(view, before);
  drawClock(view, before);
  drawPanel(view);
}

export function drawClosed(view) {
  const kept = !view ? "unknown" : view.saved ? "saved" : "unsaved";
  closeDialogs();
  root.toggleAttribute("data-closed", true);
  byId("closed").hidden = false;
  byId("closed").textContent = byId("closed").dataset[kept];
  byId("closed").focus();
}
