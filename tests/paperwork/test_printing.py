"""What is printed, read back and measured from the PDF."""

import json
import math
import re
from functools import cache
from itertools import pairwise

import pytest
import shapely

from tests.paperwork.pdfs import INCH, MILLIMETRE, assert_within_margins, headed, pages_of, text_of
from tests.paperwork.support import CASES
from weathergage.paperwork.printing import cards
from weathergage.paperwork.printing.ships import print_ships
from weathergage.pratt.card import card_for
from weathergage.pratt.card_text import card_text
from weathergage.pratt.condition import Condition
from weathergage.pratt.register import built_in, ship_classes
from weathergage.pratt.rulebook import rule_book
from weathergage.pratt.ship import Ship

KING_GEORGE = built_in("King George V").ship
LEVIATHAN = Ship(
    name="Leviathan",
    tons=90_000,
    top_speed=45,
    tubes=40,
    belt=16,
    batteries=[{"calibre": 18.1, "mounts": [4, 3, 2]}, {"calibre": 5, "guns": 150}],
)
CLUB = {
    "scale": {"knot": "10 mm", "model": 2400},
    "guns": {"14": {"damage": 7_777}, "20": {"damage": 21_000, "range": 90}},
    "torpedoes": {"run": 6, "moves": 3},
    "armour": {"unpenetrated": 0.25},
}
TABLE = {
    "scale": {"knot": "1 mm", "model": 6000, "range_factor": 0.16},
    "torpedoes": {"run": "36 mm"},
}
BOOKS = {"standard": None, "hall": "hall", "club": CLUB, "table": TABLE}


def printed(*ships, rules=None, paper="a4", kit=False):
    pdf, notes = print_ships(ships, rule_book(rules), paper, kit=kit)
    return pages_of(pdf), [str(note) for note in notes]


@cache
def kit(book, paper):
    return printed(KING_GEORGE, rules=BOOKS[book], paper=paper, kit=True)[0]


def test_a_card_has_her_particulars_guns_and_damage_table():
    pages, notes = printed(KING_GEORGE)
    text = text_of(pages)
    assert (len(pages), notes) == (1, [])
    assert "King George V 143,047" in text
    assert '29 knots · 33,900 tons · 745 × 103 ft · belt 9.75", deck 4.2"' in text
    assert '10 × 14" 74 in 6,260 3,130 4 2 4' in text
    assert 'Belt 9.75" – – – – – – – 6 9 17 23 30 38 51 56' in text
    for row in ("4,933 28 knots", '47,682 4 or 2 × 14" guns lost', "143,047 wrecked", "Total"):
        assert row in text


def test_a_ship_given_in_metres_has_the_same_short_figures_wherever_they_stand(cli, tmp_path):
    (listed := tmp_path / "metric.csv").write_text(
        "Name,Tons,Speed,Guns,Belt\nA,12100,52 km/h,6x283mm,80mm"
    )
    assert cli("pratt", "print", listed, "-o", tmp_path / "cards.pdf").err.count('11.14"') == 1
    (page,) = pages_of((tmp_path / "cards.pdf").read_bytes())
    for text in (page.extract_text(), cli("pratt", "card", listed).out):
        assert set(re.findall(r"\b(?:11|28|3)\.\d+", text)) == {"11.14", "28.08", "3.15"}


def test_a_cards_figures_give_her_points_or_it_says_why_not():
    for ship_class in ship_classes():
        card = card_for(ship_class.ship, rule_book())
        text = card_text(card, rule_book())
        speed, start = re.search(r"([\d.]+) knots(?: \(starts at (\d+)\))?", text).groups()
        shown = ship_class.ship.model_copy(update={"top_speed": float(speed), "points": None})
        by_formula = card_for(shown, rule_book())["points"]
        assert by_formula == card["points"] or f"the formula makes {by_formula:,}" in text
        assert int(start or speed) == Condition(card, ()).top_speed
    ships = (Ship(name="Ajax", tons=7000, top_speed=32.5, tubes=8), KING_GEORGE)
    text = text_of(
        printed(*ships, Ship(name="A", tons=1, top_speed=28.0777, tubes=40, planes=40))[0]
    )
    for words in ("32.5 knots (starts at 33)", "formula makes 139,875", "before rounding"):
        assert text.count(words) == 1


def test_a_long_card_continues_with_a_box_for_every_row():
    pages, _ = printed(LEVIATHAN, paper="letter")
    rows = card_for(LEVIATHAN, rule_book())["rows"]
    figures = re.findall(r"[\d,]+", text_of(pages))
    boxes = [box for page in pages for box in page.rects if round(box["width"]) == 7]
    assert len(pages) > 1
    assert "continued" in pages[1].extract_text()
    assert {f"{row['damage']:,}" for row in rows} <= set(figures)
    assert len(boxes) == len(rows) + 5  # And five for torpedo hits.
    assert_within_margins(pages)


