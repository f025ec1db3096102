"""Choosing an opponent and a variant."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import OptionList, Static

from weathergage.battleships.variants import OFFERS
from weathergage.terminal.lines import hints
from weathergage.terminal.local import OPPONENTS, USUAL_OPPONENT
from weathergage.terminal.palette import BRASS, HULL, RIPPLE

SHIP = """\
                             ╷   ▄▖ ▄▖    ╷
                       ━━▄▄ ▗█▙▖ █▌ █▌  ▗▟█▖ ▄▄━━
                  ━━▄▄▖ ▟██▙████▄██▄██▄▄████▟██▙ ▗▄▄━━
             ▀▜██████████████████████████████████████████▛"""
ABOUT = {
    "cadet": "The cadet hunts at random, and follows up a hit.",
    "commander": "The commander hunts with method.",
    "admiral": "The admiral fires where a ship is likeliest to be.",
    "hot-seat": "Two players take turns at this keyboard.",
}


class MenuScreen(Screen[tuple[str, str]]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("left,right", "app.focus_next")]

    def compose(self) -> ComposeResult:
        with Vertical(id="page"):
            title = Text.assemble(("WEATHERGAGE", f"bold {BRASS}"), "  Battleships")
            yield Static(title, classes="line bar")
            yield Static(Text.assemble((SHIP, HULL), "\n", (" ~" * 35, RIPPLE)), id="ship")
            with Horizontal(id="choices"):
                yield _Choice("Opponent", [name.capitalize() for name in OPPONENTS])
                yield _Choice("Variant", [str(offer.title) for offer in OFFERS])
            yield Static(id="about")
            keys = {"↑↓": "choose", "←→": "other list", "Enter": "play", "^C": "quit"}
            yield Static(hints(keys), classes="line bar")

    def on_mount(self) -> None:
        self.query(_Choice).first().highlighted = OPPONENTS.index(USUAL_OPPONENT)

    def on_option_list_option_highlighted(self) -> None:
        opponent, variant = self._choices
        about = f"{ABOUT[OPPONENTS[opponent]]}\n{OFFERS[variant].summary}"
        self.query_one("#about", Static).update(Text(about))

    def on_option_list_option_selected(self) -> None:
        opponent, variant = self._choices
        if self.is_active:
            self.dismiss((OPPONENTS[opponent], OFFERS[variant].variant.name))

    @property
    def _choices(self) -> list[int]:
        return [choice.highlighted or 0 for choice in self.query(_Choice)]


class _Choice(OptionList):
    """Points at its choice, which colour alone would not show everywhere."""

    def __init__(self, title: str, labels: list[str]) -> None:
        super().__init__(*labels)
        self.border_title, self._labels = title, labels

    def on_option_list_option_highlighted(self) -> None:
        for index, label in enumerate(self._labels):
            pointer = "►" if index == self.highlighted else " "
            self.replace_option_prompt_at_index(index, f"{pointer} {label}")
