"""Free words in each language, as they are understood before any download."""

import pytest

from voiceclock.dialogue.events import Typed
from voiceclock.dialogue.intents import Context
from voiceclock.hearing.meaning.interpreter import Interpreter

from ..support.english import ENGLISH


def meant(code, line, context="play"):
    meaning = Interpreter(ENGLISH.called(code)).typed(Typed(line), Context(context))
    return meaning.intent.name + "?" * (not meaning.sure) if meaning.intent else meaning.why_not


@pytest.mark.parametrize(
    ("code", "line", "by_situation"),
    [
        ("en", "that's it done", {"dealing": "flip"}),
        ("en", "oh go on then, why not", {"play": "flip", "confirm": "yes"}),
        ("en", "I'd better keep those", {"stakes": "bank"}),
        ("en", "risk it", {"stakes": "flip"}),
        ("en", "it must go on the nine", {"hour": "hour 9"}),
        ("es", "ya la tengo puesta", {"dealing": "flip"}),
        ("es", "pues me arriesgo", {"stakes": "flip"}),
        ("es", "ahora me salió el diez de picas", {"real": "card TS"}),
        ("fr", "voilà, elle est posée", {"dealing": "flip"}),
        ("fr", "je préfère garder les points", {"stakes": "bank"}),
        ("fr", "là j'ai un dix de pique", {"real": "card TS"}),
    ],
)
def test_the_situation_tells_what_words_mean(code, line, by_situation):
    assert {each: meant(code, line, each) for each in by_situation} == by_situation


@pytest.mark.parametrize(
    ("code", "line", "name"),
    [
        ("en", "c-c-could you, um, talk talk fast", "faster"),
        ("en", "I've fallen over and I need an ambulance", "emergency"),
        ("en", "okay then, deal four four, love", "deal 44?"),
        ("es", "espere un momentito", "stop"),
        ("es", "seguí nomás", "flip"),
        ("es", "eh, re-repetir eso", "repeat"),
        ("es", "no quiero otra carta", "declined"),
        ("es", "otra carta, no, espera", "declined"),
        ("es", "más rápido, digo, más despacio", "slower"),
        ("es", "saca una carta y dime cuántas quedan", "flip and status"),
        ("es", "me caí, llamen a una ambulancia", "emergency"),
        ("fr", "arrêtez un instant", "stop"),
        ("fr", "euh, vous pouvez ré-répéter", "repeat"),
        ("fr", "je ne veux pas de nouvelle partie", "declined"),
        ("fr", "carte suivante, non, attends", "declined"),
        ("fr", "plus vite, non, moins vite", "slower"),
        ("fr", "retourne une carte et dis-moi le score", "flip and status"),
        ("fr", "je suis tombée, appelez les pompiers", "emergency"),
    ],
)
def test_every_language_takes_stammers_denials_corrections_and_two_commands(code, line, name):
    assert meant(code, line) == name


@pytest.mark.parametrize(
    ("code", "line"), [("en", "one, two, three"), ("es", "uno, dos, tres"), ("fr", "un, deux, trois")]
)
def test_counting_aloud_while_dealing_is_left_alone(code, line):
    assert meant(code, line, "dealing") == "aside"


@pytest.mark.parametrize(
    ("code", "line", "context", "name"),
    [
        ("en", "yeah the wallpaper can wait", "offer", "yes"),
        ("en", "nah the pudding is burning", "confirm", "no"),
        ("es", "sí, que la sopa puede esperar", "offer", "yes"),
        ("fr", "non, le facteur a sonné", "offer", "no"),
        ("en", "yes but speak up", "play", "louder"),
        ("fr", "oui mais parlez plus fort", "play", "louder"),
        ("en", "My uncle painted his fence green, nine", "hour", "hour 9"),
        ("en", "my name is Priya", "play", "name"),
        ("en", "I'm Priya", "over", "name"),
        ("en", "I'm Back", "play", "catch me up"),
    ],
)
def test_a_reply_or_a_name_is_found_among_other_words(code, line, context, name):
    assert meant(code, line, context) == name


def test_a_yes_to_someone_else_undoes_nothing_and_a_request_amid_chat_is_only_asked_about():
    assert meant("en", "yes darling the towels are in the airing cupboard", "confirm") == "aside"
    assert meant("en", "the plumber left his ladder in our garden on Tuesday, louder") == "louder?"


@pytest.mark.parametrize(
    ("code", "line", "context", "name"),
    [
        ("en", "sorry, that wasn't a four, it was a ten", "real", "undo and rank 10"),
        ("es", "perdón, no era el rey, era la reina", "real", "undo and rank 12"),
        ("fr", "non, un huit", "real", "undo and rank 8"),
        ("en", "one, two, three, four, five, six!", "number", "number 6"),
        ("fr", "un deux trois quatre cinq", "number", "number 5"),
        ("en", "hearts again", "card", "suit H"),
        ("es", "rojito", "colour", "colour red"),
        ("en", "could I have one more card?", "stakes", "flip?"),
    ],
)
def test_half_a_correction_a_childs_answer_and_a_question_at_the_stakes(code, line, context, name):
    assert meant(code, line, context) == name


def test_a_count_that_skips_a_number_is_no_answer():
    assert meant("en", "one two four five", "number") in (None, "aside")


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("en", "I want to go on playing now"),
        ("es", "quiero seguir jugando ahora"),
        ("fr", "je veux jouer encore"),
    ],
)
def test_a_child_who_wants_to_play_on_is_not_sent_to_rest(code, line):
    assert meant(code, line, "hour").rstrip("?") in ("repeat", "flip")


@pytest.mark.parametrize(
    ("code", "line", "context", "name"),
    [
        ("en", "yeah, no, don't do that", "offer", "no"),
        ("es", "claro que no", "offer", "no"),
        ("es", "prefiero que no, si no le importa", "confirm", "no"),
        ("fr", "ouais non", "offer", "no"),
        ("fr", "non, pardon, oui", "confirm", "yes"),
        ("en", "correct", "offer", "yes"),
        ("es", "no, no, le digo que quiero usar mis cartas de verdad", "offer", "real cards?"),
        ("en", "the three of hearts, I mean diamonds", "real", "card 3D"),
        ("fr", "onze heures, c'est de quel côté", "play", "home 11"),
    ],
)
def test_a_refusal_is_never_a_yes_and_may_lead_to_what_was_wanted(code, line, context, name):
    assert meant(code, line, context) == name


@pytest.mark.parametrize(
    ("code", "request_for", "ways"),
    [
        ("en", "{degree} {way}", ("faster", "slower", "louder", "quieter")),
        ("es", "{degree} más {way}", ("rápido", "lento", "alto", "bajo")),
        ("fr", "{degree} plus {way}", ("vite", "lentement", "fort", "bas")),
    ],
)
def test_how_much_never_turns_a_request_into_its_opposite(code, request_for, ways):
    for degree in ENGLISH.called(code).sentences["degrees"].split("|"):
        for way, name in zip(ways, ("faster", "slower", "louder", "quieter"), strict=True):
            line = request_for.format(degree=degree, way=way)
            assert meant(code, line).rstrip("?") == name, line


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("en", "I don't want to play with my real deck now, take yours"),
        ("es", "ya no quiero jugar con mi baraja, use la suya"),
        ("fr", "je ne veux plus jouer avec mon paquet, prenez le vôtre"),
    ],
)
def test_real_cards_can_be_left_in_free_words(code, line):
    assert meant(code, line, "real") == "new game?"
