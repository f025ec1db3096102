"""The screen on which a game is played."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Static

from weathergage.client import Client, Unreachable, as_text
from weathergage.game import Refusal, Seat, TableEnvelope
from weathergage.terminal import lines, panels, words
from weathergage.terminal.help import HelpScreen
from weathergage.terminal.key_bindings import KeyBindings
from weathergage.terminal.local import GameSource, LocalGame
from weathergage.terminal.palette import DANGER
from weathergage.terminal.position import Position

COLUMNS, ROWS = 80, 24
ROWS_OF_LINES = 6  # The banner, two of news, advice, the prompt and the keys.


@dataclass
class Deferred(Message):
    """From another thread: something to do on this one."""

    run: Callable[[], object]


class BattleScreen(Screen[None]):
    def __init__(self, source: GameSource, rng: Random) -> None:
        super().__init__()
        self._source = source
        self._trouble: str | None = None
        self._connected: list[Seat] | None = None
        self.bindings = KeyBindings(source, self._read(source.look()), self._dispatch, rng)

    def compose(self) -> ComposeResult:
        with Vertical(id="page"):
            yield Static(id="banner", classes="line bar")
            with Horizontal(id="halves"):
                yield Static(id="own")
                yield Static(id="facing")
            yield Static(id="news", classes="line")
            yield Static(id="advice", classes="line")
            yield Static(id="prompt", classes="line")
            yield Static(id="keys", classes="line bar")

    def on_mount(self) -> None:
        if isinstance(self._source, Client):
            self._source.report = self._make_setter("_trouble")
            self.set_interval(1, self._draw_banner)
        threading.Thread(target=self._follow, daemon=True).start()
        self._draw()

    def on_unmount(self) -> None:
        self._source.close()

    def on_resize(self) -> None:
        self._draw()

    def on_deferred(self, deferred: Deferred) -> None:
        deferred.run()
        self._draw()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        command = self.bindings.line.strip().lower() if event.key == "enter" else None
        if command in ("q", "quit", "exit"):
            self.app.exit()
        elif command == "help" or event.key in ("question_mark", "f1"):
            self.bindings.line = ""
            self.app.push_screen(HelpScreen(self.bindings.position))
        elif event.is_printable and event.character and event.key != "space":
            self.bindings.type(event.character)
        else:
            self.bindings.press(event.key)
        self._draw()

    def on_paste(self, event: events.Paste) -> None:
        self.bindings.type(as_text(" ".join(event.text.split())))
        self._draw()

    def _read(self, envelope: TableEnvelope) -> Position:
        hot_seat = isinstance(self._source, LocalGame) and self._source.hot_seat
        return Position(envelope, hot_seat=hot_seat)

    def _post(self, function: Callable[..., object], *arguments: object) -> None:
        self.post_message(Deferred(partial(function, *arguments)))

    def _make_setter(self, attribute: str) -> Callable[[object], None]:
        return partial(self._post, setattr, self, attribute)

    def _follow(self) -> None:
        source, presence = self._source, self._make_setter("_connected")
        envelopes = source.envelopes(presence) if isinstance(source, Client) else source.envelopes()
        try:
            for envelope in envelopes:
                self._post(self.bindings.see, self._read(envelope))
        except Exception as error:
            self._post(self.app.exit, error)

    def _dispatch(self, request: Callable[[], object]) -> None:
        """In a daemon thread, so that neither a key nor quitting waits for a server."""

        def send() -> None:
            try:
                request()
            except Exception as error:
                fatal = isinstance(error, Unreachable) or not isinstance(error, Refusal)
                self._post(self.app.exit if fatal else self.bindings.show_refusal, error)

        threading.Thread(target=send, daemon=True).start()

    def _draw(self) -> None:
        bindings, (columns, rows) = self.bindings, self.app.size
        height = min(rows, ROWS + 2) - ROWS_OF_LINES
        airy = height > panels.full_height(bindings.position.variant)
        self.query_one("#halves").set_class(airy, "airy")
        small = columns < COLUMNS or height < panels.HEADINGS + bindings.position.variant.size
        warning = self._trouble or (small and f"Enlarge the window to {COLUMNS} by {ROWS}.")
        parts = {
            "own": panels.own_half(bindings, height - airy),
            "facing": panels.facing_half(bindings, height - airy),
            "news": lines.news(bindings.position),
            "advice": Text(f"! {warning}", DANGER) if warning else lines.advice(bindings),
            "prompt": lines.prompt(bindings),
            "keys": lines.keys(bindings),
        }
        for name, part in parts.items():
            self.query_one(f"#{name}", Static).update(part, layout=False)
        self._draw_banner()

    def _draw_banner(self) -> None:
        position, notes = self.bindings.position, []
        enemy = position.seats[position.enemy]
        away = self._connected is not None and enemy["seat"] not in self._connected
        if enemy["kind"] == "open":
            notes.append("not joined yet")
        elif away and enemy["kind"] == "person":
            notes.append("opponent away")
        if isinstance(self._source, Client):
            seconds = self._source.seconds_left(position.envelope)
            notes += [] if seconds is None else [words.clock(seconds)]
        self.query_one("#banner", Static).update(lines.banner(position, notes), layout=False)
