"""The other languages: their wording, choosing them, and what is kept for each."""

import random
import re

import pytest

from tools.language import compiled, lacking
from voiceclock.activities.questions import right_answer
from voiceclock.desktop.cli.options import Options
from voiceclock.dialogue import events
from voiceclock.dialogue.commands import BY_NAME, ROWS, TABLE
from voiceclock.dialogue.intents import ChooseLanguage, Context, Define, Term
from voiceclock.dialogue.replies import Say
from voiceclock.dialogue.rows import ANSWERING
from voiceclock.languages.decks import read_deck
from voiceclock.lessons.challenge import CHALLENGES
from voiceclock.lessons.ladder import LADDER
from voiceclock.lessons.scheduler import saved_question
from voiceclock.notices import News
from voiceclock.page.view import view
from voiceclock.player.facts import Score
from voiceclock.player.records import Records

from ..support.conversation import Conversation
from ..support.decks import LOSS, WIN
from ..support.english import ENGLISH
from ..support.family import Family
from ..support.program import run
from ..support.unpacked import ROOT

both = pytest.mark.parametrize("code", ["es", "fr"])
ENGLISH_WORDS = re.compile(r"\b(the|of|and|you|your|is|say|cards?|game|o'clock|king|help)\b", re.I)


def speaking(code, deck=LOSS, **options):
    talk = Conversation(deck, **options)
    talk.type(f"language {code}")
    talk.replies.clear()
    return talk


def said(talks):
    return {line for talk in talks for say in talk.of_kind(Say) for line in say.lines}


@both
def test_nothing_is_lacking_and_what_is_compiled_is_up_to_date(code):
    folder = ENGLISH.called(code).folder
    assert (lacking(folder), (folder / "messages.mo").read_bytes()) == ([], compiled(folder)["messages.mo"])


@both
def test_every_command_is_answered_without_english_and_no_clause_is_a_command(code):
    talks, language, chance = [], ENGLISH.called(code), random.Random(0)
    for intent in (*(row.intents[0] for row in TABLE if row.intents), *map(Define, Term)):
        for lines in (["flip"] * 3, ["auto"], ["beat the clock", "auto"], ["real cards", "skip", "QH"]):
            talk = speaking(code, records=Records(), terminal_keys=True)
            talk.type(*lines)
            for event in (
                events.Command(intent, chance.choice(list(events.Means))),
                events.Waited(),
                events.Unsure(intent),
            ):
                talk.send(event)
            talks.append(talk)
    talk.send(events.Covered(events.Cover.PANEL))
    assert view(talk.state, ENGLISH)["language"] == code
    lines = said(talks)
    assert [line for line in lines if ENGLISH_WORDS.search(line)] == []
    clauses = {clause for line in lines for clause in re.split(r"[.,!?:]\s", line)}
    assert [clause for clause in clauses if language.typed(clause, Context.OFFER)] == []


@both
def test_every_kind_of_question_takes_its_answer_in_that_languages_words(code, monkeypatch):
    language, talks = ENGLISH.called(code), []
    for kind in (*LADDER, *CHALLENGES):

        def ask(deal, *_, kind=kind):
            return saved_question(deal, kind.name, eased=False)

        monkeypatch.setattr("voiceclock.activities.lesson.teaching.question_for", ask)
        monkeypatch.setattr("voiceclock.activities.challenge.challenge_for", ask)
        talks.append(talk := speaking(code, WIN, has_sound=len(talks) % 2))
        talk.type("teach me" if kind in LADDER else "challenge me")
        while not talk.state.activity.deal.finished:
            talk.type("flip")
            if question := talk.state.question:
                if kind in LADDER and len(question.choices) > 2:
                    talk.say(
                        next(
                            each for each in question.choices if each not in question.answer + question.also
                        ).name
                    )
                talk.type(language.ways(right_answer(question))[0])
                assert talk.logged("answer")[-1] == {"right": True}, (kind.name, question.card)
        talk.type("what have I learned", "my stickers", "full record")
    assert not ENGLISH_WORDS.search(
        " ".join(said(talks)) + language.words("report", records=talk.state.records)
    )


