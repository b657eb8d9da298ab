"""Other people's runtimes, each at a pinned version and checked against its hash."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import zipfile

from voiceclock.system import folders

FOLDER = folders.cache() / "site"
WHEEL = "cp314-cp314-pyemscripten_2026_0_wasm32"
PINS = {
    "pyodide": ("314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"),
    "onnxruntime-web": ("1.31.1", "bdccdb9fbb9ab537247c0c734e9b1d2b1b338b4f2a09faa58f0dc1cfa27c312c"),
    "msgspec": ("0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"),
    # NumPy's first release with a wheel for Pyodide.
    "numpy": ("2.6.0rc1", "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"),
}
FROM_NPM = ("pyodide", "onnxruntime-web")


def fetch(name):
    """The folder that it is unpacked in."""
    (version, wanted), from_npm = PINS[name], name in FROM_NPM
    folder = FOLDER / f"{name}-{version}"
    if not folder.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        archive = FOLDER / (f"{name}-{version}.tgz" if from_npm else f"{name}-{version}-{WHEEL}.whl")
        wheel = [
            "--no-deps",
            "--only-binary=:all:",
            "--python-version=3.14",
            "--platform",
            WHEEL.split("-")[2],
        ]
        pip = [sys.executable, "-m", "pip", "download", "--quiet", *wheel, f"{name}=={version}"]
        npm = [shutil.which("npm") or "npm", "pack", "--silent", f"{name}@{version}"]
        subprocess.run(npm if from_npm else pip, cwd=FOLDER, check=True, stdout=subprocess.DEVNULL)
        if hashlib.sha256(archive.read_bytes()).hexdigest() != wanted:
            raise SystemExit(f"{archive.name} is not the file that tools/site/runtimes.py names.")
        with (tarfile.open if from_npm else zipfile.ZipFile)(archive) as opened:
            opened.extractall(unfinished := FOLDER / "unfinished", **({"filter": "data"} if from_npm else {}))
        unfinished.rename(folder)
        archive.unlink()
    return folder / "package" if from_npm else folder
