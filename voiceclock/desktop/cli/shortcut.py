"""Puts an icon on the desktop and in the menu, or takes it away."""

from ...languages.language import Language
from ...notices import News, Trouble
from ..output import note, show
from ..system import shortcut
from .computer import worded
from .options import Options


def run(options: Options, language: Language) -> int:
    label = shortcut.label_in(language.words)
    try:
        if options.remove:
            shortcut.remove(label.name)
            show(language.words("printed.icon_removed"))
        else:
            shortcut.make(label, options.offline)
            worded(language, show)(News.ICON_MADE())
    except Trouble as trouble:
        worded(language, note)(trouble.notice)
        return 1
    except OSError as error:
        note(f"voiceclock: {error.filename}: {error.strerror}")
        return 1
    return 0
