"""What one edition of the game can do and another cannot. A command's row says which of these it needs."""

from enum import Flag, auto


class Can(Flag):
    NOTHING = 0
    EXIT = auto()
    MAKE_AN_ICON = auto()
    PLAY_WITHOUT_THE_PAGE = auto()
    KEEP_AWAKE = auto()
    LEARN_WORDS = auto()
    WAIT_FOR_SLOW_TALK = auto()
    SAVE_A_COPY = auto()
    ASK_WHO_SPEAKS = auto()  # On the site, the door has asked.


ON_THE_DESKTOP = ~Can.SAVE_A_COPY
IN_A_BROWSER = Can.SAVE_A_COPY | Can.LEARN_WORDS | Can.WAIT_FOR_SLOW_TALK
