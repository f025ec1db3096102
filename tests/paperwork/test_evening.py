"""The paper for a battle, read back from the PDF."""

import json
import math
import re
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from tests.paperwork.pdfs import (
    INCH,
    assert_within_margins,
    headed,
    marked,
    pages_of,
    strokes,
    text_of,
    words_of,
)
from weathergage.paperwork.printing.charts import across_the_room
from weathergage.paperwork.printing.evening import USUAL_PARTS, print_battle
from weathergage.paperwork.printing.ledger import BLOCK
from weathergage.pratt.card import card_for
from weathergage.pratt.muster import muster_draft, read_battle
from weathergage.pratt.register import built_in
from weathergage.pratt.rulebook import rule_book

EXAMPLE = Path(__file__).parents[2] / "examples" / "club-night.json"
BATTLE = json.loads(EXAMPLE.read_text(encoding="utf-8"))
EVERYTHING = (*USUAL_PARTS, "reserve", "kit")
IN_CENTIMETRES = {"tape": {"unit": "cm"}}
OTHER = {"blue": "red", "red": "blue"}


def printed(*parts, paper="a4", players=None, **changes):
    muster = muster_draft(*read_battle(BATTLE | changes))
    pdf, notes = print_battle(muster, parts, paper, players=players)
    return pages_of(pdf), [str(note) for note in notes]


@cache
def evening():
    pages, notes = printed(*EVERYTHING, paper="letter")
    assert notes == []
    return pages


def fleet(side):
    return [ship for ship in BATTLE["ships"] if ship["side"] == side]


def test_the_plan_measures_each_start_and_each_corner_from_two_walls():
    text = words_of(printed("plan")[0])
    for words in (
        "1 Blue Exeter Ann 5 ft 10 in 9 ft 2½ in 100° Unseen by the enemy",
        "4 Blue Renown Di 2 ft 6 in 13 ft 9 in 140° Arrives in turn 6",
        "1.2 10 ft 10 in 6 ft 8 in",
        "a room of 22 ft by 16 ft",
        "Blue Sink Admiral Scheer. Red Escape with Admiral Scheer. The way out is by the west",
        "seen out to 60 inches",
        "The last turn is turn 20",
    ):
        assert words in text
    assert "Collisions" not in text


def test_the_plan_is_to_scale_with_north_up_and_each_ship_on_her_heading():
    page = printed("plan")[0][0]
    (room,) = (box for box in page.rects if box["linewidth"] == 1.6)
    marks = [mark["pts"] for mark in page.curves if mark["linewidth"] == 0.7]
    scale = room["width"] / 264
    assert room["height"] == pytest.approx(192 * scale)
    for ship, ((x, y), *_) in zip(BATTLE["ships"], marks, strict=True):
        east, north = x - room["x0"] - ship["x"] * scale, room["bottom"] - y - ship["y"] * scale
        assert math.hypot(east, north) == pytest.approx(4.5, abs=0.01)
        assert math.degrees(math.atan2(east, north)) % 360 == pytest.approx(
            ship["heading"], abs=0.1
        )


@pytest.mark.parametrize(
    ("inches", "words"), [(0, "0 in"), (11.97, "1 ft"), (12.5, "1 ft 0½ in"), (40.9, "3 ft 4⅞ in")]
)
def test_a_length_is_given_as_a_tape_shows_it(inches, words):
    assert str(across_the_room(inches, "in")) == words


