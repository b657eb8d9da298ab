// Starts Pyodide, with the game's code in it.

import { loadPyodide } from "./pyodide/pyodide.mjs";

const bytes = async (name) => (await fetch(new URL(name, import.meta.url))).arrayBuffer();
const breathe = () => new Promise((resolve) => setTimeout(resolve)); // so that progress is drawn

export async function startPython(progress, ...extras) {
  let done = 0;
  const counted = (promise) => promise.then((value) => (progress((done += 0.3)), value));
  progress(0.05);
  const [python, ...archives] = await Promise.all([
    counted(loadPyodide({ indexURL: new URL("pyodide/", import.meta.url).href, stdout() {} })),
    ...["game.zip", ...extras].map((name) => counted(bytes(name))),
  ]);
  await breathe();
  for (const archive of archives) python.unpackArchive(archive, "zip", { extractDir: "/code" });
  python.runPython("import sys; sys.path.insert(0, '/code'); sys.dont_write_bytecode = True");
  progress(0.8);
  await breathe();
  return python;
}
