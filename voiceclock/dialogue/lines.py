"""Words for the player, with what the program needs to know about them."""

from collections.abc import Iterable


class Line(str):
    """Put lines together with `joined`. Any other way gives plain words, which carry nothing."""

    names: tuple[str, ...] = ()  # These are the commands that it tells the player to give.
    subject: object = None  # If the whole line is a question, this is its prompt's `subject`.
    parts: "tuple[Line, ...]" = ()

    @classmethod
    def of(cls, words: str, names: Iterable[str] = (), subject: object = None) -> "Line":
        line = cls(words)
        line.names, line.subject = (*names_in(words), *names), subject
        return line

    def asks(self, subject: object) -> bool:
        return any(part.subject == subject for part in self.parts or (self,))

    def without(self, subject: object) -> str:
        return " ".join(part for part in self.parts or (self,) if part.subject != subject)


def names_in(words: str) -> tuple[str, ...]:
    return words.names if isinstance(words, Line) else ()


def joined(*words: str) -> Line:
    lines = [each if isinstance(each, Line) else Line(each) for each in words if each]
    whole = Line.of(" ".join(lines), (name for line in lines for name in line.names))
    whole.parts = tuple(part for line in lines for part in line.parts or (line,))
    return whole