def test_mounts_that_fill_a_page_continue_too():
    guns = {f"{calibre / 10}": {"damage": 50, "range": 20} for calibre in range(31, 181)}
    batteries = [{"calibre": 5, "guns": 200}] * 2
    ship = Ship(name="Hedgehog", tons=9000, top_speed=2, belt=1, batteries=batteries)
    pages, _ = printed(ship, rules={"guns": guns})
    assert "wrecked" in pages[-1].extract_text()
    assert_within_margins(pages[:2])


def test_accented_and_cyrillic_names_print_and_what_cannot_is_reported():
    names = ["Kongō", "Марат", "Błyskawica", "Αβέρωφ", "Mo\u0308we", "<b>&amp;", "金剛 II"]
    pages, notes = printed(*(Ship(name=name, tons=900, top_speed=3) for name in names))
    text = text_of(pages)
    assert [name for name in [*names[:4], "Möwe", "<b>&amp;", "?? II"] if name not in text] == []
    assert notes == [
        "Printed as ?, since the font lacks them: 金 (U+91D1), 剛 (U+525B) in 金剛 II."
    ]


def test_what_is_no_character_at_all_is_printed_as_lacking():
    pages, notes = printed(Ship(name="A\ufffeB\uffffC", tons=900, top_speed=3))
    assert "A?B?C" in text_of(pages)
    assert "(U+FFFE), \uffff (U+FFFF)" in notes[0]


@pytest.mark.parametrize(
    ("book", "paper", "knot", "parts", "run"),
    [
        ("standard", "a4", INCH / 4, 1, 9 * INCH),
        ("standard", "letter", INCH / 4, 1, 9 * INCH),
        ("hall", "a4", 14 * MILLIMETRE, 3, 532 * MILLIMETRE),
        ("club", "letter", 10 * MILLIMETRE, 2, 6 * INCH),
        ("table", "a4", MILLIMETRE, 1, 36 * MILLIMETRE),
    ],
)
def test_sticks_are_printed_at_true_size(book, paper, knot, parts, run):
    pages = headed(kit(book, paper), "Measuring sticks")
    sticks, torpedo_sticks = [], []
    for page in pages:
        strips = [strip for strip in page.curves + page.rects if round(strip["height"]) == 40]
        for strip in (strip for strip in strips if not strip["fill"]):
            ticks = [
                line["x0"]
                for line in page.lines
                if abs(line["top"] - strip["top"]) < 0.01
                and strip["x0"] - 0.01 < line["x0"] < strip["x1"] + 0.01
            ]
            gaps = [right - left for left, right in pairwise(ticks)]
            assert gaps == pytest.approx([knot] * len(gaps), abs=0.01)
            (sticks if ticks else torpedo_sticks).append(strip["width"])
    assert sum(sticks[:parts]) == pytest.approx(40 * knot, abs=0.01)
    assert sum(torpedo_sticks) == pytest.approx(run * (1 if book == "hall" else 2), abs=0.01)
    checks = sorted(line["width"] for line in page.lines if line["width"])
    assert checks == pytest.approx([100 * MILLIMETRE, 4 * INCH], abs=0.01)
    assert_within_margins(kit(book, paper))


