"""A finished tournament, as JSON and as text."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from rich import box
from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from weathergage.arena.plan import Plan
from weathergage.arena.referee import Forfeit, Result
from weathergage.arena.standings import BotResult, Estimate, standings
from weathergage.game import Json
from weathergage.shapes import is_printable

LOG_LINES_SHOWN = 8
LONGEST_LOG_LINE = 200


def as_json(plan: Plan, results: Collection[Result]) -> Json:
    rows, too_close = standings(len(plan.bots), results)
    return {
        "seed": plan.seed,
        "standings": [
            {
                "bot": plan.bots[row.entrant],
                "wins": row.wins,
                "losses": row.losses,
                "draws": row.draws,
                **_to_json("score", row.score, digits=4),
                **_to_json("rating", row.rating, digits=1),
                **_to_json("mean_shots", row.shots, digits=2),
            }
            for row in rows
        ],
        "too_close": [[plan.bots[one], plan.bots[other]] for one, other in too_close],
        "forfeits": [
            {"bot": plan.bots[bot], "game": game, **forfeit.model_dump(exclude={"side"})}
            for bot, game, forfeit in _forfeits(results)
        ],
    }


def as_text(plan: Plan, results: Collection[Result]) -> Iterator[RenderableType]:
    rows, too_close = standings(len(plan.bots), results)
    names = plan.names
    yield from _describe_forfeits(names, results)
    yield Text(f"{_games(len(results))} of {plan.game}, seed {plan.seed}. Intervals are of 95%.\n")
    headings = ("Won", "Lost", "Drew", "Score", "Rating", "Shots to win")
    figures = (Column(heading, justify="right", no_wrap=True) for heading in headings)
    bot = Column("Bot", overflow="fold")
    table = Table(bot, *figures, box=box.SIMPLE_HEAD, show_edge=False, padding=0)
    for row in rows:
        table.add_row(Text(names[row.entrant]), *_figures(row))
    yield table
    yield Text()
    for one, other in too_close:
        yield Text(f"The gap between {names[one]} and {names[other]} is too small to trust.")
    yield Text("More --games may settle it." if too_close else "This order can be trusted.")


def log_as_text(log: str) -> str:
    """The last lines of a bot's log, indented, and unable to steer a terminal."""
    lines = log.expandtabs(4).rstrip().splitlines()[-LOG_LINES_SHOWN:]
    return "".join(f"\n  | {_plain(line)[:LONGEST_LOG_LINE]}" for line in lines)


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
        yield Text.assemble(
            (f"{names[bot]} forfeited {_games(len(forfeits))}: {reason}.", "bold"),
            f"\n  In {game}: {_plain(first.detail)}{log_as_text(first.log)}\n",
        )


def _figures(row: BotResult) -> list[str]:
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


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"


def _plain(text: str) -> str:
    return "".join(filter(is_printable, text))
