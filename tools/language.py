"""Compiles a language's messages.po, with its number words from Unicode's CLDR, and lists what it lacks.

usage: python -m tools.language CODE
"""

import re
import sys
import tomllib

import polib
from unicode_rbnf import FormatPurpose, RbnfEngine

from voiceclock import languages
from voiceclock.dialogue.commands import TABLE
from voiceclock.game.cards import PILES, SUITS
from voiceclock.languages.wording import MAY_BE_LEFT

ONLY_WITH_MODELS = ("welcome.ask.voice",)  # a natural voice
NAMED_BY_THE_CODE = {
    "rank",
    "ranks",
    "suit",
    "suits",
    "hue",
    "edge",
    "term",
    "how",
    "label",
    "clue",
    "labelled",
}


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
    plain = "".join(f"{each.msgid.removeprefix('launch.')}={each.msgstr}\n" for each in launch)
    return {"messages.mo": catalogue.to_binary()} | ({"launch.txt": plain.encode()} if launch else {})


def _forms_in(folder):
    text = "".join((folder / name).read_text("utf-8") for name in ("messages.po", "phrases.toml"))
    return {form.lower() for form in re.findall(r":(\w+)\}", text)}


def lacking(folder):
    """A language may have variants of its own, but needs something under each name that English has."""
    english, own = (polib.pofile(str(each / "messages.po")) for each in (languages.FOLDER / "en", folder))
    names = {each.msgid for each in own.translated_entries()}
    names |= {name.removesuffix(".other").removesuffix(".#1") for name in names}
    # A form that only other lines use is the language's own affair.
    unused = _forms_in(languages.FOLDER / "en") - _forms_in(folder) - NAMED_BY_THE_CODE
    lines = [
        name
        for name in (each.msgid.removesuffix(".emscripten") for each in english)
        if not names & {name, name.rpartition(".")[0]}
        and not name.startswith((*MAY_BE_LEFT, *ONLY_WITH_MODELS))
        and name.partition(".")[0] not in unused
    ]
    phrases = tomllib.loads((folder / "phrases.toml").read_text("utf-8"))["phrases"]
    return lines + [
        f"a phrase for {row.name}" for row in TABLE if row.name not in (*phrases, "language CODE")
    ]


if __name__ == "__main__":
    folder = languages.FOLDER / sys.argv[1]
    for name, content in compiled(folder).items():
        (folder / name).write_bytes(content)
    print("\n".join(f"lacks {name}" for name in lacking(folder)) or "Nothing is lacking.")
