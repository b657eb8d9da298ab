// Passes the microphone to the ear, except while the game speaks: a browser cannot take that voice out.

import { sleep, useSoundFor } from "./device.js";

const RINGING = 250; // milliseconds for which the game's voice may still be in the room
const RECOVERS_WITHIN = 1500; // Plugging in a headset stops the sound for a moment.
const EAR_COMES_WITHIN = 240_000;
let ear, line, context = "", quietFrom = 0;

export function setContext(listeningFor) {
  context = listeningFor;
}

export function setSpeaking(speaking) {
  quietFrom = speaking ? Infinity : performance.now() + RINGING;
}

function startEar(heard) {
  const worker = new Worker(new URL("ear-worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }) => (data === "ready" ? resolve(worker) : data === "failed" ? reject() : line && heard(...data));
    setTimeout(reject, EAR_COMES_WITHIN);
  }).catch((error) => {
    worker.terminate();
    ear = null;
    throw error;
  });
}

function release({ stream, audio }) {
  for (const track of stream?.getTracks() ?? []) track.stop();
  if (audio && audio.state !== "closed") audio.close();
}

// Gives whether it was open, or being opened.
export function closeMicrophone() {
  if (!line) return false;
  release(line);
  line = null;
  useSoundFor("playback");
  return true;
}

// `opened` is called once sound is passing, and `lost` with the news of why it is not. Neither is called after a close.
export async function openMicrophone(heard, opened, lost) {
  if (line) return;
  const mine = (line = {}), lose = (news) => line === mine && closeMicrophone() && lost(news);
  let trouble = "microphone_refused";
  try {
    useSoundFor("play-and-record");
    mine.stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1, echoCancellation: false, noiseSuppression: false } });
    if (line !== mine) return release(mine);
    trouble = "ear_not_loaded";
    const audio = (mine.audio = new AudioContext()), [track] = mine.stream.getTracks();
    const [worker] = await Promise.all([(ear ??= startEar(heard)), audio.audioWorklet.addModule(new URL("frames.js", import.meta.url))]);
    if (line !== mine) return;
    const frames = new AudioWorkletNode(audio, "frames");
    frames.port.onmessage = ({ data }) => {
      if (context && line === mine) worker.postMessage([performance.now() < quietFrom ? data.fill(0) : data, context]);
    };
    audio.createMediaStreamSource(mine.stream).connect(frames).connect(audio.destination);

    // A call mutes the track or suspends the context, and neither is sure to come back.
    const passing = () => audio.state === "running" && track.readyState === "live" && !track.muted;
    const check = async () => {
      if (line !== mine || passing()) return;
      audio.resume().catch(() => {});
      await sleep(RECOVERS_WITHIN);
      if (!passing()) lose("microphone_closed");
    };
    audio.onstatechange = track.onmute = track.onended = check;
    await check();
    if (line === mine) opened();
  } catch {
    lose(trouble);
  }
}
