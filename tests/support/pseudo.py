"""A made-up language with no Python and no models: English in wide letters, with Greek numbers."""

import re
import shutil
import string

import polib

from tools.language import compiled, lacking

from .english import ENGLISH

WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}


def widened(template):
    return re.sub(r"(\{.*?\})|[^{]+", lambda part: part[1] or part[0].translate(WIDE), template)


def pseudo_language(folder):
    folder.mkdir(parents=True)
    for name in ("voices.toml", "reading.toml", "sentences.toml"):
        shutil.copy(ENGLISH.folder / name, folder)
    catalogue = polib.pofile(str(ENGLISH.folder / "messages.po"))
    catalogue.metadata["Language"] = "el"
    for entry in catalogue:
        entry.msgstr = widened(entry.msgstr)
        entry.msgstr_plural = {form: widened(text) for form, text in entry.msgstr_plural.items()}
    catalogue.save(str(folder / "messages.po"))
    before, phrases, after = re.split(
        r"\[phrases\]|(?=\[typed\])", (ENGLISH.folder / "phrases.toml").read_text("utf-8")
    )
    phrases = re.sub(r'(?<= = ").*(?=")', lambda pattern: widened(pattern[0]), phrases)
    (folder / "phrases.toml").write_text(f"{before}[phrases]{phrases}{after}", "utf-8")
    for name, content in compiled(folder).items():
        (folder / name).write_bytes(content)
    assert lacking(folder) == []
    return folder


def english_in(text):
    return sorted(set(re.findall("[A-Za-z]+", text)))
