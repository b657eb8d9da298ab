"""Windows's C++ runtime. With an old one the recognisers crash the whole process, so it is checked first.

The file to double-click runs this module, and installs the runtime if it fails.
"""

import ctypes
import sys

from ..notices import News, Trouble

NEEDED = (14, 40)


def usable() -> bool:
    if sys.platform != "win32":
        return True
    import win32api

    try:  # the copy that the recognisers will get, wherever Windows finds it
        file = win32api.GetModuleFileNameW(ctypes.WinDLL("msvcp140.dll")._handle)
        return divmod(win32api.GetFileVersionInfo(file, "\\")["FileVersionMS"], 1 << 16) >= NEEDED
    except OSError:
        return False
    except win32api.error:  # it gives no version, so it is not one of Microsoft's old ones
        return True


def require() -> None:
    if not usable():
        raise Trouble(News.OLD_RUNTIME())


if __name__ == "__main__":
    sys.exit(not usable())
