// Shows each view that the game sends.

import { drawControls, drawMore, drawPanel } from "./buttons.js";
import { useLetters } from "./cards.js";
import { drawClock } from "./clock.js";
import { all, byId, make, root, stale, still, write } from "./elements.js";
import { arrange } from "./layout.js";
import { celebrate, cheer } from "./party.js";
import { answerPicture, bigPicture, sign, sticker } from "./pictures.js";
import { appeared } from "./steady.js";

// After these milliseconds an announcement is cleared, so that a screen reader does not meet it again.
const READ_WITHIN = 5000;

function drawWords({ words, language, look, listening, stickers }) {
  root.lang = language;
  document.title = words.title;
  useLetters(words.letters);
  for (const each of all("[data-says]")) write(each, words[each.dataset.says]);
  for (const each of all("[data-label]")) each.ariaLabel = words[each.dataset.label];
  root.dataset.theme = look.theme;
  root.dataset.size = look.size;
  root.toggleAttribute("data-large", look.size > 2);
  for (const name of ["four_colours", "one_card", "lesson", "real_cards"]) root.toggleAttribute(`data-${name.replace("_", "-")}`, look[name]);
  byId("listening").classList.toggle("on", listening);
  byId("stickers").hidden = !stickers;
  write(byId("stickers"), Array.from({ length: stickers }, (_, place) => sticker(place)).slice(-3).join(""));
}

function drawCard({ card, offer, table, words }, before) {
  const { name, home, score, ...picture } = card;
  if (stale(byId("card"), [picture, words.letters])) {
    byId("card").replaceChildren(picture.picture === "rank" ? make("span", "card half", answerPicture("rank", picture.rank)) : bigPicture(picture));
    const turning = [{ transform: "perspective(60rem) rotateY(-70deg)" }, { transform: "none" }];
    if (before && !still()) byId("card").firstChild.animate(turning, { duration: 220, easing: "ease-out" });
  }
  write(byId("card-name"), name);
  write(byId("card-hour"), home);
  write(byId("score"), score);
  write(byId("action"), offer.card?.label ?? "");
  const crowns = Array.from({ length: table.suits }, (_, place) => make("span", place < table.kings ? "up" : "", sign("crown")));
  byId("crowns").replaceChildren(...crowns);
  Object.assign(byId("flip"), { control: offer.card ?? {}, ariaDisabled: offer.card ? null : "true" });
  if (!offer.card && before?.offer.card) appeared(byId("flip"));
  root.dataset.outcome = table.outcome;
  root.style.setProperty("--danger", table.outcome ? 0 : table.kings / Math.max(1, table.suits - 1));
}

function drawOffer({ offer, table }, before) {
  write(byId("question"), offer.question);
  if (stale(byId("answers"), offer.brisk || [offer.question, table.flips])) byId("answers").replaceChildren();
  drawControls(byId("answers"), offer.answers, offer.brisk && before?.offer.brisk ? "brisk" : "wary");
  for (const each of byId("answers").children) each.classList.toggle("main", each.control.id === offer.default?.id);
  drawControls(byId("controls"), offer.controls.filter(({ id }) => id !== "box"), before && "wary");
}

// When a name is wanted, the box leaves the controls and stands under the question.
function drawBox({ offer, look, words }) {
  const form = byId("typing"), line = byId("line"), box = offer.controls.find(({ id }) => id === "box");
  line.placeholder = look.naming ? words.name_box : box.label;
  form.classList.toggle("named", box.named);
  if (look.naming === root.hasAttribute("data-naming")) return;
  const focused = document.activeElement === line;
  root.toggleAttribute("data-naming", look.naming);
  if (look.naming) byId("naming").append(form);
  else byId("open-more").before(form);
  // Whoever was typing commands goes on typing. Whoever only gave a name is done with the box.
  if (look.naming) form.typist = focused;
  if (focused && form.typist) line.focus();
  else root.removeAttribute("data-typing");
}

// What the game has named, and the bar has no room for, stands beside the caption.
function drawExtras({ offer, look }, before) {
  const folded = ({ id }) => (id === "box" ? !look.naming && byId("typing").hidden : inBar(id).hidden);
  drawControls(byId("extras"), [...offer.controls.filter((each) => each.named && folded(each)), ...offer.extras], before && "wary");
}

const inBar = (id) => [...byId("controls").children].find((each) => each.control.id === id);

export function drawChoices({ offer, more, has_panel }) {
  const inView = (id) => (id === "box" ? !byId("typing").hidden : inBar(id)?.hidden === false);
  // New game leads to a question, so it stays at the top, away from where Yes will be.
  drawControls(byId("first"), [...offer.controls, ...offer.extras].filter(({ id, idle }) => id === "new game" && !idle));
  const rest = more.map((each) => ({ ...each, controls: each.controls.filter(({ id }) => !inView(id)) }));
  drawMore(byId("choices"), rest.filter(({ controls }) => controls.length));
  byId("open-panel").hidden = !has_panel;
}

export function redraw(view, before) {
  arrange(() => drawExtras(view, before));
  if (byId("more").open) drawChoices(view);
}

function drawSaid(view, before) {
  write(byId("caption"), view.caption);
  Object.assign(byId("mark"), { hidden: !view.mark, className: view.mark?.right ? "right" : "", ariaLabel: view.mark?.label });
  if (view.said === before?.said) return;
  byId("caption").scrollTop = 0;
  byId("mark").replaceChildren(sign(view.mark?.right ? "yes" : "try again"));
  for (const dialog of all("dialog")) write(dialog.querySelector(".seen-reply"), dialog.open ? view.caption : "");
  // A dialog hides the rest of the page from a screen reader, so each has a live region of its own.
  const region = (all("dialog[open]")[0] ?? byId("game")).querySelector(".reply");
  const reply = make("p", "", view.announce);
  for (const each of all(".reply")) each.replaceChildren();
  if (view.announce) region.append(reply);
  setTimeout(() => reply.remove(), READ_WITHIN);
}

export function draw(view, before) {
  byId("game").hidden = false;
  byId("closed").hidden = true;
  drawWords(view);
  drawCard(view, before);
  drawOffer(view, before);
  drawBox(view);
  drawSaid(view, before);
  drawPanel(byId("sections"), view.panel);
  redraw(view, before);
  drawClock(view, before);
  if (!before || view.said === before.said) return;
  const earned = (each) => each.table.outcome === "won" || each.card.picture === "sticker";
  if (earned(view) && !earned(before)) celebrate();
  else if (view.mark?.right && view.caption !== before.caption) cheer(byId("card"));
}

export function drawClosed(view) {
  for (const dialog of all("dialog")) dialog.close();
  byId("game").hidden = true;
  Object.assign(byId("closed"), { hidden: false, textContent: view?.words.closed ?? "" }).focus();
}
