"""Which loudspeaker and microphone to use."""

from typing import Any, NamedTuple

import miniaudio

from .naming import best_match
from .sound_card import Wanted

# Left to itself miniaudio falls back to a null device, which plays to nobody and reports no error.
BACKENDS = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]
MONITOR = "Monitor of "
LOOPBACKS = ("Stereo Mix", "What U Hear")  # Windows's names for the loudspeaker's own signal
DUMMY = "Dummy Output"  # what PulseAudio offers when there is no hardware


class Device(NamedTuple):
    name: str
    id: Any = None  # None leaves it to the system
    is_default: bool = False


class Choice(NamedTuple):
    device: Device | None
    default: str = ""
    not_found: str = ""
    stand_in: bool = False  # chosen because the default hears only the game

    def same_as(self, other: "Choice") -> bool:
        """The default counts too, because macOS moves even a named device when the default changes."""
        names = {choice.device and choice.device.name for choice in (self, other)}
        return len(names) == 1 and self.default == other.default


class _Names(miniaudio.Devices):  # type: ignore[misc]
    def _get_info(self, device_type: object, device_info: Any) -> dict[str, bool]:
        """The library would query each device here, and one that refuses would empty the list."""
        return {"default": bool(device_info.isDefault)}


def plugged_in() -> tuple[list[Device], list[Device]]:
    """The loudspeakers and the microphones."""
    try:
        names = _Names(BACKENDS)
        speakers, microphones = (
            [Device(device["name"], device["id"], device["default"]) for device in found]
            for found in (names.get_playbacks(), names.get_captures())
        )
    except miniaudio.MiniaudioError:
        return [], []
    return speakers, microphones


def choose(wanted: Wanted, speakers: list[Device], microphones: list[Device]) -> tuple[Choice, Choice]:
    speaker, microphone = _named(wanted.speaker, speakers), _named(wanted.microphone or "", microphones)
    own_signal = MONITOR + ((speaker.device and speaker.device.name) or speaker.default)
    if [device.name for device in speakers] == [DUMMY]:
        speaker = speaker._replace(device=None)
    if wanted.microphone is None:
        microphone = Choice(None)
    elif microphone.device == Device("") and (
        microphone.default == own_signal or microphone.default.startswith(LOOPBACKS)
    ):
        real = next((each for each in microphones if not each.name.startswith((MONITOR, *LOOPBACKS))), None)
        microphone = microphone._replace(device=real, stand_in=bool(real))
    return speaker, microphone


def _named(part: str, devices: list[Device]) -> Choice:
    name = best_match(part, (device.name for device in devices))
    return Choice(
        next((device for device in devices if device.name == name), Device("")),
        default=next((device.name for device in devices if device.is_default), ""),
        not_found="" if name else part,
    )
