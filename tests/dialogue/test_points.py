"""Beat the clock, the day's deal, and the record."""

import statistics

from voiceclock.dialogue.events import Moment
from voiceclock.game.deals import deal
from voiceclock.game.rules import Game, play_out
from voiceclock.player.records import Records, Tally
from voiceclock.player.settings import Settings

from ..support.conversation import Conversation
from ..support.decks import LOSS, WIN, deck_that_turns
from ..support.family import Family


def at_stake(deck=LOSS, **options):
    talk = Conversation(deck, **options)
    talk.type("beat the clock")
    talk.said = talk.type("auto")
    return talk


def test_never_banking_averages_six_and_banking_at_once_about_seventeen():
    endings = [play_out(deal(number)) for number in range(2500)]
    thirds = ([place for place, card in enumerate(each.history, 1) if card.rank == 13][2] for each in endings)
    at_once = [
        Game(each.deck, flips, stopped=True).score for each, flips in zip(endings, thirds, strict=True)
    ]
    assert abs(statistics.mean(each.score for each in endings) - 6) < 1.2
    assert abs(statistics.mean(at_once) - 16.8) < 1.2


def test_auto_play_stops_at_the_decision_and_banking_tells_what_would_have_happened():
    talk = at_stake()
    assert talk.said.endswith(
        "You can type take the points, or type flip to risk them.\n7 points are at stake."
    )
    assert ("your decision" in talk.type("auto"), talk.state.game.flips) == (True, 9)
    assert talk.press("b").startswith("You take 7 points. The king was two cards away")
    assert talk.logged("end") == [{"won": False, "turned": 9, "score": 7}]
    assert (talk.state.records.chosen, list(talk.state.records.leagues)) == (Tally(), ["chosen"])


def test_the_points_are_first_offered_when_there_are_some():
    talk = at_stake(deck_that_turns("4H 4S 4C KH KS KC 4D"))
    assert "You have no points yet.\nFour of diamonds." in talk.said
    assert "I stop here" in talk.said
    assert talk.said.endswith("or type flip to risk them.\n4 points are at stake.")


def test_the_last_king_takes_everything_unless_it_is_the_last_card():
    for deck, score in ((LOSS, 0), (WIN, 78)):
        talk = at_stake(deck, second_chance=True)
        while not talk.logged("end"):
            talk.press(" ")
        assert talk.logged("end")[0]["score"] == score


def test_the_odds_come_from_the_face_up_cards_and_it_is_too_early_to_bank():
    talk = Conversation(deck_that_turns("4H 4S 4C JH JS JC KH KS KC"))
    assert "once only one king is left" in talk.type("beat the clock", "bank")
    talk.type(*["flip"] * 9)
    assert talk.type("what are the odds").endswith(
        "One card in 43 is the king. No hour is finished. Four and eleven each need one card."
    )


def test_one_switch_is_offered_each_choice_in_turn():
    talk = at_stake(settings=Settings(one_switch=True))
    assert (talk.said.endswith("Press now to flip on."), talk.silence()) == (
        True,
        "Press now for the points.",
    )
    assert [talk.silence() for _ in range(7)][-1] == "Press when you want to hear the choices again."
    talk.press(" ")
    talk.silence()
    assert talk.press(" ").startswith("You take 7 points.")


def test_a_fair_deal_survives_a_restart_and_keeps_a_best_and_an_average(home):
    family = Family(home)
    family.type("always lucky", "always a second chance", "beat the clock")
    while not family.state.game.at_stake:
        family.type("flip")
    assert "take the points" in family.restart()
    score = family.state.game.points
    family.type("take the points")
    assert family.type("my record").startswith("In your one game against the clock you scored")
    assert family.state.records.leagues["full"].best == score
    family.type("new game")
    family.finish()
    assert "lately you average" in family.type("my record")


def test_the_first_play_of_each_days_deal_makes_a_streak():
    talk = Conversation()
    for day in (10, 10, 11, 12, 14):
        talk.send(Moment(True, day))
        said = talk.type(
            "today's deal", *(["beat the clock", "auto", "bank", "ordinary games"] if day == 11 else ["auto"])
        )
        assert ("three days running" in said) == (day == 12)
    records = talk.state.records
    assert (records.daily.played, records.daily.streak_on(14), records.daily.best_streak) == (4, 1, 3)
    assert (records.chosen.games, records.leagues["full"].games) == (4, 1)


def test_the_record_leads_with_a_win_and_an_early_game_mentions_the_clock_once():
    talk = Conversation(WIN, records=Records(shuffled=Tally(13, 0, 2, -13)))
    assert talk.type("auto", "auto").count("beat the clock") == 1
    assert talk.type("my record").startswith("You have won")
    assert "closest loss" in talk.type("full record")


def test_a_best_challenge_that_was_kept_as_a_count_is_still_told():
    assert "challenge is nine" in Conversation(records=Records(counts={"best challenge": 9})).type(
        "my record"
    )
