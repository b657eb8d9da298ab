// Keeps the one worker that hears, and notices when it has stopped.

import { keepModelsOffline } from "./updates.js";

const STALLED = 100, DEAD = 600; // frames of 32 ms, sent with no answer
const LOADS_SOMETHING_WITHIN = 90_000; // milliseconds
let ear;

export function stopEar() {
  ear?.worker.terminate();
  clearTimeout(ear?.patience);
  ear = null;
}

// `on` has loading, ready, letter, stalled and failed. None is called after a stop.
export function startEar(models, on) {
  stopEar();
  const worker = new Worker(new URL("ear-worker.js", import.meta.url), { type: "module" });
  const fail = (reason) => {
    if (ear !== mine) return;
    console.error("The ear has failed.", reason);
    stopEar();
    on.failed();
  };
  const mine = (ear = { worker, on, fail, ready: false, unanswered: 0 });
  const wait = () => (mine.patience = setTimeout(fail, LOADS_SOMETHING_WITHIN, "It did not load."));
  let progress;
  worker.onerror = worker.onmessageerror = (event) => fail(event.message);
  worker.onmessage = ({ data: { loading, ready, letter, failed } }) => {
    if (ear !== mine) return;
    const wasStalled = mine.unanswered >= STALLED;
    mine.unanswered = 0;
    if (wasStalled) on.stalled(false);
    if (loading || ready) clearTimeout(mine.patience);
    if (loading) wait();
    if (loading && progress !== (progress = loading[0])) on.loading(...loading);
    if (ready) {
      mine.ready = true;
      keepModelsOffline(models);
      on.ready();
    }
    if (letter) on.letter(letter);
    if (failed) fail(failed);
  };
  wait();
  worker.postMessage({ models });
}

export function tellEar(letter) {
  ear?.worker.postMessage({ letter });
}

// `at` is when the microphone gave it. A browser says nothing when it kills a worker, so silence is counted.
export function giveEar(frame, at) {
  if (!ear?.ready) return;
  ear.worker.postMessage({ frame, at });
  if (at && ++ear.unanswered === STALLED) ear.on.stalled(true);
  else if (ear.unanswered === DEAD) ear.fail("It does not answer.");
}
