// The page's link to the game in a browser: the game itself, in this tab. Each edition supplies `connect` and `send`.

import { isIos, onHomeScreen, onIosHomeScreen } from "./device.js";
import { announceElsewhere, doorway, loadWords, showProgress, useLanguage } from "./door.js";
import { giveEar, startEar, stopEar, tellEar } from "./ear.js";
import { closeMicrophone, openMicrophone } from "./microphone.js";
import { startPython } from "./python.js";
import { keepScreenOn, letScreenSleep } from "./screen.js";
import { claimTheGame, pickFile, saveFile, shelf } from "./shelf.js";
import { keepOffline, updateIfWaiting } from "./updates.js";
import { hush, play, resumeSound, say, wakeSound } from "./voice.js";
import { onVoices } from "./voices.js";

const asked = new URLSearchParams(location.search), heldUp = { microphone: false, worker: false };
let game, timer, playing = false, shown, closedWhileHidden = false;

// Tells the game something, and lets it answer. Calls never overlap, because each comes from an event of its own.
function call(action) {
  if (!playing) return;
  action?.();
  const seconds = game.tick();
  clearTimeout(timer);
  if (Number.isFinite(seconds)) timer = setTimeout(call, seconds * 1000 + 5);
}

// This is for events that may come while the game is still answering.
const callLater = (action) => setTimeout(call, 0, action);
const tell = (news) => call(() => game.tell(news));

async function save() {
  if (await saveFile(game.saved_copy())) call(() => game.copy_saved());
}

async function restore() {
  const content = await pickFile();
  if (content) call(() => game.bring_back(content));
}

export function send(message) {
  if (message.type === "save") save();
  else if (message.type === "restore") restore();
  else call(() => game.page.message(JSON.stringify(message)));
}

// A hidden tab does not listen, and its game waits.
function followVisibility(page) {
  if (!playing) return;
  send({ type: "covered", by: document.hidden ? "hidden" : null });
  if (document.hidden) {
    letScreenSleep();
    return call(() => game.ear.let_go() && (closedWhileHidden = true));
  }
  stayAwake();
  page.opened();
  if (closedWhileHidden) tell("microphone_closed");
  closedWhileHidden = false;
}

function stayAwake() {
  if (!playing) return;
  resumeSound();
  keepScreenOn();
}

// This is asked only once. It waits for a silence, so that it interrupts nothing.
function askToKeepStickers(finished) {
  if (!shown.stickers || shown.said !== finished || document.hidden || onHomeScreen || shelf.preference("asked to keep")) return;
  shelf.preference("asked to keep", true);
  if (shelf.preference("asked to keep")) tell(isIos ? "keep_stickers_on_ios" : "keep_stickers");
}

// Sound passes while neither the microphone nor the worker holds it up.
function holdUp(part, held) {
  heldUp[part] = held;
  call(() => game.ear.passing(!heldUp.microphone && !heldUp.worker));
}

const microphoneNews = {
  opened: () => call(() => game.ear.microphone_opened()),
  frame: (frame) => giveEar(frame, Date.now()),
  interrupted: (held) => holdUp("microphone", held),
  lost: (news) => call(() => game.ear.microphone_lost(news)),
};

const earNews = {
  loading: (percent, megabytes) => call(() => game.ear.loading(percent, megabytes)),
  ready() {
    holdUp("worker", false);
    call(() => game.ear.ready());
  },
  letter: (text) => call(() => game.ear.receive(text)),
  stalled: (held) => holdUp("worker", held),
  failed: () => call(() => game.ear.worker_failed()),
};

function stopListening() {
  closeMicrophone();
  stopEar();
}

// What browser/tab.py calls a Tab.
function tabFor(page) {
  onVoices((names) => callLater(() => game.voice.found(JSON.stringify(names))));
  return {
    show: (view) => page.show((shown = JSON.parse(view))),
    remember(language, underWay) {
      useLanguage(shelf.preference("language", language));
      shelf.preference("under way", underWay);
    },
    play: (sound) => play(JSON.parse(sound)),
    say(speech) {
      speech = JSON.parse(speech);
      say(speech, () => {
        callLater(() => game.voice.finished(speech.number));
        setTimeout(askToKeepStickers, 0, speech.number);
      });
    },
    remember_listening: (on) => shelf.preference("listening", on),
    open_microphone: () => void openMicrophone(microphoneNews),
    close_microphone: stopListening,
    start_ear: (models) => startEar(JSON.parse(models), earNews),
    tell_ear: tellEar,
    log: (line) => asked.has("log") && console.info(line),
  };
}

function giveWay() {
  playing = false;
  hush();
  stopListening();
  letScreenSleep();
  announceElsewhere();
}

export async function connect(page) {
  try {
    const deviceLanguage = navigator.language.slice(0, 2), lastLanguage = shelf.preference("language") ?? "";
    await loadWords();
    useLanguage(lastLanguage || deviceLanguage);
    const python = await startPython(showProgress);
    game = python.pyimport("voiceclock.browser.game").Game(tabFor(page));
    if (shelf.preference("under way") !== "true") await updateIfWaiting();
    if (!guard.admit()) return;
    keepOffline();
    const note = onIosHomeScreen && shelf.everything() === "{}" ? "empty_home_screen" : "";
    const screenReader = await doorway(shelf.preference("reader") === "true", () => (wakeSound(), keepScreenOn()), note);
    shelf.preference("reader", screenReader);
    await claimTheGame(giveWay);
    playing = true;
    const listened = shelf.preference("listening") === "true";
    call(() => game.begin(shelf, asked.get("deal") ?? "", screenReader, listened, deviceLanguage, lastLanguage));
  } catch (error) {
    guard.fail();
    throw error;
  }
  navigator.storage?.persist?.();
  document.addEventListener("visibilitychange", () => followVisibility(page));
  for (const kind of ["click", "keydown"]) document.addEventListener(kind, stayAwake, true);
}
