"""The table that turns chances into what happens."""

import pytest

from voiceclock.dialogue.commands import BY_NAME, ROWS
from voiceclock.dialogue.intents import STOP, Context, Cost
from voiceclock.hearing.decide import ENDED, TABLE, Ask, Guess, Ignore, Obey, Room, Way, begins_at, decide


def outcome(way, name, chance, context="play", room=Room.QUIET):
    return decide([Guess(way, BY_NAME[name], chance)], Context(context), room)


@pytest.mark.parametrize(
    ("guess", "expected"),
    [
        ((Way.SPOTTER, "flip", 0.99), Obey),
        ((Way.SPOTTER, "flip", 0.6), Ignore),
        ((Way.CAREFUL, "flip", 0.6), Obey),
        ((Way.CAREFUL, "flip", 0.3), Ask),
        ((Way.CAREFUL, "flip", 0.3, "play", Room.OVER_TALK), Ignore),
        ((Way.CAREFUL, "flip", 0.05), Ignore),
        ((Way.CAREFUL, "hour 3", 0.6, "hour"), Obey),
        ((Way.CAREFUL, "hour 3", 0.6, "hour", Room.AFTER_A_COMMAND), Ignore),
        ((Way.CAREFUL, "hour 3", 0.99, "hour", Room.AFTER_A_COMMAND), Obey),
        ((Way.LONE_WORD, "flip", 1), Ask),
        ((Way.LONE_WORD, "yes", 0.9, "offer"), Obey),
        ((Way.MEANING, "quit", 1, "confirm"), Ask),
    ],
)
def test_what_happens(guess, expected):
    assert isinstance(outcome(*guess), expected)


def test_nothing_that_spoils_a_game_is_done_on_meaning_alone():
    spoiling = [intent.name for intent, row in ROWS.items() if row.cost == Cost.SPOILS]
    ways = (Way.MEANING, Way.LONE_WORD, Way.TYPED)
    assert {type(outcome(way, name, 1)) for way in ways for name in spoiling} == {Ask}


def test_a_guess_at_a_lone_word_never_passes_over_a_question():
    assert isinstance(outcome(Way.LONE_WORD, "flip", 0.9, "hour"), Ask)
    assert isinstance(outcome(Way.LONE_WORD, "don't know", 0.9, "hour"), Obey)


def test_only_stop_is_taken_from_what_may_be_the_echo():
    decisions = [outcome(way, name, 1, room=Room.LIKE_ECHO) for way in Way for name in BY_NAME]
    assert {each.intent for each in decisions if not isinstance(each, Ignore)} == {STOP}


def test_the_wait_grows_with_the_cost_and_the_doubt():
    waits = [outcome(Way.QUICK, name, 1, "card").wait for name in ("flip", "status", "auto", "rank 7")]
    assert waits == sorted(set(waits))
    assert (
        outcome(Way.CAREFUL, "flip", 0.6).wait
        == outcome(Way.QUICK, "flip", 1, room=Room.AFTER_TALK).wait
        > waits[0]
    )


def test_every_way_is_tried_before_an_utterance_has_ended():
    assert all(0 < (begins_at(way, room) or 1) < ENDED for way in TABLE for room in Room.ANY)


def test_an_answer_found_only_with_care_is_never_counted_as_wrong():
    assert [outcome(way, "hour 7", 1, "hour").clear for way in (Way.QUICK, Way.CAREFUL)] == [True, False]


@pytest.mark.parametrize(("chance", "name"), [(0.9, "stop"), (0.05, "flip")])
def test_an_own_word_comes_before_a_set_phrase(chance, name):
    guesses = [Guess(Way.OWN_WORD, STOP, chance), Guess(Way.QUICK, BY_NAME["flip"], 1)]
    assert decide(guesses, Context.PLAY).intent.name == name
