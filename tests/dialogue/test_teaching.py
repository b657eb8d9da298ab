import re
from collections import Counter

import pytest

from voiceclock.dialogue.events import Ear, Hearing, Tapped
from voiceclock.dialogue.replies import Say
from voiceclock.game.cards import Card
from voiceclock.game.rules import play_out
from voiceclock.player.facts import Score
from voiceclock.player.records import Records

from ..support.conversation import Conversation
from ..support.decks import WIN, deck_that_turns


def asked_about(code, level="hours"):
    """A lesson at its question about this card, for a child who missed it before."""
    card = Card.from_code(code)
    facts = {f"{kind} {card.rank}": Score(asked=1) for kind in ("hour", "rank")}
    facts |= {f"{kind} 2": Score(4, 4, 4) for kind in ("hour", "rank")}
    taught = {
        f"taught {topic}": 1 for topic in (f"suit {card.suit}", f"rank {card.rank}", f"hour {card.rank}")
    }
    talk = Conversation(deck_that_turns(code), records=Records(facts=facts, counts=taught), learn=level)
    talk.question = talk.say("flip")
    return talk


def test_an_hour_question_answered_rightly():
    talk = asked_about("JC")
    assert talk.question == "The jack of clubs. Where does it go?"
    assert talk.logged("question") == [{"context": "hour", "expect": "hour 11"}]
    assert talk.say("hour 11", clear=False) == "Well done! The jack of clubs. It goes to eleven o'clock."
    assert talk.logged("answer") == [{"right": True}]


def test_a_wrong_answer_gets_a_hint_and_a_second_gets_the_answer():
    talk = asked_about("JC")
    assert talk.say("hour 12") == "Good try. A jack comes just after ten. Have another go."
    assert talk.say("hour 10") == "I'll tell you this one. The jack of clubs. It goes to eleven o'clock."
    assert talk.logged("answer") == [{"right": False}] * 2
    assert talk.state.records.facts["hour 11"] == Score(asked=2)


def test_an_unclear_answer_is_never_recorded_as_wrong():
    talk = asked_about("JC")
    assert talk.say("hour 12", clear=False) == "My ears missed that. Tell me once more."
    assert "eleven o'clock" in talk.mumble("hour 11")
    assert talk.logged("answer") == []
    assert talk.state.records.facts["hour 11"] == Score(asked=1)


@pytest.mark.parametrize("line", ["I don't know", "flip", ""])
def test_ways_to_be_told(line):
    talk = asked_about("JC")
    assert talk.type(line).endswith("It goes to eleven o'clock.")
    assert talk.state.game.flips == 1


@pytest.mark.parametrize("answers", [["queen of hearts"], ["queen", "hearts"], ["hearts", "it's the queen"]])
def test_a_card_is_named_whole_or_in_parts(answers):
    talk = asked_about("QH", "cards")
    assert talk.question == "A red card with hearts, and it lives at twelve o'clock. What is it?"
    assert talk.logged("question") == [{"context": "card", "expect": "card QH"}]
    talk.type(*answers)
    assert talk.logged("answer") == [{"right": True}]


def test_only_the_wrong_half_of_a_card_needs_practice():
    talk = asked_about("QH", "cards")
    assert "woman with a crown" in talk.type("jack of hearts")
    assert talk.state.records.facts["rank 12"].missed
    assert talk.state.records.facts["suit H"].strength == 1


@pytest.mark.parametrize(("level", "secret"), [("hours", "twelve o'clock"), ("cards", "queen")])
def test_nothing_gives_the_answer_away(level, secret):
    talk = asked_about("QH", level)
    asks = ["status", "repeat", "help", "more help", "last five cards", "kings", "rules", "back", "forward"]
    assert secret not in talk.type(*asks, "what have I learned", "my record").lower()
    assert "no cards face up" in talk.type("pile 12")
    assert not any(say.sounds for say in talk.of_kind(Say))
    assert talk.state.question


def test_an_hour_can_be_tapped():
    talk = asked_about("KD")
    assert "It goes to the middle" in talk.send(Tapped(13))
    assert talk.logged("answer") == [{"right": True}]


def test_each_thing_is_introduced_once_and_sphinx_asks_nothing():
    records = Records()
    talk = Conversation(WIN, records=records, learn="own")
    talk.send(Hearing(Ear.SPHINX))
    said = talk.type("auto")
    assert talk.logged("question") == []
    assert said.splitlines()[0] == (
        "The ace of clubs. It goes to one o'clock. Clubs are black. A club looks like a clover leaf. "
        "An ace has just one shape on it. An ace means one. "
        "On the clock, one is just past the top, on the right. "
        "The little hand points to one. The big hand points straight up."
    )
    assert Counter(re.findall(r"are red|are black|is a picture|On the clock", said)) == {
        "are red": 2,
        "are black": 2,
        "is a picture": 3,
        "On the clock": 12,
    }
    assert "On the clock" not in Conversation(WIN, records=talk.state.records, learn="own").type(
        *["flip"] * 30
    )


def test_a_beginner_is_asked_about_some_number_cards_only():
    talk = Conversation(WIN, records=Records(), learn="own")
    while not talk.logged("end"):
        talk.type("flip")
    hours = [int(question["expect"][5:]) for question in talk.logged("question")]
    assert 10 < len(hours) < 35
    assert set(hours) <= set(range(2, 11))


def test_silence_prompts_once_then_turns_the_card_and_at_last_says_goodbye():
    talk = Conversation(records=Records(), learn="own")
    talk.send(Hearing(Ear.WHISPER))
    assert talk.silence() == "Say flip to turn a card."
    said = [talk.silence() for _ in range(90)]
    assert talk.logged("end") == [{"won": True, "turned": 26}]
    assert "Goodbye" in [words for words in said if words][-1]
    assert talk.logged("ready")[-1] == {"listening": False}
    assert talk.say("start listening") == ""


def test_settings_take_keys_only():
    talk = Conversation(WIN, learn="own")
    assert talk.state.context == "child"
    assert talk.say("stop listening") == talk.say("faster") == "A grown-up can change that with the keys."
    assert talk.type("faster") == "My speed is 200."
    assert talk.state.rate == 170


def test_a_lost_deal_ends_with_praise():
    talk = Conversation(deck_that_turns("KH KS KD KC"), records=Records(), learn="own")
    assert "You turned four cards. Well played!" in talk.type(*["flip"] * 4)


def test_what_have_i_learned():
    talk = asked_about("JC")
    talk.say("hour 11")
    assert talk.say("what have I learned").startswith("You know where jacks and twos go. You can name two.")


def test_a_beginner_gets_short_games_most_of_them_lucky_and_is_told_once():
    talk = Conversation(records=Records(counts={"lessons": 1}), learn="own")
    decks, said = [], talk.opening
    for _ in range(300):
        decks.append(talk.state.game.deck)
        said += talk.type("new game")
    assert {len(deck) for deck in decks} == {26}
    assert 190 < sum(play_out(deck).won for deck in decks) < 245
    assert said.count("lucky") == 1


def test_teach_me_keeps_a_game_under_way():
    talk = Conversation(WIN)
    talk.type("flip", "teach me")
    assert (talk.state.lesson, talk.state.game.flips) == ("own", 1)
    talk.type("stop teaching")
    assert talk.type("flip") == "Two of clubs. Two o'clock."
