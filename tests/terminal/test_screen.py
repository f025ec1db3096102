"""The whole application at 80 by 24, by its keys."""

import asyncio
import html
import re
from functools import wraps
from random import Random

import pytest
from textual.events import Key

from tests.support.servers import PATIENCE, Server
from tests.terminal.support import TINY, fire, host, place
from weathergage.battleships.variants import VARIANTS
from weathergage.terminal.app import Battleships
from weathergage.terminal.joining import seat_at
from weathergage.terminal.local import LocalGame

SIZE = (80, 24)


def in_a_loop(test):
    return wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))


def piloted(table):
    return Battleships(table, Random(1)).run_test(size=SIZE)


def shown(pilot):
    pieces = re.findall(r"<text[^>]*>([^<]*)</text>", pilot.app.export_screenshot())
    return html.unescape("".join(pieces)).replace("\xa0", " ")


async def sees(pilot, *texts):
    for _ in range(PATIENCE * 20):
        screen = shown(pilot)
        if all(text in screen for text in texts):
            return screen
        await asyncio.sleep(0.05)
    pytest.fail(f"Expected {texts} in:\n{screen}")


def enter(pilot, *lines):
    """Typed in one burst: the pilot's own `press` waits for the application after each key."""
    for line in lines:
        for character in line:
            key = {" ": "space", "-": "minus"}.get(character, character)
            pilot.app.post_message(Key(key, character))
        pilot.app.simulate_key("enter")


@in_a_loop
async def test_a_game_is_chosen_from_the_menu_and_help_comes_and_goes():
    async with piloted(None) as pilot:
        await sees(pilot, "► Classic")
        await pilot.press("up", "right", "down", "down")
        await sees(pilot, "► Salvo", "one shot for each ship")
        await pilot.press("enter")
        await sees(pilot, "WEATHERGAGE  Salvo", "Place your ships")
        await pilot.press("question_mark")
        await sees(pilot, "Any key goes back")
        await pilot.press("x")
        assert "Any key" not in await sees(pilot, "Carrier › _")


@pytest.mark.parametrize("variant", VARIANTS)
@in_a_loop
async def test_every_variant_fits_the_screen(variant):
    rules = VARIANTS[variant]
    async with piloted(LocalGame("cadet", variant, Random(1))) as pilot:
        await sees(pilot, "Enter starts with this fleet.", *rules.lengths)
        enter(pilot, "")
        screen = await sees(pilot, "Cadet's waters", "Your s", "^C quit")
        for label in (*rules.lengths, "  ".join(rules.grid.columns), f"{rules.size} "):
            assert screen.count(label) >= 2, label
        assert "…" not in screen


@in_a_loop
async def test_a_game_against_the_computer_ends_in_a_reveal_and_a_rematch():
    async with piloted(LocalGame("cadet", TINY, Random(1))) as pilot:
        enter(pilot, "", "c 3")
        await sees(pilot, "You: C3", "Your shot")
        enter(pilot, "3C")
        await sees(pilot, "! You have already fired at C3.", "Your shot")
        enter(pilot, "resign")
        await sees(pilot, "Cadet won. You resigned.", "Cadet's fleet", "You 0 – 1 Cadet")
        await pilot.press("space")
        await sees(pilot, "Place your ships", "You 0 – 1 Cadet")


@in_a_loop
async def test_the_curtain_does_not_tell_which_ship_was_hit():
    async with piloted(LocalGame("hot-seat", TINY, Random(1))) as pilot:
        enter(pilot, "a1-c1", "e4-e5", "")
        await sees(pilot, "Pass the keyboard to Red")
        await pilot.press("space")
        await sees(pilot, "Red's fleet")
        enter(pilot, "a1-c1", "e4-e5", "")
        await sees(pilot, "Pass the keyboard to Blue")  # Who starts, with this seed.
        for own, other in (("Blue", "Red"), ("Red", "Blue")):
            await pilot.press("space")
            await sees(pilot, f"{own}'s shot")
            enter(pilot, "b1")
            screen = await sees(pilot, f"Pass the keyboard to {other}", f"{own}: B1 hit")
            assert not re.search(r"[▇█]|\(Cruiser\)|●X●", screen)


@in_a_loop
async def test_the_largest_game_fits_and_its_names_stay_text(api):
    ships = {f"[b]Ship {number}[/]": f"A{number}-B{number}" for number in range(1, 13)}
    largest = {"size": 15, "lengths": dict.fromkeys(ships, 2)}
    friend, invite = host(api, largest, name="[red]:x:[/]", time_limit=3000)
    with friend, seat_at(invite) as seat:
        async with piloted(seat) as pilot:
            screen = await sees(pilot, "opponent away", "– 0 [red]:x:[/]", *ships)
            assert re.search(r"\b(50|4\d):\d\d\b", screen)
            friend.act(place(ships))
            enter(pilot, "", "o15")
            screen = await sees(pilot, "You: O15 miss", "Waiting for [red]:x:[/] to fire")
            assert screen.count("A B C D E F G H I J K L M N O") == screen.count("Afloat:") == 2
            assert "[o]" in screen


@in_a_loop
async def test_a_game_on_a_server_outlives_a_restart_and_goes_on_to_a_rematch(tmp_path):
    with Server(tmp_path) as server, server.client() as api:
        friend, invite = host(api)
        with friend, seat_at(invite) as seat:
            friend.act(place())
            async with piloted(seat) as pilot:
                enter(pilot, "")
                await sees(pilot, "Your shot")
                server.kill()
                enter(pilot, "a1")
                await sees(pilot, "The server is not answering")
                await asyncio.to_thread(server.start)
                await sees(pilot, "You: A1 hit", "o miss")
                friend.act(fire("C3"))
                friend.act({"type": "resign"})
                friend.rematch()
                await sees(pilot, "You won. Ann resigned.", "Ann offers a rematch", "Ann: C3")
                await pilot.press("space")
                await sees(pilot, "Place your ships", "You 1 – 0 Ann")
