"""Passes sound files through the listening path, and prints the commands heard in each."""

import json
from argparse import Namespace
from pathlib import Path

from .. import folders
from ..audio.sources import SoundFile, UnreadableSound
from ..grammars import grammar_for
from ..hearing import models
from ..hearing.listener import Listener
from ..options import Refusal
from ..output import note, show
from ..recognisers import Unavailable, load_sphinx, load_whisper, own_model
from ..storage import Storage
from .computer import describe
from .setup import progress


def run(options: Namespace) -> int:
    computer = describe(options, Storage(folders.home(), options.profile, note), remember=False)
    try:
        if options.recogniser == "sphinx":
            recogniser = load_sphinx()
        else:
            fetching = progress(note, "speech model", models.MEGABYTES)
            recogniser = load_whisper(own_model(computer.model_folder, note), options.offline, fetching)
    except Unavailable as error:
        raise Refusal(str(error)) from error
    listener = Listener(recogniser, grammar_for(options.context))
    status = 0
    for name in options.files:
        line: dict[str, object] = {"file": name, "heard": []}
        try:
            line["heard"] = [
                heard.name for heard in listener.listen(SoundFile(Path(name))) if heard.is_command
            ]
        except UnreadableSound as error:
            line["error"] = f"cannot read {name}: {error}"
            note(f"voiceclock: {line['error']}")
            status = 2
        show(json.dumps(line))
    return status
