"""Greetings, interruptions, doubts and asides, as a person at the table would take them."""

import pytest

from voiceclock.dialogue.commands import BY_NAME, FAMILIES
from voiceclock.dialogue.events import Command, Cover, Covered, Interpreted, Means, Typed, Unsure
from voiceclock.dialogue.intents import Context, GiveAge, NoCommand, SetVolume, Several
from voiceclock.dialogue.replies import Interpret, Wait
from voiceclock.dialogue.state import Pace
from voiceclock.lessons.challenge import CHALLENGES
from voiceclock.lessons.ladder import LADDER
from voiceclock.lessons.steps import TOP, step_of
from voiceclock.player.settings import Settings

from ..support.conversation import Conversation
from ..support.decks import LOSS, WIN
from ..support.english import ENGLISH
from ..support.questions import always_asking
from .test_teaching import asked_about

WITHHELD = "Good question! That would give it away, so ask me afterwards."
CANNOT_CALL = "I cannot call anyone: I am only a card game. Use a phone, or shout for help."


def give(talk, intent):
    return talk.send(Command(intent, Means.TYPED))


def remark(talk, why=NoCommand.ASIDE):
    return talk.send(Interpreted(Typed("the kettle is on"), why_not=why))


def half_understood(talk, name):
    return talk.send(Unsure(BY_NAME[name], by_meaning=True))


def challenged():
    talk = Conversation(WIN)
    talk.say("challenge me")
    while not talk.state.question:
        talk.question = talk.say("flip")
    return talk


def at_the_stakes(**options):
    talk = Conversation(WIN, **options)
    talk.type("beat the clock")
    while not (talk.state.game.at_stake and talk.state.game.points):
        talk.type("flip")
    return talk


def dealing():
    talk = Conversation(LOSS)
    talk.type("real cards")
    return talk


def test_the_last_card_is_told_whatever_was_said_since_and_then_the_one_before():
    talk = Conversation(LOSS)
    assert talk.type("last card") == "No card has been turned yet."
    talk.type("flip", "flip", "status")
    newest = "The last card was the king of spades, in the middle."
    assert talk.type(*["what was the last card"] * 3).splitlines() == [
        newest,
        "Before that came the seven of hearts, at seven o'clock.",
        "There is nothing earlier.",
    ]
    assert talk.type("last card", "kings", "last card").splitlines()[::2] == [newest] * 2


def test_the_last_card_gives_no_answer_away():
    talk = Conversation(WIN, learn="own")
    with always_asking("card before"):
        talk.type("flip", "flip", "flip")
    assert talk.state.question.kind.name == "card before"
    assert talk.type("last card", "last card").count("That can wait") == 2
    assert challenged().type("last card").startswith("That can wait")


def test_a_greeting_leaves_a_question_open_and_auto_play_running():
    talk = Conversation(LOSS)
    talk.type("flip", "new game")
    assert talk.type("thank you") == "Glad you're here.\nDo you want to give up this game and deal another?"
    talk = Conversation(WIN)
    talk.type("auto", finish=False)
    assert talk.say("hello", finish=False) == ""
    assert (talk.type("hello", finish=False), talk.state.pace) == ("Glad you're here.", Pace.AUTO)
    assert not FAMILIES["hello"].spoken
    assert half_understood(Conversation(WIN), "hello") == ""


@pytest.mark.parametrize("kind", [*LADDER, *CHALLENGES], ids=lambda kind: kind.name)
def test_every_kind_of_question_has_a_hint_after_which_nothing_is_marked(kind):
    talk = Conversation(WIN, learn="own" if kind in LADDER else None)
    talk.type(*["challenge me"] * (kind in CHALLENGES))
    with always_asking(kind.name):
        while not talk.state.question:
            talk.type("flip")
    asked, facts = talk.state.question, talk.state.records.facts
    clue, again = talk.type("hint").splitlines()
    assert (bool(clue), again, talk.state.question) == (True, talk.type("repeat"), asked)
    talk.type(talk.logged("question")[-1]["expect"])
    assert (talk.state.question, talk.state.records.facts) == (None, facts)


