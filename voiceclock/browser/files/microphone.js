// Opens the microphone, and hands on its frames. There is never more than one audio graph.

import { sleep, useSoundFor } from "./device.js";

const RECOVERS_WITHIN = 3000; // milliseconds. A headset stops the sound for a moment as it is plugged in or opened.
// "all" asks for the device's own voices to be cancelled too, and an older browser reads it as true.
// The gain is left alone, because own_voice.py compares one level with another.
const WANTED = { channelCount: 1, echoCancellation: "all", noiseSuppression: false, autoGainControl: false };
let line;

function release({ stream, audio }) {
  for (const track of stream?.getTracks() ?? []) track.stop();
  if (audio && audio.state !== "closed") audio.close();
}

export function closeMicrophone() {
  if (!line) return;
  release(line);
  line = null;
  useSoundFor("playback");
}

// `on` has opened, frame, interrupted, and lost with its news. None is called after a close.
export async function openMicrophone(on) {
  if (line) return;
  const mine = (line = {}), lose = (news) => line === mine && on.lost(news);
  let trouble = "microphone_refused";
  await null; // The game is still answering, and must not be called back yet.
  try {
    useSoundFor("play-and-record");
    mine.stream = await navigator.mediaDevices.getUserMedia({ audio: WANTED });
    if (line !== mine) return release(mine);
    trouble = "ear_not_loaded";
    const audio = (mine.audio = new AudioContext()), [track] = mine.stream.getTracks();
    await audio.audioWorklet.addModule(new URL("frames.js", import.meta.url));
    if (line !== mine) return;
    const frames = new AudioWorkletNode(audio, "frames");
    frames.port.onmessage = ({ data }) => line === mine && on.frame(data);
    frames.onprocessorerror = () => lose("microphone_closed");
    (mine.source = audio.createMediaStreamSource(mine.stream)).connect(frames).connect(audio.destination);

    // A call mutes the track or suspends the context, and neither is sure to come back.
    const passing = () => audio.state === "running" && track.readyState === "live" && !track.muted;
    const check = async () => {
      if (line !== mine) return;
      on.interrupted(!passing());
      if (passing()) return;
      audio.resume().catch(() => {});
      await sleep(RECOVERS_WITHIN);
      if (!passing()) lose("microphone_closed");
    };
    audio.onstatechange = track.onmute = track.onunmute = track.onended = check;
    on.opened();
    await check();
  } catch {
    lose(trouble);
  }
}