def test_every_one_of_250_ships_is_numbered_on_a_map_with_no_number_over_another():
    ships = [
        {"ship": "Z29", "name": f"Boat {n}", "side": "blue" if n < 125 else "red", "heading": 0}
        | {"x": 10 + n % 5 * 2 + n % 2 * 200, "y": 20 + n // 5 * 2}
        for n in range(250)
    ]
    pages, _ = printed("plan", ships=ships, objectives=None, land=None)
    found = []
    for page in pages:
        inked = page.filter(lambda mark: round(mark.get("size", 0)) == 7)
        words = inked.extract_words(x_tolerance=1, use_text_flow=True)
        numbers = [word for word in words if word["text"].isdigit()]
        found += (int(word["text"]) for word in numbers)
        for one, other in combinations(numbers, 2):
            apart = one["x1"] <= other["x0"] or other["x1"] <= one["x0"]
            assert apart or abs(one["top"] - other["top"]) >= 6.9
    assert sorted(found) == [*range(1, 251)]
    assert text_of(pages).count("Heading") > 1
    assert_within_margins(pages)


@pytest.mark.parametrize("side", OTHER)
def test_a_sides_pages_are_the_same_whatever_the_others_secrets(side):
    other = OTHER[side]
    hunted = [ship for ship in fleet(other) if ship["ship"] == "Admiral Scheer"]
    strangers = [
        {"ship": "Exford", "name": f"Spy {n}", "side": other, "captain": f"Agent {n}"}
        | {"x": 5 + 2 * n, "y": 5, "heading": n, "damage": 50 * n, "arrives": n % 3 + 1}
        for n in range(7)
    ]
    swapped = {
        "ships": [*strangers, *(ship | {"x": 72, "damage": 7} for ship in hunted), *fleet(side)],
        "briefings": BATTLE["briefings"] | {other: "Something else.\n" * 90},
        "objectives": [goal for goal in BATTLE["objectives"] if goal["side"] == side],
        "reserve": [spare for spare in BATTLE["reserve"] if spare["side"] == side],
    }

    def seen(pages):
        own = marked(pages, f"For {side.title()} only")
        return [(page.extract_text(), [mark["pts"] for mark in page.curves]) for page in own]

    before = seen(evening())
    assert before == seen(printed(*EVERYTHING, paper="letter", **swapped)[0])
    text = " ".join(text for text, _ in before)
    assert BATTLE["briefings"][side] in text
    assert BATTLE["briefing"] in text
    assert len(before) >= 4  # A briefing, cards and paper ships.


def test_every_page_is_marked_for_one_reader_and_the_shared_ones_name_no_ship():
    for page in evening():
        text = page.extract_text()
        (reader,) = set(re.findall(r"For (Blue only|Red only|the \w+ only|both sides)", text))
        assert reader != "both sides" or not any(ship["ship"] in text for ship in BATTLE["ships"])
    assert_within_margins(evening())


def test_a_common_briefing_that_names_a_hidden_ship_is_pointed_out():
    _, notes = printed("briefings", briefing="Renown and Z29 (not Ajaxes) seek Admiral Scheer.")
    assert [note.split(": ")[-1] for note in notes] == ["Renown; Z29."]


def test_the_roster_has_each_captains_ships_and_the_totals():
    ships = [ship | {"captain": "Ann"} if "arrives" in ship else ship for ship in BATTLE["ships"]]
    text = words_of(printed("roster", ships=ships)[0])
    assert "Ann Exeter 26,092 152,595 Ann Renown 126,503 6 Bob Ajax" in text
    assert re.search(r"3 captains 4 ships [\d,]+ Red .* 4 captains 4 ships [\d,]+ 9,000", text)
    assert re.search(r"In reserve .* Achilles [\d,]+ Blue", text)


def test_a_card_has_her_side_her_captain_her_damage_and_a_line_for_each_turn():
    (page,) = (page for page in evening() if "RED Captain Flo" in page.extract_text())
    assert "Starting damage 9,000 · 25 knots · 10 torpedoes left" in page.extract_text()
    rows = card_for(built_in("Admiral Hipper").ship, rule_book())["rows"]
    ticks, crosses = strokes(page)
    assert (len(ticks), len(crosses)) == (sum(row["damage"] <= 9000 for row in rows), 2 * 2)

    def lines(last_turn, paper="a4", **changes):
        ships = [fleet("blue")[2] | changes]
        (page,), _ = printed(
            "cards", paper=paper, ships=ships, objectives=None, last_turn=last_turn
        )
        return sum(round(mark["width"]) == BLOCK for mark in (*page.rects, *page.lines))

    assert 20 <= lines(20) < 40 <= lines(40) <= lines(1000)
    assert lines(40, "letter", ship="Renown (1939)") >= 24, "Her table leaves no room under it."


def test_the_kit_is_in_quantity_for_the_players_and_their_ships():
    def count(pages, words):
        return sum("".join(char["text"] for char in page.chars).count(words) for page in pages)

    things = ("Knots, at", "Shells", "Torpedo from")
    pages = marked(evening(), "For both sides")
    assert [count(pages, words) for words in things] == [8 + 2, 36, 80]
    bars = [box for page in headed(pages, "Smoke") for box in page.rects]
    assert {round(box["height"], 2) for box in bars} == {2 * INCH}
    models = text_of(headed(evening(), "Paper ships"))
    assert (models.count("BLUE"), models.count("RED")) == (5, 5)

    merchant = {"ship": "Exford", "side": "blue", "x": 1, "y": 1, "heading": 0}
    pages, _ = printed("kit", players=20, ships=[merchant], objectives=None, smoke=False)
    assert [count(pages, words) for words in ("Knots, at", "orpedo’s", "Smoke")] == [25, 0, 0]


def test_the_crib_is_one_page_with_only_the_optional_rules_in_force():
    merchant = {"ship": "Exford", "side": "blue", "x": 1, "y": 1, "heading": 0}
    names = {"Visibility", "Land", "Smoke", "Collisions", "Merchants", "Reinforcements"}
    pages, _ = printed("kit", paper="letter", collisions=True, ships=[*BATTLE["ships"], merchant])
    (crib,) = marked(pages, "For the referee")
    assert names <= set(crib.extract_text().split())
    (crib,) = headed(evening(), "Fletcher Pratt")
    assert names - set(crib.extract_text().split()) == {"Collisions", "Merchants"}


def test_a_tape_in_centimetres_leaves_no_floor_length_in_inches(cli, tmp_path):
    ships = [fleet(side)[0] for side in OTHER]
    pages, _ = printed(*USUAL_PARTS, "kit", ships=ships, rules=IN_CENTIMETRES)
    letters = "".join(char["text"] for page in pages for char in page.chars)
    letters = re.sub(r"× \d+ ft|4 inches|in a hundred", "", letters)  # None is a length of floor.
    assert re.findall(r"inch|\d (?:ft|in)", letters) == []
    text = words_of(pages)
    for words in ("Ann 177.8 cm 280.7 cm", "A knot is 0.635 cm", "or 2.5 cm", '8" 129.5 1,160'):
        assert words in text
    (book := tmp_path / "cm.toml").write_text('[tape]\nunit = "cm"')
    assert "out to 188 cm" in cli("pratt", "card", "Anson", "--rules", book).out


def test_long_and_foreign_words_stay_on_the_page_and_what_cannot_be_printed_is_named():
    name = "Эскадренный броненосец «Князь Суворов» второй эскадры 1904"
    ships = [ship | {"name": name, "captain": "Ж" * 60} for ship in fleet("blue")[:1]]
    words = {"title": "W" * 60, "briefing": "金\n" + "word " * 390, "objectives": None}
    pages, notes = printed(*EVERYTHING, ships=ships, **words)
    assert name in text_of(pages)
    assert notes == ["Printed as ?, since the font lacks them: 金 (U+91D1) in 金."]
    assert_within_margins(pages)


def test_the_command_reads_a_battle_by_its_content_under_its_own_book(cli, tmp_path):
    def text(*words, **more):
        ran = cli("pratt", "print", *words, "-o", out := tmp_path / "out.pdf", **more)
        assert ran.code == 0, ran.err
        return words_of(pages_of(out.read_bytes()))

    written = json.dumps(BATTLE | {"rules": IN_CENTIMETRES, "turns": []}, indent=1)
    (saved := tmp_path / "battle.txt").write_text(written, "utf-16", newline="\r\n")
    plan = text(saved, "--only", "plan")
    assert "177.8 cm" in plan
    assert plan == text("-", "--only", "plan", stdin=written)
    assert "5 ft 10 in" in text(saved, "--only", "plan", "--rules", "hall")
    assert "Z31" in text(saved, "--only", "briefings", "--reserve")
    whole = text("--scenario", "duel")
    assert all(words in whole for words in ("Floor plan", "Roster", "Briefing for Red", "wrecked"))
    assert "Measuring sticks" not in whole


@pytest.mark.parametrize(
    ("written", "words", "cause"),
    [
        ({"title": "No ships"}, [], "the battle: ships is missing"),
        (BATTLE | {"floor": [50, 50]}, [], "off a floor"),
        (json.dumps(BATTLE)[:-9], ["--only", "plan"], "JSON"),
        (BATTLE, ["Hood"], "printed by itself"),
        (BATTLE, ["--scenario", "duel"], "printed by itself"),
        ({"ships": []}, ["--only", "cards"], "nothing to print"),
        ({"name": "A", "tons": 900, "top_speed": 3}, ["--only", "plan"], "are for a battle"),
    ],
)
def test_a_faulty_battle_or_request_is_refused_with_its_cause(cli, tmp_path, written, words, cause):
    stdin = written if isinstance(written, str) else json.dumps(written)
    ran = cli("pratt", "print", "-", *words, "-o", tmp_path / "out.pdf", stdin=stdin)
    assert (ran.code, list(tmp_path.iterdir())) == (2, [])
    assert cause in ran.err


def test_over_http_a_draft_with_one_side_prints_the_parts_asked_for(api):
    draft = {"ships": fleet("red"), "rules": IN_CENTIMETRES}
    answer = api.post("/api/v1/pratt/print", json={"battle": draft, "parts": ["briefings"]})
    (page,) = pages_of(answer.content)
    assert "Z29 Gus 431.8 cm" in page.extract_text()
    for job in ({"battle": draft, "ships": ["Hood"]}, {"ships": ["Hood"], "parts": ["plan"]}):
        assert api.post("/api/v1/pratt/print", json=job).json()["code"] == "ships-or-battle"
