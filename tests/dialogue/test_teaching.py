import random
import re
from collections import Counter

import pytest

from voiceclock.dialogue.events import Ear, Hearing, Tapped
from voiceclock.dialogue.intents import NameFact
from voiceclock.dialogue.replies import Effect, Say, Sound, Wait
from voiceclock.game.cards import ordered_deck
from voiceclock.game.rules import Game, play_out
from voiceclock.lessons.challenge import CHALLENGES
from voiceclock.lessons.ladder import LADDER
from voiceclock.lessons.ladder.clock import sides_of
from voiceclock.lessons.question import By
from voiceclock.lessons.steps import step_of
from voiceclock.player.facts import CARD_FACTS, Score
from voiceclock.player.records import Records

from ..support.conversation import Conversation
from ..support.decks import WIN, deck_that_turns
from ..support.english import ENGLISH
from ..support.questions import always_asking

EXPLAINED = {f"taught {fact.name}": 1 for fact in CARD_FACTS} | {f"taught sound {suit}": 2 for suit in "CDHS"}
KINDS = {kind.name: kind for kind in (*LADDER, *CHALLENGES)}


def asked_about(code, kind="picture hour", **options):
    """A lesson at its question of this kind about this card."""
    records = Records(counts=EXPLAINED | {"told how to answer": 3}, facts={f"kind {kind}": Score(1, 1, 1)})
    talk = Conversation(deck_that_turns(code), records=records, learn="own", **options)
    with always_asking(kind):
        talk.question = talk.say("flip")
    return talk


def test_an_hour_question_answered_rightly():
    talk = asked_about("JC")
    assert talk.question == "The jack of clubs. Where does it go?"
    assert talk.logged("question") == [{"context": "hour", "expect": "hour 11", "kind": "picture hour"}]
    assert talk.say("hour 11", clear=False).endswith("! Jack of clubs. Eleven o'clock.")
    assert talk.logged("answer") == [{"right": True}]


def test_a_wrong_answer_gets_a_hint_and_a_second_gets_the_answer():
    talk = asked_about("JC")
    assert talk.say("hour 12") == "Good try. A jack comes just after ten."
    assert talk.say("hour 10") == "Here it is. Jack of clubs. Eleven o'clock."
    assert talk.logged("answer") == [{"right": False}] * 2
    assert talk.state.records.facts["hour 11"] == Score(asked=1, due=1)


def test_an_unclear_answer_is_never_recorded_as_wrong():
    talk = asked_about("JC")
    assert talk.say("hour 12", clear=False) == "My ears missed that. What was your answer?"
    assert "Eleven o'clock" in talk.mumble("hour 11")
    assert talk.logged("answer") == []
    assert "hour 11" not in talk.state.records.facts


@pytest.mark.parametrize("line", ["I don't know", "flip"])
def test_ways_to_be_told(line):
    talk = asked_about("JC")
    assert talk.type(line).endswith("Eleven o'clock.")
    assert (talk.state.game.flips, talk.state.records.facts["hour 11"].missed) == (1, True)


@pytest.mark.parametrize("answers", [["four of hearts"], ["four", "hearts"], ["hearts", "it's the four"]])
def test_a_card_is_named_whole_or_in_parts(answers):
    talk = asked_about("4H", "whole card")
    assert talk.of_kind(Say)[-1].sounds == (Sound(Effect.STRIKES, 4), Sound(Effect.SUIT, 2))
    assert talk.logged("question") == [{"context": "card", "expect": "card 4H", "kind": "whole card"}]
    talk.type(*answers)
    assert talk.logged("answer") == [{"right": True}]


def test_only_the_wrong_half_of_a_card_needs_practice():
    talk = asked_about("4H", "whole card")
    assert "Count the chimes" in talk.type("five of hearts")
    assert (talk.state.records.facts["rank 4"].missed, talk.state.records.facts["suit H"].strength) == (
        True,
        1,
    )


@pytest.mark.parametrize(
    ("code", "kind", "line"),
    [
        ("JH", "picture hour", "jack"),
        ("JH", "picture name", "eleven of hearts"),
        ("JH", "picture name", "eleven"),
    ],
)
def test_a_clear_answer_of_the_wrong_sort_is_a_mistake_to_teach_from(code, kind, line):
    talk = asked_about(code, kind)
    assert talk.type(line).startswith("Good try.")
    assert talk.logged("answer") == [{"right": False}]


def test_a_typed_answer_is_never_blamed_on_ears():
    assert asked_about("JC").type("banana").startswith("I did not understand that. The jack of clubs.")


