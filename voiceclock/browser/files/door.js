// What is shown before the game: progress, and the one tap that a browser needs before it may speak.

import { all, byId, make, root } from "./elements.js";

const heading = make("h1", ""), status = make("p", ""), progress = make("progress", "");
const door = document.body.appendChild(Object.assign(make("main", "", heading, status, progress), { id: "door" }));
status.role = "status";
let everyLanguage, words;

export async function loadWords() {
  everyLanguage = await (await fetch("door.json")).json();
}

export function useLanguage(code) {
  const known = code in everyLanguage ? code : "en";
  if (words === everyLanguage[known]) return;
  words = everyLanguage[(root.lang = known)];
  document.title = heading.textContent = words.title;
  progress.ariaLabel = status.textContent = words.loading;
}

export function showProgress(share) {
  progress.value = share;
}

// Resolves with whether a screen reader is to speak. `tapped` runs within the tap itself. `note` may name a line to show.
export function doorway(readerLastTime, tapped, note) {
  const ways = [[words.begin, false], [words.begin_with_reader, true]];
  return new Promise((resolve) => {
    const buttons = (readerLastTime ? ways.toReversed() : ways).map(([label, reader]) => {
      const onclick = (event) => {
        event.stopPropagation();
        tapped();
        door.remove();
        resolve(reader);
      };
      return Object.assign(make("button", "", label), { onclick });
    });
    buttons[0].className = "main";
    if (note) buttons[0].setAttribute("aria-describedby", "note");
    door.replaceChildren(heading, ...buttons, Object.assign(make("p", "", words[note] ?? ""), { id: "note" }));
    buttons[0].focus();
  });
}

export function announceElsewhere() {
  for (const dialog of all("dialog")) dialog.close();
  for (const main of all("main")) main.hidden = true;
  Object.assign(byId("closed"), { hidden: false, textContent: words.elsewhere, onclick: () => location.reload() }).focus();
}
