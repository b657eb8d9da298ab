"""A real disk that can fill up, under a game that can be killed at any write."""

from voiceclock.desktop.disk import Disk


class Killed(BaseException):
    pass


class Faults:
    def __init__(self):
        self.full, self.writes_left, self.tries = False, None, 0

    def __call__(self, home):
        return FaultyDisk(home, self)


class FaultyDisk(Disk):
    def __init__(self, home, faults):
        super().__init__(home)
        self._faults = faults

    def write(self, name, content, durable):
        faults = self._faults
        faults.tries += 1
        if faults.full:
            raise OSError(28, "No space left on device")
        if faults.writes_left == 0:
            raise Killed
        if faults.writes_left:
            faults.writes_left -= 1
        super().write(name, content, durable=False)