@both
def test_each_phrase_means_its_own_command_and_all_news_can_be_told(code):
    language = ENGLISH.called(code)
    for intent, row in ROWS.items():
        context = next((each for each in sorted(row.spoken & ANSWERING) if row.only_answers), Context.PLAY)
        assert {language.typed(way, context) for way in language.ways(intent)} == {intent}
    details = dict.fromkeys(
        re.findall(r"\{(\w+)", (ENGLISH.folder / "messages.po").read_text("utf-8")), "disk"
    )
    assert all(language.words("notice", notice=news(**details)) for news in News)


@pytest.mark.parametrize(
    ("code", "line", "name"),
    [
        ("es", "siguiente carta", "flip"),
        ("es", "MAS RAPIDO por favor", "faster"),
        ("es", "no quiero otra carta", None),
        ("es", "reparto cuatro mil veintiuno", "deal 4021"),
        ("es", "¿dónde está la sota de espadas?", "where JS"),
        ("fr", "arrete toi", "stop"),
        ("fr", "où est la dame de coeur", "where QH"),
        ("fr", "donne quatre-vingt-dix-sept", "deal 97"),
        ("fr", "ne retourne pas la carte", None),
        ("fr", "speed 200", "speed 200"),
        ("fr", "Español", "language es"),
        ("en", "francais", "language fr"),
    ],
)
def test_typing(code, line, name):
    intent = ENGLISH.called(code).typed(line, Context.PLAY)
    assert (intent and intent.name) == name


def test_native_ways_of_telling_cards_and_the_time():
    spanish = speaking("es", WIN)
    assert spanish.type("flip", "flip") == "As de tréboles. A la una.\nDos de tréboles. A las dos."
    assert speaking("fr").type(*["flip"] * 5).endswith("Dame de cœur. Midi.")
    french = ENGLISH.called("fr")
    assert french.wording.fill("{it:time}", {"it": "11:45"}) == "midi moins le quart"
    names = [french.words("name.card", card=card) for card in WIN]
    assert read_deck("\n".join(names), False, french) == WIN


def test_a_language_is_kept_for_each_player_and_a_script_stays_in_english(home):
    family = Family(home)
    family.add("Inés")
    family.type("español", "player 1")
    assert " of " in family.say("flip")
    assert family.type("I'm Ines").startswith("Hola, Inés.")
    family.storage.close()
    assert "Clock Patience" in run("--text", "--profile", "Inés").stdout
    assert "Resultados de Inés" in run("records", "--profile", "Inés", "--language", "es").stdout


def test_a_new_player_starts_in_the_language_in_which_they_were_added(home):
    family = Family(home)
    assert "Bonjour, Zoé." in family.type("français", "new player", "Zoé", "yes")
    assert "La réussite de l'horloge" in family.restart(Options(offline=True, window=True))


def test_nobody_is_trapped_even_in_a_lesson_or_asleep():
    for lines in (["teach me", "flip"], ["stop listening"], ["set up again"], ["flip", "new game"]):
        talk = speaking("fr")
        talk.type(*lines)
        assert ENGLISH.called("fr").grammar(talk.state.context).command("english") == ChooseLanguage("en")
        assert "I am speaking English" in talk.send(events.Command(ChooseLanguage("en"), events.Means.VOICE))


def test_names_are_learned_in_each_language_and_the_clock_in_all():
    known = Score(5, 5, 5, 5)
    talk = speaking("es", records=Records(facts={"suit H": known, "hour 12": known}))
    assert list(talk.state.records.facts) == ["hour 12"]
    talk.type("English")
    assert set(talk.state.records.facts) == {"suit H", "hour 12"}


@both
def test_the_players_guide_gives_true_phrases(code):
    guide = (ROOT / f"docs/{code}.md").read_text("utf-8")
    ways = [way for row in re.findall(r"^\| (.+?) \|", guide, re.M)[1:] for way in row.split(", ")]
    assert len(ways) > 15
    assert [way for way in ways if not ENGLISH.called(code).typed(way, Context.PLAY)] == []


def test_a_spanish_joining_word_suits_the_sound_after_it():
    spanish = ENGLISH.called("es")
    pairs = [(BY_NAME["number 7"], BY_NAME[f"number {other}"]) for other in (8, 9)]
    asked = [spanish.words("lesson.either", choices=pair) for pair in pairs]
    assert asked == ["¿Siete u ocho?", "¿Siete o nueve?"]
    assert [spanish.wording.listed(["Ana", name]) for name in ("Inés", "Luis")] == [
        "Ana e Inés",
        "Ana y Luis",
    ]
