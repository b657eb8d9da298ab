"""The command line, and all wiring. Each subcommand is a file with `run(options, language)`.

Heavy parts are imported only by the command that needs them.
"""

import io
import os
import sys
from typing import NoReturn


def main() -> NoReturn:
    # The models are small. With a thread for each core, the voice detector costs fifteen times as much.
    os.environ["OMP_THREAD_LIMIT"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    from .launch import launch  # It is imported late, because every worker imports this file.

    # All output is flushed as it is written. Python's own shutdown aborts if a recogniser is still at work.
    os._exit(launch())
