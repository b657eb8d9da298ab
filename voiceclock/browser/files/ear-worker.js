// Fetches and runs the models for browser/ear.py, away from the page. ear.js is the other end.

import * as ort from "./ear/ort.wasm.min.js";
import { fetched, startPython } from "./python.js";

const RUNTIME = ["runtime.wasm", "silero.onnx", "ear.zip"];
const ARRAYS = { float32: Float32Array, int32: Int32Array, int64: BigInt64Array };
const sessions = new Map();
ort.env.wasm.numThreads = 1;
ort.env.wasm.wasmPaths = { mjs: new URL("ear/ort-wasm-simd-threaded.js", import.meta.url).href };

// What ear.py calls a Worker.
const worker = {
  tensor: (kind, content, ...shape) => new ort.Tensor(kind, new ARRAYS[kind](content.toJs().buffer), shape),
  async run(model, names, ...tensors) {
    const inputs = Object.fromEntries(names.split(" ").map((name, place) => [name, tensors[place]]));
    return Object.entries(await sessions.get(model).run(inputs));
  },
  tell: (letter) => postMessage({ letter }),
};

// The build has compressed each file, because many hosts will not. A Response would hold the result twice over.
async function unpacked(body, size) {
  const content = new Uint8Array(size);
  let filled = 0;
  const write = (chunk) => {
    content.set(chunk, filled);
    filled += chunk.length;
  };
  await body.pipeThrough(new DecompressionStream("gzip")).pipeTo(new WritableStream({ write }));
  return content;
}

async function* download(names) {
  const sizes = await (await fetched("ear/sizes.json")).json(), path = (name) => `ear/${name}.bin`;
  const sum = (some) => some.reduce((bytes, name) => bytes + sizes[name].packed, 0);
  const kept = await Promise.all(names.map((name) => globalThis.caches?.match(path(name)).catch(() => {})));
  const megabytes = Math.round(sum(names.filter((_, place) => !kept[place])) / 1e6);
  let done = 0;
  const count = (chunk, onward) => {
    postMessage({ loading: [10 * Math.floor((10 * (done += chunk.length)) / sum(names)), megabytes] });
    onward.enqueue(chunk);
  };
  for (const name of names) {
    const body = (await fetched(path(name))).body.pipeThrough(new TransformStream({ transform: count }));
    yield [name, await unpacked(body, sizes[name].whole)];
  }
}

async function start(models) {
  const starting = startPython(() => {});
  for await (const [name, content] of download([...RUNTIME, ...models])) {
    if (name.endsWith(".wasm")) ort.env.wasm.wasmBinary = content;
    else if (name.endsWith(".zip")) (await starting).unpackArchive(content, "zip", { extractDir: "/code" });
    else sessions.set(name, await ort.InferenceSession.create(content));
  }
  ort.env.wasm.wasmBinary = undefined;
  return (await starting).pyimport("voiceclock.browser.ear").WorkerEar(worker, "/code/whisper");
}

let ear, queue = Promise.resolve();

async function finish(coroutine) {
  await coroutine;
  coroutine.destroy();
}

async function take({ models, letter, frame, at }) {
  if (letter) return finish(ear.receive(letter));
  if (frame) {
    await finish(ear.hear(frame, at && (Date.now() - at) / 1000));
    return postMessage({});
  }
  ear = await start(models);
  queue = queue.then(() => postMessage({ ready: true })); // The first cue has come meanwhile, and it warms the models.
}

// After a failure the queue stays rejected, so nothing more is done.
onmessage = ({ data }) => {
  queue = queue.then(() => take(data).catch((error) => {
    postMessage({ failed: String(error) });
    throw error;
  }));
};
