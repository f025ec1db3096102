"""A tally's cards, printed in mid-battle."""

import math

import pytest
import segno

from tests.paperwork.pdfs import pages_of, strokes, text_of
from tests.support.remote import Remote

SHIPS = [
    {"ship": "Exeter", "side": "blue", "captain": "Ann"},
    {"ship": "Hood", "side": "blue", "captain": "Bob"},
    {"ship": "Bismarck", "side": "red", "captain": "Cy"},
]
LINK = "http://192.168.1.20:8000/g/abcdefghijkl#invite=" + "x" * 43


@pytest.fixture(scope="module")
def tally(api):
    game = Remote(api, "pratt-tally", settings={"ships": SHIPS}).join("Ann")
    for action in (
        {"type": "launch", "by": "Exeter", "count": 3},
        {"type": "torpedo", "target": "Bismarck"},
        {"type": "end-phase"},
        {
            "type": "hits",
            "by": "Bismarck",
            "target": "Exeter",
            "count": 1,
            "range": 9,
            "armour": "belt",
        },
        {"type": "adjust", "target": "Exeter", "damage": 1000, "note": "Fire"},
        {"type": "end-phase"},
    ):
        game.act("referee", action)
    return game


def test_a_captain_gets_only_his_own_card_as_it_stands(tally):
    (page,) = pages_of(tally.post("Ann", "/print", {}).content)
    view = tally.envelope("Ann")["view"]
    exeter = view["ships"][0]
    text, (ticks, crosses) = page.extract_text(), strokes(page)
    standing = f"Turn 2 · Damage 9,550 · {exeter['top_speed']} knots · 3 torpedoes left"
    assert f"BLUE Captain Ann {standing}" in text
    assert "Hood" not in text
    rows = view["classes"][exeter["class"]]["rows"]
    assert len(ticks) == sum(row["damage"] <= 9550 for row in rows)
    circles = [mark for mark in page.curves if round(mark["width"]) == 14]
    crossed = [
        any(math.dist((each["x0"], each["top"]), (x["x0"], x["top"])) < 0.1 for x in crosses)
        for each in circles
    ]
    assert crossed == [not stands for battery in exeter["mounts"] for stands in battery]
    assert len(crosses) == 2 * (sum(crossed) + 3) > 6


def test_a_referee_gets_each_side_apart_with_the_captains_codes(tally):
    blue, red = pages_of(tally.post("referee", "/print", {"links": {"Cy": LINK}}).content)
    assert ("Hood" in text_of([blue]), "Bismarck" in text_of([blue])) == (True, False)
    runs = [
        [box for box in page.rects if box["non_stroking_color"] == (0, 0, 0)]
        for page in (blue, red)
    ]
    assert runs[0] == []
    module, left, top = runs[1][0]["height"], runs[1][0]["x0"], runs[1][0]["top"]
    drawn = {
        (round((run["top"] - top) / module), round((run["x0"] - left) / module) + step)
        for run in runs[1]
        for step in range(round(run["width"] / module))
    }
    rows = enumerate(segno.make_qr(LINK).matrix)
    assert drawn == {(y, x) for y, row in rows for x, is_dark in enumerate(row) if is_dark}
    (torpedo_hit,) = (word for word in red.extract_words() if word["text"] == "1:")
    assert sum(abs(tick["top"] - torpedo_hit["top"]) < 3 for tick in strokes(red)[0]) == 1


def test_only_a_seat_of_a_tally_prints_and_only_with_links(api, tally):
    assert tally.post(None, "/print", {}).json()["code"] == "token-needed"
    assert Remote(api).post("blue", "/print", {}).json()["code"] == "not-a-tally-to-print"
    for link in ("not a link", LINK * 9):
        refused = tally.post("referee", "/print", {"links": {"Cy": link}})
        assert (refused.status_code, "links.Cy" in refused.json()["detail"]) == (422, True)
