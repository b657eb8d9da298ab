import pytest

from voiceclock.desktop.cli.options import Refusal, load_deck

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
