import re

import pytest

from ..support.conversation import Conversation
from ..support.decks import LOSS, WIN
from ..support.english import ENGLISH


@pytest.fixture
def talk():
    talk = Conversation(LOSS)
    talk.type(*["flip"] * 8)
    return talk


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (
            "status",
            "Eight cards turned, 44 left. Two kings are up. Seven o'clock is complete. "
            "The next card comes from one o'clock.",
        ),
        (
            "what's at twelve o'clock?",
            "Twelve o'clock has the queen of hearts face up. Three cards still face down.",
        ),
        ("pile 3", "Three o'clock has no cards face up. Four cards still face down."),
        (
            "pile middle",
            "The middle has the king of spades and the king of diamonds face up. One card still face down.",
        ),
        (
            "all piles",
            "Seven o'clock is complete. One and twelve o'clock each have one card up. "
            "The other hours have none yet. Two kings are up.",
        ),
        ("kings", "The king of spades and the king of diamonds are up. Two kings are still hidden."),
        (
            "last five cards",
            "We had the seven of diamonds, the queen of hearts, the king of diamonds and "
            "the seven of spades, and just now the ace of clubs.",
        ),
        ("Where is the queen of hearts?", "The queen of hearts is at twelve o'clock."),
        ("where's the king of hearts", "The king of hearts is still hidden."),
        ("repeat", "Ace of clubs. One o'clock."),
        ("no", "There is no question to answer just now."),
        ("seven", "I did not understand that. Type flip to turn a card. Or type help."),
        ("flip " * 100, "I did not understand that. Type flip to turn a card. Or type help."),
    ],
)
def test_answers(talk, question, answer):
    assert talk.type(question) == answer
    assert talk.state.game.flips == 8


def test_arrow_keys_step_through_what_was_said():
    talk = Conversation(WIN)
    talk.type("flip", "flip", "louder")
    steps = [talk.press(key) for key in ("left", "left", "left", "right", "r", "right", "right")]
    ace, two = "Ace of clubs. One o'clock.", "Two of clubs. Two o'clock."
    assert steps == [ace, talk.opening, "There is nothing earlier.", ace, ace, two, "That was the latest."]


def test_help_fits_the_moment_and_goes_on():
    talk = Conversation(LOSS)
    assert "rules" in talk.type("help")
    assert "status" in talk.type("flip", "help")
    pages = [talk.type("more help") for _ in range(5)]
    assert len(set(pages)) == 4
    assert "yes or no" in talk.type("new game", "help").splitlines()[1]
    assert "play again" in talk.type("auto", "help").splitlines()[-1]


def test_without_a_microphone_help_names_keys():
    talk = Conversation(LOSS, microphone=False, terminal_keys=True)
    assert talk.opening == "Clock Patience. Press Space to flip, A for auto, or H for help."
    assert talk.press("h").startswith("Press Space for a card.")
    assert talk.press("h").startswith("To hear the table")


def test_keys_reads_every_key_and_each_does_what_it_says(talk):
    read = talk.type("keys")
    for key, intent in ENGLISH.keyboard.keys.items():
        command = intent.name
        assert not key.isalpha() or re.search(
            rf"\b{key.upper() if len(key) == 1 else key}\b", read, re.I * (len(key) > 1)
        )
        fresh = Conversation(LOSS)
        fresh.press(key)
        assert fresh.logged("command") == [{"name": command, "source": "key"}]
    assert talk.press("=").startswith("Twelve o'clock has")
    assert talk.press("z") == "That key does nothing. H is for help."


def test_rules_explain_the_clock_face(talk):
    assert "three on your right, six nearest you, and nine on your left" in talk.type("rules")


def test_my_record_keeps_chosen_and_easier_deals_apart():
    talk = Conversation(LOSS, auto=True)
    talk.type("lucky deal", "auto", "auto", "auto")
    records = talk.state.records
    assert (records.chosen.games, records.easier.wins, records.shuffled.games) == (1, 1, 2)
    assert talk.type("full record").endswith("You have played one easier game, and won it.")
