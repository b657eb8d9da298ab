// usage: node compile.mjs PYODIDE CODE SITE
// Compiles whatever the game imports, with the Python that will run it. From source, a start takes three times as long.

import { pathToFileURL } from "node:url";

const [pyodide, code, site] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${pyodide}/pyodide.mjs`));
const python = await loadPyodide();
python.mountNodeFS("/code", code);
python.mountNodeFS("/site", site);
python.runPython(`
import importlib._bootstrap_external as external, pathlib, sys, zipfile
sys.path.insert(0, "/code")
sys.dont_write_bytecode = True
import voiceclock.browser.game, voiceclock.browser.ear, voiceclock.hearing.own_words.book, numpy.fft, numpy.random, encodings.cp437, encodings.utf_8_sig, shutil
used = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}

def pack(target, folder, files):
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files:
            if name.endswith(".py") and f"{folder}/{name}" in used:
                compiled = compile(content, name, "exec", dont_inherit=True)
                name, content = f"{name}c", bytes(external._code_to_hash_pyc(compiled, bytes(8), False))
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)

with zipfile.ZipFile(library := next(each for each in sys.path if each.endswith(".zip"))) as standard:
    pack("/site/pyodide/python_stdlib.zip", library, [(name, standard.read(name)) for name in standard.namelist()])
files = {str(file.relative_to("/code")): file.read_bytes() for file in sorted(pathlib.Path("/code").rglob("*")) if file.is_file()}
def archive_for(name):
    if name.endswith("/spotter.npz"):
        return "ear/tiny/spotter.zip"
    return "ear/ear.zip" if name.startswith(("numpy", "whisper")) else "game.zip"

for target in set(map(archive_for, files)):
    pack(f"/site/{target}", "/code", [each for each in files.items() if archive_for(each[0]) == target])
`);
