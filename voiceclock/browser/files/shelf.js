// The browser's storage, one tab at a time, and files to carry it away in.

import { onIosHomeScreen } from "./device.js";
import { all, make } from "./elements.js";

const PLACE = `voiceclock ${new URL(".", location).pathname} `; // two sites may share an origin
const LARGEST_COPY = 2_000_000;

function tried(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise; // storage is refused, or full
  }
}

export const shelf = {
  everything() {
    const ours = tried(() => Object.entries(localStorage), []).filter(([key]) => key.startsWith(`${PLACE}/`));
    return JSON.stringify(Object.fromEntries(ours.map(([key, text]) => [key.slice(PLACE.length + 1), text])));
  },
  put: (name, text) => tried(() => (localStorage.setItem(`${PLACE}/${name}`, text), true), false),
  remove: (name) => tried(() => (localStorage.removeItem(`${PLACE}/${name}`), true), false),
  // Reads or sets what the loading screen must know before the game has started.
  preference(name, value) {
    if (value !== undefined) tried(() => localStorage.setItem(PLACE + name, value));
    return value ?? tried(() => localStorage.getItem(PLACE + name), null);
  },
};

// The newest tab takes the game, and the one that had it stops.
export function claimTheGame(giveWay) {
  // Where there are no locks, as without HTTPS, a tab notices another's first save.
  if (!navigator.locks) return addEventListener("storage", ({ key }) => key?.startsWith(`${PLACE}/`) && giveWay());
  return new Promise((resolve) => {
    const hold = () => new Promise(() => resolve());
    navigator.locks.request(PLACE, { steal: true }, hold).catch((error) => (error.name === "AbortError" ? giveWay() : resolve()));
  });
}

// Resolves with whether the file was handed over. A link downloads nothing from the home screen of iOS.
export async function saveFile(text) {
  const file = new File([text], "clock-patience.json", { type: "application/json" });
  if (onIosHomeScreen) return navigator.share({ files: [file] }).then(() => true, () => false);
  Object.assign(make("a", ""), { href: URL.createObjectURL(file), download: file.name }).click();
  return true;
}

// Resolves with the bytes, or with null if no file was chosen. Only enough of a huge file is read to tell that it is too large.
export async function pickFile() {
  // On iOS an input that is not in the document may never report.
  const input = (all("dialog[open]")[0] ?? document.body).appendChild(Object.assign(make("input", ""), { type: "file", hidden: true }));
  input.onclick = (event) => event.stopPropagation();
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  const [file] = input.files;
  input.remove();
  return file ? new Uint8Array(await file.slice(0, LARGEST_COPY + 1).arrayBuffer()) : null;
}
