"""Simulated children."""

import json
import random
import re
import time
from collections import Counter
from functools import cache
from itertools import groupby

import pytest

from voiceclock.activities.questions import right_answer
from voiceclock.app.inbox import Busy, Inbox, Interrupted
from voiceclock.app.loop import Loop
from voiceclock.app.ports import Ports
from voiceclock.desktop.disk import Disk
from voiceclock.desktop.output import Printout
from voiceclock.dialogue.events import Means
from voiceclock.dialogue.intents import Answer, Context
from voiceclock.lessons.steps import TOP, step_of
from voiceclock.player.facts import FACTS, NAMES
from voiceclock.storage.home import Home

from .support.children import MIDDLING, QUICK, SLOW, learner, lessons
from .support.conversation import Conversation
from .support.english import ENGLISH
from .support.program import Running, run

CHILDREN = {
    "slow": (SLOW, 4, Means.VOICE),
    "middling": (MIDDLING, 5, Means.VOICE),
    "quick": (QUICK, None, Means.VOICE),
    "tapping": (MIDDLING, 4, Means.TAP),
}


@cache
def month(name):
    pace, age, means = CHILDREN[name]
    return lessons(learner(*pace, seed=1), 30, 1, means, age)


def known(talk, facts=FACTS):
    return list(filter(talk.state.records.knows, facts))


@pytest.mark.parametrize(("name", "names"), [("slow", 5), ("middling", 12), ("quick", 15), ("tapping", 12)])
def test_thirty_days_of_whole_varied_lessons_in_few_words_teach_the_names(name, names):
    talk = month(name)
    for lesson in talk.lessons:
        assert (lesson.cards >= 20, max(lesson.words) <= 35) == (True, True)
        assert 3 * max(Counter(lesson.kinds).values()) <= len(lesson.kinds)
        assert max(len(list(run)) for _, run in groupby(lesson.kinds)) < 3
    later = talk.lessons[1:]
    assert sum(sum(each.words) for each in later) <= 20 * sum(each.cards for each in later)
    assert (talk.state.records.stickers, len(known(talk, NAMES)) >= names) == (30, True)
    assert "lucky" not in " ".join(line for each in talk.lessons for line in each.transcript)


def test_names_come_first_and_the_quickest_always_has_something_to_work_on():
    assert {"say name", "suit shape", "chimes"} <= set(month("slow").lessons[0].kinds)
    quick = month("quick")
    assert "whole card" in quick.lessons[0].kinds + quick.lessons[1].kinds
    assert step_of(quick.state.records) == TOP
    assert {"quarter to", "card before"} <= {kind for each in quick.lessons[25:] for kind in each.kinds}


def test_the_first_few_answers_correct_an_age():
    struggling = lessons(lambda quiz, said: "don't know", 1, age=7)
    assert step_of(struggling.state.records) == 0


def test_the_reports_of_a_beginner_and_of_a_child_at_the_top_differ():
    first = lessons(lambda quiz, said: "don't know", 1).state.records
    assert ENGLISH.words("report", records=first).splitlines()[:2] == [
        "It is early days, with too few answers to go by.",
        "This player is now working on the names and colours of the cards.",
    ]
    report = ENGLISH.words("report", records=month("quick").state.records, name="Ada")
    assert ("\nAda can name" in report, "Ada is now working on quarter hours" in report) == (True, True)


@pytest.mark.parametrize("level", ["own", "hours", "cards"])
def test_one_who_only_echoes_never_knows_a_name(level):
    def echo(quiz, said):
        heard = [
            ENGLISH.typed(word, Context(quiz.asked.asking)) for word in re.findall("[a-z]+", said.lower())
        ]
        return next((each.name for each in heard if isinstance(each, Answer)), "don't know")

    assert known(lessons(echo, 8, learn=level), NAMES) == []


def test_one_who_guesses_almost_never_does():
    chance = random.Random(0)
    talks = [lessons(lambda quiz, said: chance.choice(quiz.choices).name, 8, seed) for seed in range(4)]
    assert sum(len(known(talk)) for talk in talks) <= 1


def test_one_who_confuses_jack_and_queen_gets_a_choice_of_two_for_those_alone():
    mixed_up, asked = {"hour 11": "hour 12", "hour 12": "hour 11"}, set()

    def child(quiz, said):
        name = right_answer(quiz.asked).name
        asked.add((name, quiz.asked.eased))
        return mixed_up.get(name, name)

    lessons(child, 6, learn="hours")
    assert {name for name, eased in asked if eased} == set(mixed_up)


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
    inbox, storage = Inbox(), Home(Disk(tmp_path), pytest.fail)
    loop = Loop(Conversation(learn="own").state, ENGLISH, Ports(inbox, storage, Printout(None), voice=None))
    loop._deadline = began = time.monotonic()
    for arrival in (Busy(), Interrupted()):
        inbox.post(arrival)
    with pytest.raises(KeyboardInterrupt):
        loop.run()
    assert loop._deadline > began + 4
