// Speaks, and plays the game's sounds.

import { knowsLocalVoices, sleep, useSoundFor } from "./device.js";
import { chooseVoice, localeOf } from "./voices.js";

const USUAL_RATE = 175; // words a minute, at a browser's rate of 1
const AFTER_CANCEL = 120; // milliseconds, within which an utterance may be dropped
const synthesis = globalThis.speechSynthesis;
const buffers = new Map();
let audio, current, cancelled, sounding = [];

const gainOf = (volume) => 10 ** (((volume - 8) * 4) / 20);

// This must be called within a tap, or Safari stays silent.
export function wakeSound() {
  useSoundFor("playback");
  audio = globalThis.AudioContext && new AudioContext();
  if (synthesis) synthesis.speak(new SpeechSynthesisUtterance(""));
}

// iOS leaves the context suspended after a call, and may resume it only within a tap.
export function resumeSound() {
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

function load([effect, value]) {
  const name = `sounds/${effect}-${value}.mp3`;
  if (!buffers.has(name)) buffers.set(name, fetch(name).then((file) => file.arrayBuffer()).then((bytes) => audio.decodeAudioData(bytes)));
  return buffers.get(name);
}

// Plays the sounds one after another, and gives their length in seconds.
export async function play({ sounds, volume, mono }, wanted = () => true) {
  if (!audio || !sounds.length) return 0;
  const loaded = await Promise.all(sounds.map(load)).catch(() => []);
  // Sounds are dropped while the context is suspended, or they would all play together when it resumed.
  if (audio.state !== "running") await Promise.race([audio.resume().catch(() => {}), sleep(300)]);
  if (audio.state !== "running") return 0;
  const level = new GainNode(audio, { gain: gainOf(volume), channelCount: mono ? 1 : 2, channelCountMode: "explicit" });
  level.connect(audio.destination);
  let at = 0;
  for (const buffer of wanted() ? loaded : []) {
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(level);
    source.start(audio.currentTime + at);
    sounding.push(source);
    at += buffer.duration;
  }
  return at;
}

// `end` may never come, so a sentence is also over when it has had well more than its time.
function utter(sentence, voice, { rate, volume }) {
  const utterance = Object.assign(new SpeechSynthesisUtterance(sentence), { voice, lang: localeOf(voice.lang).baseName, rate: rate / USUAL_RATE, volume: gainOf(volume) ** 0.5 });
  synthesis.speak(utterance);
  const longest = 1500 + (2 * sentence.split(" ").length * 60_000) / rate;
  return Promise.race([new Promise((resolve) => (utterance.onend = utterance.onerror = () => resolve(true))), sleep(longest)]);
}

function cancel() {
  if (!synthesis?.speaking && !synthesis?.pending) return;
  synthesis.cancel();
  cancelled = sleep(AFTER_CANCEL);
}

export function hush() {
  current = null;
  cancel();
  for (const source of sounding.splice(0)) source.stop();
}

export async function say(speech, finished) {
  hush();
  current = speech;
  const wanted = () => current === speech, those = (under) => ({ ...speech, sounds: speech.sounds.filter((sound) => sound[2] === under) });
  play(those(true), wanted);
  const voice = speech.text && (await chooseVoice(speech));
  if (!voice) await sleep(speech.seconds * 1000);
  // Sentence by sentence, since Chrome cuts off a long one.
  for (const sentence of voice ? (knowsLocalVoices ? speech.text : speech.nameless).split(/(?<=[.!?])\s+/) : []) {
    await cancelled;
    if (wanted() && !(await utter(sentence, voice, speech)) && wanted()) cancel();
  }
  const seconds = await play(those(false), wanted);
  if (speech.lingers) await sleep(seconds * 1000);
  if (wanted()) finished();
}