def test_a_wrong_answer_after_a_hint_is_no_miss_and_a_challenge_gives_no_point():
    talk = asked_about("JC")
    facts = talk.state.records.facts
    assert talk.say("hint") == f"A jack comes just after ten.\n{talk.question}"
    talk.type("hour 3", "hour 4")
    assert talk.state.records.facts == facts
    talk = challenged()
    assert talk.type("hint", "hint").count("this question scores no point") == 1
    assert talk.type(talk.logged("question")[-1]["expect"]).startswith("Well done. ")
    assert (talk.state.activity.score.right, talk.state.activity.score.asked) == (0, 1)


def test_with_no_question_a_hint_says_what_to_do():
    luck = "The next card is all luck, and nobody can know it."
    assert Conversation(LOSS).type("hint") == f"{luck} Type flip to turn a card."
    assert at_the_stakes().type("hint").endswith("to risk them.")


def test_the_volume_is_set_or_its_range_is_told():
    talk = Conversation(LOSS)
    assert talk.type("volume 4") == "My volume is 4 out of 8."
    for level in (0, 9, 50):
        assert give(talk, SetVolume(level)) == "My volume goes from 1 to 8. It is 4 now."


def test_the_same_deal_is_a_chosen_one_and_asks_before_giving_up():
    talk = Conversation(seed=3)
    assert talk.type("same deal").startswith("I have no earlier deal")
    first, before = talk.type("flip"), talk.state.activity.deal
    assert talk.type("same deal").startswith("Do you want to give up")
    assert "the same deal again" in talk.type("yes")
    again = talk.state.activity.deal
    assert (again.kind, again.number, talk.type("flip")) == ("chosen", before.number, first)
    talk.type("auto", "new game", "same deal")
    assert talk.state.game.deck == before.game.deck


def test_a_deck_with_no_number_is_dealt_again_but_real_cards_are_not():
    talk = Conversation(LOSS, auto=True)
    talk.type("same deal")
    assert (talk.state.game.deck, talk.state.game.flips) == (tuple(LOSS), 0)
    talk.type("real cards", "skip", "card QH")
    assert talk.type("same deal").startswith("These are your own cards")
    assert talk.type("new game", "yes", "same deal").splitlines()[-1].startswith("I have no earlier deal")


def test_dealing_goes_on_steps_back_and_lets_the_player_count_or_rest():
    talk = dealing()
    first, second = talk.say("flip"), talk.say("yes")
    assert (talk.say("back"), talk.logged("command")[-1]["name"]) == (first, "back")
    assert talk.say("back") == talk.say("back") != first
    assert (remark(talk), talk.state.speaking) == ("", False)
    assert talk.say("stop") == "I have stopped."
    assert talk.say("tired").startswith("Do you want to leave")
    assert talk.type("no", "yes", "yes").endswith(second)


def test_a_bare_yes_turns_a_card_only_in_ordinary_play():
    talk = Conversation(LOSS)
    assert talk.type("yes") == "Seven of hearts. Seven o'clock."
    assert talk.logged("command") == [{"name": "flip", "source": "typed"}]
    assert talk.type("auto", "no", "yes").endswith("There is no question to answer just now.")
    talk = at_the_stakes()
    before = talk.state.game
    assert (talk.type("yes").endswith("to risk them."), talk.state.game) == (True, before)


def test_stop_at_the_stakes_ends_the_choices_that_come_in_turn():
    talk = at_the_stakes(settings=Settings(one_switch=True))
    talk.say("stop")
    assert "Press now" not in talk.silence()


def test_status_tells_how_a_finished_game_ended():
    assert Conversation(WIN, auto=True).type("status").startswith("You won!")
    talk = at_the_stakes()
    taken = talk.type("bank")
    assert talk.type("status").startswith("You take ")
    assert taken.startswith(talk.type("status"))


