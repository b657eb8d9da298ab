// Shows each view that the game sends.

import { drawControls, drawPanel } from "./buttons.js";
import { useLetters } from "./cards.js";
import { drawClock } from "./clock.js";
import { all, byId, make, root, stale, still, write } from "./elements.js";
import { arrange } from "./layout.js";
import { celebrate, cheer } from "./party.js";
import { bigPicture, sign, sticker } from "./pictures.js";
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
  for (const name of ["four_colours", "one_card", "lesson"]) root.toggleAttribute(`data-${name.replace("_", "-")}`, look[name]);
  byId("listening").classList.toggle("on", listening);
  byId("stickers").hidden = !stickers;
  write(byId("stickers"), Array.from({ length: stickers }, (_, place) => sticker(place)).slice(-3).join(""));
}

function drawCard({ card, offer, table, words }, before) {
  const { name, home, score, ...picture } = card;
  if (stale(byId("card"), [picture, words.letters])) {
    byId("card").replaceChildren(bigPicture(picture));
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
  if (stale(byId("answers"), [offer.question, table.flips])) byId("answers").replaceChildren();
  drawControls(byId("answers"), offer.answers, true);
  drawControls(byId("controls"), offer.controls.filter(({ id }) => id !== "box"), Boolean(before));
  const box = offer.controls.find(({ id }) => id === "box");
  byId("line").placeholder = box.label;
  byId("typing").classList.toggle("named", box.named);
  // New game leads to a question, so it stays at the top, away from where Yes will be.
  const under = [...offer.controls, ...offer.more], first = ({ id }) => id === "new game";
  drawControls(byId("first"), under.filter(first));
  drawControls(byId("rest"), under.filter((each) => !first(each)));
  drawControls(byId("pile-list"), root.hasAttribute("data-lesson") ? [] : table.piles.map(({ read }) => read));
}

function drawSaid(view, before) {
  write(byId("caption"), view.caption);
  Object.assign(byId("mark"), { hidden: !view.mark, className: view.mark?.right ? "right" : "", ariaLabel: view.mark?.label });
  if (view.said === before?.said) return;
  byId("caption").scrollTop = 0;
  byId("mark").replaceChildren(sign(view.mark?.right ? "yes" : "try again"));
  write(byId("panel-reply"), byId("panel").open ? view.caption : "");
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
  drawSaid(view, before);
  drawControls(byId("languages"), view.languages);
  for (const each of byId("languages").children) each.lang = each.control.id;
  drawPanel(byId("sections"), view.panel);
  arrange();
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
