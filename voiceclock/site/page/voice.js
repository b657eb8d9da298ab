// The device's own voices, and the game's sounds.

const USUAL_RATE = 175; // words a minute, at a browser's rate of 1
const VOICES_COME_WITHIN = 2000; // milliseconds
const synthesis = globalThis.speechSynthesis;
const buffers = new Map();
let audio, current, waited, lastTold, tell = () => {}, sounding = [];

const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const gainOf = (volume) => 10 ** (((volume - 8) * 4) / 20);

// Within a tap, or Safari stays silent.
export function wakeSound() {
  audio = globalThis.AudioContext && new AudioContext();
  if (synthesis) synthesis.speak(new SpeechSynthesisUtterance(""));
}

export function onVoices(listener) {
  tell = listener;
}

// A voice that is not local would send every word, and so a player's name, to a server.
function ownVoices(language) {
  const own = (synthesis?.getVoices() ?? []).filter((voice) => voice.localService && voice.lang.toLowerCase().startsWith(language));
  return own.toSorted((a, b) => rank(b) - rank(a));
}

// Apple's list begins with its joke voices.
const rank = (voice) => 4 * !/speech\.synthesis|eloquence/.test(voice.voiceURI) + 2 * (voice.lang === navigator.language) + Boolean(voice.default);

async function chooseVoice({ language, voice }) {
  waited ??= sleep(VOICES_COME_WITHIN).then(() => true);
  while (!ownVoices(language).length && !(await Promise.race([waited, sleep(50)])));
  const voices = ownVoices(language), names = voices.map(({ name }) => name);
  if (lastTold !== (lastTold = `${language} ${names}`)) tell(names);
  return voices.find(({ name }) => name === voice) ?? voices[0];
}

function load([effect, value]) {
  const name = `sounds/${effect}-${value}.mp3`;
  if (!buffers.has(name)) buffers.set(name, fetch(name).then((file) => file.arrayBuffer()).then((bytes) => audio.decodeAudioData(bytes)));
  return buffers.get(name);
}

// One after another. Gives their length in seconds.
export async function play({ sounds, volume, mono }, wanted = () => true) {
  if (!audio || !sounds.length) return 0;
  if (audio.state !== "running") audio.resume();
  const loaded = await Promise.all(sounds.map(load)).catch(() => []);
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
  const utterance = Object.assign(new SpeechSynthesisUtterance(sentence), { voice, lang: voice.lang, rate: rate / USUAL_RATE, volume: gainOf(volume) ** 0.5 });
  synthesis.speak(utterance);
  const longest = 1500 + (2 * sentence.split(" ").length * 60_000) / rate;
  return Promise.race([new Promise((resolve) => (utterance.onend = utterance.onerror = () => resolve(true))), sleep(longest)]);
}

export function hush() {
  current = null;
  synthesis?.cancel();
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
  for (const sentence of voice ? speech.text.split(/(?<=[.!?])\s+/) : []) {
    if (wanted() && !(await utter(sentence, voice, speech)) && wanted()) synthesis.cancel();
  }
  const seconds = await play(those(false), wanted);
  if (speech.lingers) await sleep(seconds * 1000);
  if (wanted()) finished();
}
