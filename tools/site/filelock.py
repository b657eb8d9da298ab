"""Stands in for the library in the site, where one tab at a time has the game: see `shelf.js`."""

from contextlib import nullcontext


class Timeout(TimeoutError):
    pass


class FileLock(nullcontext):
    def __init__(self, *where, **how):
        super().__init__()

    def acquire(self):
        pass

    release = acquire
