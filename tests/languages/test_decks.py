import csv
import io
import random
import unicodedata

import pytest

from voiceclock.desktop.cli.options import Refusal, load_deck
from voiceclock.game.cards import ordered_deck
from voiceclock.languages.decks import BadDeck, read_deck

from ..support.decks import WIN, deck_that_turns, written
from ..support.english import ENGLISH, card_name

CLEAN = written(WIN)
SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")
AS_PEOPLE_SAVE_IT = {
    "lower case": CLEAN.lower().encode(),
    "tens": CLEAN.replace("T", "10").encode(),
    "symbols": CLEAN.translate(SYMBOLS).encode(),
    "emoji": CLEAN.translate(SYMBOLS).replace(" ", "\ufe0f ").encode(),
    "names": "\n".join(card_name(card).title() for card in WIN).encode(),
    "digits and names": ", ".join(card_name(card) for card in WIN).replace("ten", "10").encode(),
    "semicolons": CLEAN.replace(" ", "; ").encode(),
    "quoted": ",".join(f'"{card.code}"' for card in WIN).encode(),
    "blank lines": CLEAN.replace(" ", "\r\n\r\n").encode(),
    "a comment": f"# My deck\r{CLEAN}".encode(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.translate(SYMBOLS).encode("utf-16"),
}


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_every_form_gives_the_same_deck(form, tmp_path):
    (tmp_path / "deck").write_bytes(AS_PEOPLE_SAVE_IT[form])
    assert load_deck(tmp_path / "deck", short=False, language=ENGLISH) == WIN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLEAN.replace("QH", ""), r"the queen of hearts \(QH\) is missing"),
        (
            CLEAN.replace("QH", "2C"),
            r"two of clubs \(2C\) is repeated and the queen of hearts \(QH\) is missing",
        ),
        (CLEAN.replace("QH", "\n11H"), "'11H' on line 2 is not a card"),
        ("", "it holds no cards"),
        (CLEAN + " " * 1_000_000, "larger than 1 MB"),
    ],
    ids=["missing", "repeated", "unknown", "empty", "huge"],
)
def test_a_bad_deck_is_refused_by_name(text, cause, tmp_path):
    (tmp_path / "deck").write_text(text)
    with pytest.raises(Refusal, match=cause):
        load_deck(tmp_path / "deck", short=False, language=ENGLISH)


def test_a_short_deck_needs_a_red_and_a_black_suit(tmp_path):
    (tmp_path / "deck").write_text(written(deck_that_turns("AH", "HS")))
    assert len(load_deck(tmp_path / "deck", short=True, language=ENGLISH)) == 26
    (tmp_path / "deck").write_text(written(deck_that_turns("AH", "HD")))
    with pytest.raises(Refusal, match="one red suit and one black"):
        load_deck(tmp_path / "deck", short=True, language=ENGLISH)


def named(card, language=ENGLISH):
    return [
        language.words(part, which=it, it=it).title()
        for part, it in zip(("rank", "suits"), card, strict=True)
    ]


def sheet(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def figures(card):
    return [card.code[0].replace("T", "10"), card.suit]


def picture(card):
    return unicodedata.lookup(f"playing card {card_name(card).removeprefix('the ')}")


def shuffled(seed):
    return tuple(random.Random(seed).sample(ordered_deck(), 52))


@pytest.mark.parametrize("code", ["en", "es", "fr"])
@pytest.mark.parametrize("order", [1, -1], ids=["rank first", "suit first"])
@pytest.mark.parametrize("numbers", ["", "before", "after"])
def test_a_spreadsheet_gives_its_deck(code, order, numbers):
    language = ENGLISH.called(code)
    dialects = [{}, {"delimiter": ";"}, {"delimiter": "\t"}, {"quoting": csv.QUOTE_ALL}]
    headers = [[], [["Rank", "Suit"]], [["sep=;"], ["Deck 2, as dealt"], [], ["N°", "Valeur"]], [["", 0, 1]]]
    for seed in range(16):
        deck = shuffled(seed) if seed else ordered_deck()  # In order, a row's number is often its rank.
        cells = [(named(card, language) if seed % 3 else figures(card))[::order] for card in deck]
        rows = [
            [place] * (numbers == "before") + row + [place] * (numbers == "after")
            for place, row in enumerate(cells, 1 - seed % 2)
        ]
        assert read_deck(sheet(headers[seed // 4] + rows, **dialects[seed % 4]), False, language) == deck


WAYS = {
    "code": lambda card: card.code,
    "name": card_name,
    "picture": picture,
    "emoji": lambda card: "".join(figures(card)).translate(SYMBOLS) + "\ufe0f",
    "symbol first": lambda card: "\ufe0e".join(figures(card)[::-1]).translate(SYMBOLS),
    "suit's letter first": lambda card: card.code[::-1],
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    "mark", ["", "{}. ", "{})\t", "({:02}) ", "Card {}: ", "1. ", "- ", "• ", "\uf0b7\t"]
)
def test_a_list_gives_its_deck(way, mark):
    for deck, between in [(WIN, "\n"), (WIN, " "), (ordered_deck("SHDC"), "\n")]:
        items = (mark.format(place) + WAYS[way](card) for place, card in enumerate(deck, 1))
        assert read_deck("My deck\n" + between.join(items), False, ENGLISH) == deck


def test_french_initials_and_another_languages_names():
    french = ENGLISH.called("fr")
    assert read_deck(CLEAN.translate(SYMBOLS).translate(str.maketrans("JQK", "VDR")), False, french) == WIN
    assert read_deck(sheet(named(card, french) for card in WIN), False, ENGLISH) == WIN


NUMBERED = [[place, *figures(card)] for place, card in enumerate(ordered_deck(), 1)]
UNCLEAR = {
    "'7,,C' on line 7 is not a card": sheet(NUMBERED).replace("7,7,C", "7,,C"),
    "number 1 on line 52 comes after number 52": sheet(NUMBERED[1:] + NUMBERED[:1]),
    "number 51 on line 2 comes after number 52": sheet(NUMBERED[::-1]),
    "ranks are A, 2 to 10": sheet(ordered_deck()),
    "one number for each card": "\n".join(f"{n + 1}: {written(WIN[n::13])}" for n in range(13)),
    "on line 12 is a knight": "\n".join(map(picture, ordered_deck("SHDC"))).replace("🂭", "🂬"),
    "'🃏' on line 1 is not a card": "".join(map(picture, WIN)) + "🃏",
    "'BLACK' on line 1 is not a card": sheet([*named(card), "Black"] for card in WIN),
    "question marks": CLEAN.translate(SYMBOLS).encode("cp1252", "replace").decode(),
    "line 1 is not readable text": "Dame;Trèfle\nRoi;Pique".encode("cp1252").decode(errors="replace"),
    "'ACE,SPDES' on line 1 is not a card": "Ace,Spdes\n" + sheet(map(named, ordered_deck("SHDC")[1:])),
    "only comments": "\n".join(f"#{place} {card.code}" for place, card in enumerate(WIN, 1)),
}


@pytest.mark.parametrize("cause", UNCLEAR)
def test_what_could_be_another_deck_is_refused_with_its_cause(cause):
    with pytest.raises(BadDeck, match=cause):
        read_deck(UNCLEAR[cause], False, ENGLISH)
