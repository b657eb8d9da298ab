// Stands in for speechSynthesis. `window.spoken` has what was said, and by whom.
({ late = 0, ends = true, voices = [["Far away", "en-GB", false], ["Near", "en-GB", true], ["Cerca", "es-MX", true]] }) => {
  window.spoken = [];
  const all = voices.map(([name, lang, localService]) => ({ name, lang, localService, voiceURI: name }));
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  let began, ending, cancelled = 0;
  const speechSynthesis = {
    speaking: false,
    getVoices: () => (began && Date.now() - began >= late ? all : []),
    cancel() {
      clearTimeout(ending);
      [this.speaking, cancelled] = [false, Date.now()];
    },
    speak(utterance) {
      began ??= Date.now();
      if (Date.now() - cancelled < 100) return; // as some engines drop it
      if (utterance.text) spoken.push([utterance.voice?.name, utterance.text]);
      this.speaking = true;
      if (ends) ending = setTimeout(() => ((this.speaking = false), utterance.onend?.()), window.speakingTime ?? 1);
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value: speechSynthesis });
}
