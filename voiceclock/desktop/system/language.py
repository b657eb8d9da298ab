"""The language that the computer speaks to its user. Python's `locale` gives the one for its dates."""

import os
import sys


def system_language() -> str:
    """Its first two letters, such as "fr"."""
    names = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if sys.platform == "win32":
        import ctypes
        import locale

        names.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    elif sys.platform == "darwin":  # the icon is started with no LANG
        from Foundation import NSLocale

        names += NSLocale.preferredLanguages()
    return next(filter(None, names), "")[:2]
