// In place of a connection: the game itself, in this tab. It has the same exports as the desktop's link.js.

import { announce, doorway, showProgress, useLanguage } from "./door.js";
import { openMicrophone, setContext, setSpeaking } from "./microphone.js";
import { startPython } from "./python.js";
import { claimTheGame, pickFile, saveFile, shelf } from "./shelf.js";
import { keepOffline, updateIfWaiting } from "./updates.js";
import { hush, onVoices, play, say, wakeSound } from "./voice.js";

const asked = new URLSearchParams(location.search);
let game, timer, playing = false;

// Calls into the game never overlap, since each comes from an event of its own.
function call(name, ...values) {
  if (!playing) return;
  const seconds = game[name](...values);
  clearTimeout(timer);
  if (Number.isFinite(seconds)) timer = setTimeout(call, seconds * 1000 + 5, "tick");
}

async function save() {
  if (await saveFile(game.saved_copy())) call("copy_saved");
}

async function restore() {
  const content = await pickFile();
  if (content) call("bring_back", content);
}

export function send(message) {
  if (message.type === "save") save();
  else if (message.type === "restore") restore();
  else call("message", JSON.stringify(message));
}

function keepScreenOn() {
  if (playing && !document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

function browserFor(page) {
  const later = (name) => (...values) => setTimeout(call, 0, name, ...values);
  onVoices((names) => later("voices")(JSON.stringify(names)));
  return {
    show: (view) => page.show(JSON.parse(view)),
    play: (sound) => play(JSON.parse(sound)),
    say(speech) {
      speech = JSON.parse(speech);
      setSpeaking(true);
      say(speech, () => {
        setSpeaking(false);
        later("finished")(speech.number);
      });
    },
    listen: setContext,
    open_microphone: () => openMicrophone(later("heard"), later("hearing")),
    log: (line) => asked.has("log") && console.info(line),
  };
}

function giveWay() {
  playing = false;
  hush();
  setContext("");
  announce("elsewhere");
}

export async function connect(page) {
  await useLanguage(shelf.preference("language") ?? navigator.language.slice(0, 2));
  try {
    const python = await startPython(showProgress);
    const { Game } = python.pyimport("voiceclock.site.game");
    const make = (texts) => Game(browserFor(page), texts, asked.get("deal") ?? "", navigator.language.slice(0, 2));
    // Only to look. Another tab may still be playing, so the files are read afresh once this one has the game.
    game = make({ ...shelf, put: () => true, remove: () => true });
    await useLanguage(shelf.preference("language", game.language));
    if (game.between_games) await updateIfWaiting();
    keepOffline();
    const screenReader = await doorway(shelf.preference("reader") === "true", wakeSound);
    shelf.preference("reader", screenReader);
    await claimTheGame(giveWay);
    game = make(shelf);
    playing = true;
    call("begin", screenReader);
  } catch (error) {
    announce("failed");
    throw error;
  }
  navigator.storage?.persist?.();
  keepScreenOn();
  document.addEventListener("visibilitychange", keepScreenOn);
}
