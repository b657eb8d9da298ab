// Passes on what the player does, and keeps the rule for focus that docs/architecture.md gives.

import { draw, drawChoices, drawClosed, redraw } from "./draw.js";
import { all, byId, root } from "./elements.js";
import { connect, send } from "./link.js";
import { deliberate, settled } from "./steady.js";

const KEY_NAMES = { ArrowLeft: "left", ArrowRight: "right" };
const line = byId("line"), touch = matchMedia("(pointer: coarse)");
let shown = null, cover = null, boxIsFresh = false;

function rest() {
  byId("keys").focus({ preventScroll: true });
}

function closeDialogs() {
  const open = all("dialog[open]");
  for (const dialog of open) dialog.close();
  if (open.length) rest();
}

function openBox() {
  root.toggleAttribute("data-typing", true);
  line.focus();
}

// The game waits while something covers it. An empty box that a line was just sent from does not, or a typed "auto" would never play.
function tellOfCover() {
  const writing = document.activeElement === line && (line.value || boxIsFresh || shown?.offer.in_words);
  const now = all("dialog[open]")[0]?.id ?? (writing ? "box" : null);
  if (now !== cover && !document.hidden) send({ type: "covered", by: (cover = now) });
}

function press(button, tapped) {
  const { control = {}, dataset: { opens } } = button;
  if (!control.stays && !("on" in control)) closeDialogs();
  if (control.id === "box") return openBox();
  if (control.send) send(control.send);
  if (opens) {
    drawChoices(shown);
    for (const each of all("details")) each.open = false;
    byId(opens).querySelector(".seen-reply").textContent = "";
    byId(opens).showModal();
    byId(opens).scrollTop = 0;
    tellOfCover();
    // Orca misses a focus that comes in the same instant as its dialog.
    byId(opens).focus();
    if (!tapped) setTimeout(() => document.activeElement === byId(opens) && byId(opens).querySelector("button").focus(), 500);
  }
  if (tapped) (all("dialog[open]")[0] ?? byId("keys")).focus({ preventScroll: true });
}

// What Space does, as a button.
function usual() {
  const { answers, card, default: answer } = shown.offer;
  return answers.find(({ id }) => id === answer?.id) ?? card;
}

function show(view) {
  const asked = (each) => JSON.stringify([each?.offer.answers.map(({ id }) => id), each?.table.flips]);
  const playedOn = shown?.cover && shown.cover === cover && !view.cover;
  if (playedOn || (view.offer.question && asked(view) !== asked(shown))) closeDialogs();
  draw(view, shown);
  shown = view;
  if (!root.hasAttribute("data-keys") && touch.matches) byId("keys").ariaLabel = usual()?.label ?? view.words.game;
  const focus = document.activeElement;
  if (focus === document.body || !focus.getClientRects().length) (all("dialog[open]")[0] ?? byId("keys")).focus();
  setTimeout(tellOfCover); // The site's game is still busy with this view.
}

connect({ show, opened: () => ((cover = null), tellOfCover()), closed: () => drawClosed(shown) });
addEventListener("resize", () => shown && redraw(shown));
document.fonts.addEventListener("loadingdone", () => shown && redraw(shown));
root.toggleAttribute("data-keys", !touch.matches);
// Only a screen reader can click this. On a tablet that is a tap, and the game must not answer with keys.
byId("keys").addEventListener("click", () => {
  if (!touch.matches) send({ type: "press", key: shown.offer.default?.[" "] ?? " " });
  else if (usual()) send(usual().send);
});
for (const dialog of all("dialog")) dialog.addEventListener("close", tellOfCover);

document.addEventListener("click", (event) => {
  const button = event.target.closest("button, [data-pile]"), tapped = event.detail > 0;
  if (!shown || event.target.closest("#typing")) return;
  if (tapped) root.removeAttribute("data-keys");
  // A second tap is judged by where it lands, since another control may have come there meanwhile.
  const spot = tapped ? [event.clientX, event.clientY] : null;
  if (button && button.ariaDisabled !== "true" && deliberate(button, spot)) press(button, tapped);
  else if (tapped) (all("dialog[open]")[0] ?? byId("keys")).focus({ preventScroll: true });
});

// Brackets often need AltGr, which Windows reports as Ctrl and Alt, or Option on a Mac.
const isBracket = (event) => event.key === "[" || event.key === "]";
const isShortcut = (event) => event.metaKey || (event.altKey ? !isBracket(event) : event.ctrlKey);

// The number row gives its digits even where, as on AZERTY, typing them takes Shift.
function printedOn(event) {
  const digit = !event.shiftKey && !isBracket(event) && /^Digit(\d)$/.exec(event.code);
  return digit ? digit[1] : (KEY_NAMES[event.key] ?? event.key.toLowerCase());
}

document.addEventListener("keydown", (event) => {
  const key = printedOn(event);
  if (isShortcut(event) || !shown) return;
  if (event.target !== line) root.toggleAttribute("data-keys", true); // A tablet's own keyboard types there.
  if (key === "escape" && (event.target === line || all("dialog[open]").length)) {
    event.preventDefault();
    line.value = "";
    closeDialogs();
    return rest();
  }
  if (event.target === line && (key !== " " || line.value)) return; // one switch is never stuck in the box
  if (event.repeat && (key === "enter" || key === " ")) return event.preventDefault();
  if (event.target.closest("button, summary") && (key === "enter" || (key === " " && event.target !== byId("flip")))) return;
  if (shown.offer.in_words && /^\p{L}$/u.test(event.key) && !all("dialog[open]").length) return openBox();
  if (key !== "enter" && !shown.keys.includes(key)) return;
  event.preventDefault();
  if (event.repeat || (key === " " && !settled(byId("flip")))) return;
  const meant = shown.offer.default?.[key] ?? key;
  closeDialogs();
  if (key === "escape" || event.target === byId("flip")) rest();
  if (meant === "enter") openBox();
  else send({ type: "press", key: meant });
});

line.addEventListener("input", tellOfCover);
document.addEventListener("visibilitychange", () => setTimeout(tellOfCover));
line.addEventListener("blur", () => setTimeout(tellOfCover));
// Not at the blur, which would move the controls from under the tap that caused it.
document.addEventListener("keyup", closeBox);
document.addEventListener("click", closeBox);
function closeBox() {
  if (document.activeElement === line || !root.hasAttribute("data-typing")) return;
  root.removeAttribute("data-typing");
}
line.addEventListener("focus", () => {
  root.toggleAttribute("data-typing", true);
  boxIsFresh = true;
  setTimeout(tellOfCover);
});
byId("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = line.value;
  if (!text && root.hasAttribute("data-naming")) return line.focus();
  line.value = "";
  boxIsFresh = false;
  tellOfCover();
  send({ type: "line", text });
});
