"""Every kind of turn, in a language that has no English letters."""

import pytest

from voiceclock.activities.questions import right_answer
from voiceclock.dialogue import events
from voiceclock.dialogue.commands import TABLE
from voiceclock.dialogue.intents import Context, Define, Term
from voiceclock.dialogue.replies import Say
from voiceclock.languages.decks import BadDeck, read_deck
from voiceclock.languages.language import Language
from voiceclock.lessons.challenge import CHALLENGES
from voiceclock.lessons.ladder import LADDER
from voiceclock.lessons.scheduler import saved_question
from voiceclock.notices import News
from voiceclock.player.household import Household, Player
from voiceclock.player.records import Records

from ..support.conversation import Conversation
from ..support.decks import LOSS, WIN, written
from ..support.pseudo import english_in, pseudo_language

ZOE = Player("default", "Зоя")


@pytest.fixture(scope="module")
def language(tmp_path_factory):
    return Language(pseudo_language(tmp_path_factory.mktemp("languages") / "en"))


def said(*talks):
    return " ".join(line for talk in talks for say in talk.of_kind(Say) for line in say.lines)


@pytest.mark.parametrize("means", events.Means)
def test_every_command_at_the_start_middle_and_end_of_a_game(language, means):
    talks = []
    for intent in (*(row.intents[0] for row in TABLE if row.intents), *map(Define, Term)):
        for lines in ((), ("flip",) * 3, ("auto",)):
            talk = Conversation(
                LOSS,
                language=language,
                records=Records(),
                terminal_keys=True,
                household=Household(ZOE, (ZOE,)),
            )
            talk.send(events.Hearing(events.Ear.WHISPER))
            talk.type(*lines)
            for event in (
                events.Command(intent, means),
                events.Waited(),
                events.Unsure(intent),
                events.Unsure(),
            ):
                talk.send(event)
            talks.append(talk)
    assert len(said(*talks)) > 50_000
    assert english_in(said(*talks)) == []


def test_the_welcome_a_win_news_and_the_commands_that_hold_a_number(language):
    talk = Conversation(WIN, language=language, reader_found=True, started={"welcome": True})
    talk.type(
        "no",
        "Зоя",
        "no",
        "yes",
        "no",
        "faster",
        "yes",
        "flip",
        "yes",
        "say more",
        "auto",
        "my record",
        "speed 200",
        "deal 7",
    )
    talk.send(News.NOT_FETCHED(thing=News.SPEECH_MODEL(), obstacle="network", detail=""))
    talk.send(events.SoundLost(News.NO_LOUDSPEAKER()))
    assert talk.logged("end") == [{"won": True, "turned": 52}]
    assert english_in(said(talk)) == []


@pytest.mark.parametrize("has_sound", [True, False])
@pytest.mark.parametrize("kind", [*LADDER, *CHALLENGES], ids=lambda kind: kind.name)
def test_every_kind_of_question_answered_rightly_wrongly_and_not_at_all(
    language, monkeypatch, kind, has_sound
):
    def ask(deal, *_):
        return saved_question(deal, kind.name, eased=False)

    monkeypatch.setattr("voiceclock.activities.lesson.teaching.question_for", ask)
    monkeypatch.setattr("voiceclock.activities.challenge.challenge_for", ask)
    talk = Conversation(WIN, language=language, has_sound=has_sound)
    talk.type("teach me" if kind in LADDER else "challenge me")
    while not talk.state.activity.deal.finished:
        talk.press(" ")
        if question := talk.state.question:
            talk.type(
                [right_answer(question).name, "hour 13", "don't know"][len(talk.logged("question")) % 3]
            )
    talk.type("what have I learned", "my record")
    assert talk.logged("question")
    assert english_in(said(talk) + language.words("report", records=talk.state.records)) == []


def test_it_is_understood_in_its_own_words(language):
    assert language.typed("pile επτά", Context.PLAY).name == "pile 7"
    assert language.typed("deal είκοσι δύο", Context.PLAY).name == "deal 22"
    assert read_deck(written(WIN).replace("7H", "επτά ♥"), False, language) == WIN
    with pytest.raises(BadDeck) as refusal:
        read_deck(written(WIN).replace("7H", ""), False, language)
    assert english_in(str(refusal.value)) == ["H"]  # of the card's code, which is the same in every language
    assert (language.word_weights, language.grammar(Context.PLAY).spotter) == (None, None)
