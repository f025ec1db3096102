"""The pages, walked in a made-up language. English that shows did not come from the catalogue."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.players.support import Player
from tests.pratt.tally.support import END_BATTLE, SHIPS, battle, random_action
from tests.support.boards import AFLOAT, WATER, fire, place
from tests.support.pseudo_language import TAG, disguise, latin_words
from tests.support.remote import Remote
from tests.support.strangers import Seeker, exchange_shots, pair
from tests.web.bot_records import NIGHT, answering, open_record, record_of
from tests.web.pratt.bridge import ship
from tests.web.support import open_seat
from weathergage.pratt.register import ship_classes
from weathergage.pratt.rulebook import rule_book
from weathergage.pratt.scenario import built_in_scenario, scenario_names
from weathergage.registry import PLAYERS
from weathergage.server.pages import PAGES

WATCHER = Path(__file__).with_name("pseudo_language.js")
NAMES = [
    *("Weathergage", "CSV", "XLSX", "JSON"),
    *("Anson", "Raider", "Scout", "Rammed", "Latecomer"),  # What the tally's referee has typed.
    *("Excellent", "Centurion"),  # The gunnery school's ships.
    *(name for each in ship_classes() for name in (each.ship.name, *each.sisters)),
    *(check.against for each in ship_classes() for check in each.checked),
    *(check.copied_at for each in ship_classes() for check in each.checked if check.copied_at),
    *(
        name
        for scenario in scenario_names()
        for start in built_in_scenario(scenario, rule_book()).ships
        for name in (start.name, start.captain)
        if name and not name.startswith(("blue", "red"))
    ),
]
NOT_WORDS = re.compile(
    "|".join([r"https?://\S+", *map(re.escape, sorted(NAMES, key=len, reverse=True))])
)


@pytest.fixture(scope="module")
def api(translated_server):
    with translated_server.client() as client:
        yield client


@pytest.fixture
def texts():
    return set()


@pytest.fixture
def reader(translated_server, desktop, texts):
    """Opens a page whose every word goes into `texts`."""

    def reader():
        page = desktop(base_url=translated_server.url, locale=TAG)
        page.expose_function("noteText", lambda text: texts.add(text))
        page.add_init_script(path=WATCHER)
        return page

    return reader


def try_controls(page):
    page.wait_for_load_state("networkidle")
    page.evaluate("tryControls()")


def assert_translated(texts):
    assert any(re.search("[а-я]", text) for text in texts), "Nothing was read"
    english = sorted(text for text in texts if latin_words(NOT_WORDS.sub("", text)))
    assert not english, "\n".join(["Not from the catalogue:", *english])


def seated(reader, game, seat=None):
    page = reader()
    open_seat(page, game.id, *([game.tokens[seat]] if seat else []))
    return page


def watch_the_replay(page, game):
    page.goto(f"/replay#game={game.id}")
    slider = page.get_by_role("slider", name=disguise("Step"))
    for step in range(int(slider.get_attribute("max")) + 1):
        slider.fill(str(step))
    try_controls(page)


def wait_for_the_end(page):
    expect(page.get_by_role("link", name=disguise("Replay")).first).to_be_visible()
    try_controls(page)


@pytest.mark.parametrize("name", ["", *PAGES, "nothing-here"])
def test_a_page(reader, texts, console_errors, name):
    page = reader()
    answer = page.goto(f"/{name}")
    expect(page.locator("html")).to_have_attribute("lang", TAG)
    try_controls(page)
    if not answer.ok:
        console_errors.clear()  # Chromium logs the 404.
    assert_translated(texts)


def test_a_ship_list_being_checked(reader, texts, tmp_path):
    listed = "Название;Тоннаж;Скорость;Вооружение;Пояс\nМарат;23000;23;12×12, 4 ТА;3-9\nКиров;?;36"
    (file := tmp_path / "флот").write_text(listed, encoding="utf-8")
    page = reader()
    page.goto("/kit")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=disguise("Choose a ship list")).click()
    chooser.value.set_files(file)
    page.locator("td button").first.click()
    page.locator("dialog .primary").click()
    expect(page.locator(".verdict .read")).to_be_visible()
    assert_translated(texts)


def test_a_ship_being_designed(reader, texts):
    page = reader()
    page.goto("/design?from=La Argentina")
    page.locator("#name").fill("Марат")
    page.get_by_role("checkbox").check()
    expect(page.locator(".frailty")).to_be_visible()
    page.locator("#points").fill("9000")
    page.locator("#points").press("Enter")
    for box, slip in [("tons", "0"), ("tubes", "1,5"), ("mounts-0", "2"), ("mounts-0", "2-2")]:
        page.locator(f"#{box}").fill(slip)
    try_controls(page)
    page.goto("/kit")
    page.get_by_role("button", name=disguise("Add ships")).click()
    page.get_by_label(disguise("Your designs")).check()
    expect(page.locator(".offers")).to_contain_text("Марат")
    assert_translated(texts)


def test_a_battle_being_staged(reader, texts, tmp_path):
    start = {"x": 50, "y": 50, "heading": 0}
    ships = [
        {"ship": "Renown", "side": "blue", **start},
        {"ship": "Patrick Henry", "side": "blue", "arrives": 3, **start},
        {"ship": "Repulse", "side": "red", **start},
    ]
    objectives = [
        {"side": "blue", "goal": "escape", "ships": ["Renown"], "edge": "east"},
        {"side": "blue", "goal": "sink", "ships": ["Repulse"]},
    ]
    options = {"visibility": 31, "land": [[[0, 0], [9, 0], [0, 9]]], "otherwise": "red"}
    battle = {"ships": ships, "objectives": objectives, "rules": {"scale": {"knot": 1}}, **options}
    (file := tmp_path / "бой").write_text(json.dumps(battle))
    page = reader()
    page.goto("/battle")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=disguise("Load a battle")).click()
    chooser.value.set_files(file)
    for fold in ("Objectives and briefings", "Reinforcements", "Night, smoke and collisions"):
        page.locator("summary", has_text=disguise(fold)).click()
    page.get_by_label(disguise("Draw land")).check()
    page.get_by_role("combobox", name=disguise("Island")).select_option("0")
    for key in ["Shift+ArrowUp", "Shift+ArrowRight"] * 5:
        page.locator("#chart canvas").press(key)
    expect(page.locator("#chart .faults")).not_to_be_empty()
    page.get_by_role("button", name=disguise("New island")).click()
    page.locator("#chart canvas").press("Enter")
    assert_translated(texts)


def test_a_battle_being_fitted_to_the_room_and_the_players(reader, texts):
    page = reader()
    page.goto("/kit?scenario=arctic-convoy")
    expect(page.locator("#evening")).to_be_visible()
    for fold in page.locator("#evening summary").all():
        fold.click()
    for wall in ("Length of the room", "Width of the room"):
        page.get_by_label(disguise(wall)).fill("11")
        page.keyboard.press("Enter")
    expect(page.locator(".room-form ul")).to_be_visible()
    page.get_by_role("button", name=disguise("Share out the ships")).click()
    expect(page.locator(".players-form ul")).to_be_visible()
    assert_translated(texts)


def test_a_club_night_being_set_up(reader, texts, tmp_path):
    listed = "Название;Тоннаж;Скорость\nМарат;23000;23\n"
    page = reader()
    page.goto("/ships")
    page.evaluate(
        """localStorage["weathergage:kit-ships"] = '[{"name": "Ajax", "ship": "Ajax"}]'"""
    )
    page.evaluate(
        """localStorage["weathergage:tally-ships"] = '[{"name": "Hood", "ship": "Hood"}]'"""
    )
    page.goto("/tally")
    for rows in (listed + "Аврора;6700;19", listed):
        (file := tmp_path / "флот").write_text(rows, encoding="utf-8")
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name=disguise("Choose a ship list")).click()
        chooser.value.set_files(file)
        page.locator("dialog .primary").click()
        expect(page.locator(".verdict .read")).to_be_visible()
    expect(page.locator("#list .notice button")).to_have_count(2)
    page.locator(".detail select").first.select_option("blue")
    for fold in page.locator("#evening summary").all():
        fold.click()
    page.get_by_label(disguise("No referee")).check()
    page.get_by_label(disguise("Some ships start damaged")).check()
    page.get_by_role("radio", name=disguise("Print")).check()
    for way in ("undo", "redo"):
        page.locator(f".undoing .{way}").click()
    page.goto("/kit?ship=Hood")
    expect(page.locator("#one-card")).to_be_visible()
    assert_translated(texts)


def test_an_invite_and_a_game_against_the_computer(api, reader, texts):
    game, page = Remote(api), reader()
    page.goto(f"/games/{game.id}#invite={game.invites['red']}")
    expect(page.get_by_label(disguise("Your name"))).to_be_visible()
    try_controls(seated(reader, game, "blue"))
    game = Remote(api, opponent="computer:cadet")
    game.act("blue", place())
    game.turn_of("blue")
    try_controls(seated(reader, game, "blue"))
    assert_translated(texts)


def test_battleships(api, reader, texts):
    game = Remote(api, time_limit=3600).join()
    winner, loser = (seated(reader, game, seat) for seat in ("blue", "red"))
    game.act("blue", place())
    game.act("red", place())
    for hit, miss in zip(AFLOAT, WATER, strict=False):
        if not game.act("blue", fire(hit))["outcome"]:
            game.act("red", fire(miss))
    for page in (winner, loser):
        wait_for_the_end(page)
    watch_the_replay(winner, game)
    assert_translated(texts)


@pytest.mark.parametrize(
    "settings",
    [
        {"scenario": "duel"},
        {"scenario": "destroyer-attack", "sighting": "lookouts", "aiming": "by-eye"},
    ],
    ids=["a duel", "destroyers by eye"],
)
def test_a_battle(api, reader, texts, settings):
    game, rng = Remote(api, "pratt", settings=settings), Random(0)
    for seat in game.invites:
        game.join(seat)
    own = next(iter(game.tokens))
    page = seated(reader, game, own)
    for phase in range(8):
        if phase < 3:
            try_controls(page)
        for seat in game.envelope()["to_act"]:
            game.attempt(seat, PLAYERS["pratt"]["commander"](game.envelope(seat), rng))
    for seat in game.tokens:
        game.attempt(seat, {"type": "resign"})
    wait_for_the_end(page)
    watch_the_replay(page, game)
    assert_translated(texts)


def test_a_battle_under_every_optional_rule(api, reader, texts):
    """With no orders, ships strike, collide, vanish and arrive, and the convoy escapes."""
    convoy = ["Aldersdale", "Quistconck"]
    battle = {
        "title": "Конвой",
        "briefings": {"blue": "Уходите.", "red": "Топите."},
        "floor": [100, 100],
        "visibility": 30,
        "smoke": True,
        "collisions": True,
        "land": [[[40, 60], [60, 60], [50, 75]]],
        "objectives": [
            {"side": "blue", "goal": "escape", "ships": convoy, "edge": "east"},
            {"side": "red", "goal": "sink", "ships": convoy, "count": 1},
        ],
        "otherwise": "red",
        "ships": [
            *(ship("Ajax", "blue", 50, 55), ship("Norfolk", "blue", 80, 80, arrives=2)),
            *(ship("Hood", "blue", 70, 20), ship("Renown", "blue", 70, 36, 180)),
            *(ship(name, "blue", 99 - 3 * n, 9 * n + 5, 90) for n, name in enumerate(convoy)),
            ship("Repulse", "red", 25, 55, 270),
        ],
    }
    game = Remote(api, "pratt", settings={"scenario": battle}).join()
    page, spectator = seated(reader, game, "blue"), seated(reader, game)
    for kind in ("move", "shoot", "move"):
        try_controls(page)
        for seat in game.envelope()["to_act"]:
            game.attempt(seat, {"type": kind})
    game.attempt("red", {"type": "resign"})
    for each in (page, spectator):
        wait_for_the_end(each)
    watch_the_replay(page, game)
    assert_translated(texts)


def test_a_tournaments_records(reader, texts):
    page = reader()
    page.goto("/replay")
    for record in (
        record_of("cadet", "cadet", variant="salvo"),
        record_of(answering("oops"), "cadet", game="pratt", scenario=NIGHT),
    ):
        for seat in record["seats"]:
            seat["name"] = "Бот"
        open_record(page, record)
        page.get_by_role("slider", name=disguise("Step")).press("End")
        try_controls(page)
    assert_translated(texts)


@pytest.mark.parametrize("writer", ["referee", "Anson"])
def test_a_tally(api, reader, texts, writer):
    scenario = battle(
        [*SHIPS, {"ship": "Renown", "side": "red", "arrives": 2}],
        objectives=[{"side": "blue", "goal": "escape", "ships": ["Anson"], "edge": "east"}],
        reserve=[{"ship": "Repulse", "side": "blue"}],
        collisions=True,
        smoke=True,
        visibility=30,
    )
    settings = {"scenario": scenario, "referee": writer == "referee"}
    game, rng = Remote(api, "pratt-tally", None, settings).join("Scout"), Random(0)
    desk, captain = (seated(reader, game, seat) for seat in (writer, "Scout"))
    for action in (random_action(rng) for _ in range(60)):
        if action != END_BATTLE:
            game.attempt(writer, action)
    for page in (captain, desk):
        try_controls(page)
    game.attempt(writer, END_BATTLE)
    wait_for_the_end(desk)
    watch_the_replay(desk, game)
    assert_translated(texts)


def test_a_players_record(reader, texts, api):
    player = Player(api, "Anson")
    player.win(misses=0)
    player.fight(45)
    page = reader()
    page.goto(f"/me#key={player.key}")
    page.get_by_role("button", name=disguise("Use this player"), exact=True).click()
    expect(page.locator(".plot")).to_be_visible()
    try_controls(page)
    assert_translated(texts)


def test_among_strangers(api, reader, texts):
    game = exchange_shots(pair(Seeker(api, "Анна"), Seeker(api), variant="classic"))
    page = seated(reader, game, "blue")
    game.post("red", "/phrases", {"phrase": "hello"})
    try_controls(page)
    game.act("red", {"type": "resign"})
    expect(page.locator("#ending .rating a")).to_be_visible()
    page = reader()
    page.goto("/ladder")
    expect(page.locator("tbody tr").first).to_be_visible()

    Seeker(api, "Борис").list_game("pratt")
    Seeker(api).list_game(opponent="computer:cadet")
    page.goto("/#anyone=pratt")
    expect(page.locator(".waiting .entry").first).to_be_visible()
    page.keyboard.press("Escape")
    page.locator("#ladder").scroll_into_view_if_needed()
    expect(page.locator(".rung").first).to_be_visible()
    assert_translated(texts)
