"""The keys, the marks and this game's rules, on one card."""

from rich.table import Table
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen
from textual.widgets import Static

from weathergage.terminal import words
from weathergage.terminal.palette import BRASS, DANGER
from weathergage.terminal.panels import roster
from weathergage.terminal.position import Position
from weathergage.terminal.text_grid import CALLED, EMPTY, LEGEND

KEYS = {
    "Placing": "Arrows move the shaded ship, Space turns her, Tab takes the next. Or type "
    "A1-E1. Ctrl+R lays a random fleet. Enter drops a ship, then starts the game.",
    "Firing": "Arrows aim and Enter fires. Or type C7, c 7, C-7 or 7C. A square "
    "called early is fired when your turn comes.",
    "Leaving": "Type resign to give up. Ctrl+C quits.",
    "Marks": f"{LEGEND}   [ ] aim\n{CALLED} called   {EMPTY} must be empty",
}


class HelpScreen(ModalScreen[None]):
    def __init__(self, position: Position) -> None:
        super().__init__()
        self._position = position

    def compose(self) -> ComposeResult:
        table = Table.grid(padding=(0, 2))
        table.add_column(style=f"bold {BRASS}", no_wrap=True)
        for news in words.handovers(self._position):
            table.add_row("Seats", Text(news, DANGER))
        for subject, text in KEYS.items():
            table.add_row(subject, Text(text))
        table.add_row("Rules", " ".join(words.rules(self._position.variant)))
        table.add_row("Enemy", roster(self._position.target))
        card = Static(table, id="help")
        card.border_title, card.border_subtitle = "Help", "Any key goes back"
        yield card

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if self.is_active:
            self.dismiss()
