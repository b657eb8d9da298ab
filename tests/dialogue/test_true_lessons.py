"""What a lesson shows, asks, praises and says back agree, and its hints and steps are fair."""

import re
from dataclasses import replace
from typing import get_args

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from voiceclock.activities.questions import right_answer
from voiceclock.dialogue.commands import BY_NAME
from voiceclock.dialogue.events import Command, Cover, Covered, Means, Tapped
from voiceclock.dialogue.intents import NameFact
from voiceclock.game.cards import PILES
from voiceclock.lessons import steps
from voiceclock.lessons.challenge import CHALLENGES
from voiceclock.lessons.ladder import LADDER
from voiceclock.lessons.question import Asking
from voiceclock.page.view import view
from voiceclock.player.facts import Score
from voiceclock.player.household import Household, Player
from voiceclock.player.records import ANIMALS, Records
from voiceclock.player.settings import Settings, Theme

from ..support.children import lessons
from ..support.conversation import Conversation
from ..support.decks import WIN
from ..support.english import ENGLISH
from ..support.questions import always_asking
from .test_teaching import EXPLAINED, KINDS, asked_about

NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
RANKS = ["", "ace", *NUMBERS[2:11], "jack", "queen", "king"]
SUITS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
SIDES = {"top": (11, 12, 1), "right": range(1, 6), "bottom": (5, 6, 7), "left": range(7, 12)}
WAYS = ("voice", "typing", "keys", "buttons", "the clock")
every_kind = pytest.mark.parametrize("kind", KINDS)


def at_a_question(kind, after=0, code="en", **options):
    """At the first question of that kind after so many cards, or None if there is none."""
    in_a_lesson = KINDS[kind] in LADDER
    records = Records(counts=EXPLAINED | {"told how to answer": 3})
    talk = Conversation(WIN, records=records, learn="own" if in_a_lesson else None, **options)
    talk.type(*["challenge me"] * (not in_a_lesson), f"language {code}")
    now = talk.state.activity
    now = replace(now, deal=replace(now.deal, game=replace(now.game, flips=after)))
    talk.state = replace(talk.state, activity=now)
    with always_asking(kind):
        while not (talk.state.question or talk.state.game.over):
            talk.question = talk.type("flip")
    return talk if talk.state.question else None


def as_a_teacher(kind, asked, page, earlier):
    """The right answers, and the words for them, from nothing but what the child sees and hears."""
    card, text = page["card"], asked.lower()
    rank, suit = card.get("rank"), card.get("suit")
    numbers = [NUMBERS.index(word) for word in re.findall(r"[a-z]+", text) if word in NUMBERS]
    ranks = [RANKS.index(word) for word in re.findall(r"[a-z]+", text) if word in RANKS]
    suits = [code for code, word in SUITS.items() if word in text]
    if kind.startswith("find"):
        rank, suit = next(iter(ranks), None), next(iter(suits), None)
    match kind:
        case "suit shape" | "find suit":
            return [f"suit {suit}"], SUITS[suit]
        case "picture name" | "find rank":
            return [f"rank {rank}"], RANKS[rank]
        case "whole card" | "say name" | "find card":
            return [f"rank {rank}", f"suit {suit}"], f"{RANKS[rank]} of {SUITS[suit]}s"
        case "chimes":
            return [f"number {rank}"], NUMBERS[rank]
        case "colour":
            assert suits == [suit]
            hue = "red" if suit in "DH" else "black"
            return [f"colour {hue}"], f"{SUITS[suit]}s are {hue}"
        case "say back" | "picture hour" | "which hour":
            return [f"hour {rank}"], "the middle" if rank == 13 else f"{NUMBERS[rank]} o'clock"
        case "neighbour":
            way, number = ("after", rank + 1) if "after" in text else ("before", rank - 1)
            return [f"number {number}"], f"{NUMBERS[number]} comes {way} {NUMBERS[rank]}"
        case "higher":
            assert rank in numbers
            return [f"number {max(numbers)}"], f"{NUMBERS[max(numbers)]} is higher"
        case "where on clock":
            assert numbers == [rank]
            return [f"side {side}" for side in SIDES if rank in SIDES[side]], f"{NUMBERS[rank]} is "
        case "suit sound":
            return [f"suit {earlier[-1].suit}"], SUITS[earlier[-1].suit]
        case "card before":
            before = earlier[-3]
            assert ranks[-1] == before.rank
            assert [pile for pile in page["table"]["piles"] if pile["up"]] == []
            return [f"suit {before.suit}"], f"it was the {RANKS[before.rank]} of {SUITS[before.suit]}s"
    hour, following = NUMBERS[rank], NUMBERS[rank % 12 + 1]
    big_hand, time = {
        0: ("straight up", f"{hour} o'clock"),
        15: ("on the three", f"quarter past {hour}"),
        30: ("straight down", f"half past {hour}"),
        45: ("on the nine", f"quarter to {following}"),
    }[card["minutes"]]
    assert f"big hand {big_hand}" in text
    return [f"time {rank}:{card['minutes']:02}"], time


