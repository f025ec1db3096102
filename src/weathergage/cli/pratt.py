"""`weathergage pratt`: cards, the paper for a battle, and a referee for battles in files."""

import json
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, cast

import typer

from weathergage.cli.files import read_bytes, read_json, tell, title_of
from weathergage.cli.pdf import LanguageTag, Output, PaperSize, write_pdf
from weathergage.game import CommandError

if TYPE_CHECKING:
    from weathergage.paperwork.lists import PostedList
    from weathergage.paperwork.printing.evening import Part
    from weathergage.pratt.muster import Muster
    from weathergage.pratt.rulebook import RuleBook

Rules = Annotated[
    str | None,
    typer.Option("--rules", metavar="hall|FILE", help="Pratt's own scale, or a club's rule book."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")]
SkipFaulty = Annotated[
    bool,
    typer.Option("--skip-faulty", help="Take a list's good rows, and name those that are left."),
]

# These two are as in paperwork.printing, which is too slow to import for the sake of --help.
MOST_PLAYERS = 100


class PartName(StrEnum):
    PLAN = "plan"
    BRIEFINGS = "briefings"
    ROSTER = "roster"
    CARDS = "cards"
    RESERVE = "reserve"
    KIT = "kit"


app = typer.Typer(help="Ship cards and refereeing for Pratt's game.", no_args_is_help=True)


@app.command()
def card(
    ship_or_file: str, rules: Rules = None, as_json: AsJson = False, skip_faulty: SkipFaulty = False
) -> None:
    """Show the cards for a built-in ship, or a list: CSV, a workbook or JSON (- to pipe it in)."""
    from weathergage.pratt.card import card_for
    from weathergage.pratt.card_text import card_text

    book = _rule_book(rules)
    ships = _ships(ship_or_file, _contents(ship_or_file), book, skip_faulty).ships
    cards = [card_for(ship, book) for ship in ships]
    print(json.dumps(cards) if as_json else "\n\n".join(card_text(c, book) for c in cards))


@app.command("print")
def print_(
    output: Output,
    ships_or_files: Annotated[list[str] | None, typer.Argument(metavar="SHIP_OR_FILE...")] = None,
    paper: PaperSize = "a4",
    tag: LanguageTag = "en",
    kit: Annotated[
        bool, typer.Option("--kit", help="Add a crib, sticks, arcs, arrows, markers and models.")
    ] = False,
    rules: Rules = None,
    skip_faulty: SkipFaulty = False,
    scenario: Annotated[
        str | None, typer.Option(metavar="NAME", help="A built-in battle, in place of a file.")
    ] = None,
    only: Annotated[
        list[PartName] | None, typer.Option(help="Just this part of a battle's paper. Repeatable.")
    ] = None,
    reserve: Annotated[
        bool, typer.Option("--reserve", help="Add cards for a battle's reserve.")
    ] = False,
    players: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=MOST_PLAYERS, help="How many the kit is for."),
    ] = None,
) -> None:
    """Make a PDF of all the paper for a battle file, or of cards for ships and ship lists."""
    from weathergage.languages import find_language
    from weathergage.paperwork.printing.evening import USUAL_PARTS, print_battle
    from weathergage.paperwork.printing.ships import print_ships

    named, language = ships_or_files or [], find_language(tag)
    _refuse_to_overwrite(output, [*named, rules or ""])
    files = [(name, _contents(name)) for name in named]
    if (battle := _battle_among(files, scenario)) is not None:
        parts = {cast("Part", part) for part in only or USUAL_PARTS}
        extras: dict[Part, bool] = {"kit": kit, "reserve": reserve}
        parts |= {part for part, is_wanted in extras.items() if is_wanted}
        printed = print_battle(
            _muster(battle, rules), parts, paper, players=players, language=language
        )
        return write_pdf(printed, output, "Print it one-sided, at 100%, or actual size.")
    book = _rule_book(rules)
    lists = [_ships(name, raw, book, skip_faulty) for name, raw in files]
    ships = [ship for each in lists for ship in each.ships]
    postings = [posting for each in lists for posting in each.postings]
    # After reading them, since a battle that is not sound JSON is taken for a list.
    if only or reserve:
        raise CommandError("--only and --reserve are for a battle. Name its file, or a --scenario.")
    printed = print_ships(
        ships, book, paper, kit=kit, players=players, postings=postings, language=language
    )
    return write_pdf(printed, output, "Print it at 100%, or actual size.")


