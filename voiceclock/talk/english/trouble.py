"""What the game says when something is missing or broken, with the remedy for each platform."""

import re
from pathlib import PurePath

SAVED = "Your game is saved."
NOT_SAVED = "I could not save, so the latest changes are lost."
NO_LOUDSPEAKER = "I cannot find a loudspeaker, so I can only print."
LOUDSPEAKER_BACK = "The sound is back."
NO_MICROPHONE = "I cannot find a microphone, so use the keys for now."
MICROPHONE_BACK = "I can hear you again."
MICROPHONE_FOUND = "The microphone is working now."
STUCK_MICROPHONE = "The microphone will not start, so use the keys for now."
SPARE_VOICE = "The computer's own voice is not working, so I am using my spare one."
SAVING_AGAIN = "I can save again, and nothing was lost."
SILENT_MICROPHONE = "The microphone gives no sound at all."
MODEL_READY = "The speech model is ready, so I hear better now."
MODEL_DAMAGED = "The speech model is damaged."
WITH_SPHINX = "Until then I listen with Sphinx, which misses more."
WITH_KEYS = "Until then I cannot listen, so use the keys."
NO_SPHINX = "PocketSphinx is not installed for this version of Python."
NATURAL_NOT_INSTALLED = (
    "Natural voices need the extra called natural. The page docs/playing.md says how to add it."
)
PAGE_FAILED = "I could not start the large-print page, so we play without it."
NO_BROWSER = "I could not open a browser. Open the printed address yourself."

_OBSTACLES = {
    "OFFLINE": ("it has to be downloaded, and this run is offline", "Start once without --offline."),
    "NETWORK": ("huggingface.co could not be reached", "Check the internet connection."),
    "PROXY": (
        "huggingface.co could not be reached through the proxy",
        "Check the computer's proxy settings.",
    ),
    "DISK": ("its folder cannot be written", "Make room there, or allow writing."),
    "DAMAGE": ("its files arrived damaged", "The next try will fetch them afresh."),
}
_REMEDIES = {
    "voice": {
        "linux": "Install the package espeak-ng. On Debian or Ubuntu: sudo apt install espeak-ng.",
        "win32": "Add an English voice in Settings, Time and language, Speech.",
        "darwin": "Add an English voice in System Settings, Accessibility, Spoken Content.",
    },
    "loudspeaker": {
        "linux": "Plug one in and choose it in the sound settings, or start PipeWire or PulseAudio.",
        "win32": "Plug one in and choose it in Settings, System, Sound, Output.",
        "darwin": "Plug one in and choose it in System Settings, Sound, Output.",
    },
    "microphone": {
        "linux": "Plug one in, then choose it and unmute it in the sound settings.",
        "win32": "Plug one in, unmute it, and allow desktop apps in Settings, Privacy, Microphone.",
        "darwin": "Unmute it, and allow your terminal in System Settings, Privacy and Security, Microphone.",
    },
    "runtime": {
        "linux": "Reinstall voiceclock to mend it.",
        "win32": "Install the Microsoft Visual C++ Redistributable to mend it.",
        "darwin": "Reinstall voiceclock to mend it.",
    },
}


def _remedy(part: str, platform: str) -> str:
    return _REMEDIES[part].get(platform, _REMEDIES[part]["linux"])


def no_loudspeaker(platform: str) -> str:
    return f"{NO_LOUDSPEAKER} {_remedy('loudspeaker', platform)}"


def no_microphone(platform: str) -> str:
    return f"{NO_MICROPHONE} {_remedy('microphone', platform)}"


def stuck_microphone(platform: str) -> str:
    return f"{STUCK_MICROPHONE} {_remedy('microphone', platform)}"


def other_microphone(name: str) -> str:
    return f"The usual input hears only my own sound, so I am listening with {name}."


def silent_microphone(platform: str) -> str:
    return f"{SILENT_MICROPHONE} {_remedy('microphone', platform)}"


def no_voice(reason: str, platform: str) -> str:
    cause = "eSpeak is not installed" if "eSpeak" in reason else f"the speech engine failed ({reason})"
    return f"I cannot speak, because {cause}. {_remedy('voice', platform)}"


def no_such_voice(name: str) -> str:
    return f"I cannot find the voice {name}, so I am using the usual one."


def voice_ready(name: str) -> str:
    return f"The voice {name} is ready."


def natural_voice_failed(name: str, command: str) -> str:
    return (
        f"The voice {name} did not work, so I am using the usual one. "
        f"Run {command} setup --voice {name} to mend it."
    )


def no_such_device(name: str) -> str:
    return f"I cannot find the sound device {name}, so I am using the usual one."


def fetching(thing: str, percent: int, megabytes: int) -> str:
    if percent:
        return f"The {thing} is {percent} percent downloaded."
    return f"I am downloading the {thing}, {megabytes} megabytes, just this once."


def not_fetched(thing: str, obstacle: str, detail: str = "") -> str:
    cause, remedy = _OBSTACLES[obstacle]
    return f"The {thing} is not ready, because {cause}{f' ({detail})' if detail else ''}. {remedy}"


def own_model_unusable(reason: str) -> str:
    return f"I cannot use the speech model that you chose, because {reason}. I will use the usual one."


def no_runtime(reason: str, platform: str) -> str:
    return f"The speech model's runtime would not load ({reason}). {_remedy('runtime', platform)}"


def sphinx_failed(reason: str) -> str:
    return f"PocketSphinx would not load ({reason})."


def cannot_listen(reason: str) -> str:
    return f"My listening failed ({reason}). The keys still work, and I will try again."


def damaged_file(path: PurePath, aside: PurePath, damage: Exception) -> str:
    place = re.search(r"line \d+|(?<=`\$\.)\w+|^\w+(?= must be)", str(damage))
    where = f" at {place[0]}" if place else ""
    return f"The {path.stem} file was damaged{where}, so I kept it aside as {aside.name} and began a new one."


def newer_file(path: PurePath) -> str:
    return f"The {path.stem} file is from a newer voiceclock, so I will neither use it nor change it."


def unreadable_file(path: PurePath, error: OSError) -> str:
    return f"I cannot read the {path.stem} file ({error.strerror}), so I will neither use it nor change it."


def cannot_save(error: OSError) -> str:
    cause = error.strerror or "the file is in use"
    return f"I cannot save just now ({cause}). You can play on, and I will keep trying."


def crashed(error: BaseException, saved: bool) -> str:
    outcome = SAVED if saved else NOT_SAVED
    return f"Something went wrong inside voiceclock ({type(error).__name__}: {error}). {outcome}"