@pytest.mark.parametrize(
    ("card", "kind", "line", "told"),
    [
        ("JC", "picture hour", "what's a club", True),
        ("JC", "picture hour", "what's a queen", True),
        ("JC", "picture hour", "what's a jack", False),
        ("JC", "picture hour", "where does the jack go", False),
        ("KC", "picture hour", "what's a king", True),
        ("KC", "picture hour", "rules", False),
        ("JC", "picture name", "what's a jack", False),
        ("JC", "colour", "what's a club", False),
        ("JC", "colour", "what's a suit", False),
        ("JC", "colour", "what's a jack", True),
        ("JC", "suit shape", "what's a club", False),
        ("JC", "find suit", "what's a club", True),
        ("3C", "where on clock", "what's a clock face", False),
        ("4C", "where on clock", "what's a clock face", True),
    ],
)
def test_a_question_is_interrupted_and_only_its_answer_is_withheld(card, kind, line, told):
    talk = asked_about(card, kind)
    facts, usual = talk.state.records.facts, Conversation(LOSS).type(line)
    assert talk.type(line).splitlines() == [usual if told else WITHHELD, talk.type("repeat")]
    assert talk.state.records.facts == facts


def test_a_challenge_a_confirmation_and_the_welcome_are_put_again_too():
    talk = challenged()
    assert talk.type("what's a pile").splitlines()[1:] == [talk.question]
    talk = Conversation(LOSS)
    assert talk.type("flip", "new game", "what's a deal").endswith("give up this game and deal another?")
    talk.type("set up again", "no")
    assert talk.type("louder").endswith("Is the player a child who is learning the cards?")


@pytest.mark.parametrize("word", ["stop", "tired"])
def test_a_break_marks_nothing_even_when_flip_ends_it(word):
    talk = asked_about("JC")
    facts = talk.state.records.facts
    talk.say(word)
    talk.silence()
    assert talk.press(" ").startswith(talk.question)
    assert talk.state.records.facts == facts


def test_nonsense_and_asides_at_a_question_spend_no_try():
    talk = asked_about("JC")
    before = talk.state.activity.question, talk.state.records
    said = [talk.type("banana"), talk.type("banana"), remark(talk), remark(talk), talk.type("banana")]
    assert len(set(said[:4])) == 4
    assert all(talk.question in each for each in said)
    assert (talk.state.activity.question, talk.state.records) == before


def test_a_doubtful_command_at_a_question_is_asked_about_and_a_doubtful_answer_is_not():
    talk = asked_about("JC")
    assert (half_understood(talk, "hint"), talk.state.context) == ("Would you like a hint?", Context.CONFIRM)
    assert talk.say("yes") == f"A jack comes just after ten.\n{talk.question}"
    assert half_understood(talk, "tired") == "Would you like a rest?"
    assert talk.say("no").startswith(f"Sorry, my mistake. {talk.question}")
    assert half_understood(talk, "hour 3").startswith("My ears missed that.")


def test_what_would_work_is_told_and_never_the_same_way_twice_running():
    talk = Conversation(LOSS)
    said = [talk.type("banana") for _ in range(7)]
    assert all(said[n] != said[n + 1] and "Type flip" in said[n] for n in range(6))
    assert "Type new game" in talk.type("auto", "no", "banana").splitlines()[-1]
    assert "after each step" in dealing().type("banana")
    assert remark(Conversation(LOSS)) == "I only know about this game. Type flip to turn a card."


def test_an_emergency_is_answered_at_once_and_nothing_follows_it():
    playing, covered, asked = Conversation(WIN), Conversation(WIN), Conversation(WIN)
    playing.type("auto", finish=False)
    covered.send(Covered(Cover.MORE))
    asked.say("quit")
    stakes = at_the_stakes(settings=Settings(one_switch=True))
    for talk in (playing, covered, asked, stakes, asked_about("JC")):
        game, talk.replies = talk.state.game, []
        assert talk.send(Unsure(why_not=NoCommand.EMERGENCY)) == CANNOT_CALL
        assert (talk.mumble("flip"), talk.silence(), talk.of_kind(Wait)) == ("", "", [])
        assert remark(talk, NoCommand.EMERGENCY) == CANNOT_CALL
        assert (talk.state.game, talk.state.on_top) == (game, ())


