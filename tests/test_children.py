"""Simulated children."""

import json
import random
import re
import time
from collections import Counter

import pytest

from voiceclock.dialogue.events import Moment
from voiceclock.dialogue.intents import Answer, Context, NameFact
from voiceclock.dialogue.replies import Say
from voiceclock.dialogue.topics.questions import right_answer
from voiceclock.lessons.ladder import LADDER
from voiceclock.lessons.question import Asking
from voiceclock.player.facts import FACTS
from voiceclock.player.records import Records
from voiceclock.runtime.inbox import Busy, Inbox, Interrupted
from voiceclock.runtime.loop import Loop
from voiceclock.storage.profile import Storage
from voiceclock.system.output import EventLog

from .support.conversation import Conversation
from .support.english import ENGLISH, typed
from .support.program import Running, run


def lessons(child, games, seed=0, **options):
    """One game a day. The child is given each question and its words, and says a line or nothing."""
    talk = Conversation(records=Records(), learn=options.pop("learn", "own"), seed=seed, **options)
    talk.asked = []
    for day in range(games):
        talk.send(Moment(True, 1000 + day))
        while len(talk.logged("end")) <= day:
            said = talk.type("flip")
            while question := talk.state.question:
                talk.asked += [(day, question, said)] if talk.asked[-1:] != [(day, question, said)] else []
                talk.type(child(question, said, day))
        talk.replies = [
            reply for reply in talk.replies if isinstance(reply, Say) or getattr(reply, "event", "") == "end"
        ]
    return talk


def right(question, *_):
    return right_answer(question).name


def known(talk):
    return list(filter(talk.state.records.knows, FACTS))


def holds_answer(question, said):
    ways = [ENGLISH.ways(NameFact(fact))[0].removesuffix(" o'clock").split()[-1] for fact in question.answer]
    return any(re.search(rf"\b{way}\b", said.lower()) for way in ways)


@pytest.mark.parametrize("seed", range(4))
def test_a_child_who_is_always_right_meets_many_kinds_and_few_that_hold_their_answer(seed):
    talk = lessons(right, 6, seed, has_sound=False)
    later = [holds_answer(question, said) for day, question, said in talk.asked if day]
    assert len({question.kind for _, question, _ in talk.asked}) >= 7
    assert sum(later) < len(later) / 5
    said = [line for say in talk.of_kind(Say) for line in say.lines]
    assert (talk.state.records.counts["stickers"] >= 4, any("up a step" in line for line in said)) == (
        True,
        True,
    )
    assert " ".join(said).count("Hooray") < 15


@pytest.mark.parametrize("level", ["own", "hours", "cards"])
def test_one_who_only_echoes_never_knows_anything(level):
    def echo(question, said, day):
        heard = [word for word in re.findall("[a-z]+", said.lower()) if typed(word, question.asking.value)]
        answers = [
            word for word in heard if isinstance(ENGLISH.typed(word, Context(question.asking)), Answer)
        ]
        return answers[-2 if len(answers) > 1 else 0] if answers else ""

    talk = lessons(echo, 12, learn=level)
    assert (known(talk), len(talk.asked) > 50) == ([], True)
    assert {question.asking for _, question, _ in talk.asked} <= {"hours": {"hour"}, "cards": {"card"}}.get(
        level, set(Asking)
    )


def test_one_who_guesses_almost_never_does():
    chance = random.Random(0)
    talks = [
        lessons(lambda question, *_: chance.choice(question.choices).name, 10, seed) for seed in range(8)
    ]
    assert sum(len(known(talk)) for talk in talks) <= 1


def test_one_who_learns_and_forgets_reaches_the_top():
    chance, memory = random.Random(0), {}

    def child(question, said, day):
        """Each meeting makes a thing last longer."""
        times, last = memory.get(thing := (question.kind.name, question.answer), (0, day))
        memory[thing] = times + 1, day
        recalled = chance.random() < (0.95 * 0.5 ** ((day - last) / 3 ** (times + 1)) if times else 0.4)
        return right(question) if recalled else chance.choice(question.choices).name

    talk = lessons(child, 45)
    assert {question.kind for _, question, _ in talk.asked} == set(LADDER)
    assert len(known(talk)) >= 10


def test_one_who_confuses_jack_and_queen_is_asked_about_them_more():
    mixed_up = {"hour 11": "hour 12", "hour 12": "hour 11"}
    talk = lessons(lambda question, *_: mixed_up.get(right(question), right(question)), 14, learn="hours")
    later = Counter(right(question) for day, question, _ in talk.asked if day > 6)
    assert (later.pop("hour 11") + later.pop("hour 12")) / 2 > 1.3 * later.total() / 11


def test_a_lesson_that_nobody_joins_finishes_and_leaves_no_record():
    said = run("--text", "--learn", lines="\n" * 100).stdout
    assert said.splitlines()[-1].startswith("You won!")
    assert run("records").stdout.splitlines()[1:] == ["You have not finished a game yet."]
    assert list(json.loads(run("records", "--json").stdout)["learning"]["hours"]) == ["not asked yet"]


def test_the_logged_answer_can_be_typed_from_outside():
    with Running("--text", "--learn") as game:
        game.wait_until_quiet()
        while not game.events("end"):
            questions, said = game.events("question"), len(game.events("speech"))
            game.type(questions[-1]["expect"] if len(questions) > len(game.events("answer")) else "flip")
            game.wait_for("speech", said + 2)
        assert {answer["right"] for answer in game.events("answer")} == {True}


def test_the_clock_stops_while_a_child_is_typing(tmp_path):
    inbox, storage = Inbox(), Storage(tmp_path, "default", pytest.fail)
    loop = Loop(
        Conversation(learn="own").state, ENGLISH, storage, EventLog(None), inbox, [], None, spoken=False
    )
    loop._deadline = began = time.monotonic()
    for arrival in (Busy(), Interrupted()):
        inbox.post(arrival)
    with pytest.raises(KeyboardInterrupt):
        loop.run()
    assert loop._deadline > began + 4
