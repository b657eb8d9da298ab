"""All 52 names, as they are heard with real cards, in Piper's voices, which nothing was trained on.

usage: python -m benchmarks.cards RECORDINGS
"""

import sys
from collections import Counter
from itertools import cycle
from pathlib import Path

from tests.support.english import ENGLISH, card_name
from tests.support.hearing import commands
from tests.support.speech import spoken
from tools.training.clips import in_room, listed, read
from voiceclock.game.cards import ordered_deck
from voiceclock.hearing.meaning.better_interpreter import BetterInterpreter
from voiceclock.hearing.recognisers import load_whisper

if __name__ == "__main__":
    whisper, free_words, clips = (
        load_whisper(None, False, print),
        BetterInterpreter(ENGLISH, None),
        list(listed(Path(sys.argv[1]))),
    )
    free_words.get_ready(False, print)
    for distance in ("near", "far"):
        rooms, found = (
            cycle(read(each.path) for each in clips if each.group == f"rooms-{distance}"),
            Counter(),
        )
        for voice in ("Linda", "John", "Cori"):
            for card in ordered_deck():
                sound = in_room(spoken(f"{card_name(card)}.", voice, 1.0), next(rooms))
                heard = commands(whisper, sound, "real", free_words=free_words)
                another = any(name.startswith("card ") for name in heard)
                found[
                    "right" if heard == [f"card {card.code}"] else "another card" if another else "missed"
                ] += 1
                if heard != [f"card {card.code}"]:
                    print(distance, voice, card.code, heard, file=sys.stderr)
        print(distance, dict(found), flush=True)
