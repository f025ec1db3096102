"""The game on the whole screen. It uses the alternate screen, which has no scrollback."""

from random import Random
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.theme import Theme

from weathergage.terminal import palette
from weathergage.terminal.battle import BattleScreen
from weathergage.terminal.local import GameSource, LocalGame
from weathergage.terminal.menu import MenuScreen

CHART = Theme(
    name="chart",
    primary=palette.BRASS,
    secondary=palette.RULE,
    foreground=palette.INK,
    background=palette.PAPER,
    surface=palette.CARD,
)


class Battleships(App[Exception]):
    """With no game given, offers a choice. Exits with whatever error cut the game short."""

    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(self, source: GameSource | None, rng: Random) -> None:
        super().__init__()
        self._battle = BattleScreen(source, rng) if source else None
        self._rng = rng
        self.register_theme(CHART)
        self.theme = CHART.name

    def on_mount(self) -> None:
        if self._battle:
            self.push_screen(self._battle)
        else:
            self.push_screen(MenuScreen(), self._start)

    def _start(self, choice: tuple[str, str] | None) -> None:
        if choice:
            self.push_screen(BattleScreen(LocalGame(*choice, self._rng), self._rng))


def play(source: GameSource | None, rng: Random) -> None:
    # Without the mouse, a terminal's own selecting and copying go on working.
    if error := Battleships(source, rng).run(mouse=False):
        raise error
