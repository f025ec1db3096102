"""Every kind of printed sheet, in every language."""

import re
from functools import cache

import pytest

from tests.paperwork.layout import find_faults, read_all_words
from tests.pratt.tally.support import END_PHASE, Evening, adjust
from weathergage.battleships.variants import read_variant
from weathergage.languages import choose_language, name_languages
from weathergage.paperwork.printing.crib import crib
from weathergage.paperwork.printing.evening import USUAL_PARTS, print_battle
from weathergage.paperwork.printing.grids import print_grids
from weathergage.paperwork.printing.lettering import BODY
from weathergage.paperwork.printing.press import Piece, Press
from weathergage.paperwork.printing.tally import print_tally
from weathergage.paperwork.printing.terms import all_terms
from weathergage.pratt.dealing import Deal, deal
from weathergage.pratt.muster import muster_draft, read_battle
from weathergage.pratt.rulebook import data_file, rule_book

RUSSIAN = choose_language("ru")
FJORD = data_file("scenarios/fjord.toml")
START = {"x": 20, "y": 20.5, "heading": 0}
BATTLE = {
    **{key: FJORD[key] for key in ("title", "briefing", "briefings")},
    "ships": [
        START | {"ship": "Hood", "side": "blue", "captain": "blue 1", "damage": 900, "arrives": 2},
        START | {"ship": "Exford", "side": "blue", "x": 200},
        START | {"ship": "Yamato", "side": "red", "y": 150},
    ],
    "reserve": [{"ship": "Fubuki"}],
    "room": [300, 200],
    "land": [[[100, 60], [130, 60], [115, 90]]],
    "objectives": [{"side": "blue", "goal": "escape", "ships": ["Exford"], "edge": "east"}],
} | {"visibility": 30, "smoke": True, "collisions": True, "otherwise": "red"}
NAMES = {"Hood", "Exford", "Yamato", "Fubuki", "Weathergage"}
NAMES |= {"Renown", "Scharnhorst", "Gneisenau"}  # In the briefings.
UNITS = {"a4": "cm", "letter": "in"}


def print_parts(battle, parts, language, paper="a4"):
    return print_battle(muster_draft(*read_battle(battle)), parts, paper, language=language).pdf


@cache
def print_everything(language, paper):
    battle = BATTLE | {"rules": {"tape": {"unit": UNITS[paper]}}}
    tally = Evening(adjust(99_000, "Yamato", note="Fire"), END_PHASE, scenario=battle).view()
    return (
        print_tally(tally, {"blue 1": "http://club.example/g/1"}, paper, language).pdf,
        print_parts(battle, (*USUAL_PARTS, "reserve", "kit"), language, paper),
        print_grids(read_variant("morskoi-boi"), paper, language).pdf,
    )


@pytest.mark.parametrize("paper", UNITS)
@pytest.mark.parametrize("tag", name_languages())
def test_every_word_can_be_read_and_keeps_to_its_place(tag, paper):
    pdfs = print_everything(choose_language(tag), paper)
    assert {fault for pdf in pdfs for fault in find_faults(pdf)} == set()


def test_each_kind_of_fault_would_be_found():
    def draw(pen):
        pen.box((0, 0), (20, 20))
        pen.text(5, 10, "Overflowing", BODY)
        pen.text(30, 12, "Neighbour", BODY)
        pen.text(0, 40, "Squeezed", BODY, room=5)
        pen.text(0, 60, "金", BODY)
        pen.text(-20, 80, "Astray", BODY)

    press = Press("a4", "", RUSSIAN)
    press.to_read("", [Piece(100, 100, draw)])
    assert sorted(find_faults(press.finish())) == [
        "'?' lacks a letter",
        "'Astray' is in the margin",
        "'Overflowing' leaves its box",
        "'Overflowing' runs into 'Neighbour'",
        "'Squeezed' has shrunk to 1.2 points",
    ]


@pytest.mark.parametrize("paper", UNITS)
def test_no_english_is_left_in_russian(paper):
    text = " ".join(
        word for pdf in print_everything(RUSSIAN, paper) for word in read_all_words(pdf)
    )
    assert set(re.findall("[A-Za-z]+", text)) == NAMES


@pytest.mark.parametrize("tag", name_languages())
def test_the_crib_is_one_page_with_every_optional_rule(tag):
    muster, press = muster_draft(*read_battle(BATTLE)), Press("letter", "", choose_language(tag))
    pieces = crib(muster.rules, all_terms(muster), press)
    assert sum(piece.height for piece in pieces) <= press.room[1] + 0.01


def test_a_dealt_battle_is_translated_and_a_players_words_are_not():
    dealt = deal(Deal(seed=1, points=20_000), rule_book())
    words = " ".join(read_all_words(print_parts(dealt, ["briefings"], RUSSIAN)))
    assert not {*re.findall("[A-Za-z]+", dealt["title"] + " " + dealt["briefing"])} & {
        *words.split()
    }
    own = dealt | {"title": "Captain", "briefing": "Ship"}
    assert {"Captain", "Ship"} < {*read_all_words(print_parts(own, ["briefings"], RUSSIAN))}


def test_a_line_never_breaks_within_a_number():
    assert BODY.wrap("à 12\u202f500 ou 3\xa0000", 1) == ["à", "12\u202f500", "ou", "3\xa0000"]


def test_the_commands_take_a_language(cli, tmp_path):
    cli("battleships", "print", "--language", "ru", "-o", tmp_path / "grids.pdf")
    letters = (word for word in read_all_words(tmp_path / "grids.pdf") if re.fullmatch(r"\D", word))
    assert "".join(letters) == "АБВГДЕЖЗИК" * 4
    cli("pratt", "print", "King George V", "--language", "DE", "-o", tmp_path / "cards.pdf")
    assert "143.047" in read_all_words(tmp_path / "cards.pdf")
