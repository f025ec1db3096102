"""A list's Side and Captain columns."""

import pytest

from tests.paperwork.pdfs import pages_of, text_of
from weathergage.game import Refusal
from weathergage.paperwork.lists import read_posted_list
from weathergage.paperwork.lists.export import export_entries, template
from weathergage.paperwork.preview import Corrections, preview_ship_list
from weathergage.pratt.rulebook import rule_book


def read(content, skip_faulty=False):
    raw = content.encode() if isinstance(content, str) else content
    ships, postings, notes = read_posted_list(raw, "the list", rule_book(), skip_faulty)
    return ships, postings, " ".join(map(str, notes))


def under(headings, *cells):
    rows = (f"Ship {at};6000;31;{cell}" for at, cell in enumerate(cells))
    return "\n".join([f"Name;Tons;Speed;{headings}", *rows])


@pytest.mark.parametrize(
    "headings",
    [
        *["Side;Captain", "TEAM;Player name", "Fleet;Commander", "Force;Captain's name"],
        *["Seite;Spieler", "Équipe;Joueur", "Bando;Capitán", "Сторона;Игрок"],
    ],
)
def test_sides_and_captains_go_to_each_sister_and_blanks_to_the_reserve(headings):
    listed = under(headings, "Blue;Tom", '";tom', "rot;Ann  Lee", ";", "reserve;Bo", "-;?")
    _, postings, notes = read(listed.replace('";', "ditto;").replace("Ship 0", "Ajax, Orion"))
    assert postings == [
        *[("blue", "Tom")] * 3,
        *[("red", "Ann Lee"), (None, None), (None, "Bo"), (None, None)],
    ]
    assert "ignored" not in notes


@pytest.mark.parametrize(
    ("labels", "sides", "note"),
    [
        ("RED|Blue team|синие|rouge", "red blue blue red", None),
        ("R|b", "red blue", None),
        ("A|B", "blue red", "'B' is taken as red"),
        ("Axis|Allies|axis.", "blue red blue", "'Axis' is taken as blue"),
        ("Green|blue", "red blue", "'Green' is taken as red"),
        ("Red Sea Force|Italy", "blue red", "'Red Sea Force' is taken as blue"),
        ("2|1", "blue red", "'Side' as Side"),
        ("British|French|German", "- - -", "such as 'British', 'French' and 'German'"),
        ("blue|red|green", "blue red -", "Given no side, since a battle has only two: row 4"),
    ],
)
def test_any_two_labels_are_sides_and_more_lose_no_ship(labels, sides, note):
    _, postings, notes = read(under("Side", *labels.split("|")))
    assert [side or "-" for side, _ in postings] == sides.split()
    assert note in notes if note else "side" not in notes


def test_a_label_means_the_same_in_every_table():
    listed = under("Side", "Axis") + "\n\n" + under("Team", "Allies", "Axis")
    assert [side for side, _ in read(listed)[1]] == ["blue", "red", "blue"]


@pytest.mark.parametrize(
    ("headings", "cells", "belts"),
    [("Side", ["76 mm", "none", "9"], [2.99, 0, 9]), ("Side;Deck", ["1;1", "2;1"], [1, 2])],
)
def test_a_side_of_thicknesses_is_her_belt_and_says_so(headings, cells, belts):
    ships, postings, notes = read(under(headings, *cells))
    assert [round(ship.belt, 2) for ship in ships] == belts
    assert not any(side for side, _ in postings)
    assert "'Side' as Belt armour" in notes


def test_the_plainer_of_two_columns_is_read():
    _, postings, notes = read(under("Fleet;Side;Captain;Player", "Home;red;Langsdorff;Tom"))
    assert postings == [("red", "Tom")]
    assert "Columns ignored: D, 'Fleet'; F, 'Captain'." in notes


def test_a_captain_who_cannot_be_seated_is_reported_and_his_ship_kept():
    listed = under("Side;Captain", "blue;Tom", "red;TOM", f"red;{'x' * 61}", "blue;red", "red;Nan")
    _, postings, notes = read(listed)
    assert postings == [("blue", "Tom"), *[(side, None) for side in ("red", "red", "blue", "red")]]
    for said in ("other side: row 3", "60 characters: row 4", "Read as no captain: row 6"):
        assert said in notes


def test_a_row_left_out_for_a_fault_takes_its_posting_with_it():
    listed = under("Side;Captain", "blue;Tom", "red;Ann").replace("6000", "lots", 1)
    assert read(listed, skip_faulty=True)[1] == [("red", "Ann")]


def test_the_preview_gives_them_for_a_column_that_its_owner_has_named():
    chosen = [{"sheet": 0, "row": 1, "column": 4, "meaning": "captain"}]
    raw = under("Side;Owner", "Allies;Tom", ";").encode()
    preview = preview_ship_list(raw, rule_book(), Corrections(columns=chosen))
    (table,) = preview["tables"]
    assert [column["meaning"] for column in table["columns"][3:]] == ["side", "captain"]
    assert [(row["side"], row["captain"]) for row in table["rows"]] == [
        ("blue", "Tom"),
        (None, None),
    ]
    assert [*map(str, preview["notes"])] == ["The side 'Allies' is taken as blue."]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_and_the_template_keep_both(kind):
    captains = ["Tom", "=1+1", "Nan", "do", "'Arry", "-", "007", "_x0041_", None]
    posted = [(side, name) for side, name in zip(["red", "blue", None] * 3, captains, strict=True)]
    entries = [
        {"name": f"Ship {at}", "ship": "Hood", "side": side, "captain": captain}
        for at, (side, captain) in enumerate(posted)
    ]
    assert read(export_entries([*entries, "Ajax"], kind))[1] == [*posted, (None, None)]
    assert read(template(kind))[1] == [("blue", "Ann"), ("red", "Tom")]
    with pytest.raises(Refusal, match=r"ship 1.*side"):
        export_entries([entries[0] | {"side": "green"}], kind)


def test_cards_printed_from_a_list_are_marked(cli, tmp_path):
    listed = under("Side;Captain", "red;Ingrid")
    cli("pratt", "print", "Hood", "-", "-o", str(tmp_path / "cards.pdf"), stdin=listed)
    text = text_of(pages_of((tmp_path / "cards.pdf").read_bytes()))
    assert "no armour points\nRED Captain Ingrid" in text
    assert text.count("Ingrid") == 1