def seen_at(pile, page):
    """What a child may mean by pointing there: its numeral, or the card on top."""
    on_top = page["table"]["piles"][pile - 1]["up"][-1:]
    seen = {f"hour {pile}", f"number {pile}", *(f"suit {card['suit']}" for card in on_top)}
    return seen | ({f"rank {pile}"} if on_top or 2 <= pile <= 10 else set())


def give(talk, way, button, place):
    name = button["id"]
    if way == "buttons":
        return talk.send(Command(BY_NAME[name], Means.TAP, on_page=True))
    if way == "voice":
        return talk.say(name)
    if way == "typing":
        return talk.type(ENGLISH.ways(BY_NAME[name])[0])
    topic, value = button["picture"]
    counted = topic in ("hour", "number") or (topic == "rank" and 2 <= value <= 10)
    said = talk.press(*str(value if counted else place + 1)).strip()
    return said or talk.silence()  # After a 1, the game waits for a second digit.


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("kind", [kind.name for kind in LADDER])
@settings(max_examples=5, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(after=st.integers(0, 45), theme=st.sampled_from(get_args(Theme)), pick=st.integers(0, 12))
@example(after=7, theme="dark", pick=9)  # The eight is asked about, and ten is tapped.
@example(after=7, theme="dark", pick=7)
@example(after=12, theme="system", pick=12)  # The king goes to pile 13.
def test_what_is_shown_asked_praised_and_said_back_agree(kind, way, after, theme, pick):
    talk = at_a_question(kind, after, settings=Settings(theme=theme))
    page, card = view(talk.state, ENGLISH), talk.state.game.history[-1]
    assert page["offer"]["question"] in talk.question
    wanted, words = as_a_teacher(kind, page["offer"]["question"], page, talk.state.game.history)

    def answer_rightly():
        for _ in talk.state.question.answer:
            if not talk.state.question:
                break
            buttons = view(talk.state, ENGLISH)["offer"]["answers"]
            place = next(place for place, each in enumerate(buttons) if each["id"] in wanted)
            said = give(talk, way.replace("the clock", "buttons"), buttons[place], place)
        return said

    buttons = page["offer"]["answers"]
    if way == "the clock":
        pile, said = PILES[pick], talk.send(Tapped(PILES[pick]))
        right = pile == card.rank if kind == "where on clock" else wanted[0] in seen_at(pile, page)
    else:
        place = pick % len(buttons)
        said, right = give(talk, way, buttons[place], place), buttons[place]["id"] in wanted
    if right:
        said = answer_rightly() if talk.state.question else said
        assert talk.logged("answer") == [{"right": True}]
    else:
        assert {"right": True} not in talk.logged("answer")
        assert said.startswith("Good try.") or (way == "the clock" and not talk.logged("answer"))
        said = answer_rightly() if pick % 2 else talk.type("I don't know")
    assert words in said.lower()
    now = view(talk.state, ENGLISH)["card"]
    if KINDS[kind].asking == Asking.TIME:  # No other time is said or shown.
        assert (now["rank"], now["minutes"], words in now["name"]) == (
            card.rank,
            page["card"]["minutes"],
            True,
        )
        assert "o'clock" not in said.lower().replace(words, "")
    else:
        assert (now["rank"], now["suit"]) == (card.rank, card.suit)


@every_kind
@pytest.mark.parametrize("code", ["en", "es", "fr"])
def test_no_hint_holds_its_answer_and_a_miss_gets_the_same_one(kind, code):
    language, hinted = ENGLISH.called(code), 0
    for after in (*range(13), 14, 27, 40):
        if not (talk := at_a_question(kind, after, code, has_sound=after % 2)):
            continue
        question, fresh = talk.state.question, talk.state
        for part in question.answer:
            talk.state = fresh
            talk.type(*(fact.name for fact in question.answer if fact != part))
            asked, hint = talk.state, talk.type("hint").splitlines()[0]
            for fact in (part, *question.also):
                word = language.ways(NameFact(fact))[0].removesuffix(" o'clock")
                word = re.sub("(?<=...)s$", "", word)
                assert not re.search(rf"\b{word}s?\b", hint.lower()), (question.card, hint)
            if KINDS[kind] in LADDER:
                talk.state = replace(asked, records=talk.state.records)
                wrong = next(each for each in asked.prompt.choices if each not in (part, *question.also))
                assert hint in talk.type(wrong.name)
                fresh = replace(fresh, records=talk.state.records)
            hinted += len(hint.split()) > 2
    assert hinted > 10


def test_a_miss_gets_its_hint_even_after_the_game_misheard():
    talk = asked_about("JC")
    talk.say("hour 3", clear=False)
    assert talk.say("hour 3") == "Good try. A jack comes just after ten."


def test_a_child_who_is_to_find_a_card_is_told_its_suit_again():
    talk = asked_about("4H", "find card")
    assert talk.send(Tapped(4)) == talk.say("repeat") == "You found the four. Now find the heart."


def always_right(quiz, said):
    return right_answer(quiz.asked).name


def first_tap(quiz, said):
    return next(fact.name for fact in quiz.asked.answer if fact not in quiz.given)


@pytest.mark.parametrize("means", [Means.VOICE, Means.TAP])
@pytest.mark.parametrize("seed", range(4))
def test_a_five_year_old_meets_all_of_the_clocks_face_before_any_time(seed, means):
    days = lessons(first_tap, 16, seed, means, age=5).lessons
    asked = [kind for day in days for kind in day.kinds]
    first_time = next(place for place, kind in enumerate(asked) if KINDS[kind].asking == Asking.TIME)
    assert first_time >= len(days[0].kinds)
    assert {"say back", "picture hour", "which hour", "where on clock", "neighbour"} <= set(
        asked[:first_time]
    )


def test_easier_questions_lead_nowhere():
    met = {kind.progress.name: Score(1, 1, 1) for kind in LADDER if kind.step == 1}
    records = Records(step=1, facts=met)
    for _ in range(40):
        records = steps.after(records, KINDS["chimes"], right=True)
    assert (records.step, records.recent) == (1, ())
    for _ in range(3):
        records = steps.after(records, KINDS["whole card"], right=True)
    assert records.step == 2


@pytest.mark.parametrize("means", [Means.VOICE, Means.TAP])
def test_at_the_last_two_steps_half_of_every_lesson_is_the_time_and_none_is_for_a_beginner(means):
    talk = lessons(first_tap, 20, 1, means, age=7)
    for day in talk.lessons:
        assert 2 * sum(KINDS[kind].asking == Asking.TIME for kind in day.kinds) >= len(day.kinds) >= 10
        assert not {"say name", "say back", "chimes", "colour", "find suit", "find rank"} & set(day.kinds)
    assert talk.state.records.step == steps.TOP


def test_hints_cannot_raise_a_challenges_percentage():
    talk = Conversation(WIN)
    talk.say("challenge me")
    while not talk.logged("end"):
        talk.say("flip")
        if talk.state.question:
            asked = talk.logged("question")
            talk.type(*["hint"] * (len(asked) > 3), asked[-1]["expect"])
    assert {each["kind"] for each in asked} == {kind.name for kind in CHALLENGES}
    assert talk.state.records.counts["best challenge percent"] == round(300 / len(asked))


def test_a_resumed_lesson_opens_with_no_counting():
    talk = asked_about("JC")

    def resumed():
        return Conversation(activity=talk.state.activity, learn="own").opening.splitlines()[2:]

    assert resumed() == ["We stopped at a question.", talk.question]
    talk.say("hour 11")
    assert resumed() == ["We will go on where we stopped. The last card was the jack of clubs."]


def test_the_report_is_about_the_child_and_leaves_out_nothing_that_they_got_right():
    ada = Household(Player("ada", "Ada"))
    talk = lessons(always_right, 2, age=5, household=ada)
    records, spoken = talk.state.records, talk.type("full record")
    talk.send(Covered(Cover.PANEL))
    [text] = (part["text"] for part in view(talk.state, ENGLISH)["panel"] if "Ada" in part["heading"])
    assert " ".join(text.split()) in spoken
    asked = sum(len(day.kinds) for day in talk.lessons)
    assert text.startswith(f"Ada has answered {asked} of {asked} questions right at the first try.")
    assert ("Ada has played two easier games" in text, re.findall(r"\bYour?\b", text)) == (True, [])
    named = " ".join(line for line in text.splitlines() if " nam" in line)
    shown = [rank for rank in PILES if records.facts.get(f"rank {rank}", Score()).proven]
    assert len(shown) > 5
    assert [rank for rank in PILES if re.search(rf"\b{RANKS[rank]}\b", named)] == shown


@pytest.mark.parametrize(
    ("stickers", "words"),
    [(1, "Guess the next animal! It is green, and it hops."), (ANIMALS, "You have met every animal!")],
)
def test_the_sticker_book_says_that_its_clue_is_for_an_animal_still_to_come(stickers, words):
    talk = Conversation(records=Records(counts={"stickers": stickers}))
    talk.say("my stickers")
    assert view(talk.state, ENGLISH)["card"]["home"] == words
