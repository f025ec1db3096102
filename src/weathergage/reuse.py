"""Building each part of a view once, however many seats and versions show it.

Only a server reuses anything, since it turns views straight into JSON. For everyone else each
view is built afresh.
"""

from collections.abc import Callable, Hashable, Sequence
from contextvars import ContextVar
from functools import wraps
from itertools import chain
from typing import Any, NamedTuple, TypeAlias, TypeVar, TypeVarTuple

Inputs = TypeVarTuple("Inputs")
Part = TypeVar("Part")

COMPARED_BY_VALUE = frozenset({str, int, bool, frozenset, type(None)})


class _Kept(NamedTuple):
    part: Any
    inputs: object
    """Held so that no other object can take the `id` of one."""
    made_from: "_Shelf"


_Shelf: TypeAlias = dict[Hashable, _Kept]


class Parts:
    """What has been built for one game."""

    def __init__(self) -> None:
        self._current: _Shelf = {}
        self._previous: _Shelf = {}
        self._asked_for: _Shelf | None = None  # By the part that is being built.

    def drop_unused(self) -> None:
        """Those that have not been wanted since the last time."""
        self._previous, self._current, self._asked_for = self._current, {}, None

    def lend_to(self, build: Callable[[*Inputs], Part], *inputs: *Inputs) -> Part:
        """Call a function, and let every `reusable` one that it calls use these parts."""
        before = _lent.set(self)
        try:
            return build(*inputs)
        finally:
            _lent.reset(before)

    def find_or_build(self, build: Callable[..., Part], inputs: tuple[object, ...]) -> Part:
        key = (build, *[it if type(it) in COMPARED_BY_VALUE else (id(it),) for it in inputs])
        if not (kept := self._current.get(key)):
            kept = self._current[key] = self._previous.get(key) or self._build(build, inputs)
            self._current |= kept.made_from  # Most will be wanted again when this one changes.
        if (asked_for := self._asked_for) is not None:
            asked_for[key] = kept
            asked_for |= kept.made_from
        part: Part = kept.part
        return part

    def _build(self, build: Callable[..., object], inputs: tuple[object, ...]) -> _Kept:
        made_from: _Shelf = {}
        outer, self._asked_for = self._asked_for, made_from
        try:
            return _Kept(build(*inputs), inputs, made_from)
        finally:
            self._asked_for = outer


class Runs(list[Part]):
    """A list that knows its pieces, so that each is encoded once, however often the rest change."""

    def __init__(self, runs: Sequence[Sequence[Part]]) -> None:
        super().__init__(chain.from_iterable(runs))
        self.runs = runs


_lent: ContextVar[Parts | None] = ContextVar("parts", default=None)


def reusable(build: Callable[[*Inputs], Part]) -> Callable[[*Inputs], Part]:
    """Marks a pure function of immutable inputs, whose result nobody changes.

    Strings, whole numbers and frozen sets match if they are equal. Anything else must be the very
    same object.
    """

    @wraps(build)
    def find_or_build(*inputs: *Inputs) -> Part:
        parts = _lent.get()
        return parts.find_or_build(build, inputs) if parts else build(*inputs)

    return find_or_build


def join_runs(runs: Sequence[Sequence[Part]]) -> list[Part]:
    """A long list, from pieces that are `reusable` one by one."""
    return Runs(runs) if _lent.get() else list(chain.from_iterable(runs))
