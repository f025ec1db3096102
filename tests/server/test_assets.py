"""What is sent compressed, what a browser may keep, and under which address."""

import shutil

import pytest
import uharfbuzz

from tests.support.assets import asset_url, assets_of, font_url
from tests.support.remote import GAMES, Remote
from weathergage.server.assets.fonts import FONTS
from weathergage.server.assets.snapshot import AssetFolder
from weathergage.server.compression import SMALLEST
from weathergage.server.pages import PAGES, WEB

FOR_EVER = "public, max-age=31536000, immutable"


@pytest.mark.parametrize("page", ["", "games/none", "manual/pratt", *PAGES])
def test_a_page_is_never_kept_and_all_that_it_names_is_kept_for_ever(api, page):
    assert api.get(f"/{page}").headers["cache-control"] == "no-cache"
    answers = [api.get(asset).raise_for_status().headers for asset in assets_of(api, f"/{page}")]
    assert {(each["cache-control"], each["content-encoding"]) for each in answers} == {
        (FOR_EVER, "gzip")
    }


def test_a_client_that_cannot_unzip_gets_the_same(api):
    url = asset_url(api, "common/base.css")
    plain = api.get(url, headers={"Accept-Encoding": "identity"})
    assert "content-encoding" not in plain.headers
    assert (plain.content, plain.headers["vary"]) == (api.get(url).content, "Accept-Encoding")


@pytest.mark.parametrize(
    ("game", "folder"), [("battleships",) * 2, ("pratt",) * 2, ("pratt-tally", "tally")]
)
def test_a_games_page_preloads_that_game(api, game, folder):
    settings = {"ships": [{"ship": "Hood", "side": side, "name": side} for side in ("blue", "red")]}
    made = Remote(api, game, settings=settings if folder == "tally" else None)
    preloaded = set(assets_of(api, f"/games/{made.id}")) - set(assets_of(api, "/games/none"))
    assert preloaded == {asset_url(api, f"{folder}/page.{kind}") for kind in ("js", "css")}


@pytest.mark.parametrize("path", ["/static/0123456789ab/pratt/page.js", "/static/pratt/page.js"])
def test_a_page_of_another_version_is_told_to_reload(api, path):
    script = api.get(path)
    assert script.text.startswith("location.reload();")
    assert script.headers["cache-control"] == "no-store"
    assert api.get(path.replace(".js", ".css")).status_code == 404


@pytest.mark.parametrize("path", ["none.js", "%2e%2e/game.py", "common", "common/envelope.d.ts"])
def test_what_is_not_an_asset_is_not_found_and_that_is_not_kept(api, path):
    answer = api.get(asset_url(api, path))
    assert (answer.status_code, answer.headers["cache-control"]) == (404, "no-cache")


def test_servers_agree_on_the_version_wherever_they_are_installed(api, tmp_path):
    shutil.copytree(WEB, tmp_path / "web", copy_function=shutil.copyfile)
    assert AssetFolder(tmp_path / "web").snapshot().version == api.get("/static/version").text


def test_an_edit_makes_a_new_version_and_leaves_the_old_one_whole(tmp_path):
    (tmp_path / "main.js").write_text('import "./part.js";')
    (tmp_path / "part.js").write_text("before();")
    folder = AssetFolder(tmp_path)
    old = folder.refresh()
    assert folder.refresh() is old
    (tmp_path / "part.js").write_text("afterwards();")
    new = folder.refresh()
    assert new.version != old.version
    assert b"before();" in old.asset("main.js").body
    assert b"afterwards();" in new.asset("main.js").body


@pytest.mark.parametrize(
    ("alphabet", "letters"),
    [("latin", "Aé’…×°"), ("latin-extended", "Łő"), ("greek", "Ωά"), ("cyrillic", "Жї")],
)
def test_a_font_has_its_own_alphabet_and_no_other(api, alphabet, letters):
    font = api.get(font_url(api, f"SourceSansPro-Regular-{alphabet}")).content
    has = uharfbuzz.Face(font).unicodes
    assert "".join(letter for letter in "Aé’…×°ŁőΩάЖї" if ord(letter) in has) == letters


def test_every_font_is_small(api):
    answers = [api.get(asset_url(api, path)).raise_for_status() for path in FONTS]
    assert max(answer.num_bytes_downloaded for answer in answers) < 40_000


def test_long_answers_are_compressed(api):
    battle = Remote(api, "pratt", settings={"scenario": "jutland"})
    answers = [battle.get("blue"), api.get("/api/v1/pratt/scenarios"), api.get("/manual/pratt")]
    assert [answer.headers.get("content-encoding") for answer in answers] == ["gzip"] * 3


def test_an_actions_long_answer_is_compressed_unless_it_stays_on_this_network(api):
    battle = Remote(api, "pratt", settings={"scenario": "jutland"}).join()
    move, proxied = {"type": "move", "ships": {}}, {"X-Forwarded-For": "198.51.100.7"}
    answers = [battle.post("blue", "/actions", move, proxied), battle.attempt("red", move)]
    assert [each.headers.get("content-encoding") for each in answers] == ["gzip", None]
    assert [each.status_code for each in answers] == [200, 200]


def test_an_answer_that_hands_out_keys_is_not_compressed(api):
    ships = [
        {"ship": "Hood", "name": f"Ship {n}", "side": ("blue", "red")[n % 2], "captain": f"C{n}"}
        for n in range(24)
    ]
    for ship in ships:
        ship["captain"] += " with a long name"
    made = api.post(GAMES, json={"game": "pratt-tally", "settings": {"ships": ships}})
    assert made.json()["invites"]
    assert len(made.content) > SMALLEST
    assert "content-encoding" not in made.headers
