import pytest

from weathergage.languages import choose_language
from weathergage.paperwork.spreadsheet import as_csv


@pytest.mark.parametrize(
    ("tag", "written"),
    [
        ("en", '"x,=1+1","x;=1+1","6""",Ajax,-1.5,2,\r\n'),
        ("de", '"x,=1+1";"x;=1+1";"6""";Ajax;-1,5;2;\r\n'),
    ],
)
def test_text_with_either_separator_is_quoted_and_numbers_are_not(tag, written):
    row = ["x,=1+1", "x;=1+1", '6"', "Ajax", -1.5, 2, None]
    assert as_csv([row], choose_language(tag)).decode("utf-8-sig") == written
