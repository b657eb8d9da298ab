"""Measurements, each run as `python -m benchmarks.NAME`. docs/figures.md has the results."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

import tools  # noqa: F401 (it gives the libraries the game's own settings)

SCRATCH = Path(tempfile.mkdtemp(prefix="benchmark"))
atexit.register(shutil.rmtree, SCRATCH, ignore_errors=True)
os.environ.update(VOICECLOCK_HOME=str(SCRATCH / "home"), BROWSER="true")
