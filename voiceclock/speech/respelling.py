"""Writes words as a voice needs them in order to say them rightly. What is printed does not change."""

Respellings = dict[str, str]


def respell(text: str, respellings: Respellings) -> str:
    for written, said in respellings.items():
        text = text.replace(written, said)
    return text
