"""A whole game of each kind, from the front page to its ending, and every other page once."""

import json
from urllib.parse import urlsplit

from PIL import ImageStat
from selenium.webdriver import Keys

from tests.support.boards import fire, place
from tests.support.nginx import nginx_before
from tests.support.servers import free_port
from tests.web.bot_records import answering, record_of
from tests.web.pratt.bridge import Game, true_bearing, true_range
from weathergage.server.pages import PAGES

SQUARES = [f"{letter}{number}" for letter in "ABCDE" for number in range(1, 6)]
# The blue in `--sea-deep` and `--sea`, from common/tokens.css.
BY_DAY, BY_NIGHT = range(0x8E, 0xB5), range(0x50, 0x70)
# The two sides' paint, from pratt/draw/palette.js.
BLUE, RED = (0x1F, 0x66, 0xB3), (0xC0, 0x33, 0x1F)


def game_in(visitor, api):
    """The game that the page has gone to, with a friend, who has no browser, in each open seat."""
    visitor.find("#seats")
    game_id = urlsplit(visitor.driver.current_url).path.rpartition("/")[2]
    keys = visitor.run(
        "return JSON.parse(localStorage[arguments[0]])", f"weathergage:game:{game_id}"
    )
    return Game(api, keys).filled()


def assert_sea_and_grid(visitor, blues):
    """The enemy's waters are one of these shades of blue, and ruled with paler lines."""

    def is_painted():
        sea = visitor.look_at(".target .hulls")
        red, _, blue = ImageStat.Stat(sea).median
        last_row = sea.crop((0, sea.height * 4 // 5, sea.width, sea.height))
        columns = last_row.convert("L").resize((sea.width, 1)).tobytes()
        lines = [line * sea.width // 5 for line in range(1, 5)]
        return (blue in blues and blue > red + 40) and all(
            max(columns[x - 2 : x + 3]) > max(columns[x - 6], columns[x + 6]) + 8 for x in lines
        )

    visitor.until(is_painted, "the sea and its grid")


def assert_chart(visitor):
    """Wooden boards, with something of each side's on them."""

    def is_painted():
        chart = visitor.look_at(".floor > canvas")
        red, _, blue = ImageStat.Stat(chart).median
        colours = [colour for _, colour in chart.getcolors(chart.width * chart.height)]
        return red > blue + 25 and all(
            any(is_near(each, side) for each in colours) for side in (BLUE, RED)
        )

    visitor.until(is_painted, "the chart")


def is_near(colour, wanted):
    return all(abs(a - b) < 25 for a, b in zip(colour, wanted, strict=True))


def test_a_whole_game_of_battleships(visitor, api):
    visitor.open("/")
    visitor.click("#battleships summary")
    visitor.choose("Variant", "Custom")
    visitor.choose("Grid", "5 by 5")
    visitor.fill("Ships’ lengths", "2")
    visitor.press("Play a friend", within="#battleships")
    game = game_in(visitor, api)
    game.call("POST", "/actions", "red", json=place({"Destroyer": "B2-C2"}))
    visitor.wait_until_gone("dialog")
    visitor.press("Ready")
    own = visitor.attributes(".ocean [data-square][aria-label*=Destroyer]", "data-square")
    misses = (square for square in SQUARES if square not in own)

    def wait_for_turn():
        visitor.until(lambda: game.view()["phase"] != "placing", "the battle")
        if game.call("GET")["to_act"] == ["red"]:
            game.call("POST", "/actions", "red", json=fire(next(misses)))
        visitor.find(".prompt.mine")

    wait_for_turn()
    assert_sea_and_grid(visitor, BY_DAY)
    visitor.click(".target [data-square=B2]")
    visitor.find(".target .hit[data-square=B2]")
    wait_for_turn()
    visitor.type(Keys.ARROW_RIGHT, Keys.ENTER)
    visitor.read("#ending", "Victory")
    assert game.call("GET")["outcome"]["winner"] == "blue"

    visitor.press("Menu", "Light or dark")
    assert_sea_and_grid(visitor, BY_NIGHT)


def test_a_whole_battle_and_its_replay(visitor, api):
    visitor.open("/")
    visitor.press("Play a friend", within="#pratt")
    game = game_in(visitor, api)
    visitor.wait_until_gone("dialog")
    visitor.press("Take command")
    assert_chart(visitor)
    while not (envelope := game.call("GET"))["outcome"]:
        visitor.find(f'.battle[data-phase=moving][data-turn="{envelope["view"]["turn"]}"]')
        visitor.press("Move")
        # They start at any range, and closing. Once well within it, Repulse keeps her distance.
        own, enemy = game.ships().values()
        helm = (own["heading"] - enemy["heading"]) % 360 if true_range(own, enemy) < 65 else 0
        game.order("red", "move", Repulse={"turns": [helm]})
        visitor.find(".battle[data-phase=shooting]")
        own, enemy = game.ships().values()
        visitor.fill("Bearing", true_bearing(own, enemy))
        visitor.fill("Range", true_range(own, enemy))
        visitor.fill("Interval", 0)
        visitor.press("Fire")
        visitor.read("#prompt", "Orders given")
        game.order("red", "shoot")
    visitor.read("#ending", "VictoryRepulse was wrecked.")

    visitor.press("Replay")
    visitor.read(".errors", "12 of ")
    assert_chart(visitor)


def test_a_tournaments_games_as_a_bot_saw_them(visitor):
    visitor.open("/replay")
    visitor.find("button", "Open a record")
    for game, picture in [("battleships", ".waters"), ("pratt", ".floor > canvas")]:
        record = record_of(answering("oops"), "cadet", game=game)
        visitor.drop_file("game-0001.json", json.dumps(record))
        visitor.find(picture)
        visitor.click(".pictures span", "As Blue saw it")
        visitor.read(".pictures [aria-pressed=true]", "As Blue saw it")
        visitor.read(".exchange", "№ 1")
    assert_chart(visitor)


def test_a_whole_tally(visitor, api):
    visitor.open("/")
    visitor.click("a[href='/tally']")
    visitor.press("Add ships to Blue", "Add Hood", "Done")
    visitor.press("Add ships to Red", "Add Bismarck", "Done", "Open the tally")
    visitor.read("dialog", "Send an invite")
    game = game_in(visitor, api)
    visitor.click_at(5, 300)  # Beside the dialog, which closes it.
    visitor.wait_until_gone("dialog")
    visitor.press("End moving")
    visitor.read(".tally", "Shooter")
    visitor.click("label", "Hood")
    visitor.click("label", "Yes")
    visitor.press("3 hits")
    visitor.until(lambda: game.view("referee")["entries"], "the entry")
    visitor.press("End shooting")
    damage = visitor.until(lambda: game.ships("referee")["Bismarck"]["damage"], "the damage")
    visitor.read(".tally", f"{damage:,}")
    visitor.press("End the battle", "End it")
    visitor.read("#ending", "Hood wins")


def test_every_other_page_is_drawn(visitor):
    for name in ["manual", "manual/pratt", *PAGES]:
        visitor.open(f"/{name}")
        visitor.find("header.bar")
        visitor.find("main :is(button, a, input, label)")
        if name in ("odds", "puzzle"):  # Their grids wait for the server.
            visitor.find(".sea")
        assert visitor.take_errors() == [], name


def test_the_service_worker_explains_that_the_server_is_away(visitor, server, tmp_path):
    port = free_port()
    visitor.url = f"http://127.0.0.1:{port}"
    with nginx_before(server, port, tmp_path):
        visitor.open("/manual")
        visitor.until(
            lambda: visitor.run("return !!navigator.serviceWorker.controller"), "a worker"
        )
    visitor.open("/ships")
    visitor.find("button", "Try again")


def test_an_error_would_be_noticed(visitor):
    visitor.open("/manual")
    visitor.run("document.body.setAttribute('style', 'color: red')")
    visitor.run("document.head.appendChild(document.createElement('script')).src = '/faulty.js'")
    errors = []

    def are_all_heard():
        errors.extend(visitor.take_errors())
        return all(word in str(errors) for word in ("style-src", "thrown", "rejected"))

    visitor.until(are_all_heard, "the errors")
