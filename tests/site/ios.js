// Stands in for an iPad with iOS 16.4 to 18.3, in Safari or on the home screen. `window.ios` has what became of things.
(standalone) => {
  const give = (properties) => Object.entries(properties).forEach(([name, value]) => Object.defineProperty(navigator, name, { value }));
  window.ios = { contexts: [], sounded: 0, shared: [], cancels: false, inCall: false, locked: false, collected: 0 };
  give({ platform: "MacIntel", maxTouchPoints: 5, standalone, audioSession: { type: "auto" } });
  for (const name of ["Iterator", "Promise.withResolvers", "Object.groupBy", "Map.groupBy", "Array.fromAsync", "URL.canParse", "URL.parse", "Element.prototype.checkVisibility", "Set.prototype.union"]) {
    const path = name.split("."), last = path.pop();
    delete path.reduce((owner, part) => owner[part], window)[last];
  }

  // A module that declares a struct needs the garbage collection that crashes iOS 18.
  const compile = WebAssembly.compile;
  WebAssembly.compile = (bytes) => ((ios.collected += new Uint8Array(bytes)[11] === 0x5f), compile(bytes));

  // The ring switch is on, and a context that a call has suspended resumes only within a tap.
  window.AudioContext = class extends AudioContext {
    constructor() { super(); ios.contexts.push(this); }
    resume() { return ios.inCall || (ios.called && !window.event?.isTrusted) ? new Promise(() => {}) : super.resume(); }
  };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...when) {
    ios.sounded += navigator.audioSession.type !== "auto" && this.context.state === "running";
    start.apply(this, when);
  };
  const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = (wanted) => (navigator.audioSession.type === "playback" ? Promise.reject(new DOMException("", "InvalidStateError")) : getUserMedia(wanted));

  give({ wakeLock: { request: async () => ((ios.locked = !standalone), { release() { [ios.locked, this.released] = [false, true]; } }) } });
  ios.screenStaysOn = () => ios.locked || [...document.querySelectorAll("video")].some((film) => !film.paused && !film.muted && !film.loop && film.videoWidth > 0 && film.webkitAudioDecodedByteCount > 0);

  give({
    async share({ files: [file] }) {
      if (ios.cancels) throw new DOMException("", "AbortError");
      ios.shared.push(await file.text());
    },
  });
  if (standalone) HTMLAnchorElement.prototype.click = () => {};
  HTMLInputElement.prototype.click = function () { if (this.isConnected) HTMLElement.prototype.click.call(this); };
}
