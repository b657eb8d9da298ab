"""A name is found inside a sentence, and other talk is no name."""

import pytest

from voiceclock.dialogue.intents import Context, GiveName

from ..support.english import ENGLISH


@pytest.mark.parametrize(
    ("code", "line", "name"),
    [
        ("en", "it's for my mum, Margaret", "Margaret"),
        ("en", "well, my name's Ada and I'm five", "Ada"),
        ("en", "um i'm five and my name is ada", "ada"),
        ("en", "this is for my son, he's called Tom Lee", "Tom Lee"),
        ("en", "I'm Margaret, but everyone can call me Peg.", "Peg"),
        ("en", "Ada, and I'm five", "Ada"),
        ("en", "oh, Will please", "Will"),
        ("en", "Dr. J. Okafor", "Dr. J. Okafor"),
        ("en", "My name is An.", "An"),
        ("en", "Im Ji-ho", "Im Ji-ho"),
        ("en", "Anna Maria Luisa Smith", "Anna Maria Luisa Smith"),
        ("en", "Ada, five", "Ada"),
        ("en", "Grandma", "Grandma"),
        ("en", "it's for my mum", None),
        ("en", "I'm not telling", None),
        ("en", "I'm five", None),
        ("en", "why do you want to know that", None),
        ("en", "turn the telly down a bit", None),
        ("en", "Darling, could you put the kettle on", None),
        ("en", "thank you", None),
        ("es", "es para mi hija, se llama Lucía", "Lucía"),
        ("es", "pues me llamo María del Carmen y tengo ochenta años", "María del Carmen"),
        ("es", "hola, soy Ana", "Ana"),
        ("es", "es para mi nieto", None),
        ("es", "no sé qué hay que decir aquí", None),
        ("fr", "c'est pour ma fille, Léa", "Léa"),
        ("fr", "euh, moi c'est Jean-Luc et j'ai six ans", "Jean-Luc"),
        ("fr", "je m’appelle Zoé, merci", "Zoé"),
        ("fr", "c'est pour ma fille", None),
        ("fr", "je ne veux pas le dire", None),
    ],
)
def test_the_name_alone_is_taken(code, line, name):
    assert ENGLISH.called(code).exact(line, Context.NAME) == (name and GiveName(name))


@pytest.mark.parametrize(
    ("code", "line", "name"),
    [
        ("en", "hello, my name's Ada and I'm five", "Ada"),
        ("en", "I'm Ada", "Ada"),
        ("en", "I'm hungry", None),
        ("en", "I'm Ada's mum", None),
        ("en", "call me an ambulance", None),
        ("en", "call me later", None),
        ("en", "and then he said my name is Bond", None),
        ("es", "hola, me llamo Lucía", "Lucía"),
        ("fr", "moi, c'est Léa", "Léa"),
        ("fr", "je suis fatigué", None),
    ],
)
def test_unasked_only_an_introduction_is_a_name(code, line, name):
    assert ENGLISH.called(code).stranger(line, ()) == (name and GiveName(name))
