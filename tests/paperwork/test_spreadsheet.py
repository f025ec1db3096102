import csv

import pytest

from weathergage.languages import choose_language
from weathergage.paperwork.spreadsheet import FORMULA_SIGNS, as_csv


def write(row, tag):
    return as_csv([row], choose_language(tag)).decode("utf-8-sig")


@pytest.mark.parametrize(
    ("tag", "written"),
    [("en", '"x,y","x;y","6""",Ajax,-1.5,2,\r\n'), ("de", '"x,y";"x;y";"6""";Ajax;-1,5;2;\r\n')],
)
def test_text_with_either_separator_is_quoted_and_numbers_are_not(tag, written):
    assert write(["x,y", "x;y", '6"', "Ajax", -1.5, 2, None], tag) == written


@pytest.mark.parametrize("tag", ["en", "de"])
@pytest.mark.parametrize("separator", ",;\t")
def test_no_formula_appears_whichever_mark_a_spreadsheet_splits_on(tag, separator):
    row = ["Ajax", "=1", *(f"x{mark}{rest}" for mark in ",;\t\n" for rest in ("=1", '"@A', "-1"))]
    lines = csv.reader(write(row, tag).splitlines(), delimiter=separator)
    assert [cell for line in lines for cell in line if cell.startswith(FORMULA_SIGNS)] == []
