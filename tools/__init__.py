"""For maintainers, and never imported by the game. docs/maintaining.md says how to run each."""

import os

import voiceclock  # noqa: F401 (it switches off the libraries' telemetry)

os.environ["OMP_THREAD_LIMIT"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the game does
