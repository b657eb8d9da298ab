"""Simulated children, who have one lesson a day."""

import random
from collections import Counter
from dataclasses import dataclass, field

from voiceclock.dialogue.commands import BY_NAME
from voiceclock.dialogue.events import Command, Means, Moment
from voiceclock.dialogue.intents import NameFact
from voiceclock.dialogue.replies import Say
from voiceclock.player.records import Records

from .conversation import Conversation

# The chance of recalling a thing at first, and how much of the rest each meeting with it makes up.
SLOW, MIDDLING, QUICK = (0.4, 0.04), (0.65, 0.08), (0.93, 0.2)


@dataclass
class Lesson:
    turns: list[Say] = field(default_factory=list)
    transcript: list[str] = field(default_factory=list)
    kinds: list[str] = field(default_factory=list)
    cards: int = 0

    @property
    def words(self):
        return [len(" ".join(say.lines).split()) for say in self.turns]


def learner(start, gain, seed):
    chance, met = random.Random(seed), Counter()

    def answer(quiz, said):
        question = quiz.asked
        [wanted, *_] = (fact for fact in question.answer if fact not in quiz.given)
        thing = question.tested[wanted]
        met[thing] += 1
        recall = 0.9 if not question.kind.proof else 1 - (1 - start) * (1 - gain) ** (met[thing] - 1)
        return NameFact(wanted if chance.random() < recall else chance.choice(quiz.choices)).name

    return answer


def lessons(child, days, seed=0, means=Means.VOICE, age=None, **options):
    """The child is given each question and its words, and names an answer."""
    talk = Conversation(records=Records(), learn=options.pop("learn", "own"), seed=seed, **options)
    talk.lessons = []
    if age:
        talk.say(f"age {age}")
    for day in range(days):
        talk.send(Moment(True, 1000 + day))
        talk.replies, lesson = [], Lesson()
        name = "yes" if day else "flip"
        while not talk.logged("end"):
            said = talk.send(Command(BY_NAME[name], means))
            lesson.transcript += [f"> {name}", said]
            name = child(talk.state.prompt, said) if talk.state.question else "flip"
        lesson.turns, lesson.cards = talk.of_kind(Say), talk.state.game.turned
        lesson.kinds = [question["kind"] for question in talk.logged("question")]
        talk.lessons.append(lesson)
    return talk
