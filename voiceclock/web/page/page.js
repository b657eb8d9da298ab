// Connects to the game, and passes on what the player does.

import { buildClock } from "./clock.js";
import { SMALL, byId, closeDialogs, draw, drawClosed, drawLook } from "./draw.js";
import { sign } from "./pictures.js";
import { appeared, deliberate, settled } from "./steady.js";

const KEY_NAMES = { ArrowLeft: "left", ArrowRight: "right" };
const GONE_AFTER = 2, MOST_TRIES = 120; // to reconnect, half a second apart
const line = byId("line");
let socket, shown = null, tries = 0;

function send(type, fields) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, ...fields }));
}

function leaveBox() {
  line.value = "";
  byId(shown.ask ? "answers" : "flip").focus();
}

function press(control) {
  const { command, stays, pile, opens, look, themeChoice } = control.dataset;
  if (command || pile || opens || control.id === "type" || "closes" in control.dataset) closeDialogs();
  if (command || stays) send("button", { name: command ?? stays });
  if (pile) send("pile", { number: Number(pile) });
  if (look) send("look", { [look]: !shown.look[look] });
  if (themeChoice) send("look", { theme: themeChoice });
  if (control.id === "type") line.focus();
  if (!opens) return;
  byId(opens).showModal();
  tellOfPanel();
  // A double tap on the button that opened it must not land on one that would give up the game.
  for (const button of byId(opens).querySelectorAll("[data-command='new game']")) appeared(button);
}

function tellOfPanel() {
  send("panel", { open: byId("panel").open });
}

// A computer that sleeps cuts every connection, so a lost one does not mean that the game has ended.
function connect() {
  socket = new WebSocket(new URL("game", location.href.replace("http", "ws")));
  socket.onopen = () => byId("panel").open && tellOfPanel();
  socket.onmessage = ({ data }) => {
    const view = JSON.parse(data);
    if (!view) return;
    tries = 0;
    draw(view, shown);
    shown = view;
  };
  socket.onclose = () => {
    if (++tries === GONE_AFTER) drawClosed(shown);
    if (tries < MOST_TRIES) setTimeout(connect, tries === 1 ? 0 : 500);
  };
}

connect();
byId("panel").addEventListener("close", tellOfPanel);
SMALL.addEventListener("change", () => shown && drawLook(shown));

buildClock();
for (const button of document.querySelectorAll("[data-picture]")) button.prepend(sign(button.dataset.picture));

document.addEventListener("click", (event) => {
  const control = event.target.closest("button, [data-pile]");
  if (!control || !shown || control.ariaDisabled === "true") return;
  // A second tap is judged by where it lands, since another control may have come there meanwhile.
  const spot = event.pointerType ? [event.clientX, event.clientY] : null;
  if (!deliberate(control, spot)) return;
  press(control);
  if (event.pointerType && document.activeElement === control && control.id !== "flip") control.blur(); // so that Space still flips
});

document.addEventListener("keydown", (event) => {
  const key = KEY_NAMES[event.key] ?? event.key.toLowerCase();
  if (event.ctrlKey || event.altKey || event.metaKey || !shown) return;
  if (event.target === line) {
    if (key === "escape") leaveBox();
    if (key !== " " || line.value) return; // a player with one switch is never stuck in the box
  }
  const button = event.target.closest("button");
  if (event.repeat && (key === "enter" || key === " ")) return event.preventDefault();
  if (key === "escape" && document.querySelector("dialog[open]")) return;
  if (button && (key === "enter" || (key === " " && button.id !== "flip"))) return;
  if (["lesson", "who", "name"].includes(shown.ask?.sort) && /^\p{L}$/u.test(key)) return line.focus();
  if (key !== "enter" && !shown.keys.includes(key)) return;
  event.preventDefault();
  if (event.repeat || (key === " " && !settled(byId("flip")))) return;
  closeDialogs();
  if (key === "enter") line.focus();
  else send("press", { key });
});

// Firefox would otherwise click a focused Flip when Space comes up, and turn a second card.
byId("flip").addEventListener("keyup", (event) => event.key === " " && event.preventDefault());

line.addEventListener("input", () => send("writing"));
byId("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  send("line", { text: line.value });
  if (shown.ask?.sort === "lesson") line.value = "";
  else leaveBox();
});
