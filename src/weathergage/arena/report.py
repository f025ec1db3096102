"""A finished tournament, as JSON and as text."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from rich import box
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from weathergage.arena.bots import LEVELS
from weathergage.arena.plan import Plan
from weathergage.arena.referee import Forfeit, Result
from weathergage.arena.standings import BotResult, Estimate, standings
from weathergage.game import Json, Side
from weathergage.shapes import is_printable

LOG_LINES_SHOWN = 8
LONGEST_LOG_LINE = 200
LOSSES_SHOWN = 4  # To each opponent, for each reason.


class Loss(NamedTuple):
    game: str
    side: Side
    to: int
    reason: str | None


class Meetings:
    """Who lost which games to whom, and how often each pair drew."""

    def __init__(self, results: Collection[Result]) -> None:
        self.losses: defaultdict[int, list[Loss]] = defaultdict(list)
        self._wins: Counter[tuple[int, int]] = Counter()
        self._draws: Counter[frozenset[int]] = Counter()
        for result in sorted(results, key=lambda result: result.fixture):
            bots = result.fixture.bots
            if result.winner is None:
                self._draws[frozenset(bots.values())] += 1
                continue
            winner = bots.pop(result.winner)
            side, loser = bots.popitem()
            reason = result.forfeit.reason if result.forfeit else result.reason
            self.losses[loser].append(Loss(result.fixture.id, side, winner, reason))
            self._wins[winner, loser] += 1

    def between(self, bot: int, other: int) -> dict[str, int]:
        wins, losses = self._wins[bot, other], self._wins[other, bot]
        return {"wins": wins, "losses": losses, "draws": self._draws[frozenset((bot, other))]}


def as_json(plan: Plan, results: Collection[Result]) -> Json:
    rows, too_close = standings(len(plan.bots), results)
    names, meetings = plan.names, Meetings(results)
    return {
        "seed": plan.seed,
        "standings": [
            {
                "bot": plan.bots[row.entrant],
                "name": names[row.entrant],
                "wins": row.wins,
                "losses": row.losses,
                "draws": row.draws,
                **_to_json("score", row.score, digits=4),
                **_to_json("rating", row.rating, digits=1),
                **_to_json("mean_shots", row.shots, digits=2),
                "head_to_head": [
                    {
                        "against": names[other.entrant],
                        **meetings.between(row.entrant, other.entrant),
                    }
                    for other in rows
                    if other is not row
                ],
                "lost_games": [
                    loss._asdict() | {"to": names[loss.to]} for loss in meetings.losses[row.entrant]
                ],
            }
            for row in rows
        ],
        "too_close": [[plan.bots[one], plan.bots[other]] for one, other in too_close],
        "forfeits": [
            {
                "bot": plan.bots[bot],
                "name": names[bot],
                "game": game,
                **forfeit.model_dump(exclude={"side"}),
            }
            for bot, game, forfeit in _forfeits(results)
        ],
    }


def as_text(
    plan: Plan, results: Collection[Result], records: Path | None = None
) -> Iterator[RenderableType]:
    rows, too_close = standings(len(plan.bots), results)
    names = plan.names
    yield from _describe_forfeits(names, results)
    yield Text(
        f"{_word_games(len(results))} of {plan.game}, seed {plan.seed}. Intervals are of 95%.\n"
    )
    table = _make_table(["Bot"], ["Won", "Lost", "Drew", "Score", "Rating", "Shots to win"])
    for row in rows:
        table.add_row(Text(names[row.entrant]), *_write_figures(row))
    yield table
    yield Text()
    for one, other in too_close:
        yield Text(f"The gap between {names[one]} and {names[other]} is too small to trust.")
    yield Text("More --games may settle it." if too_close else "This order can be trusted.")
    order, meetings = [row.entrant for row in rows], Meetings(results)
    yield Text()
    yield _tabulate_meetings(names, order, meetings)
    for bot in order:
        if meetings.losses[bot]:
            yield _describe_losses(names, bot, meetings.losses[bot])
    if any(meetings.losses.values()):
        yield Text(_explain_how_to_look(plan, order, meetings, records))


def log_as_text(log: str) -> str:
    """The last lines of a bot's log, indented, and unable to steer a terminal."""
    lines = log.expandtabs(4).rstrip().splitlines()[-LOG_LINES_SHOWN:]
    return "".join(f"\n  | {_keep_printable(line)[:LONGEST_LOG_LINE]}" for line in lines)


