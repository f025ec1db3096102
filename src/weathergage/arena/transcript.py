"""What each bot was sent in a game, and what it answered and logged: a record's `exchanges`."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from pydantic import BaseModel

from weathergage.game import Json, Seat, Side

TURN_LOG = 20_000  # Bytes.
GAME_LOG = 1_000_000
SHORT_LOG = 2_000  # Once a bot has used up its game's share. Still room for a traceback.


def turn_of(envelope: Json) -> int:
    """As the replay page and `weathergage rerun` number it."""
    return int(envelope["view"].get("turn", envelope["step"]))


class Excerpt:
    """The beginning and the end of a stream, however long it grows."""

    def __init__(self, most: int) -> None:
        self.kept = bytearray()
        self._most, self._cut = most, 0

    def add(self, data: bytes) -> None:
        self.kept += data
        if (excess := len(self.kept) - self._most) > 0:
            del self.kept[self._most // 2 : self._most // 2 + excess]
            self._cut += excess

    def __str__(self) -> str:
        gap = f"\n[… {self._cut:,} bytes cut …]\n".encode() if self._cut else b""
        middle = self._most // 2
        return (self.kept[:middle] + gap + self.kept[middle:]).decode(errors="replace")


class Blame(BaseModel):
    reason: str
    detail: str


class Exchange(NamedTuple):
    """`output` is what a bot at fault wrote, if that could not be taken as an `answer`."""

    envelope: Json
    answer: Any
    log: Excerpt
    output: str
    fault: Blame | None

    @property
    def turn(self) -> int:
        return turn_of(self.envelope)


class Transcript:
    def __init__(self, watch: Callable[[Exchange], None] = lambda exchange: None) -> None:
        self.exchanges: list[Exchange] = []
        self._watch = watch
        self._logged: Counter[Side] = Counter()

    def open_log(self, side: Side) -> Excerpt:
        return Excerpt(max(SHORT_LOG, min(GAME_LOG - self._logged[side], TURN_LOG)))

    def add(self, exchange: Exchange) -> None:
        self.exchanges.append(exchange)
        self._logged[exchange.envelope["side"]] += len(exchange.log.kept)
        self._watch(exchange)

    def as_json(self) -> list[Json]:
        envelopes = _abridge(exchange.envelope for exchange in self.exchanges)
        return [
            {
                "turn": exchange.turn,
                "seat": envelope["seat"],
                "side": envelope["side"],
                "envelope": envelope,
                "answer": exchange.answer,
                "log": str(exchange.log),
                **({"output": exchange.output} if exchange.output else {}),
                **({"fault": dict(exchange.fault)} if exchange.fault else {}),
            }
            for exchange, envelope in zip(self.exchanges, envelopes, strict=True)
        ]


def restore(envelopes: Iterable[Json]) -> Iterator[Json]:
    """A record's envelopes, whole again."""
    views: dict[Seat, Json] = {}
    for envelope in envelopes:
        before, left_out = views.get(envelope["seat"], {}), envelope.get("unchanged", ())
        view = views[envelope["seat"]] = {key: before[key] for key in left_out} | envelope["view"]
        yield {key: envelope[key] for key in envelope if key != "unchanged"} | {"view": view}


def _abridge(envelopes: Iterable[Json]) -> Iterator[Json]:
    """As a socket does. In Battleships the bulk changes at every turn, so it would save little."""
    views: dict[Seat, Json] = {}
    for envelope in envelopes:
        view, before = envelope["view"], views.get(envelope["seat"])
        views[envelope["seat"]] = view
        if before is None or envelope["game"] == "battleships":
            yield envelope
            continue
        unchanged = [key for key in view if key in before and view[key] == before[key]]
        changed = {key: view[key] for key in view if key not in unchanged}
        yield envelope | {"view": changed, "unchanged": unchanged}
