// Runs the two models for browser/ear.py, away from the page.

import * as ort from "./ear/ort.wasm.min.js";
import { bytes, startPython } from "./python.js";

const CONTEXT = 64, MELS = 80; // the samples that Silero takes from the frame before, and Whisper's bands
ort.env.wasm.numThreads = 1;
ort.env.wasm.wasmPaths = { mjs: new URL("ear/ort-wasm-simd-threaded.js", import.meta.url).href };

function floats(proxy) {
  const copy = proxy.toJs().slice();
  proxy.destroy();
  return new Float32Array(copy.buffer);
}

async function start() {
  const model = (name) => ort.InferenceSession.create(new URL(`ear/${name}.onnx`, import.meta.url).href);
  const python = await startPython(() => {}, "ear/ear.zip");
  ort.env.wasm.wasmBinary = await bytes("ear/ort-wasm-simd-threaded.wasm");
  const [silero, encoder] = [await model("silero"), await model("encoder")];
  const ear = python.pyimport("voiceclock.browser.ear").SpotterAlone("/code/spotter.npz");
  const window = new Float32Array(CONTEXT + 512), sr = new ort.Tensor("int64", [16000n], []);
  let state = new ort.Tensor(new Float32Array(256), [2, 1, 128]);
  const encode = async (features) => (await encoder.run({ features: new ort.Tensor(features, [1, MELS, features.length / MELS]) })).states.data;
  await encode(new Float32Array(MELS * 100)); // the first is the slowest

  return async ([frame, context]) => {
    for (const each of JSON.parse(ear.hear(new Uint8Array(frame.buffer), context))) postMessage(each);
    const [samples, features] = [ear.frame_to_judge, ear.features_to_encode];
    if (samples) {
      window.copyWithin(0, -CONTEXT).set(floats(samples), CONTEXT);
      const result = await silero.run({ input: new ort.Tensor(window, [1, window.length]), state, sr });
      [ear.voice, state] = [result.output.data[0], result.stateN];
    }
    if (features) ear.encoded(new Uint8Array((await encode(floats(features))).slice().buffer));
  };
}

start().then(
  (hear) => {
    let queue = Promise.resolve();
    // An empty message asks when it has caught up.
    onmessage = ({ data }) => (queue = queue.then(() => (data ? hear(data) : postMessage("ready"))));
    postMessage("ready");
  },
  (error) => {
    postMessage("failed");
    throw error;
  },
);
