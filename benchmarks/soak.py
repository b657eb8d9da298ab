"""Twenty minutes of auto-play in a room with an echo: memory, threads and open files, each minute."""

import time

import psutil

from tests.support.program import Running
from tests.support.room import Room

if __name__ == "__main__":
    with Room(echo=True, hiss=1500) as room, Running("--auto", env=room.env) as game:
        games = 0
        for minute in range(1, 21):
            until = time.monotonic() + 60
            while time.monotonic() < until:
                time.sleep(1)
                if len(game.events("end")) > games:
                    games += 1
                    game.wait_until_quiet()
                    game.type("auto")
            processes = [psutil.Process(game.process.pid), *game.workers()]
            print(
                f"minute {minute}: {sum(each.memory_full_info().uss for each in processes) / 1e6:.0f} MB,",
                f"{sum(each.num_threads() for each in processes)} threads,",
                f"{sum(each.num_fds() for each in processes)} files,",
                f"{len(game.events('flip'))} cards, {len(game.heard())} false commands",
                flush=True,
            )
