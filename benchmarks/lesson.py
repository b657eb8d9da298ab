"""How long a lesson lasts aloud: the real voice and sounds, and three seconds for each of a child's moves."""

from tests.support.children import MIDDLING, learner, lessons
from tests.support.speech import spoken
from voiceclock.dialogue.state import TEACHING_PACE
from voiceclock.sound.effects import effect
from voiceclock.sound.samples import HEARING_RATE, PLAYING_RATE

THINKING = 3


def seconds(say):
    words = len(spoken(" ".join(say.lines), "Linda", 1 / TEACHING_PACE)) / HEARING_RATE
    return (
        words
        + sum(len(effect(each)) for each in say.sounds if not each.under_words) / PLAYING_RATE
        + THINKING
    )


if __name__ == "__main__":
    days = lessons(learner(*MIDDLING, seed=0), 20, age=5).lessons
    minutes = [sum(map(seconds, days[day].turns)) / 60 for day in (0, 4, 19)]
    print(f"lessons 1, 5 and 20 last {[round(each, 1) for each in minutes]} minutes")
