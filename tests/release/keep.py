"""Stores what this release writes, for all later ones to open: `python -m tests.release.keep N`."""

import json
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.release import classes
from tests.release.samples import browser, games, players
from tests.release.stored import EXAMPLES, FORMATS, example_bot, read
from tests.support.servers import PATIENCE, Server
from tests.web.pratt.bridge import abreast
from tests.web.support import launch_options
from weathergage.languages import choose_language
from weathergage.paperwork.lists.export import export_entries
from weathergage.pratt.rulebook import DATA

COPIED = ("ships.json", "fleet.csv", "house-rules.toml", "battle.json", "convoy.json")
COMMANDS = [
    "battleships odds 'C7 miss, D4 hit' --json",
    "pratt card ships.json --rules house-rules.toml --json",
    "pratt card fleet.csv --rules rules.toml --json",
    *(f"pratt card {name} --json" for name in ("exported.xlsx", "exported-ru.csv")),
    *(f"pratt adjudicate {name}.json --json" for name in ("battle", "convoy", "dealt", "saved")),
    "arena battleships --bot cadet --bot commander --games 2 --seed 1 --workers 1 --json",
]


def keep_what_a_server_stores(folder, server, api):
    played = dict(games.play_all(api))
    player = players.play_everything(server, api)
    keep_browser(folder, server, played, player)
    write(folder / "games.json", {name: games.describe(game) for name, game in played.items()})
    for name, game in played.items():
        if (record := game.get(next(iter(game.tokens)), "/record")).is_success:
            write(folder / f"record-{name}.json", record.json())
    write(folder / "player.json", players.describe(player))
    weathergage("db", "backup", folder / "games.db", "--database", server.database)


def keep_browser(folder, server, played, player):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options(False)).new_page(
            base_url=server.url, reduced_motion="reduce", service_workers="block"
        )
        page.set_default_timeout(1000 * PATIENCE)
        write(folder / "browser.json", browser.leave_things(page, played, player))
        write(folder / "saved.json", browser.save_battle(page))


def keep_bots_records(folder, scratch):
    write(short := scratch / "short.json", abreast(last_turn=1, visibility=60))
    small = '{"size": 5, "lengths": [4, 3]}'
    for game, terms in (("battleships", ["--variant", small]), ("pratt", ["--scenario", short])):
        bots = ["--bot", f"example={example_bot(game)}", "--bot", "cadet"]
        weathergage("arena", game, *bots, *terms, "--games", "2", "--records", scratch / game)
        shutil.copy(scratch / game / "game-0001.json", folder / f"bot-record-{game}.json")


def keep_files(folder):
    for file in (DATA / "rules.toml", *(EXAMPLES / name for name in COPIED)):
        shutil.copy(str(file), folder)
    (folder / "dealt.json").write_bytes(weathergage("pratt", "deal", "--points", "60000", "--json"))
    ships = [*read(EXAMPLES / "ships.json"), "Exeter", "Empire Tide"]
    (folder / "exported.xlsx").write_bytes(export_entries(ships, "xlsx"))
    (folder / "exported-ru.csv").write_bytes(export_entries(ships, "csv", choose_language("ru")))
    printed = {
        command: json.loads(weathergage(*shlex.split(command), cwd=folder)) for command in COMMANDS
    }
    write(folder / "printed.json", printed)


def check_for_paths(folder, *paths):
    for file in folder.iterdir():
        for path in paths:
            assert bytes(path) not in file.read_bytes(), f"{file.name} names {path}"


def weathergage(*words, **options):
    return subprocess.check_output([sys.executable, "-m", "weathergage", *words], **options)


def write(file, content):
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    file.write_text(text + "\n", encoding="utf-8")


def main(number):
    if (FORMATS / number).exists():
        sys.exit(f"Format {number} is there already. Once released, it is never made again.")
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        (folder := scratch / "kept").mkdir()
        with Server(scratch) as server, server.client() as api:
            keep_what_a_server_stores(folder, server, api)
        keep_bots_records(folder, scratch)
        keep_files(folder)
        check_for_paths(folder, scratch, EXAMPLES.parent, Path(sys.executable))
        shutil.move(folder, FORMATS / number)
    classes.hold_new_names()


if __name__ == "__main__":
    main(sys.argv[1])
