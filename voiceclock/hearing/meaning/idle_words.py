"""Takes out what people say that changes nothing: hesitations, stammers and politeness."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from ...languages.language import Language


def fluent(written: str, rules: Mapping[str, str]) -> str:
    """Without hesitations, and without the false starts of a stammer."""
    written = re.sub(r"\b([^\W\d]{1,3})(?:-|\.\.\.|…)+ ?(?=\1)", "", written, flags=re.I)
    return (
        re.sub(rf"\b(?:{rules['hesitation']})\b[,.… ]*", "", written, flags=re.I).strip()
        if rules
        else written
    )


def said_once(text: str) -> str:
    """Tidy words, with any word or two that is repeated taken out. A number's digits may be lost."""
    return re.sub(r"(?<!\S)(\S+(?: \S+)?)(?: \1(?!\S))+", r"\1", text)


@cache
def _idle(language: Language, side: str) -> str:
    words = map(language.reader.tidy, language.sentences[side].split("|"))
    return "|".join(sorted(words, key=len, reverse=True))


def without_idle_words(text: str, language: Language) -> Iterator[str]:
    """Tidy words, and then with less and less around them, since "okay" may itself be what is meant."""
    while text:
        yield (start := text)
        if not language.sentences:
            return
        while (shorter := re.sub(rf" ({_idle(language, 'after')})$", "", start)) != start:
            yield (start := shorter)
        found = re.match(rf"({_idle(language, 'before')}) ", text)
        text = text[found.end() :] if found else ""