@app.command()
def adjudicate(file: str, rules: Rules = None, as_json: AsJson = False) -> None:
    """Referee the battle written in a JSON FILE (- for standard input)."""
    from weathergage.pratt import adjudication
    from weathergage.pratt.adjudication_text import adjudication_text

    book = None if rules is None else _rule_book(rules)
    result = adjudication.adjudicate(read_json(file, "the battle"), book)
    print(json.dumps(result.as_json()) if as_json else adjudication_text(result))


@app.command()
def deal(
    points: Annotated[int | None, typer.Option(metavar="N", help="About so many a side.")] = None,
    year: Annotated[int | None, typer.Option(metavar="Y", help="Ships then in service.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="To deal the same again.")] = None,
    rules: Rules = None,
    as_json: AsJson = False,
) -> None:
    """Deal a fresh battle between even fleets. With --json, it is a battle file."""
    from weathergage.pratt import dealing
    from weathergage.pratt.battle_text import battle_text
    from weathergage.pratt.rulebook import read_overrides, rule_book
    from weathergage.shapes import parse

    asked = parse(dealing.Deal, {"points": points, "year": year, "seed": seed}, "the options")
    overrides = None if rules is None else read_overrides(rules)
    battle = dealing.deal(asked, rule_book(overrides)) | ({"rules": overrides} if overrides else {})
    print(json.dumps(battle) if as_json else battle_text(battle))


def _rule_book(name_or_path: str | None) -> "RuleBook":
    from weathergage.pratt.rulebook import read_overrides, rule_book

    return rule_book(None if name_or_path is None else read_overrides(name_or_path))


def _refuse_to_overwrite(output: Path, inputs: list[str]) -> None:
    if output.is_file() and any(Path(name).is_file() and output.samefile(name) for name in inputs):
        raise CommandError(
            f"The PDF would overwrite {output}, which is to be read. Give -o another name."
        )


def _contents(ship_or_file: str) -> bytes | None:
    """None, if it is not meant as a file."""
    from weathergage.pratt.register import is_built_in

    path = Path(ship_or_file)
    looks_like_a_file = ship_or_file == "-" or path.suffix or path.name != ship_or_file
    if path.is_file() or (looks_like_a_file and not is_built_in(ship_or_file)):
        return read_bytes(ship_or_file)
    return None


def _ships(name: str, raw: bytes | None, book: "RuleBook", skip_faulty: bool) -> "PostedList":
    from weathergage.paperwork.lists import PostedList, read_posted_list
    from weathergage.paperwork.lists.row import Posting
    from weathergage.pratt.register import built_in

    if raw is None:
        return PostedList([built_in(name).ship], [Posting()], [])
    listed = read_posted_list(raw, title_of(name), book, skip_faulty)
    tell(listed.notes)
    return listed


def _battle_among(files: list[tuple[str, bytes | None]], scenario: str | None) -> Any:
    """The one battle that is named, if any is: its JSON, or a built-in scenario's name."""
    from weathergage.paperwork.battle_file import battle_in

    battles: list[Any] = [] if scenario is None else [scenario]
    for name, raw in files:
        if raw and (found := battle_in(raw, title_of(name))):
            tell(found.notes)
            battles.append(found.battle)
    if battles and len(files) + (scenario is not None) > 1:
        raise CommandError("A battle is printed by itself. Name no other battle, ship or list.")
    return battles[0] if battles else None


def _muster(battle: object, rules: str | None) -> "Muster":
    from weathergage.pratt.muster import muster_draft, read_battle
    from weathergage.pratt.rulebook import read_overrides

    return muster_draft(*read_battle(battle, None if rules is None else read_overrides(rules)))
