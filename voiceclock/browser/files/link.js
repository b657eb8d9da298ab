// In place of a connection: the game itself, in this tab. It has the same exports as the desktop's link.js.

import { isIos, onHomeScreen, onIosHomeScreen } from "./device.js";
import { announceElsewhere, doorway, showProgress, useLanguage } from "./door.js";
import { closeMicrophone, openMicrophone, setContext, setSpeaking } from "./microphone.js";
import { startPython } from "./python.js";
import { keepScreenOn, letScreenSleep } from "./screen.js";
import { claimTheGame, pickFile, saveFile, shelf } from "./shelf.js";
import { keepOffline, updateIfWaiting } from "./updates.js";
import { hush, play, resumeSound, say, wakeSound } from "./voice.js";
import { onVoices } from "./voices.js";

const asked = new URLSearchParams(location.search);
let game, timer, playing = false, shown, closedUnseen = false;

// Calls into the game never overlap, since each comes from an event of its own.
function call(name, ...values) {
  if (!playing) return;
  const seconds = game[name](...values);
  clearTimeout(timer);
  if (Number.isFinite(seconds) && !document.hidden) timer = setTimeout(call, seconds * 1000 + 5, "tick");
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

// A hidden tab does not listen, and its game waits.
function followVisibility() {
  if (!playing) return;
  if (document.hidden) {
    if (closeMicrophone()) closedUnseen = true;
    letScreenSleep();
    return call("hearing", false);
  }
  stayAwake();
  if (closedUnseen) call("tell", "microphone_closed");
  else call("tick");
  closedUnseen = false;
}

function stayAwake() {
  if (!playing) return;
  resumeSound();
  keepScreenOn();
}

// Once, and in a silence, so that it is said at once and covers nothing.
function askToKeepStickers(finished) {
  if (!shown.stickers || shown.said !== finished || document.hidden || onHomeScreen || shelf.preference("asked to keep")) return;
  shelf.preference("asked to keep", true);
  if (shelf.preference("asked to keep")) call("tell", isIos ? "keep_stickers_on_ios" : "keep_stickers");
}

function microphoneLost(news) {
  call("hearing", false);
  call("tell", news);
}

function browserFor(page) {
  const later = (name) => (...values) => setTimeout(call, 0, name, ...values);
  onVoices((names) => later("voices")(JSON.stringify(names)));
  return {
    show: (view) => page.show((shown = JSON.parse(view))),
    play: (sound) => play(JSON.parse(sound)),
    say(speech) {
      speech = JSON.parse(speech);
      setSpeaking(true);
      say(speech, () => {
        setSpeaking(false);
        later("finished")(speech.number);
        setTimeout(askToKeepStickers, 0, speech.number);
      });
    },
    listen: setContext,
    open_microphone: () => openMicrophone(later("heard"), () => call("hearing", true), (news) => setTimeout(microphoneLost, 0, news)),
    close_microphone: closeMicrophone,
    log: (line) => asked.has("log") && console.info(line),
  };
}

function giveWay() {
  playing = false;
  hush();
  closeMicrophone();
  letScreenSleep();
  announceElsewhere();
}

export async function connect(page) {
  try {
    await useLanguage(shelf.preference("language") ?? navigator.language.slice(0, 2));
    const python = await startPython(showProgress);
    const { Game } = python.pyimport("voiceclock.browser.game");
    const make = (texts) => Game(browserFor(page), texts, asked.get("deal") ?? "", navigator.language.slice(0, 2));
    // Only to look. Another tab may still be playing, so the files are read afresh once this one has the game.
    game = make({ ...shelf, put: () => true, remove: () => true });
    await useLanguage(shelf.preference("language", game.language));
    if (game.between_games) await updateIfWaiting();
    if (!guard.admit()) return;
    keepOffline();
    const note = onIosHomeScreen && shelf.everything() === "{}" ? "empty_home_screen" : "";
    const screenReader = await doorway(shelf.preference("reader") === "true", () => (wakeSound(), keepScreenOn()), note);
    shelf.preference("reader", screenReader);
    await claimTheGame(giveWay);
    game = make(shelf);
    playing = true;
    call("begin", screenReader);
  } catch (error) {
    guard.fail();
    throw error;
  }
  navigator.storage?.persist?.();
  document.addEventListener("visibilitychange", followVisibility);
  for (const kind of ["click", "keydown"]) document.addEventListener(kind, stayAwake, true);
}
