"""What each key does on the full screen."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Literal

from weathergage.game import Json, Refusal
from weathergage.terminal.calls import Calls
from weathergage.terminal.draft import Draft
from weathergage.terminal.local import GameSource, LocalGame
from weathergage.terminal.position import Position

ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
LONGEST_LINE = 80

Mode = Literal["placing", "aiming", "handing over", "over"]


class KeyBindings:
    """Any letter may begin a square, so none is a shortcut: a slip of the finger costs nothing.

    Whatever is asked of the game goes through `dispatch`, since a server may be slow.
    """

    position: Position
    calls: Calls
    _answered: int | None  # The step to which an action has been sent.

    def __init__(
        self,
        source: GameSource,
        position: Position,
        dispatch: Callable[[Callable[[], object]], None],
        rng: Random,
    ) -> None:
        self._source, self._dispatch, self._rng = source, dispatch, rng
        self._sit(position)

    @property
    def to_act(self) -> bool:
        return self.position.to_act and self._answered != self.position.envelope["step"]

    @property
    def mode(self) -> Mode:
        if self.position.phase == "over":
            return "over"
        if self.position.handing_over:
            return "handing over"
        return "placing" if self.position.phase == "placing" and self.to_act else "aiming"

    def see(self, position: Position) -> None:
        before = self.position
        if (position.envelope["id"], position.side) != (before.envelope["id"], before.side):
            self._sit(position)
        self.position = position
        self.calls.drop_answered(position)
        if position.phase == "over" != before.phase:
            self.line = self.complaint = ""
        self._fire_when_ready()

    def show_refusal(self, refusal: Refusal) -> None:
        """By the game, so the turn is still to be played."""
        self.complaint, self.calls, self._answered = str(refusal), Calls(), None

    def type(self, text: str) -> None:
        self.line, self.complaint = (self.line + text).lstrip()[:LONGEST_LINE], ""

    def press(self, key: str) -> None:
        self.complaint = ""
        try:
            if self.mode == "handing over" and key == "space":
                self._go_on()  # Even if the last player has left half a square typed.
            elif self.line and key in ("enter", "space", "backspace", "escape"):
                self._edit(key)
            elif self.mode == "placing":
                self._arrange(key)
            elif self.mode == "aiming":
                self._aim(key)
            elif key == "space":  # Not Enter, which a player may still be pressing to fire.
                self._go_on()
        except Refusal as refusal:
            self.complaint = str(refusal)

    def _sit(self, position: Position) -> None:
        """Nothing is carried from one game or one player to the next."""
        self.position = position
        self.draft, self.calls = Draft(position.variant, self._rng), Calls()
        self.line = self.complaint = ""
        self._answered = None
        shots, size = position.target.shots, position.variant.size
        middle = (size - 1) // 2 * (size + 1)
        self.cursor = position.variant.grid.square(shots[-1]["square"]) if shots else middle

    def _edit(self, key: str) -> None:
        line = self.line
        self.line = {"space": f"{line} ", "backspace": line[:-1]}.get(key, "")
        if key == "enter":
            self._obey(" ".join(line.split()))

    def _obey(self, line: str) -> None:
        match self.mode, line.lower():
            case "placing" | "aiming", "resign":
                self._dispatch(partial(self._source.act, {"type": "resign"}))
            case "placing", "r" | "random":
                self.draft.shuffle()
            case "placing", "ready":
                self._send(self.draft.action())
            case "placing", _:
                self.draft.put(line)
            case "aiming", _:
                self._call(line)
            case "over", "r" | "rematch":
                self._go_on()

    def _arrange(self, key: str) -> None:
        match key:
            case "tab" | "shift+tab":
                self.draft.choose(1 if key == "tab" else -1)
            case "space":
                self.draft.turn()
            case "ctrl+r":
                self.draft.shuffle()
            case "enter" if self.draft.in_hand:
                self.draft.choose()
            case "enter":
                self._send(self.draft.action())
            case _ if key in ARROWS:
                self.draft.slide(*ARROWS[key])

    def _aim(self, key: str) -> None:
        grid = self.position.variant.grid
        if key in ARROWS:
            (row, column), (down, along) = divmod(self.cursor, grid.size), ARROWS[key]
            self.cursor = (row + down) % grid.size * grid.size + (column + along) % grid.size
        elif key == "enter" and self.position.phase == "firing":
            self._call(grid.names[self.cursor])
        elif key in ("backspace", "escape"):
            del self.calls.squares[-1 if key == "backspace" else 0 :]

    def _call(self, text: str) -> None:
        self.calls.add(self.position, text)
        self.cursor = self.position.variant.grid.square(self.calls.squares[-1])
        self._fire_when_ready()

    def _fire_when_ready(self) -> None:
        firing = self.to_act and self.position.phase == "firing"
        if firing and (action := self.calls.action(self.position)):
            self._send(action)

    def _send(self, action: Json) -> None:
        self._answered = self.position.envelope["step"]
        self._dispatch(partial(self._source.act, action, self._answered))

    def _go_on(self) -> None:
        if self.mode == "over":
            self._dispatch(self._source.rematch)
        elif isinstance(self._source, LocalGame):
            self._source.hand_over()
