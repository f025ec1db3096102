"""Battleships' grids, for pencil and paper."""

import json

import pytest

from tests.paperwork.pdfs import assert_within_margins, pages_of, words_of
from weathergage.battleships.variants import VARIANTS, read_variant

LARGEST = {"size": 15, "lengths": {f"{n} {'Ж' * 50}": 15 for n in range(12)}, "salvo": True}
RULES = {
    "may not touch": lambda variant: not variant.touching,
    "each ship that you have afloat": lambda variant: variant.salvo,
    "every hit names": lambda variant: variant.named_hits,
    "earns another": lambda variant: variant.extra_shot,
}


@pytest.mark.parametrize("setting", [*VARIANTS, LARGEST])
def test_each_player_has_two_grids_two_fleets_and_the_rules(cli, tmp_path, setting):
    typed = setting if isinstance(setting, str) else json.dumps(setting)
    cli("battleships", "print", "--variant", typed, "--paper", "letter", "-o", tmp_path / "g.pdf")
    pages, variant = pages_of((tmp_path / "g.pdf").read_bytes()), read_variant(setting)
    text = words_of(pages)
    assert len(pages) == (2 if setting is LARGEST else 1)
    assert sum(len(page.lines) for page in pages) == 4 * 2 * (variant.size - 1)
    boxes = sum(round(box["width"]) == 8 for page in pages for box in page.rects)
    assert boxes == 4 * sum(variant.lengths.values())
    assert all(name in text for name in variant.lengths)
    assert [words in text for words in RULES] == [holds(variant) for holds in RULES.values()]
    assert_within_margins(pages)


def test_an_unknown_variant_is_refused_over_http(api):
    answer = api.post("/api/v1/battleships/print", json={"variant": "clasic"})
    assert answer.json()["code"] == "no-such-variant"
