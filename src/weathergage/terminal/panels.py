"""The two halves of the screen: the player's waters, and whatever faces them."""

from rich import box
from rich.align import Align
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from weathergage.battleships.grid import each
from weathergage.battleships.state import ENEMY
from weathergage.battleships.variants import Variant
from weathergage.terminal import words
from weathergage.terminal.draft import Draft
from weathergage.terminal.key_bindings import KeyBindings
from weathergage.terminal.palette import BRASS, DANGER, FIRE, FOAM, HULL, INK, RULE, SOFT_INK
from weathergage.terminal.position import Position, Waters
from weathergage.terminal.text_grid import CALLED, CLASH, HIT, SUNK, TextGrid

WIDTH = 40
PEG = "●"
HEADINGS = 2  # Rows above a grid: its title and its letters.


def own_half(bindings: KeyBindings, height: int) -> RenderableType:
    position = bindings.position
    if position.handing_over:
        return _draw_curtain(position)
    title = f"{position.name(position.side)}'s fleet" if position.hot_seat else "Your fleet"
    if bindings.mode == "placing":
        return _draw_half(title, _draw_draft(bindings.draft), Text())
    return _draw_waters(title, position.ocean, TextGrid(position.ocean), height)


def facing_half(bindings: KeyBindings, height: int) -> RenderableType:
    if bindings.mode == "placing":
        return _list_draft(bindings.draft)
    position, target = bindings.position, bindings.position.target
    grid = TextGrid(target)
    if bindings.mode == "aiming":
        called = sum(1 << target.variant.grid.square(square) for square in bindings.calls.squares)
        grid.mark(called, CALLED, f"bold {BRASS}").aim(bindings.cursor)
    whose = "fleet" if target.fleet else "waters"
    return _draw_waters(f"{position.name(position.enemy)}'s {whose}", target, grid, height)


def full_height(variant: Variant) -> int:
    """Of a grid with its headings, a gap and its roster."""
    return HEADINGS + variant.size + 1 + (len(variant.lengths) + 1) // 2


def roster(waters: Waters) -> Table:
    """Every ship by name, in two columns."""
    entries = [_draw_entry(waters, ship) for ship in waters.variant.lengths]
    rows = (len(entries) + 1) // 2
    table = Table.grid(padding=(0, 2))
    for left, right in zip(entries[:rows], [*entries[rows:], Text()], strict=False):
        table.add_row(left, right)
    return table


def _draw_waters(title: str, waters: Waters, grid: TextGrid, height: int) -> RenderableType:
    names, variant = roster(waters), waters.variant
    spare = height - HEADINGS - variant.size - names.row_count
    if spare >= 0:
        return _draw_half(title, grid, Group(Text(), names) if spare else names)
    afloat = " ".join(str(n) for ship, n in variant.lengths.items() if ship not in waters.sunk)
    lengths = Text(f"Afloat: {afloat or 'none'}", SOFT_INK, no_wrap=True, overflow="ellipsis")
    return _draw_half(title, grid, lengths)


def _draw_half(title: str, grid: TextGrid, below: RenderableType) -> RenderableType:
    heading = Text(title, f"bold {INK}", no_wrap=True, overflow="ellipsis")
    return Group(*map(Align.center, (heading, grid.drawn(), below)))


def _draw_entry(waters: Waters, ship: str) -> Text:
    length = waters.variant.lengths[ship]
    entry = Text(no_wrap=True, overflow="ellipsis")
    if ship in waters.sunk:
        return entry.append(SUNK * length, DANGER).append(" ").append(ship, f"strike {RULE}")
    hit = [waters.hits >> square & 1 for square in each(waters.fleet.get(ship, 0))]
    named = sum(shot.get("ship") == ship for shot in waters.shots)
    for struck in hit or [along < named for along in range(length)]:
        entry.append(*((HIT, f"bold {DANGER}") if struck else (PEG, HULL)))
    return entry.append(f" {ship}", SOFT_INK)


def _draw_draft(draft: Draft) -> TextGrid:
    grid = TextGrid(Waters(draft.variant, [], draft.fleet))
    grid.ship(draft.fleet[draft.ship], BRASS, shaded=True)
    return grid.mark(draft.clashes, CLASH, f"bold {FOAM} on {FIRE}")


def _list_draft(draft: Draft) -> RenderableType:
    """The ships to place, with the chosen one pointed out."""
    table = Table.grid(padding=(0, 1))
    for ship, squares in draft.fleet.items():
        chosen, wrong = ship == draft.ship, squares & draft.clashes
        table.add_row(
            "►" if chosen else "",
            Text(ship, no_wrap=True, overflow="ellipsis"),
            PEG * squares.bit_count()
            if squares.bit_count() <= 6
            else f"{PEG}×{squares.bit_count()}",
            draft.variant.grid.run_name(squares).ljust(len("O10-O15")),
            Text(CLASH if wrong else " ", DANGER),
            style=f"bold {BRASS}" if chosen else INK,
        )
    rules = Text("\n".join(words.rules(draft.variant)), SOFT_INK)
    heading = Text("Place your ships\n", f"bold {INK}")
    return Group(Align.center(heading), Align.center(table), Text(), Align.center(rules))


def _draw_curtain(position: Position) -> RenderableType:
    name, other = map(position.name, (position.next_side, ENEMY[position.next_side]))
    notice = Text(justify="center")
    notice.append(f"Pass the keyboard to {name}\n\n", f"bold {BRASS}")
    notice.append(f"{name}, press Space when\n{other} has looked away.")
    size = position.variant.size
    middle = Align.center(notice, vertical="middle")
    return Align.center(
        Panel(middle, box.DOUBLE, width=WIDTH - 6, height=size + HEADINGS, border_style=BRASS)
    )
