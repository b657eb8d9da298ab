"""What the game takes for a command when its own echo shifts every three seconds."""

from contextlib import closing
from itertools import product

import numpy as np

from tests.support.decks import WIN
from tests.support.english import ENGLISH
from tests.support.laptop import game_says, listen, through_a_laptop
from tests.support.speech import scene
from voiceclock.desktop.speech import natural_voices
from voiceclock.desktop.speech.engines import PlainVoice
from voiceclock.desktop.speech.synthesis import Synthesiser
from voiceclock.game.rules import Game
from voiceclock.hearing.recognisers import load_scorer
from voiceclock.hearing.whisper import model as models
from voiceclock.hearing.whisper.recogniser import Whisper
from voiceclock.sound.samples import HEARING_RATE

STEADY = 3 * HEARING_RATE
SCRIPTS = {
    "announcements": [
        ENGLISH.words("announcement", game=Game(WIN, flips), verbosity="normal") for flips in range(1, 25)
    ],
    "bare commands": ["Stop.", "Next card.", "Help.", "Auto play."] * 5,
}


def main():
    whisper = Whisper(load_scorer(models.prepare(False, print)))
    natural_voices.fetch(natural_voices.DEFAULT, lambda percent: None)
    chance = np.random.default_rng(0)
    with closing(Synthesiser(PlainVoice(ENGLISH.voices))) as synthesiser:
        for label, lines in SCRIPTS.items():
            said, taken = 0, []
            for voice, loudness in product(("", natural_voices.DEFAULT), (0.3, 1.5)):
                played = scene(*(game_says(synthesiser, line, voice=voice) for line in lines))
                delays = chance.integers(700, 2200, len(played) // STEADY)
                taken += listen(
                    whisper, through_a_laptop(played, loudness, delays), played, just_said=" ".join(lines)
                )
                said += len(lines)
            print(f"{label}: {len(taken)} of {said} obeyed or asked about {taken}", flush=True)


if __name__ == "__main__":
    main()
