"""Mending a real card that was named wrongly."""

import pytest

from voiceclock.dialogue.intents import Context
from voiceclock.dialogue.turn import Turn

from ..support.conversation import Conversation
from ..support.english import ENGLISH
from ..support.family import Family


def named(cards, **options):
    talk = Conversation(**options)
    talk.type("real cards", "skip", *(f"card {code}" for code in cards.split()))
    return talk


def codes(talk):
    return " ".join(card.code for card in talk.state.game.history)


def test_a_wrong_suit_moves_nothing_and_a_wrong_rank_moves_two_cards():
    talk = named("4H 9S 2C")
    assert talk.type("the four of hearts was really the four of diamonds") == (
        "I now have the four of diamonds in place of the four of hearts. Nothing needs to move. "
        "Now turn one from two o'clock."
    )
    assert talk.type("mend 9S 6S").endswith(
        "Move the six of spades from nine o'clock to six o'clock. Without looking at it, "
        "move one face-down card from six o'clock to nine o'clock. Now turn one from two o'clock."
    )
    assert talk.type("repeat").startswith("I now have the six of spades")
    assert codes(talk) == "4D 6S 2C"


def test_two_cards_that_were_both_named_are_swapped_and_an_unknown_one_changes_nothing():
    talk = named("4H 9S 2C")
    said = talk.type("mend 4H 9S")
    assert ("swapped" in said, said.count("Move the"), "face-down" in said) == (True, 2, False)
    assert talk.type("mend 5H 5D").startswith("I do not have the five of hearts")
    assert codes(talk) == "9S 4H 2C"
    assert Conversation().type("mend 4H 4D").startswith("I dealt these cards myself")


def test_the_card_in_the_hand_is_asked_for_again_or_put_back():
    talk = named("4H 9S 4H")
    assert talk.type("the four of hearts was a diamond").endswith("Which card do you have in your hand?")
    talk.type("four of hearts", "seven")
    said = talk.type("mend 4H 5H")
    assert "Put the card in your hand back at four o'clock" in said
    assert said.endswith("Now turn one from five o'clock.")
    assert codes(talk) == "4D 9S 5H"


def test_a_king_that_was_none_reopens_the_game_and_one_that_was_missed_ends_it():
    talk = named("KH 3S KD KC KS")
    assert talk.type("mend 3S 3C").endswith("play again?")
    assert talk.type("mend KD QD").endswith("Now turn one from the middle.")
    talk.type("card 2C", "card 8H")
    assert "the last king came two cards ago" in talk.type("mend QD KD")
    talk.type("no")
    assert codes(talk) == "KH 3C QD KC KS 2C 8H"
    assert "Turn the two of clubs and the eight of hearts face down" in talk.type("mend QD KD", "yes")
    assert (codes(talk), talk.state.activity.deal.finished) == ("KH 3C KD KC KS", True)


def test_in_a_lesson_the_card_that_is_asked_about_is_not_given_away():
    talk = named("4H", learn="hours")
    assert "o'clock" not in talk.type("mend 4H 9H")
    assert talk.state.question.card.code == "9H"
    talk.type("nine", "card 2C")
    assert "from nine o'clock to six o'clock" in talk.type("mend 9H 6H")
    assert talk.state.question.card.code == "2C"


def test_a_half_named_card_is_shown_and_repeated_after_a_restart(home):
    family = Family(home)
    family.type("real cards", "skip", "card 2C", "eight")
    family.restart()
    assert family.state.activity.scene(Turn(family.state, ENGLISH)).rank == 8
    assert family.type("repeat") == "An eight. Of which suit?"
    assert family.type("hearts").count("ight o'clock") == 1


@pytest.mark.parametrize(
    ("code", "line", "name"),
    [
        ("en", "I said two of hearts instead of the two of clubs", "mend 2H 2C"),
        ("en", "it was the two of hearts instead of the two of clubs", "mend 2C 2H"),
        ("en", "I said two of hearts, not two of clubs", "mend 2C 2H"),
        ("en", "it was the two of hearts but I said two of clubs", "mend 2C 2H"),
        ("en", "I read the two of hearts as the two of clubs", "mend 2C 2H"),
        ("en", "my two of hearts was actually a three", "mend 2H 3H"),
        ("en", "two of hearts and two of clubs", None),
        ("en", "don't replace the two of hearts with the two of clubs", None),
        ("en", "the two of hearts was wrong", None),
        ("es", "era el dos de picas, no el dos de tréboles", "mend 2C 2S"),
        ("es", "era el dos de picas y dije dos de tréboles", "mend 2C 2S"),
        ("es", "dije dos de picas en vez de dos de tréboles", "mend 2S 2C"),
        ("fr", "c'était le deux de pique, pas le deux de trèfle", "mend 2C 2S"),
        ("fr", "j'ai pris le deux de pique pour le deux de trèfle", "mend 2C 2S"),
        ("fr", "j'ai dit deux de pique au lieu du deux de trèfle", "mend 2S 2C"),
    ],
)
def test_free_words_give_the_right_direction_or_nothing(code, line, name):
    reader = ENGLISH.called(code).reader
    found = reader.fill("mend CARD CARD", reader.tidy(line))
    assert (found and found.name) == name


@pytest.mark.parametrize("code", ["en", "es", "fr"])
def test_the_name_and_the_plain_form_are_read_exactly(code):
    language = ENGLISH.called(code)
    for name in ("mend QD 4H", "mend AH TS"):
        intent = language.typed(name, Context.REAL_CARDS)
        assert intent.name == name
        assert language.typed(language.ways(intent)[0], Context.REAL_CARDS) == intent
