"""Building each part of a view once, however many seats and versions show it.

Only a server reuses anything, since it turns views straight into JSON. Everyone else is given a
view of their own, which they are free to change.
"""

from collections.abc import Callable, Hashable
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple, cast

Inputs = TypeVarTuple("Inputs")
Part = TypeVar("Part")

COMPARED_BY_VALUE = frozenset({str, int, bool, frozenset, type(None)})


class Parts:
    """What has been built for one game. A part that a whole version does without is dropped."""

    def __init__(self) -> None:
        # Each is kept with its inputs, so that no other object can take the `id` of one.
        self._current: dict[Hashable, tuple[Any, object]] = {}
        self._previous: dict[Hashable, tuple[Any, object]] = {}

    def begin_version(self) -> None:
        self._previous, self._current = self._current, {}

    def lend_to(self, build: Callable[[*Inputs], Part], *inputs: *Inputs) -> Part:
        """Call a function, and let every `reusable` one that it calls use these parts."""
        before = _lent.set(self)
        try:
            return build(*inputs)
        finally:
            _lent.reset(before)

    def find_or_build(self, build: Callable[[*Inputs], Part], *inputs: *Inputs) -> Part:
        key = (build, *[it if type(it) in COMPARED_BY_VALUE else (id(it),) for it in inputs])
        if not (kept := self._current.get(key)):
            kept = self._current[key] = self._previous.get(key) or (build(*inputs), inputs)
        return cast(Part, kept[0])


_lent: ContextVar[Parts | None] = ContextVar("parts", default=None)


def reusable(build: Callable[[*Inputs], Part]) -> Callable[[*Inputs], Part]:
    """Marks a pure function of immutable inputs, whose result nobody changes.

    Strings, whole numbers and frozen sets match if they are equal. Anything else must be the very
    same object.
    """

    @wraps(build)
    def find_or_build(*inputs: *Inputs) -> Part:
        parts = _lent.get()
        return parts.find_or_build(build, *inputs) if parts else build(*inputs)

    return find_or_build