def _make_table(words: list[str], figures: list[str]) -> Table:
    columns = [Column(heading, overflow="fold") for heading in words]
    columns += [Column(heading, justify="right", no_wrap=True) for heading in figures]
    return Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, padding=0)


def _tabulate_meetings(names: list[str], order: list[int], meetings: Meetings) -> Table:
    table = _make_table(["Head to head", "Against"], ["Won", "Lost", "Drew"])
    for bot, other in combinations(order, 2):
        counts = map(str, meetings.between(bot, other).values())
        table.add_row(Text(names[bot]), Text(names[other]), *counts)
    return table


def _describe_losses(names: list[str], bot: int, losses: list[Loss]) -> Text:
    alike = defaultdict(list)
    for loss in losses:
        alike[loss.to, loss.reason or "no reason noted"].append(loss.game)
    text = Text.assemble((f"\n{names[bot]} lost {_word_games(len(losses))}", "bold"))
    for (winner, reason), games in sorted(alike.items()):
        more = f" and {len(games) - LOSSES_SHOWN:,} more" if games[LOSSES_SHOWN:] else ""
        text.append(f"\n  to {names[winner]} ({reason}): {', '.join(games[:LOSSES_SHOWN])}{more}")
    return text


def _explain_how_to_look(
    plan: Plan, order: list[int], meetings: Meetings, records: Path | None
) -> str:
    if records is None:
        return f"\nTo look at one, run this again with --seed {plan.seed} --records FOLDER."
    losers = [bot for bot in reversed(order) if meetings.losses[bot]]
    bot = next((bot for bot in losers if plan.bots[bot] not in LEVELS), losers[0])
    loss = meetings.losses[bot][0]
    sides = (bot, loss.to) if plan.bots[loss.to] not in LEVELS else (bot,)
    flags = "".join(f" --bot {_keep_printable(_as_argument(plan, each))}" for each in sides)
    file = _keep_printable(shlex.quote(str(records / f"{loss.game}.json")))
    return (
        "\nTo look at one, open its record at /replay on a Weathergage server, or play it again:"
        f"\n  weathergage rerun {file} --side {loss.side}{flags}"
    )


def _as_argument(plan: Plan, bot: int) -> str:
    """A bot may have been named to keep its command out of sight."""
    name, command = plan.given_names and plan.given_names[bot], plan.bots[bot]
    return f"{name}=COMMAND" if name and command not in LEVELS else shlex.quote(command)


def _forfeits(results: Collection[Result]) -> Iterator[tuple[int, str, Forfeit]]:
    for result in sorted(results, key=lambda result: result.fixture):
        if result.forfeit:
            yield result.fixture.bots[result.forfeit.side], result.fixture.id, result.forfeit


def _describe_forfeits(names: list[str], results: Collection[Result]) -> Iterator[Text]:
    """The first of each bot's forfeits of each kind, since a broken bot may have thousands."""
    alike = defaultdict(list)
    for bot, game, forfeit in _forfeits(results):
        alike[bot, forfeit.reason].append((game, forfeit))
    for (bot, reason), forfeits in alike.items():
        game, first = forfeits[0]
        turn = "" if first.turn is None else f"\n  That was in turn {first.turn}."
        yield Text.assemble(
            (f"{names[bot]} forfeited {_word_games(len(forfeits))}: {reason}.", "bold"),
            f"\n  In {game}: {_keep_printable(first.detail)}{log_as_text(first.log)}{turn}\n",
        )


def _write_figures(row: BotResult) -> list[str]:
    low, high = row.score.interval or (0, 1)
    score = f"{row.score.value:.0%} ({low * 100:.0f}–{high * 100:.0f})"
    counts = map(str, (row.wins, row.losses, row.draws))
    return [*counts, score, _give_or_take(row.rating, 0), _give_or_take(row.shots, 1)]


def _give_or_take(estimate: Estimate | None, digits: int) -> str:
    if estimate is None:
        return "–"
    value, interval = estimate
    return f"{value:.{digits}f}" + (f" ± {interval[1] - value:.{digits}f}" if interval else "")


def _to_json(key: str, estimate: Estimate | None, digits: int) -> Json:
    interval = estimate and estimate.interval
    return {
        key: estimate and round(estimate.value, digits),
        f"{key}_interval": interval and [round(end, digits) for end in interval],
    }


def _word_games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"


def _keep_printable(text: str) -> str:
    return "".join(filter(is_printable, text))
