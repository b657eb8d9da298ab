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
    # 314.0.8 uses WebAssembly's garbage collection on iOS too, where it crashes iOS 18.
    "pyodide": ("314.0.7", "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0"),
    "onnxruntime-web": ("1.31.1", "bdccdb9fbb9ab537247c0c734e9b1d2b1b338b4f2a09faa58f0dc1cfa27c312c"),
    "nosleep.js": ("0.12.0", "8083971ff9a9044b127ead9890803d6ccc0cdd5800d3a85397f2cfaa8d3bec80"),
    "msgspec": ("0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"),
    "numpy": ("2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"),
}
FROM_NPM = ("pyodide", "onnxruntime-web", "nosleep.js")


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