@pytest.mark.parametrize(("age", "step"), [(2, 0), (7, 3), (13, TOP - 1), (84, TOP - 1), (120, TOP - 1)])
def test_any_age_is_taken_at_the_welcome(age, step):
    talk = Conversation(LOSS, started={"welcome": True})
    talk.type("no", "yes")
    assert give(talk, GiveAge(500)) == "How old is the player? Give the number of years."
    said = give(talk, GiveAge(age))
    assert ("stop teaching" in said, step_of(talk.state.records)) == (age > 13, step)
    assert talk.state.prompt.steps[0] == "page"


@pytest.mark.parametrize("code", ["en", "es", "fr"])
def test_a_guess_that_holds_a_value_is_asked_about_in_plain_words(code):
    talk = Conversation(LOSS, language=ENGLISH.called(code))
    jargon = talk.language.words("did_you_mean", intent=BY_NAME["keys"]).split()[:3]
    for family in ("age N", "home N", "pile N", "where CARD", "define TERM", "correction CARD"):
        asked = {
            talk.send(Unsure(each, by_meaning=True)) + talk.say("no") for each in FAMILIES[family].intents
        }
        assert len(asked) == len(FAMILIES[family].intents)
        assert not any(each.split()[:3] == jargon for each in asked)


def test_a_guess_that_is_passed_over_twice_is_dropped():
    talk = Conversation(LOSS)
    half_understood(talk, "auto")
    assert "by myself?" in talk.type("banana")
    assert ("by myself?" in talk.type("banana"), talk.state.prompts) == (False, ())


def test_a_guess_does_not_come_between_a_player_and_their_real_cards():
    talk = dealing()
    talk.type("skip", "five of hearts")
    assert half_understood(talk, "correction 6H") == "Was that last card really the six of hearts?"
    talk.say("yes")
    half_understood(talk, "repeat")
    talk.type("no the seven of hearts")
    assert ([card.code for card in talk.state.game.history], talk.state.on_top) == (["7H"], ())
    half_understood(talk, "repeat")
    talk.type("some words that name a card")
    assert ({each.context for each in talk.of_kind(Interpret)}, talk.state.on_top) == ({"real"}, ())


def test_a_correction_of_only_the_rank_takes_back_one_card_and_asks_for_the_suit():
    talk, half = dealing(), Several((BY_NAME["undo"], BY_NAME["rank 9"]))
    talk.type("skip", "five of hearts", "six of clubs")
    assert give(talk, half).endswith("A nine. Of which suit?")
    talk.type("clubs", "five of hearts")
    give(talk, half)  # The five was refused, so there is nothing to take back.
    assert [card.code for card in talk.state.game.history] == ["5H", "9C"]


def test_a_correction_of_only_the_suit_keeps_the_rank():
    talk = dealing()
    talk.type("skip", "five of hearts", "six of clubs")
    give(talk, Several((BY_NAME["undo"], BY_NAME["suit S"])))
    assert [card.code for card in talk.state.game.history] == ["5H", "6S"]
    talk.type("nine")
    give(talk, Several((BY_NAME["undo"], BY_NAME["suit D"])))  # It is about the card in the hand.
    assert [card.code for card in talk.state.game.history] == ["5H", "6S", "9D"]


def test_the_score_of_a_game_for_points_has_the_points():
    talk = Conversation(WIN)
    assert talk.type("beat the clock", "status").endswith("You have no points yet.")
    assert at_the_stakes().type("status").endswith(" One point is at stake.")


@pytest.mark.parametrize(
    ("card", "kind", "right"),
    [("QC", "picture hour", True), ("JC", "picture hour", False), ("QC", "which hour", False)],
)
def test_at_the_top_says_where_a_queen_goes(card, kind, right):
    talk = asked_about(card, kind)
    talk.type("at the top")
    assert talk.logged("answer")[-1] == {"right": right}
