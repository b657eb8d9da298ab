"""Makes a lesson or the challenge ask one kind of question about every card that suits it."""

from contextlib import contextmanager
from unittest.mock import patch

from voiceclock.lessons.scheduler import saved_question


@contextmanager
def always_asking(kind):
    def ask(deal, *_):
        return saved_question(deal, kind, eased=False)

    with (
        patch("voiceclock.activities.lesson.teaching.question_for", ask),
        patch("voiceclock.activities.challenge.challenge_for", ask),
    ):
        yield
