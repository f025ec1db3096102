"""Which entries are undone. An entry is undone while an undo of it stands.

Undoing an undo turns over the whole chain behind it, so that is worked out here and never stored.
"""

from collections.abc import Callable
from typing import NamedTuple, Self

from weathergage.pratt.tally.marks import Marks, last_place, mark, places
from weathergage.pratt.tally.pages import Pages


class Family(NamedTuple):
    """The undos of one entry, the undos of those, and so on."""

    undos: Marks = 0
    turned: Marks = 0
    """The entries that the latest of them undid or restored."""


class Undos(NamedTuple):
    """Entries go by their places in the log."""

    undone: Marks = 0
    heads: Pages[int | None] = Pages()
    """At the place of each undo, that of the entry at the head of its family."""
    families: Pages[Family] = Pages()
    """At the place of each head."""

    def head_of(self, place: int) -> int:
        head = self.heads.get(place, None)
        return place if head is None else head

    def with_undo(self, place: int, target_of: Callable[[int], int]) -> Self:
        """`target_of` gives the place that any undo points to. This one's must be standing."""
        target = target_of(place)
        head = self.head_of(target)
        family = self.families.get(head, Family())
        undos = family.undos | mark(place)
        if target == head:
            turned = mark(head)
        elif target == last_place(family.undos):
            turned = family.turned | mark(target)  # All goes back to how it was before that one.
        else:
            turned = _find_undone(undos, target_of) ^ self.undone & (undos | mark(head))
        return type(self)(
            self.undone ^ turned,
            self.heads.revised({place: head}, None),
            self.families.revised({head: Family(undos, turned)}, Family()),
        )


def _find_undone(undos: Marks, target_of: Callable[[int], int]) -> Marks:
    """Undos only point back, so read backwards."""
    undone: set[int] = set()
    for place in reversed([*places(undos)]):
        if place not in undone:
            undone.add(target_of(place))
    return sum(map(mark, undone))
