// Stands in for speechSynthesis. `window.spoken` has what was said, and by whom.
({ late = 0, ends = true, voices = [["Far away", "en-GB", false], ["Near", "en-GB", true], ["Cerca", "es-MX", true]] }) => {
  window.spoken = [];
  const all = voices.map(([name, lang, localService]) => ({ name, lang, localService, voiceURI: name }));
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  let began;
  const speechSynthesis = {
    getVoices: () => (began && Date.now() - began >= late ? all : []),
    cancel() {},
    speak(utterance) {
      began ??= Date.now();
      if (utterance.text) spoken.push([utterance.voice?.name, utterance.text]);
      if (ends) setTimeout(() => utterance.onend?.(), window.speakingTime ?? 1);
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value: speechSynthesis });
}
