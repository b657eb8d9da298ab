"""Compiles a language's messages.po, with its number words from Unicode's CLDR, and lists what it lacks.

usage: python -m tools.language CODE
"""

import sys

import polib
from unicode_rbnf import FormatPurpose, RbnfEngine

from voiceclock import languages
from voiceclock.game.cards import PILES, SUITS


def compiled(folder):
    """Each file that is made from the catalogue, so that starting the game needs neither library."""
    catalogue = polib.pofile(str(folder / "messages.po"))
    spell = RbnfEngine.for_language(catalogue.metadata["Language"]).format_number
    numbers = {f"number.{n}": spell(n).text for n in PILES}
    numbers |= {f"ordinal.{n}": spell(n, FormatPurpose.ORDINAL).text for n in range(1, len(SUITS) + 1)}
    numbers["numerals"] = "|".join(spell(n).text for n in range(1000))
    catalogue += [
        polib.POEntry(msgid=name, msgstr=words) for name, words in numbers.items() if not catalogue.find(name)
    ]
    launch = [each for each in catalogue if each.msgid.startswith("launch.")]
    return {
        "messages.mo": catalogue.to_binary(),
        "launch.txt": "".join(
            f"{each.msgid.removeprefix('launch.')}={each.msgstr}\n" for each in launch
        ).encode(),
    }


def lacking(folder):
    """A language may have variants of its own, but needs something under each name that English has."""
    english, own = (polib.pofile(str(each / "messages.po")) for each in (languages.FOLDER / "en", folder))
    names = {each.msgid for each in own.translated_entries()}
    return [
        name
        for name in (each.msgid for each in english)
        if not names & {name, f"{name.rpartition('.')[0]}.other", f"{name.rpartition('.')[0]}.#1"}
    ]


if __name__ == "__main__":
    folder = languages.FOLDER / sys.argv[1]
    for name, content in compiled(folder).items():
        (folder / name).write_bytes(content)
    print("\n".join(f"lacks {name}" for name in lacking(folder)) or "Nothing is lacking.")
