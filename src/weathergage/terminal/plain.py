"""The game line by line, for screen readers and pipes. Nothing is redrawn and nothing coloured."""

import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random

from weathergage.battleships.fleet import Fleet, write_fleet
from weathergage.client import Client
from weathergage.game import Json, OutOfTurn, Refusal
from weathergage.terminal import words
from weathergage.terminal.calls import Calls
from weathergage.terminal.draft import Draft
from weathergage.terminal.local import GameSource
from weathergage.terminal.position import Position, Waters
from weathergage.terminal.text_grid import LEGEND, TextGrid

HELP = """\
Type a square, such as C7, to fire at it. Separate a salvo's squares by commas or new lines.
Before the first shot, Carrier A1-E1 moves a ship, random moves all, and ready keeps them.
fleet tells how your ships stand, shots lists your shots, and board draws both grids.
resign gives up the game, and quit leaves it."""


def play(source: GameSource, rng: Random) -> None:
    """Until the player quits or the input ends."""
    if isinstance(source, Client):
        source.report = lambda trouble: _say(trouble or "The server is back.")
    game = None
    with suppress(EOFError, KeyboardInterrupt):
        for envelope in source.envelopes():
            position = Position(envelope)
            if game is None or game.position.envelope["id"] != envelope["id"]:
                game = _Game(source, position, rng)
            game.see(position)
    _say("Goodbye.")


class _Game:
    def __init__(self, source: GameSource, position: Position, rng: Random) -> None:
        self.position = position
        self._source, self._draft, self._calls = source, Draft(position.variant, rng), Calls()
        self._volleys_told = 0
        self._wait_told = ""
        self._handovers_told: list[str] = []
        variant, enemy = position.variant, position.name(position.enemy)
        _say(f"Battleships, {words.title(variant)}, against {enemy}. Type help for the commands.")
        _say(f"The grid runs from A1 to {variant.grid.names[-1]}.", *words.rules(variant))
        if position.phase != "over":
            self._tell_fleet()

    def see(self, position: Position) -> None:
        self.position = position
        self._calls.drop_answered(position)
        self._tell_handovers()
        self._tell_shots()
        if position.phase == "over":
            self._finish()
        elif position.to_act:
            self._take_turn()
        elif self._wait_told != (wait := words.waiting(position)):
            self._wait_told = wait
            _say(f"{wait}.")

    def _take_turn(self) -> None:
        self._wait_told = ""
        action = (
            self._ask_for_fleet() if self.position.phase == "placing" else self._ask_for_shots()
        )
        try:
            self._source.act(action, self.position.envelope["step"])
        except OutOfTurn as refusal:  # The game moved on meanwhile; the next envelope tells how.
            _say(str(refusal))

    def _ask_for_fleet(self) -> Json:
        question = "Type a square to open fire with this fleet, or ready, random, or help."
        while not (action := self._ask(question, self._arrange)):
            pass
        return action

    def _arrange(self, line: str) -> Json | None:
        draft = self._draft
        if line.lower() in ("", "ready", "y", "yes"):
            return draft.action()
        if line.lower() in ("r", "random"):
            draft.shuffle()
            self._tell_fleet()
            return None
        if draft.is_order(line):
            ship = draft.put(line)
            _say(f"{ship} {draft.variant.grid.run_name(draft.fleet[ship])}.", draft.fault or "")
            return None
        action = draft.action()
        self._calls.add(self.position, line)
        return action

    def _ask_for_shots(self) -> Json:
        action = self._calls.action(self.position)
        while not action:
            question = words.question(self.position, len(self._calls.squares))
            action = self._ask(f"{question}?", self._call)
        return action

    def _call(self, line: str) -> Json | None:
        self._calls.add(self.position, line)
        return self._calls.action(self.position)

    def _finish(self) -> None:
        position = self.position
        _say("Game over.", words.verdict(position))
        _say(f"{position.name(position.enemy)}'s fleet: {self._list_fleet(position.target.fleet)}.")
        _say(f"Score: {words.score(position)}.")
        while not self._ask("Type rematch or quit.", _read_rematch_answer):
            pass
        self._source.rematch()

    def _ask(self, question: str, read: Callable[[str], Json | None]) -> Json | None:
        """One line: a command, or something for `read`. None means that the question stands."""
        _say(question + self._time_left())
        if not (line := sys.stdin.readline()):
            raise EOFError
        line = " ".join(line.lstrip("\ufeff").split())
        match line.lower():
            case "quit" | "q" | "exit":
                raise EOFError
            case "resign" if self.position.phase != "over":
                return {"type": "resign"}
            case "help" | "?":
                _say(HELP)
            case "fleet":
                self._tell_fleet()
            case "shots":
                self._tell_target()
            case "board":
                self._draw()
            case _:
                try:
                    return read(line)
                except Refusal as refusal:
                    _say(str(refusal))
        return None

    def _time_left(self) -> str:
        source = self._source
        seconds = (
            source.seconds_left(self.position.envelope) if isinstance(source, Client) else None
        )
        return "" if seconds is None else f" Time left: {words.clock(seconds)}."

    def _tell_handovers(self) -> None:
        for news in words.handovers(self.position):
            if news not in self._handovers_told:
                self._handovers_told.append(news)
                _say(news)

    def _tell_shots(self) -> None:
        position = self.position
        sides = ((position.side, position.target), (position.enemy, position.ocean))
        news = [
            (shot, f"{position.name(side)} fired at {shot['square']}: {words.answer(at, shot)}.")
            for side, at in sides
            for shot in at.shots
            if shot["volley"] > self._volleys_told
        ]
        for shot, sentence in sorted(news, key=lambda told: told[0]["volley"]):
            self._volleys_told = shot["volley"]
            _say(sentence)

    @property
    def _ocean(self) -> Waters:
        ocean = self.position.ocean
        return replace(ocean, fleet=ocean.fleet or self._draft.fleet)

    def _tell_fleet(self) -> None:
        ocean = self._ocean
        _say(f"Your fleet: {self._list_fleet(ocean.fleet)}.")
        for ship, squares in ocean.fleet.items():
            if hits := (squares & ocean.hits).bit_count():
                damage = f"hit on {hits} of {squares.bit_count()} squares"
                _say(f"Your {ship} is {'sunk' if ship in ocean.sunk else damage}.")

    def _tell_target(self) -> None:
        target = self.position.target
        hits = [shot["square"] for shot in target.shots if shot["result"] != "miss"]
        misses = [shot["square"] for shot in target.shots if shot["result"] == "miss"]
        lengths = target.variant.lengths.items()
        afloat = [f"{ship} ({length})" for ship, length in lengths if ship not in target.sunk]
        for heading, items in (("Hits", hits), ("Misses", misses), ("Still afloat", afloat)):
            _say(f"{heading}: {', '.join(items) or 'none'}.")

    def _draw(self) -> None:
        for heading, waters in (("Your waters", self._ocean), ("Target", self.position.target)):
            _say(f"{heading}:\n{TextGrid(waters).drawn().plain}")
        _say(LEGEND)

    def _list_fleet(self, fleet: Fleet) -> str:
        ships = write_fleet(self.position.variant.grid, fleet)
        return ", ".join(f"{ship} {run}" for ship, run in ships.items()) or "never placed"


def _read_rematch_answer(line: str) -> Json | None:
    if line.lower() in ("n", "no"):
        raise EOFError
    return {"type": "rematch"} if line.lower() in ("rematch", "y", "yes") else None


def _say(*sentences: str) -> None:
    print(*filter(None, sentences), flush=True)
