"""Lists the voices, one a line."""

import sys
from argparse import Namespace
from contextlib import closing

from ..audio import natural_voices
from ..audio.engines import PlainVoice
from ..output import note, show
from ..talk.english import trouble
from ..worker import WorkerFailed


def run(options: Namespace) -> int:
    names: tuple[str, ...] = ()
    with closing(PlainVoice()) as engine:
        try:
            names = engine.names()
        except WorkerFailed as error:
            note(trouble.no_voice(str(error), sys.platform))
    for name in names:
        show(name)
    for name, (_, megabytes) in natural_voices.VOICES.items():
        need = f"a download of {megabytes} MB" if natural_voices.installed() else "needs the natural extra"
        show(f"{name} (natural voice, {'ready' if name in natural_voices.at_hand() else need})")
    return 0 if names else 1
