// Chooses among the device's own voices.

import { sleep } from "./device.js";

const VOICES_COME_WITHIN = 2000; // milliseconds
let waited, lastTold, tell = () => {};

export function onVoices(listener) {
  tell = listener;
}

// Android writes tags such as en_US and spa-ES-f000.
export function localeOf(tag) {
  const [, language = "und", region = ""] = /^([a-z]{2,3})(?:[-_]([a-z]{2}|\d{3})[a-z]?)?(?:$|[-_])/i.exec(tag) ?? [];
  return new Intl.Locale(region ? `${language}-${region}` : language);
}

// A voice that is known not to be local would send every word to a server.
function ownVoices(language) {
  const spoken = navigator.languages.map(localeOf).find((each) => each.language === language && each.region);
  const { region } = spoken ?? new Intl.Locale(language).maximize();
  // Apple's list begins with its joke voices.
  const rank = (voice) => 4 * !/speech\.synthesis|eloquence/.test(voice.voiceURI) + 2 * (localeOf(voice.lang).region === region) + Boolean(voice.default);
  const own = (globalThis.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService && localeOf(voice.lang).language === language);
  return own.toSorted((a, b) => rank(b) - rank(a));
}

export async function chooseVoice({ language, voice }) {
  waited ??= sleep(VOICES_COME_WITHIN).then(() => true);
  while (!ownVoices(language).length && !(await Promise.race([waited, sleep(50)])));
  const voices = ownVoices(language), names = voices.map(({ name }) => name);
  if (lastTold !== (lastTold = `${language} ${names}`)) tell(names);
  return voices.find(({ name }) => name === voice) ?? voices[0];
}
