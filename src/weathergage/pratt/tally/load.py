"""Running counts of what a tally has cost, by which it is limited and weighed."""

import json
from typing import NamedTuple, Self

from weathergage.pratt.card import Card
from weathergage.pratt.tally.events import TallyOpened


class Bustle(NamedTuple):
    """What one turn has seen, of which a match remembers the states."""

    turn: int
    changes: int = 0
    cards: int = 0


class Load(NamedTuple):
    settings: int = 0
    """Their length as JSON, with the reserve."""
    class_rows: int = 0
    """On the card of each class, once."""
    ship_rows: int = 0
    """On the card of each ship that has ever joined."""
    mounts_reported: int = 0
    revisions: int = 0
    """The entries and cards that corrections have gone over again."""
    passes: int = 0
    """The actions that came too late to change anything."""
    lately: tuple[Bustle, ...] = ()

    @classmethod
    def of(cls, opening: TallyOpened) -> Self:
        rows = {name: len(card["rows"]) for name, card in opening["classes"].items()}
        return cls(
            settings=len(json.dumps(opening["settings"])),
            class_rows=sum(rows.values()),
            ship_rows=sum(rows[ship["class_name"]] for ship in opening["ships"]),
        )

    def with_recruit(self, card: Card) -> Self:
        rows = len(card["rows"])
        return self._replace(class_rows=self.class_rows + rows, ship_rows=self.ship_rows + rows)

    def with_change(self, turn: int, cards: int) -> Self:
        """A change is remembered through the turn after its own."""
        kept = {each.turn: each for each in self.lately if each.turn >= turn - 1}
        was = kept.get(turn, Bustle(turn))
        kept[turn] = Bustle(turn, was.changes + 1, was.cards + cards)
        return self._replace(lately=tuple(kept.values()))
