"""News about the computer, and refusals. They stay typed until a language words them."""

from collections.abc import Callable
from enum import StrEnum, auto

from msgspec import Struct


class News(StrEnum):
    """Each has a line `news.NAME` in a language's catalogue."""

    NO_LOUDSPEAKER = auto()
    NO_SUCH_DEVICE = auto()
    NO_MICROPHONE = auto()
    STUCK_MICROPHONE = auto()
    SILENT_MICROPHONE = auto()
    OTHER_MICROPHONE = auto()
    MICROPHONE_FOUND = auto()
    HEARING_AGAIN = auto()
    CANNOT_LISTEN = auto()

    NO_VOICE = auto()
    NO_ESPEAK = auto()
    SPARE_VOICE = auto()
    NO_SUCH_VOICE = auto()
    NATURAL_NOT_INSTALLED = auto()
    NATURAL_VOICE_FAILED = auto()
    VOICE_READY = auto()

    SPEECH_MODEL = auto()
    MEANING_MODEL = auto()
    MEANING_READY = auto()
    MEANING_FAILED = auto()
    NATURAL_VOICE = auto()
    DOWNLOADING = auto()
    DOWNLOADED = auto()
    NOT_FETCHED = auto()
    MODEL_READY = auto()
    DAMAGED = auto()
    OWN_MODEL_UNUSABLE = auto()
    FOLDER_GONE = auto()
    FOLDER_LACKS = auto()
    FOLDER_DAMAGED = auto()
    FOLDER_OUTDATED = auto()
    NO_RUNTIME = auto()
    OLD_RUNTIME = auto()
    NO_SPHINX = auto()
    SPHINX_FAILED = auto()
    MEANWHILE_SPHINX = auto()
    MEANWHILE_KEYS = auto()

    DAMAGED_FILE = auto()
    DAMAGED_FILE_AT = auto()
    NEWER_FILE = auto()
    UNREADABLE_FILE = auto()
    CANNOT_SAVE = auto()
    SAVING_AGAIN = auto()

    NOT_A_SOUND = auto()
    EMPTY_SOUND = auto()
    CUT_OFF_SOUND = auto()
    RATE_TOO_LOW = auto()
    PIPE_TOO_LONG = auto()
    SYSTEM_SAYS = auto()

    ICON_MADE = auto()
    ICON_FAILED = auto()
    ICON_NOT_UPDATED = auto()
    PLAYER_REMOVED = auto()
    PLAYER_NOT_REMOVED = auto()
    PLAYER_ELSEWHERE = auto()
    PLAYER_GONE = auto()
    WORDS_FORGOTTEN = auto()
    WORDS_NOT_FORGOTTEN = auto()
    COPY_SAVED = auto()
    COPY_ADDED = auto()
    COPY_JOINED = auto()
    COPY_KNOWN = auto()
    EMPTY_COPY = auto()
    NEWER_COPY = auto()
    CANNOT_STAY_AWAKE = auto()
    NO_LOCAL_VOICE = auto()
    MICROPHONE_REFUSED = auto()
    MICROPHONE_CLOSED = auto()
    EAR_NOT_LOADED = auto()
    KEEP_STICKERS = auto()
    KEEP_STICKERS_ON_IOS = auto()
    BAD_COPY = auto()
    LARGE_COPY = auto()
    PAGE_FAILED = auto()
    NO_BROWSER = auto()

    def __call__(self, **details: object) -> "Notice":
        return Notice(self, details)


class Notice(Struct, frozen=True):
    news: News
    details: dict[str, object]


Tell = Callable[[Notice], None]


class Trouble(Exception):
    """Something could not be done, for a reason that the player can be told."""

    def __init__(self, notice: Notice) -> None:
        super().__init__(notice)
        self.notice = notice
