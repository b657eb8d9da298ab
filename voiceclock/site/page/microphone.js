// Passes the microphone to the ear, except while the game speaks: a browser cannot take that voice out.

const RINGING = 250; // milliseconds for which the game's voice may still be in the room
let worker, stream, opening, context = "", quietFrom = 0;

export function setContext(listeningFor) {
  context = listeningFor;
  for (const track of stream?.getTracks() ?? []) track.enabled = Boolean(context);
}

export function setSpeaking(speaking) {
  quietFrom = speaking ? Infinity : performance.now() + RINGING;
}

function startEar(heard) {
  const ear = new Worker(new URL("ear-worker.js", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    ear.onerror = reject;
    ear.onmessage = ({ data }) => (data === "ready" ? resolve(ear) : data === "failed" ? reject() : heard(...data));
  });
}

async function open(heard, works) {
  stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1, echoCancellation: false, noiseSuppression: false } });
  stream.getTracks()[0].onended = () => {
    opening = null;
    works(false);
  };
  const audio = new AudioContext();
  await audio.audioWorklet.addModule(new URL("frames.js", import.meta.url));
  worker ??= await startEar(heard);
  const frames = new AudioWorkletNode(audio, "frames");
  frames.port.onmessage = ({ data }) => {
    if (context) worker.postMessage([performance.now() < quietFrom ? data.fill(0) : data, context]);
  };
  audio.createMediaStreamSource(stream).connect(frames).connect(audio.destination);
  audio.resume();
}

export async function openMicrophone(heard, works) {
  try {
    await (opening ??= open(heard, works));
    works(true);
  } catch {
    for (const track of stream?.getTracks() ?? []) track.stop();
    opening = null;
    works(false);
  }
}
