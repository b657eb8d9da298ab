"""Two devices, each with two running games, through full disks, kills and copies carried in any order."""

import tempfile
from collections import defaultdict
from itertools import count
from pathlib import Path

from hypothesis import strategies as some
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from voiceclock.desktop.disk import Disk
from voiceclock.dialogue.events import Command, Means
from voiceclock.dialogue.intents import FLIP
from voiceclock.dialogue.topics.copies import SamePlayer
from voiceclock.player.facts import FACTS
from voiceclock.player.records import Records
from voiceclock.storage.home import Home

from .support.family import Family, good_move
from .support.seeded import seeded
from .support.shelves import Faults, Killed

GAME = some.integers(0, 3)
KILL = some.none() | some.integers(0, 3)


def known(records):
    return set(filter(records.knows, FACTS))


class Device:
    def __init__(self, home):
        self.home, self.faults = home, Faults()
        self.stored = defaultdict(set)  # for each name, the lessons that were finished, as (game, serial)

    def records(self):
        home = Home(Disk(self.home), lambda notice: None)
        return {each.name: home.profile_of(each).records.read() or Records() for each in home.everyone()}


class Game(Family):
    def __init__(self, device, seed):
        self.device, self.unstored = device, defaultdict(set)
        super().__init__(device.home, seed, shelf=device.faults)

    @property
    def name(self):
        return self.state.household.player.name

    def lessons(self, name):
        return self.device.stored[name] | self.unstored[name]


class Households(RuleBasedStateMachine):
    @initialize(seed=some.integers(0, 999))
    def move_in(self, seed):
        self.folder, self.serials, self.copies, self.games = tempfile.TemporaryDirectory(), count(), [], []
        for place, names in enumerate([("Ada", "Ben"), ("Cy", "Ada")]):
            device = Device(Path(self.folder.name, str(place)))
            first = Game(device, 10_000 * seed + 2000 * place)
            first.type("change my name", names[0], "yes", "teach me")
            first.add(names[1])
            first.type("teach me")
            self.games += [first, Game(device, 10_000 * seed + 2000 * place + 1000)]

    def teardown(self):
        for game in getattr(self, "games", ()):
            game.storage.close()
        if hasattr(self, "folder"):
            self.folder.cleanup()

    def settle(self, game):
        for player in game.storage.everyone():
            if not game.storage.profile_of(player).records.behind:
                game.device.stored[player.name] |= game.unstored.pop(player.name, set())

    def attempt(self, game, action, kill):
        game.device.faults.writes_left = kill
        try:
            action()
        except Killed:
            game.device.faults.writes_left = None
            self.start_again(game)
        game.device.faults.writes_left = None
        self.settle(game)

    def start_again(self, game):
        for name, records in game.device.records().items():
            game.device.stored[name] |= {
                each for each in game.unstored[name] if each[0] in records.latest_games
            }
        game.unstored.clear()
        game.restart()

    @rule(which=GAME, kill=KILL)
    def finish_a_lesson(self, which, kill):
        game = self.games[which]
        game.type("teach me")
        while not game.is_about_to_finish():
            game.send(Command(good_move(game.state), Means.TYPED))
        self.settle(game)
        name, deal = game.name, game.state.activity.deal
        if deal.id not in game.records()[name].latest_games:
            game.unstored[name].add((deal.id, next(self.serials)))
        self.attempt(game, lambda: game.send(Command(FLIP, Means.TYPED)), kill)
        # A kill may take the last card back, but never leaves the game finished and uncounted.
        if not game.device.faults.full:
            games = [each.read_text() for each in game.home.glob("profiles/*/game*.json")]
            unfinished = any(deal.id in each and '"finished": false' in each for each in games)
            assert unfinished or deal.id in game.device.records()[name].latest_games

    @rule(which=GAME, name=some.sampled_from(["Ada", "Ben", "Cy"]))
    def change_player(self, which, name):
        game = self.games[which]
        if name in game.records():
            game.type(f"I'm {name}")
            assert game.name == name
            self.settle(game)

    @rule(which=GAME)
    def begin_a_lesson(self, which):
        game = self.games[which]
        game.type("teach me")
        if not game.is_about_to_finish():
            game.type("flip")
        self.settle(game)

    @rule(which=GAME, full=some.booleans())
    def fill_or_free_the_disk(self, which, full):
        device = self.games[which].device
        device.faults.full = full
        for game in self.games:
            if game.device is device:
                game.type("version")
                assert game.storage.saved or full
                self.settle(game)

    @rule(which=GAME)
    def kill(self, which):
        self.start_again(self.games[which])

    @rule(which=GAME)
    def save_a_copy(self, which):
        game = self.games[which]
        records = game.records()
        self.copies.append(
            (game.copy(), {name: (game.lessons(name), known(records[name])) for name in records})
        )
        self.settle(game)

    @precondition(lambda self: self.copies)
    @rule(which=GAME, copy=some.integers(0, 99), kill=KILL)
    def bring_back(self, which, copy, kill):
        game, (content, players) = self.games[which], self.copies[copy % len(self.copies)]
        if game.device.faults.full and not players.keys() <= game.device.records().keys():
            return  # Both games could add the same newcomer, and only one tab plays where copies are kept.

        def bring():
            game.bring_back(content)
            while isinstance(game.state.prompt, SamePlayer):
                game.type("yes")

        def twice():
            before = game.records()
            bring()
            after = game.records()
            for name, (_, names_known) in players.items():
                assert known(after[name]) >= names_known | known(before.get(name, Records()))
            bring()
            assert game.records() == after

        for name, (lessons, _) in players.items():
            game.unstored[name] |= lessons
        self.attempt(game, twice, kill)

    @rule(which=GAME)
    def remove_a_player(self, which):
        game = self.games[which]
        name = game.name
        if len(game.records()) > 1 and "I have removed" in game.type("remove player", "yes"):
            game.device.stored.pop(name, None)
            game.unstored.pop(name, None)
            assert name not in game.device.records()
        self.settle(game)

    @invariant()
    def every_lesson_counts_once(self):
        for game in self.games:
            everyone = game.records()
            assert everyone.keys() <= {"Ada", "Ben", "Cy"}
            assert {name for name, lessons in game.device.stored.items() if lessons} <= everyone.keys()
            for name, records in everyone.items():
                # The two differ only if a lesson was carried unfinished, and then finished on both sides.
                lessons = game.lessons(name)
                assert len({each[0] for each in lessons}) <= records.stickers <= len(lessons)
                assert records.easier.games == records.stickers


TestHouseholds = Households.TestCase
TestHouseholds.settings = seeded(examples=20, steps=30)