@pytest.mark.parametrize(
    ("code", "kind", "keys"),
    [
        ("TH", "chimes", "10"),
        ("JH", "picture hour", "11"),
        ("KH", "picture hour", "13"),
        ("4H", "whole card", "43"),
        ("4S", "colour", "2"),
        ("QS", "picture name", "3"),
    ],
)
def test_answers_by_key(code, kind, keys):
    talk = asked_about(code, kind)
    talk.press(*keys)
    assert talk.logged("answer") == [{"right": True}]


def test_a_lone_one_is_the_answer_after_a_moment():
    talk = asked_about("JC")
    assert (talk.press("1"), talk.of_kind(Wait)[-1]) == ("", Wait(1.5, for_player=True))
    assert talk.silence().startswith("Good try.")
    ace = asked_about("AH")
    assert (ace.press("1"), ace.silence().endswith("! Ace of hearts. One o'clock.")) == ("", True)


@pytest.mark.parametrize("sounds", [True, False])
@pytest.mark.parametrize(
    "kind", [kind for kind in LADDER if By.WORDS in kind.proof], ids=lambda kind: kind.name
)
def test_no_question_or_hint_holds_its_answer_and_the_logged_answer_can_be_typed(kind, sounds):
    for card in ordered_deck("HS"):
        if kind.about(Game(deck_that_turns(card.code), 1), random.Random(0)):
            talk = asked_about(card.code, kind.name, has_sound=sounds)
            question = talk.state.question
            wrong = next(fact for fact in question.choices if fact not in question.answer + question.also)
            said = f"{talk.question} {talk.say(wrong.name)} {talk.say('rules')} {talk.say('help')}".lower()
            for fact in question.answer:
                word = ENGLISH.ways(NameFact(fact))[0].removesuffix(" o'clock")
                assert not re.search(rf"\b{word.removesuffix('s')}s?\b", said), said
            talk.type(talk.logged("question")[0]["expect"])
            assert talk.logged("answer")[-1] == {"right": True}


def test_a_child_is_told_how_to_answer_and_has_help_and_rules_of_their_own():
    talk = Conversation(WIN, learn="own")
    said = [talk.say("flip") for _ in range(12)]
    assert "say your answer" in next(line for line in said if "?" in line)
    child = Conversation(WIN, learn="own")
    assert ("auto" in child.say("help"), child.say("rules").startswith("The cards lie in a ring")) == (
        False,
        True,
    )


def test_i_am_tired_ends_kindly():
    talk = asked_about("JC")
    assert talk.type("I'm tired").startswith("You have worked hard")
    assert talk.silence() == ""


def test_a_challenge_keeps_a_score_and_a_best_from_what_the_player_could_know():
    talk = Conversation(WIN)
    talk.say("challenge me")
    while not talk.logged("end"):
        said = talk.say("flip")
        if talk.state.question:
            assert talk.say("all piles").startswith("That can wait")
            talk.type(talk.logged("question")[-1]["expect"])
    asked = len(talk.logged("question"))
    assert {question["kind"] for question in talk.logged("question")} == {kind.name for kind in CHALLENGES}
    assert f"You scored {asked} out of {asked}, and 100 percent is your best yet!" in said
    assert (talk.state.records.counts["best challenge percent"], talk.state.records.facts) == (100, {})


def test_an_hour_can_be_tapped():
    talk = asked_about("KD")
    assert "To the middle" in talk.send(Tapped(13))
    assert talk.logged("answer") == [{"right": True}]


def test_each_thing_is_introduced_once_and_sphinx_asks_nothing():
    records = Records()
    talk = Conversation(WIN, records=records, learn="own")
    talk.send(Hearing(Ear.SPHINX))
    said = talk.type("auto")
    assert talk.logged("question") == []
    assert said.splitlines()[0] == "Ace of clubs. One o'clock. An ace has just one shape."
    assert Counter(re.findall(r"It is red|It is black|with a crown", said)) == dict.fromkeys(
        ("It is red", "It is black", "with a crown"), 2
    )
    assert "looks like" not in Conversation(WIN, records=talk.state.records, learn="own").type("auto")


def test_silence_prompts_once_then_turns_the_card_and_at_last_says_goodbye():
    talk = Conversation(records=Records(), learn="own")
    talk.send(Hearing(Ear.WHISPER))
    assert talk.silence() == "Say flip to turn a card."
    said = [talk.silence() for _ in range(90)]
    assert talk.logged("end") == [{"won": True, "turned": 26}]
    assert "Goodbye" in [words for words in said if words][-1]
    assert talk.logged("ready")[-1] == {"listening": False}
    assert talk.say("flip") == ""
    assert talk.say("start listening") == "I am listening. Would you like to play again?"


