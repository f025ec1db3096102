"""`weathergage battleships`: the odds of a position, and grids to print."""

import json
import sys
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from weathergage.cli.files import read_text
from weathergage.cli.pdf import LanguageTag, Output, PaperSize, write_pdf
from weathergage.cli.variant import variant_setting

if TYPE_CHECKING:
    from rich.text import Text

    from weathergage.battleships.solver.odds import Odds
    from weathergage.battleships.state import Shot
    from weathergage.battleships.variants import Variant

COLD, HOT = (222, 235, 240), (240, 120, 40)
PEGS = {"miss": ("o", "dim"), "hit": ("X", "bold white on red"), "sunk": ("#", "white on red")}

VariantName = Annotated[
    str,
    typer.Option(metavar="NAME", help="A variant, or a custom game as JSON or in a .json file."),
]

app = typer.Typer(
    help="Work out the odds in Battleships, or print its grids.", no_args_is_help=True
)


@app.command()
def odds(
    shots: Annotated[
        str,
        typer.Argument(
            help='Such as "C7 miss, D4 hit, D5 sunk Patrol Boat", or - for standard input.',
            show_default=False,
        ),
    ] = "",
    variant: VariantName = "classic",
    as_json: Annotated[bool, typer.Option("--json", help="Print the counts as JSON.")] = False,
) -> None:
    """Draw a heat map of each square's chance of holding a ship, given the SHOTS so far."""
    from weathergage.battleships.notation import read_shots
    from weathergage.battleships.solver.odds import find_odds
    from weathergage.battleships.solver.warming import is_warm, warm_up
    from weathergage.battleships.variants import read_variant

    rules = read_variant(variant_setting(variant))
    if shots == "-":
        shots = read_text("-")
    history = read_shots(rules, shots)
    if not is_warm() and sys.stderr.isatty():
        print("Compiling the counter, once for this installation…", file=sys.stderr)
    warm_up()
    found = find_odds(rules, history)
    if as_json:
        print(json.dumps(asdict(found)))
    else:
        _draw(rules, history, found)


@app.command("print")
def print_(
    output: Output,
    variant: VariantName = "classic",
    paper: PaperSize = "a4",
    tag: LanguageTag = "en",
) -> None:
    """Make a PDF of grids for two players, with pencil and paper."""
    from weathergage.battleships.variants import read_variant
    from weathergage.languages import find_language
    from weathergage.paperwork.printing.grids import print_grids

    write_pdf(
        print_grids(read_variant(variant_setting(variant)), paper, find_language(tag)), output
    )


def _draw(variant: "Variant", shots: list["Shot"], found: "Odds") -> None:
    from rich.console import Console
    from rich.text import Text

    grid, console = variant.grid, Console(highlight=False, soft_wrap=True)
    results = {shot["square"]: shot["result"] for shot in shots}
    chances = {square: found.chance(square) for square in grid.names if square not in results}
    best = max(chances.values(), default=0)
    console.print("  " + "".join(f"{column:>4}" for column in grid.columns))
    for row in range(1, grid.size + 1):
        line = Text(f"{row:>2} ")
        for square in (f"{column}{row}" for column in grid.columns):
            if square in results:
                peg, style = PEGS[results[square]]
                line.append(f"{peg:>3} ", style)
            else:
                line.append(_colour_by_odds(chances[square], best))
        console.print(line)
    console.print("\nChances in percent; o miss, X hit, # sunk, . no ship can be there.")
    if found.exact:
        console.print(f"Placings that fit: {found.fleets:,}.")
    else:
        console.print(f"Placings that fit: about {found.fleets:.2g}. This is an estimate.")
        console.print(f"A chance may be out by {100 * found.margin:.1f} points.")
    if best:
        likeliest = [square for square, chance in chances.items() if chance == best]
        console.print(f"Likeliest: {', '.join(likeliest)} ({best:.1%}).")


def _colour_by_odds(chance: float, best: float) -> "Text":
    from rich.text import Text

    if not chance:
        return Text("  . ", "dim")
    blend = (
        round(cold + (hot - cold) * chance / best) for cold, hot in zip(COLD, HOT, strict=True)
    )
    percent = 100 if chance == 1 else min(99, round(100 * chance))
    return Text(f"{percent or '<1':>3} ", f"#000000 on #{bytes(blend).hex()}")
