// Shows each view that the game sends, and passes on what the player does.

import { largeCard, unknownCard } from "./cards.js";
import { buildClock, drawClock } from "./clock.js";

const KEY_NAMES = { ArrowLeft: "left", ArrowRight: "right" };
const byId = (id) => document.getElementById(id);
const socket = new WebSocket(new URL("game", location.href.replace("http", "ws")));
let shown = null;

function send(type, fields) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, ...fields }));
}

function drawCard(view) {
  const face = view.card ? largeCard(view.card) : view.asking && unknownCard();
  byId("card").classList.toggle("back", !face);
  byId("card").replaceChildren(...(face ? [face] : []));
  byId("card-name").textContent = view.card?.name ?? (view.asking ? "What is it?" : "Ready to flip");
  const place = view.hour ? view.piles[view.hour - 1].name : view.asking === "hour" ? "Where does it go?" : "";
  byId("card-hour").textContent = view.result ? `Game over. You ${view.result}.` : place;
  byId("score").textContent = `Cards: ${view.turned} of ${view.cards}\nKings: ${view.kings} of ${view.cards / 13}`;
}

function drawSigns(view) {
  byId("profile").textContent = view.profile;
  byId("listening").textContent = view.listening ? "Listening" : "Not listening";
  byId("listening").classList.toggle("on", view.listening);
  byId("command").textContent = view.command && `Last command: ${view.command}`;
  byId("caption").setAttribute("aria-live", view.announce ? "polite" : "off");
  if (view.said !== shown?.said) byId("caption").replaceChildren(view.caption);
}

function drawControls(view) {
  byId("auto").textContent = view.auto ? "Stop" : "Auto";
  byId("auto").dataset.command = view.auto ? "stop" : "auto";
  for (const button of document.querySelectorAll("[data-command=yes], [data-command=no]")) {
    if (!view.yes_or_no && button === document.activeElement) byId("flip").focus();
    button.hidden = !view.yes_or_no;
  }
  document.documentElement.dataset.theme = byId("theme").value = view.theme;
  document.documentElement.toggleAttribute("data-four-colours", view.four_colours);
  byId("four-colours").setAttribute("aria-pressed", view.four_colours);
}

socket.onmessage = ({ data }) => {
  const view = JSON.parse(data);
  if (!view) return;
  drawCard(view);
  drawSigns(view);
  drawControls(view);
  drawClock(view, shown);
  shown = view;
};

socket.onclose = () => {
  if (shown) drawSigns({ ...shown, listening: false });
  byId("closed").textContent = "The game has ended. Start voiceclock again to play.";
  for (const control of document.querySelectorAll("button, select, input")) control.disabled = true;
};

buildClock((number) => send("pile", { number }));

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.dataset.command) send("button", { name: button.dataset.command });
  if (event.pointerType) button?.blur(); // so that Space still flips after a click
});

document.addEventListener("keydown", (event) => {
  const control = event.target.closest("button, select, input");
  const key = KEY_NAMES[event.key] ?? event.key.toLowerCase();
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (key === "escape" && control?.id === "line") control.blur();
  const controlsOwn = control && (control.tagName === "BUTTON" ? [" ", "enter"].includes(key) : key !== "escape");
  if (controlsOwn || !(key === "enter" || shown?.keys.includes(key))) return;
  event.preventDefault();
  if (key === "enter") byId("line").focus();
  else if (!event.repeat) send("press", { key });
});

byId("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  send("line", { text: byId("line").value });
  byId("line").value = "";
  byId("line").blur();
});

const choose = (fourColours) => send("look", { theme: byId("theme").value, four_colours: fourColours });
byId("theme").addEventListener("change", () => choose(shown.four_colours));
byId("four-colours").addEventListener("click", () => choose(!shown.four_colours));