@pytest.mark.parametrize(
    ("book", "knot", "speeds"),
    [
        ("standard", INCH / 4, [*range(40, 0, -5), 4, 3, 2]),
        ("table", MILLIMETRE, [*range(40, 0, -5)]),
    ],
)
def test_an_arc_is_a_quarter_circle_as_long_as_its_knots(book, knot, speeds):
    marks = [mark for page in headed(kit(book, "a4"), "Turning arcs") for mark in page.curves]
    lines = [(list(dict.fromkeys(mark["pts"])), mark["linewidth"]) for mark in marks]
    strips = [corners[: len(corners) // 2] for corners, width in lines if width == 0.8]
    tracks = [corners for corners, width in lines if width == 0.5 and len(corners) > 5]
    edges = [edge for edge in strips if len(edge) > 5]
    gentle, sharp = edges[:2], edges[2:] + tracks[::2]  # Each track is drawn both ways.
    for knots, edge in zip([40, 40, *speeds], gentle + sharp, strict=True):
        length = knots * knot
        assert sum(math.dist(*ends) for ends in pairwise(edge)) == pytest.approx(length, abs=0.05)
        if edge in sharp:
            chord = length * 2 / math.pi * 2**0.5
            assert math.dist(edge[0], edge[-1]) == pytest.approx(chord, abs=0.05)


def test_an_arc_too_small_to_draw_is_named():
    assert printed(rules=TABLE, kit=True)[1][0].endswith(
        "scale: 90° in 4 knots; 90° in 3 knots; 90° in 2 knots."
    )


@pytest.mark.parametrize("book", ["standard", "hall"])
def test_arcs_that_are_tucked_together_do_not_overlap(book):
    for page in headed(kit(book, "letter"), "Turning arcs"):
        outlines = (mark["pts"] for mark in page.curves if mark["stroke"] and not mark["fill"])
        strips = [shapely.Polygon(corners) for corners in outlines if corners[0] == corners[-1]]
        assert shapely.union_all(strips).area == pytest.approx(sum(each.area for each in strips))


@pytest.mark.parametrize(
    ("book", "paper", "scale"),
    [("standard", "a4", 1200), ("hall", "a4", 600), ("club", "letter", 2400)],
)
def test_a_paper_ship_is_to_the_rule_books_scale(book, paper, scale):
    pages = headed(kit(book, paper), f"Paper ships, 1:{scale}")
    parts = [
        part
        for page in pages
        for part in page.curves
        if part["linewidth"] == 0.8 and part["stroke"]
    ]
    assert sum(part["width"] for part in parts) == pytest.approx(745 * 12 * INCH / scale, abs=0.01)
    assert parts[0]["height"] == pytest.approx(103 * 12 * INCH / scale, abs=0.01)


def test_the_crib_is_one_page_from_the_rule_book_in_use():
    pages = kit("club", "letter")
    (crib,) = headed(pages, "Fletcher Pratt")
    text = " ".join(crib.extract_text().split())
    for words in ("A knot is 10 mm", "runs 6 inches, for 3 moves", "25% of", '20" 90 21,000 5,250'):
        assert words in text
    assert "heavier 1/8 1/6 1/5 1/4 1/3 †" in text
    assert '10 × 14" 74 in 7,777 1,944' in pages[0].extract_text()
    assert headed(pages, "Firing arrows") + headed(pages, "Torpedo markers") == pages[-3:-1]


def test_what_paper_cannot_hold_is_left_out_and_named():
    _, notes = printed(KING_GEORGE, rules={"scale": {"knot": 30, "model": 50}}, kit=True)
    assert notes[0].endswith("at this scale: measuring sticks; turning arcs; King George V.")


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("Letter", (612, 792))])
def test_the_command_prints_ships_and_lists_together(cli, tmp_path, paper, size):
    out = tmp_path / "cards.pdf"
    ran = cli("pratt", "print", "hood", CASES / "plain.csv", "-o", out, "--paper", paper)
    pages = pages_of(out.read_bytes())
    assert ran.code == 0
    assert (round(pages[0].width), round(pages[0].height)) == size
    assert re.findall("Hood|La Argentina|Möwe", text_of(pages)) == ["Hood", "La Argentina", "Möwe"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "nothing to print"),
        (["Hoood"], "Did you mean Hood?"),
        ([CASES / "bad_rows.csv"], "row 3, column B"),
        (["fleet.csv"], "would overwrite"),
    ],
)
def test_a_mistake_leaves_the_output_as_it_was(cli, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    (out := tmp_path / "fleet.csv").write_text("Name,Tons,Speed\nA,6000,31")
    ran = cli("pratt", "print", *words, "-o", out)
    assert (ran.code, out.read_text()) == (2, "Name,Tons,Speed\nA,6000,31")
    assert cause in ran.err


def test_too_much_for_one_pdf_is_refused(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(cards, "MOST_ROWS", 100)
    ran = cli("pratt", "print", *["King George V"] * 3, "-o", tmp_path / "cards.pdf")
    assert "Print 2 ships at a time" in ran.err


def test_printing_over_http_takes_a_clubs_book_and_reports_what_it_could_not_print(api):
    ships = ["King George V", {"name": "金", "tons": 900, "top_speed": 3}]
    answer = api.post("/api/v1/pratt/print", json={"ships": ships, "rules": CLUB})
    assert answer.headers["content-type"] == "application/pdf"
    assert "7,777" in text_of(pages_of(answer.content))
    assert "金 (U+91D1)" in json.loads(answer.headers["print-notes"])[0]


def test_a_wrong_key_in_the_rules_is_refused_by_name(api):
    answer = api.post("/api/v1/pratt/print", json={"kit": True, "rules": {"scale": {"knott": 1}}})
    assert answer.status_code == 422
    assert "scale.knott" in answer.json()["detail"]
