"""What `voiceclock doctor` says."""

from collections.abc import Sequence

LOUDSPEAKER_OPENS = "The loudspeaker opens. If you hear nothing, turn it up."
VOICE_WORKS = "The voice works."
ECHO_TEST = "Please stay quiet while I talk, so that I can listen for my own echo."
MODEL_WORKS = "The speech model works."
NO_MODEL = "The speech model has not been downloaded."
SPHINX_WORKS = "Sphinx can listen, though it misses more."
SAY_FLIP = "Please say flip now."
ALL_WELL = "Hands-free play can work."
CANNOT_WORK = "Hands-free play cannot work until that is mended. You can still play with the keys."


def run_setup(command: str) -> str:
    return f"Run {command} setup to fetch it."


def devices(speakers: Sequence[str], microphones: Sequence[str]) -> list[str]:
    return [
        *(f"Loudspeaker: {name}" for name in speakers),
        *(f"Microphone: {name}" for name in microphones),
        *(["Choose with --speaker or --microphone and part of a name."] if speakers or microphones else []),
    ]


def microphone_level(decibels: float, noisy: bool) -> str:
    advice = " That is noisy, so move away from the noise or closer to the microphone." * noisy
    return f"The microphone works. The room is {-decibels:.0f} decibels below its limit.{advice}"


def echo(removed: float, leaking: bool) -> str:
    if leaking:
        return "My echo is getting through. Turn the loudspeaker down, or use headphones."
    return (
        f"I can take {removed:.0f} decibels off my echo, which is enough."
        if removed > 6
        else "I hear no echo."
    )


def heard(command: str | None, any_voice: bool) -> str:
    if command:
        return f"I heard {command}."
    if any_voice:
        return "I heard a voice, but no command. Try the word next, or play with --any-sound."
    return "I heard no command. Move closer, or choose another microphone with --microphone."