def test_a_spoken_setting_waits_for_a_sum_and_a_typed_one_does_not():
    talk = Conversation(WIN, learn="own")
    assert "divided by" in talk.say("faster")
    assert talk.say("number 1").startswith("I will leave things as they are.")
    talk.say("faster")
    assert talk.say(talk.logged("question")[-1]["expect"]).startswith("Good, and one more.")
    assert talk.say(talk.logged("question")[-1]["expect"]) == "My speed is 200."
    assert talk.type("slower") == "My speed is 175."
    assert talk.state.records.facts == {}


def test_a_lost_deal_ends_with_praise():
    talk = Conversation(deck_that_turns("KH KS KD KC"), records=Records(), learn="own")
    assert "Well played! Your first sticker is a lion!" in talk.type("auto", *["flip"] * 6)


def test_what_was_known_under_the_old_questions_is_kept_and_checked_before_it_counts():
    records = Records(facts={"hour 11": Score(5, 5, 5), "rank 2": Score(3, 3, 3, proven=3)})
    assert Conversation(records=records).say("what have I learned") == "You can name two."


def test_gaps_grow_across_days_and_a_miss_closes_them():
    score, gaps = Score(), []
    for day in (10, 10, 11, 13, 17):
        gaps.append((score := score.after(True, day)).due - day)
    assert (gaps, score.after(False, 20).due) == ([1, 1, 2, 4, 8], 20)


def test_a_beginner_gets_short_games_most_of_them_lucky():
    talk = Conversation(records=Records(counts={"lessons": 1}), learn="own")
    decks, said = [], talk.opening
    for _ in range(300):
        decks.append(talk.state.game.deck)
        said += talk.type("new game")
    assert {len(deck) for deck in decks} == {26}
    assert 190 < sum(play_out(deck).won for deck in decks) < 255
    assert "lucky" not in said and min(play_out(deck).turned for deck in decks) >= 20


def test_teach_me_keeps_a_game_under_way():
    talk = Conversation(WIN)
    talk.type("flip", "teach me")
    assert (talk.state.activity.level, talk.state.game.flips) == ("own", 1)
    talk.type("stop teaching")
    assert talk.type("flip") == "Two of clubs. Two o'clock."


@pytest.mark.parametrize(
    ("code", "kind", "line"),
    [
        *(("JC", "where on clock", line) for line in ("the top", "on the left", "top left")),
        ("7H", "chimes", "seven of hearts"),
        ("7H", "say back", "number 7"),
        ("QH", "quarter to", "a quarter to one"),
    ],
)
def test_whatever_the_game_teaches_is_accepted(code, kind, line):
    talk = asked_about(code, kind)
    talk.type(line)
    assert talk.logged("answer") == [{"right": True}]


def test_each_hours_place_is_accepted_in_the_games_own_words():
    for hour in range(1, 13):
        said = ENGLISH.reader.tidy(ENGLISH.words("place", which=hour))
        assert ENGLISH.reader.fill("side S", said).fact in sides_of(hour)


def test_a_tap_on_the_clock_finds_a_place_but_proves_nothing_and_tells_no_time():
    place, time = asked_about("JC", "where on clock"), asked_about("7C", "half past")
    place.send(Tapped(11))
    assert (place.logged("answer"), place.state.records.facts["skill sides"].proven) == ([{"right": True}], 0)
    assert "What time is it?" in time.send(Tapped(7))
    assert time.logged("answer") == []


def test_easier_harder_and_an_age_move_the_lessons_and_too_hard_offers_to():
    talk = asked_about("JC")
    talk.type("I am seven")
    assert (step_of(talk.state.records), talk.logged("answer")) == (3, [])
    assert talk.say("too hard").endswith("Eleven o'clock.\nWould you like easier questions? Say yes or no.")
    talk.say("yes")
    assert step_of(talk.state.records) == 2
    assert [talk.say("harder").split(",")[0] for _ in range(3)][1:] == [
        "The questions are harder now",
        "These are my hardest questions. Say flip to turn a card.",
    ]
    assert Conversation(WIN).type("make it harder") == "Shall I quiz you as we play?"


def test_the_welcome_asks_a_childs_age():
    talk = Conversation(WIN, records=Records())
    assert "How old" in talk.type("set up again", "Ada", "yes")
    talk.type("6")
    assert step_of(talk.state.records) == 2


def test_the_sticker_book_names_every_animal_and_hints_at_the_next():
    said = Conversation(records=Records(counts={"stickers": 10})).say("my stickers")
    assert said.startswith("You have ten stickers. There is a lion, a frog")
    assert said.endswith(
        "a panda and a horse.\nFinish a lesson to meet the next animal. "
        "Here is a clue to it. It has eight arms."
    )
