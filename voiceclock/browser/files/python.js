// Starts Pyodide, with the game's code in it.

import { loadPyodide } from "./pyodide/pyodide.js";

const breathe = () => new Promise((resolve) => setTimeout(resolve)); // It lets the progress bar be drawn.

export async function fetched(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

// Pyodide fails on a host that gives .wasm the wrong type, and then waits for ever. This mends the type, and rejects if loading fails.
function watchWasm() {
  const instantiate = WebAssembly.instantiateStreaming, headers = { "Content-Type": "application/wasm" };
  const typed = (response) => (response.headers.get("Content-Type") === headers["Content-Type"] ? response : new Response(response.body, { headers }));
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (response, imports) => {
      const made = instantiate(Promise.resolve(response).then(typed), imports);
      made.catch(reject);
      return made;
    };
  });
}

export async function startPython(progress) {
  let done = 0;
  const counted = (promise) => promise.then((value) => (progress((done += 0.3)), value));
  progress(0.05);
  const [python, code] = await Promise.all([
    counted(Promise.race([watchWasm(), loadPyodide({ indexURL: new URL("pyodide/", import.meta.url).href, stdout() {} })])),
    counted(fetched("game.zip").then((response) => response.arrayBuffer())),
  ]);
  await breathe();
  python.unpackArchive(code, "zip", { extractDir: "/code" });
  python.runPython("import sys; sys.path.insert(0, '/code'); sys.dont_write_bytecode = True");
  progress(0.8);
  await breathe();
  return python;
}
