"""The single lines above and below the grids."""

from rich.text import Text

from weathergage.game import Side
from weathergage.terminal import words
from weathergage.terminal.key_bindings import KeyBindings
from weathergage.terminal.palette import BRASS, DANGER, GOOD, INK, SOFT_INK
from weathergage.terminal.position import Position, Waters
from weathergage.terminal.text_grid import EMPTY, LEGEND

WIDTH = 78
NAME_WIDTH = 16


def banner(position: Position, notes: list[str]) -> Text:
    left = Text.assemble(("WEATHERGAGE", f"bold {BRASS}"), f"  {words.title(position.variant)}")
    if count := sum(each["count"] for each in position.envelope.get("handovers", [])):
        left = Text(f"Seat handed over ×{count} (?)", f"bold {DANGER}")
    sides, wins = (position.side, position.enemy), position.envelope["score"]
    own, enemy = (_shorten_name(position, side) for side in sides)
    score = (f" {wins[position.side]} – {wins[position.enemy]} ", f"bold {BRASS}")
    right = Text.assemble(*((f"{note}   ", DANGER) for note in notes), own, score, enemy)
    return Text.assemble(left, " " * max(1, WIDTH - left.cell_len - right.cell_len), right)


def news(position: Position) -> Text:
    """Each side's last turn, the later one below."""
    turns = [(position.side, position.target), (position.enemy, position.ocean)]
    if position.handing_over:
        del turns[1]  # It names the ships that were hit, which is their owner's secret.
    fired = sorted(
        (turn for turn in turns if turn[1].shots), key=lambda turn: turn[1].shots[-1]["volley"]
    )
    return Text("\n").join(_turn(position, side, waters) for side, waters in fired)


def advice(bindings: KeyBindings) -> Text:
    position = bindings.position
    if complaint := bindings.complaint or (bindings.mode == "placing" and bindings.draft.fault):
        return Text(f"! {complaint}", f"bold {DANGER}")
    match bindings.mode:
        case "placing":
            ready = (
                "Enter drops her." if bindings.draft.in_hand else "Enter starts with this fleet."
            )
            return Text(f"Move a ship by the keys, or type A1-E1. {ready}", SOFT_INK)
        case "over":
            outcome = position.envelope["outcome"]
            lost = outcome and outcome["winner"] == position.enemy
            colour = DANGER if lost and not position.hot_seat else GOOD
            return Text(words.verdict(position), f"bold {colour}")
        case "aiming" if bindings.calls.squares:
            return Text(
                f"Called: {' '.join(bindings.calls.squares)}   Backspace takes one back.", BRASS
            )
    empty = "" if position.variant.touching else f"   {EMPTY} must be empty"
    return Text(LEGEND + empty, SOFT_INK)


def prompt(bindings: KeyBindings) -> Text:
    position, enemy = (
        bindings.position,
        _shorten_name(bindings.position, bindings.position.enemy).plain,
    )
    aim = ""
    match bindings.mode:
        case "placing":
            question = bindings.draft.ship
        case "handing over":
            question = f"{position.name(position.next_side)} is next"
        case "over":
            offered = "next_game" in position.envelope
            question = f"{enemy} offers a rematch" if offered else "Game over"
        case "aiming" if bindings.to_act:
            question = words.question(position, len(bindings.calls.squares))
            aim = position.variant.grid.names[bindings.cursor]
        case "aiming":
            question = words.waiting(position)
    asked = Text(question, f"bold {BRASS}" if bindings.to_act else INK)
    asked.truncate(WIDTH * 2 // 3, overflow="ellipsis")
    typed = bindings.line[asked.cell_len + len(" › _") - WIDTH :]
    return Text.assemble(asked, " › ", f"{typed}_" if typed or not aim else (aim, SOFT_INK))


def keys(bindings: KeyBindings) -> Text:
    enter = "drop" if bindings.draft.in_hand else "start"
    offered = {
        "placing": {"↑↓←→": "move", "Space": "turn", "Tab": "next", "^R": "random", "Enter": enter},
        "aiming": {"↑↓←→": "aim", "Enter": "fire", "or type": "C7, or resign"},
        "handing over": {"Space": "take the keyboard"},
        "over": {"Space": "rematch"},
    }[bindings.mode]
    return hints(offered | {"?": "help", "^C": "quit"})


def hints(keys: dict[str, str]) -> Text:
    each = (Text.assemble((key, f"bold {BRASS}"), f" {use}") for key, use in keys.items())
    return Text("  ").join(each)


def _shorten_name(position: Position, side: Side) -> Text:
    name = Text(position.name(side))
    name.truncate(NAME_WIDTH, overflow="ellipsis")
    return name


def _turn(position: Position, side: Side, waters: Waters) -> Text:
    """Every answer if there is room, and otherwise the sinkings first and the misses last."""
    answers = [
        (shot, f"{shot['square']} {words.answer(waters, shot)}") for shot in waters.last_turn
    ]
    line = Text.assemble(_shorten_name(position, side), ": ")
    if line.cell_len + len(", ".join(text for _, text in answers)) > WIDTH:
        answers.sort(key=lambda told: ("sunk", "hit", "miss").index(told[0]["result"]))
    styles = {"miss": SOFT_INK, "hit": f"bold {DANGER}", "sunk": f"bold {BRASS}"}
    return line + Text(", ").join(Text(text, styles[shot["result"]]) for shot, text in answers)
