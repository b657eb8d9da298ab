"""A game with the player's own deck."""

import pytest

from voiceclock.game.rules import Game
from voiceclock.player.records import Tally

from ..support.conversation import Conversation
from ..support.decks import LOSS, WIN
from ..support.english import card_name
from ..support.family import Family


def dealt(**options):
    talk = Conversation(**options)
    talk.type("I have real cards", "skip")
    return talk


def test_the_deal_is_talked_through_and_a_restart_keeps_the_place(home):
    family = Family(home)
    assert "Shuffle all 52" in family.type("real cards")
    assert (
        family.type("next")
        == "One card goes face down at twelve o'clock, furthest from you, at the far side of the ring."
    )
    family.type(*["next"] * 6)
    assert "six o'clock, nearest to you" in family.restart()
    assert [family.type("next") for _ in range(10)][-1].startswith("Turn the top card of the middle pile")


@pytest.mark.parametrize("deck", [LOSS, WIN])
def test_a_whole_game_with_a_restart_changes_no_tally(home, deck):
    family, game = Family(home), Game(deck)
    family.type("real cards", "skip")
    while not game.over:
        game = game.flip()
        said = family.type(card_name(game.history[-1]))
        if game.flips == 5:
            assert "Now turn one from" in family.restart()
        assert [family.state.game.down_at(pile) for pile in range(1, 14)] == [
            game.down_at(pile) for pile in range(1, 14)
        ]
    records = family.state.records
    assert ("You won" in said, {records.shuffled, records.chosen, records.easier}) == (game.won, {Tally()})


def test_a_card_is_said_back_and_a_rank_alone_is_asked_for_its_suit():
    talk = dealt()
    assert talk.type("seven of hearts") == "Seven of hearts. Seven o'clock.\nNow turn one from that pile."
    assert talk.type("king") == talk.type("repeat") == "A king. Of which suit?"
    assert talk.type("spades").startswith("King of spades. To the middle. First king.")
    assert talk.press("=", "1").endswith("Twelve o'clock.\nNow turn one from that pile.")
    assert "already up" in talk.type("7H")
    talk.type("no, the seven of clubs")
    assert [each["card"] for each in talk.logged("flip")] == ["7H", "KS", "QC", "7C"]
    assert talk.state.game.flips == 4


@pytest.mark.parametrize("mending", [["undo", "6H"], ["no, the six of hearts"]])
@pytest.mark.parametrize("before", [[], ["KC", "KD", "KH"]])
def test_a_mishearing_is_mended_even_of_a_last_king(before, mending):
    talk = dealt()
    talk.type(*before, "KS", *mending)
    assert talk.logged("flip")[-1] == {"n": len(before) + 1, "card": "6H", "hour": 6}
    assert not talk.state.activity.deal.finished


def test_flip_and_auto_turn_nothing_and_no_hidden_card_is_made_up():
    talk = dealt()
    assert talk.type("flip", "auto").count("I cannot turn them") == 2
    talk.type("KC", "KD", "KH", "KS")
    assert (len(talk.logged("flip")), talk.type("what was left")) == (
        4,
        "Only you can tell, since the cards are yours.",
    )


def test_in_a_lesson_the_child_names_the_card_and_says_where_it_goes():
    talk = dealt(learn="own")
    assert talk.type("queen of hearts").endswith("The queen of hearts. Where does it go?")
    assert talk.type("no, the jack of hearts").endswith("The jack of hearts. Where does it go?")
    assert talk.type("eleven").endswith("Now turn one from eleven o'clock.")
    assert (talk.state.game.flips, talk.logged("answer")) == (1, [{"right": True}])


def test_in_any_game_it_tells_where_a_card_goes_and_undo_keeps_its_meaning():
    talk = Conversation(LOSS)
    assert talk.type("where does the queen go") == "Queens go at twelve o'clock, at the very top."
    assert "four times" in talk.type("how do I deal")
    assert talk.type("flip", "undo").endswith("Shall I go back a step?")
