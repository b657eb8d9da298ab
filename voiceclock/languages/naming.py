"""Lines that are worded twice, with and without the names in them, for a voice that may not be told any."""

import re

# The details of a line that a player has typed.
PERSONAL = frozenset({"name", "names", "given", "old", "guest"})
_MARKS = _OPEN, _OR, _CLOSE = "\ufdd0\ufdd1\ufdd2"  # Unicode keeps these for a program's own use
_BOTH = re.compile(f"{_OPEN}(.*?){_OR}(.*?){_CLOSE}", re.DOTALL)


def both_ways(with_names: str, without: str) -> str:
    unmarked = named(with_names).translate(dict.fromkeys(map(ord, _MARKS)))
    return f"{_OPEN}{unmarked}{_OR}{nameless(without)}{_CLOSE}"


def named(text: str) -> str:
    return _BOTH.sub(r"\1", text)


def nameless(text: str) -> str:
    return _BOTH.sub(r"\2", text)


def named_throughout(value: object) -> object:
    if isinstance(value, dict):
        return {key: named_throughout(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(named_throughout, value))
    return named(value) if isinstance(value, str) else value
